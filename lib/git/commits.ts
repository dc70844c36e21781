import { isUtf8 } from "node:buffer";
import { memoize } from "#lib/model/collections.ts";
import { cleanAuthor, cleanMessage } from "#lib/model/message-text.ts";
import { readBlobs } from "./files.ts";
import { readGitFields } from "./run-git.ts";

/** `%aN` is the author name after `.mailmap` is applied. */
const COMMIT_FORMAT = "--format=%P%n%ct%n%cn%n%at%n%aN%n%B%x00";
const COMMIT_HEADER = /^\n*commit (\w+)\n(.*)\n(.*)\n(.*)\n(.*)\n([^\n]*)\n/;

/** The fields of a commit object, without e-mail addresses. */
export interface GitCommit {
  readonly hash: string;
  readonly isMerge: boolean;
  readonly author: string | null;
  /** In Unix seconds. A rebase or a cherry-pick preserves it and changes `time`. */
  readonly authorDate: number | null;
  readonly committer: string | null;
  /** The commit time in milliseconds. */
  readonly time: number | null;
  readonly message: string;
}

/** Calls `onCommit` for each commit that is reachable from `tips`, newest first, using the `.mailmap` of `tips[0]`. */
export async function readCommits(
  repository: string,
  tips: readonly string[],
  onCommit: (commit: GitCommit, parentHashes: string[], hasInvalidUtf8: boolean) => void,
): Promise<void> {
  // By default git fails where a partial clone lacks `.mailmap`, and reads it from HEAD in a bare clone.
  const mailmapName = `${tips[0]}:.mailmap`;
  const [mailmap] = await readBlobs(repository, [mailmapName]);
  const config = ["-c", `mailmap.blob=${mailmap ? mailmapName : ""}`];
  const args = [...config, "rev-list", "--encoding=UTF-8", "--stdin", COMMIT_FORMAT];
  const cleanName = memoize(cleanAuthor);
  const parseCommit = (bytes: string): void => {
    // Decoded per commit: one non-Latin-1 character would make V8 store a whole chunk at two bytes a character.
    const encoded = Buffer.byteLength(bytes) > bytes.length ? Buffer.from(bytes, "latin1") : undefined;
    const field = encoded?.toString() ?? bytes;
    const header = COMMIT_HEADER.exec(field);
    if (!header) return;
    const parentList = header[2]!;
    const isMerge = parentList.includes(" ");
    const commit = {
      hash: header[1]!,
      isMerge,
      time: header[3] ? Number(header[3]) * 1000 : null,
      committer: cleanName(header[4]!),
      authorDate: Number(header[5]),
      author: cleanName(header[6]!),
      message: cleanMessage(field.slice(header[0].length)),
    };
    const parentHashes = isMerge ? parentList.split(" ") : parentList ? [parentList] : [];
    onCommit(commit, parentHashes, encoded !== undefined && !isUtf8(encoded));
  };
  await readGitFields(repository, args, `${tips.join("\n")}\n`, parseCommit, {
    encoding: "latin1",
    isBulk: true,
  });
}
