import { readGitFields, readGitLines, streamGit } from "./run-git.ts";
import { catchGitExitError } from "./spawn-git.ts";

/** A file that differs between two commits. A blob is null on the side that has no regular file. */
export interface FileChange {
  readonly path: string;
  readonly oldBlob: string | null;
  readonly newBlob: string | null;
}

/** A commit, and the commit to compare it with. Null is the empty tree. */
export type CommitPair = readonly [commit: string, base: string | null];

const DIFF_TREE = "diff-tree --stdin --always -r --no-renames --raw --no-abbrev -z".split(" ");
const RAW_CHANGE = /^:(\d{6}) (\d{6}) (\w+) (\w+) [A-Z]$/;
const getRegularBlob = (mode: string, blob: string): string | null => (mode.startsWith("100") ? blob : null);

/** Calls `onChange` for each file that differs within a pair. An error that it throws stops git. */
export async function readFileChanges(
  repository: string,
  pairs: readonly CommitPair[],
  onChange: (pairIndex: number, change: FileChange) => void,
): Promise<void> {
  const diffIndexes: number[] = [];
  for (const [pairIndex, [commit, base]] of pairs.entries()) {
    if (base !== null) diffIndexes.push(pairIndex);
    else
      await readGitFields(repository, ["ls-tree", "-r", "-z", "--full-tree", commit], "", (entry) => {
        const [, newBlob, path] = /^100\d+ blob (\w+)\t(.*)$/s.exec(entry) ?? [];
        if (newBlob && path) onChange(pairIndex, { path, oldBlob: null, newBlob });
      });
  }
  if (diffIndexes.length === 0) return;
  const input = diffIndexes.map((pairIndex) => `${pairs[pairIndex]!.join(" ")}\n`).join("");
  let diffIndex = -1;
  let raw: RegExpExecArray | null = null;
  await readGitFields(repository, DIFF_TREE, input, (field) => {
    if (raw) {
      const [oldBlob, newBlob] = [getRegularBlob(raw[1]!, raw[3]!), getRegularBlob(raw[2]!, raw[4]!)];
      onChange(diffIndexes[diffIndex]!, { path: field, oldBlob, newBlob });
      raw = null;
    } else if (field.startsWith(":")) raw = RAW_CHANGE.exec(field);
    else if (field) diffIndex++;
  });
}

/** Maps each of `blobs` that the repository has to its size in bytes. */
export async function readBlobSizes(
  repository: string,
  blobs: readonly string[],
): Promise<Map<string, number>> {
  const args = ["cat-file", "--buffer", "--batch-check=%(objectname) %(objectsize)"];
  const lines = blobs.length > 0 ? await readGitLines(repository, args, `${blobs.join("\n")}\n`) : [];
  const fields = lines.map((line) => line.split(" ") as [string, string]);
  return new Map(fields.flatMap(([blob, size]) => (size === "missing" ? [] : [[blob, Number(size)]])));
}

/** Calls `onBlob` for each blob of `sizes`, in order. Memory use is bounded by the largest. */
export async function streamBlobs(
  repository: string,
  sizes: readonly (readonly [blob: string, size: number])[],
  onBlob: (blob: string, latin1Text: string) => void,
): Promise<void> {
  if (sizes.length === 0) return;
  const input = sizes.map(([blob]) => `${blob}\n`).join("");
  let [pending, nextIndex] = ["", 0];
  // With this format, each response is "<hash>\n<content>\n".
  for await (const chunk of streamGit(repository, ["cat-file", "--buffer", "--batch=%(objectname)"], input)) {
    pending += chunk.toString("latin1");
    for (; nextIndex < sizes.length; nextIndex++) {
      const [blob, size] = sizes[nextIndex]!;
      const end = blob.length + 1 + size;
      if (pending.length <= end) break;
      onBlob(blob, pending.slice(blob.length + 1, end));
      pending = pending.slice(end + 1);
    }
  }
}

export async function isPartialClone(repository: string): Promise<boolean> {
  const args = ["config", "--get-regexp", String.raw`^(remote\..*\.promisor|extensions\.partialclone)$`];
  // git exits with status 1 when no key matches.
  const lines = await readGitLines(repository, args).catch(catchGitExitError(() => []));
  return lines.some((line) => !line.endsWith(" false"));
}
