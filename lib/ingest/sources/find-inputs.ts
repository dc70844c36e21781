import { statSync, type Stats } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { isRepository } from "#lib/git/is-repository.ts";
import { UserError } from "#lib/model/user-error.ts";
import {
  hasOsvExtension,
  isOsvFile,
  isZipName,
  type AdvisoryFile,
} from "#lib/ingest/advisories/detect-osv.ts";
import { detectFileFormat, type DetectedInput } from "./detect-format.ts";
import { gitReader } from "./git/reader.ts";

export type SkippedFile = Readonly<Record<"name" | "reason", string>>;

export interface InputScan {
  readonly inputs: readonly DetectedInput[];
  readonly advisoryFiles: readonly AdvisoryFile[];
  readonly skippedFiles: readonly SkippedFile[];
}

/** Finds the sources at `path`: a file, a repository, or the files of a directory tree. */
export async function findInputs(path: string): Promise<InputScan> {
  const stats = await stat(path);
  if (stats.isFile() && (isZipName(path) || isOsvFile(path)))
    return { inputs: [], advisoryFiles: [{ path, name: basename(path) }], skippedFiles: [] };
  if (!stats.isDirectory()) {
    const result = await detectFileFormat({ path, name: basename(path), isNamed: true }, stats.size);
    if ("reason" in result) throw new UserError(`${path} ${result.reason}.`);
    return { inputs: [result], advisoryFiles: [], skippedFiles: [] };
  }
  if (!isRepository(path)) return findInputsInDirectory(path);
  const input = { name: getDirectoryName(path), path, isRepository: true, text: "" };
  return { inputs: [{ input, reader: gitReader }], advisoryFiles: [], skippedFiles: [] };
}

/** Synchronous, because a directory of advisories has thousands of files. */
function tryStat(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

async function findInputsInDirectory(root: string): Promise<InputScan> {
  const files: { path: string; name: string; size: number }[] = [];
  const skippedFiles: SkippedFile[] = [];
  // Keyed by real path, so that a symbolic link cannot cause a directory to be read twice.
  const prefixByRealPath = new Map([[await realpath(root), ""]]);
  for (const prefix of prefixByRealPath.values()) {
    for (const entry of (await readdir(join(root, prefix))).sort()) {
      if (entry.startsWith(".") || entry === "node_modules") continue;
      const name = prefix + entry;
      const path = join(root, name);
      const stats = tryStat(path);
      if (stats?.isFile()) files.push({ path, name, size: stats.size });
      else if (!stats?.isDirectory()) skippedFiles.push({ name, reason: "is not a readable file" });
      else if (isRepository(path))
        skippedFiles.push({ name, reason: "is a git repository; give it as a source of its own" });
      else prefixByRealPath.getOrInsert(await realpath(path), `${name}/`);
    }
  }

  const inputs: DetectedInput[] = [];
  const { osv: advisoryFiles = [], other = [] } = Object.groupBy(files, ({ path }) =>
    isOsvFile(path) ? "osv" : "other",
  );
  const isDatabase = advisoryFiles.length > 0;
  const hasOnlyArchives = other.every(({ name }) => isZipName(name));
  for (const { size, ...file } of other) {
    // In a database, a data file that is no other source is a malformed record, which the OSV reader reports.
    const mayBeOsv = isZipName(file.name)
      ? isDatabase || hasOnlyArchives
      : isDatabase && hasOsvExtension(file.name);
    const detection = isZipName(file.name)
      ? { reason: "is a zip archive; give one of OSV records as a source of its own" }
      : detectFileFormat({ ...file, isNamed: false }, size);
    const result = await Promise.resolve(detection).catch((error: Error) =>
      mayBeOsv ? { reason: error.message } : Promise.reject(error),
    );
    if (!("reason" in result)) inputs.push(result);
    else if (mayBeOsv) advisoryFiles.push({ ...file, size });
    else skippedFiles.push({ name: file.name, reason: result.reason });
  }
  return { inputs, advisoryFiles, skippedFiles };
}

/** The base name of `path`, or the name of the repository if `path` is a git directory. */
export function getDirectoryName(path: string): string {
  const name = basename(resolve(path));
  return name === ".git" ? basename(resolve(path, "..")) : name.replace(/\.git$/, "");
}
