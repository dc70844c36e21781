import { createHash } from "node:crypto";
import { getFileName } from "#lib/search/format.ts";

export type WriteFile = (name: string, content: Uint8Array) => void;
type Content = Uint8Array | string;
export type GroupFile = [getName: (hash: string) => string, content: Content];

/** Writes `files` under one hash, which it returns, so that the manifest needs one entry for all of them. */
export function writeGroup(writeFile: WriteFile, files: GroupFile[]): string {
  const digest = createHash("sha256");
  for (const [getName, content] of files) digest.update(`${getName("")}:${content.length}:`).update(content);
  const hash = digest.digest("hex").slice(0, 10);
  for (const [getName, content] of files)
    writeFile(getName(hash), typeof content === "string" ? Buffer.from(content) : content);
  return hash;
}

export function writeJsonFile(writeFile: WriteFile, value: unknown): string {
  return writeGroup(writeFile, [[getFileName, JSON.stringify(value)]]);
}

export function createSliceFile(content: Content, slice: number): GroupFile {
  return [(hash) => getFileName(hash, slice), content];
}

export function splitIntoChunks<Item>(size: number, items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
