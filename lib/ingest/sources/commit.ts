import type { GitCommit } from "#lib/git/commits.ts";
import { getFirstLine } from "#lib/model/message-text.ts";
import { parseCommitMessage, type ParsedMerge } from "#lib/ingest/merge-styles/index.ts";

/** A branch that releases are made from: a first-parent chain of commits, or a base branch in an export. */
export interface ReleaseBranch {
  /** Whether changes are merged here first. Null if the source does not record it. */
  readonly isTrunk: boolean | null;
}

/** The commits that one non-first parent of a merge commit added. */
export interface MergedBranch {
  readonly merge: Commit;
  readonly tip: Commit;
}

/** A commit while its reader builds the graph. Every later stage gets the read-only `Commit`. */
export interface CommitNode extends GitCommit {
  /** The keys of `hash` and of the subject. The indexes of a whole history then need to read no text. */
  readonly hashKey: number;
  readonly subjectKey: number;
  /** The pull requests that `message` states. */
  readonly parsedMerge: ParsedMerge | null;
  /** The parents that the source contains, first parent first. */
  parents: readonly CommitNode[];
  /** The index among the source's commits, in which parents precede children. */
  topologicalIndex: number;
  /** The branch that the commit is on or was merged into. */
  releaseBranch: ReleaseBranch | null;
  /** Null for a commit on the first-parent chain of `releaseBranch`. */
  mergedBranch: MergedBranch | null;
  /** The earliest releases that contain the commit. `UNRELEASED` stands for the branch tip. */
  tags: readonly string[];
  /** The pull request that `message` names, if this commit is not its merge. */
  citedPullNumber: number | null;
}

/** A commit from a repository, from `git log` output, or from a dump of messages, where `hash` is empty. */
export interface Commit extends Readonly<CommitNode> {
  readonly parents: readonly Commit[];
}

const EMPTY_LIST: readonly never[] = [];

export function createCommit(fields: GitCommit): CommitNode {
  return {
    hash: fields.hash,
    isMerge: fields.isMerge,
    author: fields.author,
    authorDate: fields.authorDate,
    committer: fields.committer,
    time: fields.time,
    message: fields.message,
    hashKey: getHashKey(fields.hash),
    subjectKey: getTitleKey(getFirstLine(fields.message)),
    parsedMerge: parseCommitMessage(fields.message),
    parents: EMPTY_LIST,
    topologicalIndex: -1,
    releaseBranch: null,
    mergedBranch: null,
    tags: EMPTY_LIST,
    citedPullNumber: null,
  };
}

export function getCommitSubject(commit: Commit): string {
  return getFirstLine(commit.message);
}

export function isDescendantOf(commit: Commit, ancestor: Commit): boolean {
  const minIndex = ancestor.topologicalIndex;
  if (commit.topologicalIndex < minIndex) return false;
  const isVisited = new Uint8Array(commit.topologicalIndex - minIndex + 1);
  const stack = [commit];
  for (let next = stack.pop(); next; next = stack.pop()) {
    const isOnSameChain =
      next.releaseBranch === ancestor.releaseBranch && next.mergedBranch === ancestor.mergedBranch;
    if (next === ancestor || isOnSameChain) return true;
    for (const parent of next.parents) {
      const offset = parent.topologicalIndex - minIndex;
      if (offset < 0 || isVisited[offset]) continue;
      isVisited[offset] = 1;
      stack.push(parent);
    }
  }
  return false;
}

/** The shortest abbreviation of a hash that git prints. */
export const SHORT_HASH_LENGTH = 7;

/** The abbreviated `hash` as a number, which is a cheaper map key than a string. */
export function getHashKey(hash: string): number {
  let key = 0;
  for (let index = 0; index < SHORT_HASH_LENGTH && index < hash.length; index++) {
    const code = hash.charCodeAt(index);
    // The low four bits of a letter are 9 less than its value, in either case.
    key = key * 16 + (code & 15) + (code > 64 ? 9 : 0);
  }
  return key;
}

/** A truncated title shorter than this is too ambiguous to match. */
export const MIN_TITLE_PREFIX_LENGTH = 25;

/** A hash of the start of `title`, which a truncated title shares. */
export function getTitleKey(title: string): number {
  let key = 0;
  for (let index = Math.min(title.length, MIN_TITLE_PREFIX_LENGTH); index-- > 0;)
    key = (Math.imul(key, 31) + title.charCodeAt(index)) & 0x3fffffff;
  return key;
}

/** A map from the commits of one source. It is an array, which a long history fills far faster than a `Map`. */
export class CommitMap<Value> {
  readonly #values: (Value | undefined)[];

  constructor(commits: readonly Commit[]) {
    this.#values = new Array<Value | undefined>(commits.length).fill(undefined);
  }

  get(commit: Commit): Value | undefined {
    return this.#values[commit.topologicalIndex];
  }

  set(commit: Commit, value: Value): void {
    this.#values[commit.topologicalIndex] = value;
  }
}
