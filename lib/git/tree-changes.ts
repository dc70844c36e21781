import type { TreeFile } from "./files.ts";
import { readGitFields } from "./run-git.ts";
import { catchGitExitError } from "./spawn-git.ts";

export interface ChangedFile extends TreeFile {
  /** The blob in the older commit, or null if the file is new. A moved file has its own blob here. */
  readonly previousBlob: string | null;
}

/** The old and new blob of a raw diff line for a regular file, and its status. */
const RAW_LINE = /^:(?:100|000)\d{3} (?:100|000)\d{3} (\w+) (\w+) ([AMD])$/;
const DIFF_TREE = "diff-tree --stdin --always -r -z --raw --no-renames --no-abbrev".split(" ");

/**
 * For each pair of commit hashes, lists the files that the first adds or modifies relative to the second.
 * Only the paths under `pathspecs` that `acceptsPath` accepts are listed. A partial clone gives partial lists.
 */
export async function readTreeChanges(
  repository: string,
  pairs: readonly (readonly [newer: string, older: string])[],
  pathspecs: readonly string[],
  acceptsPath: (path: string) => boolean,
): Promise<ChangedFile[][]> {
  if (pairs.length === 0) return [];
  const diffs = pairs.map(() => ({ files: [] as ChangedFile[], deletedBlobs: new Set<string>() }));
  let index = -1;
  let rawLine: string | null = null;
  const onField = (field: string): void => {
    if (rawLine === null) {
      if (field.startsWith(":")) rawLine = field;
      else if (field !== "") index++;
      return;
    }
    const [, oldBlob, blob, status] = (acceptsPath(field) && RAW_LINE.exec(rawLine)) || [];
    rawLine = null;
    if (status === "D") diffs[index]!.deletedBlobs.add(oldBlob!);
    else if (blob)
      diffs[index]!.files.push({ path: field, blob, previousBlob: status === "A" ? null : oldBlob! });
  };
  const input = pairs.map((pair) => `${pair.join(" ")}\n`).join("");
  const args = [...DIFF_TREE, "--", ...pathspecs.map((path) => `:(literal)${path}`)];
  await readGitFields(repository, args, input, onField).catch(catchGitExitError(() => null));
  return diffs.map(({ files, deletedBlobs }) =>
    files.map((file) => (deletedBlobs.has(file.blob) ? { ...file, previousBlob: file.blob } : file)),
  );
}
