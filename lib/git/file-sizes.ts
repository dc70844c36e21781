import { deduplicate } from "#lib/model/collections.ts";
import { DIFF_TREE } from "./patches.ts";
import { readGitFields, readGitLines } from "./run-git.ts";

/** A line of raw output for a file, as opposed to a submodule. It captures the old and the new blob. */
const CHANGED_BLOB = /^:(?!160000)\d{6} (?!160000)\d{6} ([0-9a-f]+) ([0-9a-f]+) [A-Z]$/;

interface FileSizes {
  path: string;
  /** The old and the new blob. */
  blobs: string;
  oldSize: number;
  newSize: number;
}

/** Parses one item of a list from `readFileSizes`. */
export function parseFileSizes(line: string): FileSizes {
  const [, oldSize, newSize, blobs, path] = /^(\d+) (\d+) (\w+ \w+) (.*)$/s.exec(line)!;
  return { path: path!, blobs: blobs!, oldSize: Number(oldSize), newSize: Number(newSize) };
}

/**
 * Returns a line for each changed file of each of `commits`, which `input` names for `diff-tree --stdin`. A commit's
 * list is undefined if the clone lacks one of its blobs.
 */
export async function readFileSizes(
  repository: string,
  commits: readonly { readonly hash: string }[],
  input: string,
): Promise<(string[] | undefined)[]> {
  const fileLists: { path: string; blobs: string[] }[][] = [];
  let changedBlobs: string[] | undefined;
  await readGitFields(repository, [...DIFF_TREE, "-z", "--raw", "--no-abbrev"], input, (field) => {
    // A path follows its raw line.
    if (changedBlobs) fileLists.at(-1)!.push({ path: field, blobs: changedBlobs });
    else if (field === commits[fileLists.length]?.hash) fileLists.push([]);
    changedBlobs = changedBlobs ? undefined : CHANGED_BLOB.exec(field)?.slice(1);
  });
  const allBlobs = deduplicate(fileLists.flat().flatMap(({ blobs }) => blobs)).filter((blob) =>
    /[^0]/.test(blob),
  );
  const args = ["cat-file", "--batch-check=%(objectsize)"];
  const lines = await readGitLines(repository, args, `${allBlobs.join("\n")}\n`);
  const sizeByBlob = new Map(allBlobs.map((blob, index) => [blob, Number(lines[index])]));
  const getSize = (blob: string): number => sizeByBlob.get(blob) ?? 0;
  return fileLists.map((files) =>
    files.some(({ blobs }) => blobs.map(getSize).some(Number.isNaN))
      ? undefined
      : files.map(({ path, blobs }) => [...blobs.map(getSize), ...blobs, path].join(" ")),
  );
}
