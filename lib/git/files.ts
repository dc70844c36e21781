import { readGitFields, streamGit } from "./run-git.ts";
import { catchGitExitError } from "./spawn-git.ts";

export interface TreeFile {
  readonly path: string;
  readonly blob: string;
  /** The blob is the path of the target. */
  readonly isSymlink?: boolean;
}

/** Lists the files of `commit`. The list is empty in a partial clone that lacks the tree. */
export async function readTree(repository: string, commit: string): Promise<TreeFile[]> {
  const files: TreeFile[] = [];
  await readGitFields(repository, ["ls-tree", "-r", "-z", "--full-tree", commit], "", (entry) => {
    const [, blob, path] = /^\d+ blob (\w+)\t(.*)$/s.exec(entry) ?? [];
    if (blob && path)
      files.push(entry.startsWith("120000") ? { path, blob, isSymlink: true } : { path, blob });
  }).catch(catchGitExitError(() => null));
  return files;
}

/** Reads the blob for each of `names` (a hash or `commit:path`), or null where the clone lacks it. */
export async function readBlobs(repository: string, names: readonly string[]): Promise<(Buffer | null)[]> {
  if (names.length === 0) return [];
  const stream = streamGit(repository, ["cat-file", "--batch"], `${names.join("\n")}\n`);
  const output = await Array.fromAsync(stream).then(
    Buffer.concat,
    catchGitExitError(() => null),
  );
  let offset = 0;
  return names.map(() => {
    if (!output) return null;
    // Each response is "<hash> <type> <size>\n<content>\n" or "<name> missing\n".
    const start = output.indexOf("\n", offset) + 1;
    const [, type, size = -1] = /^\w+ (\w+) (\d+)\n$/.exec(output.toString("utf8", offset, start)) ?? [];
    offset = start + Number(size) + 1;
    return type === "blob" ? output.subarray(start, offset - 1) : null;
  });
}
