import { hash, randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { getCacheDirectory } from "./cache-directory.ts";

const MAX_FILE_COUNT = 8;
const MAX_FILE_BYTES = 32_000_000;

/** Each distinct item, such as a path, once, and the indexes of the items for each key. */
type Payload = [items: string[], entries: [key: string, itemIndexes: number[]][]];

function getCacheFile(repositoryPath: string): string {
  return join(getCacheDirectory(), "paths", `${hash("sha256", resolve(repositoryPath)).slice(0, 16)}-v1.gz`);
}

/** Returns an empty map if the file is absent, belongs to another user or fails gzip's checksum. */
export function readDiffCache(repositoryPath: string): Map<string, string[]> {
  try {
    const file = getCacheFile(repositoryPath);
    if (process.getuid && statSync(file).uid !== process.getuid()) return new Map();
    const [items, entries]: Payload = JSON.parse(gunzipSync(readFileSync(file)).toString());
    return new Map(entries.map(([key, indexes]) => [key, indexes.map((index) => items[index]!)]));
  } catch {
    return new Map();
  }
}

/** Replaces the repository's file atomically, and deletes the oldest files beyond `MAX_FILE_COUNT`. */
export function writeDiffCache(
  repositoryPath: string,
  listsByKey: ReadonlyMap<string, readonly string[]>,
): void {
  const indexByItem = new Map<string, number>();
  const entries = Array.from(listsByKey, ([key, list]): Payload[1][number] => [
    key,
    list.map((item) => indexByItem.getOrInsert(item, indexByItem.size)),
  ]);
  try {
    const bytes = gzipSync(JSON.stringify([[...indexByItem.keys()], entries] satisfies Payload), {
      level: 1,
    });
    if (bytes.length > MAX_FILE_BYTES) return;
    const file = getCacheFile(repositoryPath);
    const [directory, temporaryFile] = [dirname(file), `${file}.${randomUUID()}`];
    mkdirSync(directory, { recursive: true, mode: 0o700 });
    writeFileSync(temporaryFile, bytes, { mode: 0o600 });
    renameSync(temporaryFile, file);
    const newestFirst = readdirSync(directory)
      .map((name) => join(directory, name))
      .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
    for (const evicted of newestFirst.slice(MAX_FILE_COUNT)) rmSync(evicted, { force: true });
  } catch {
    // With an unwritable cache, the next run asks git again.
  }
}
