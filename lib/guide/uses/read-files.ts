import { createReadStream, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { pluralize } from "#lib/model/pluralize.ts";
import type { Progress } from "#lib/model/progress.ts";
import { UserError } from "#lib/model/user-error.ts";
import type { UsesFile } from "./find-uses.ts";

const IGNORED_DIRECTORIES = [".git", "node_modules"];
const MAX_FILE_MEGABYTES = 20;
const BOM_ENCODINGS: Record<string, string> = { fffe: "utf-16le", feff: "utf-16be" };

type ReadResult = UsesFile | { file: string; skipReason: string };

/** A pipe has no size in advance, so the limit applies while reading. */
async function readStream(file: string, stream: AsyncIterable<Buffer>): Promise<ReadResult> {
  const chunks: Buffer[] = [];
  let byteCount = 0;
  for await (const chunk of stream) {
    byteCount += chunk.length;
    if (byteCount > MAX_FILE_MEGABYTES * 1e6)
      return { file, skipReason: `larger than the limit of ${MAX_FILE_MEGABYTES} MB` };
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  // Names are ASCII, so replacing invalid bytes cannot change a match.
  return { file, text: new TextDecoder(BOM_ENCODINGS[bytes.toString("hex", 0, 2)]).decode(bytes) };
}

/** `requireRegularFile` excludes a link to a directory, which may form a cycle, and a pipe, which may block. */
async function* readPath(file: string, requireRegularFile: boolean): AsyncGenerator<ReadResult> {
  try {
    const stats = statSync(file);
    if (requireRegularFile && !stats.isFile()) return yield { file, skipReason: "not a regular file" };
    if (!stats.isDirectory()) return yield await readStream(file, createReadStream(file));
    for (const entry of readdirSync(file, { withFileTypes: true }))
      if (!entry.isDirectory() || !IGNORED_DIRECTORIES.includes(entry.name))
        yield* readPath(join(file, entry.name), !entry.isDirectory());
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    yield { file, skipReason: code === "ENOENT" ? "no such file or directory" : `cannot be read (${code})` };
  }
}

/** Reads the arguments of `--uses`: files, directories and `-` for stdin. No message quotes their content. */
export async function readUsesFiles(
  paths: readonly string[],
  progress: Pick<Progress, "warn">,
): Promise<UsesFile[]> {
  const filesByPath: UsesFile[][] = [];
  for (const path of paths) {
    const isStdin = path === "-";
    const results = await Array.fromAsync(
      isStdin ? [readStream("stdin", process.stdin)] : readPath(path, false),
    );
    const files: UsesFile[] = [];
    let binaryCount = 0;
    for (const result of results.sort((a, b) => (a.file < b.file ? -1 : 1))) {
      if ("skipReason" in result) {
        if (isStdin || result.file === path) throw new UserError(`--uses ${path}: ${result.skipReason}.`);
        progress.warn(`--uses ${path}: skipped ${result.file}: ${result.skipReason}.`);
      } else if (result.text.includes("\0")) binaryCount++;
      else files.push(result);
    }
    if (!files.some(({ text }) => text.trim())) throw new UserError(`--uses ${path}: contains no text.`);
    if (binaryCount > 0) progress.warn(`--uses ${path}: skipped ${pluralize(binaryCount, "binary file")}.`);
    filesByPath.push(files);
  }
  return filesByPath.flat();
}
