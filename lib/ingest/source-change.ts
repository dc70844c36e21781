import type { ForgeName } from "#lib/model/forges/index.ts";
import type { Change, Note } from "#lib/model/records.ts";
import type { JoinedEntry } from "./changelog/types.ts";
import type { MergeBatch } from "./merge-styles/stated-merge.ts";
import type { Commit, ReleaseBranch } from "./sources/commit.ts";

/** The commits of a change, from a source that has a commit graph. */
export interface ChangeCommits {
  /** The commit that integrated it into its branch. */
  readonly integrationCommit: Commit;
  /** The last commit of the branch that was merged. */
  readonly head: Commit | null;
  /** The commits that it added, oldest first, without merges. */
  readonly commits: readonly Commit[];
  /** The commits whose changed files together are the change's. */
  readonly diffCommits: readonly Commit[];
  /** It repeats another change's number, so it needs no record if it proves to be a copy of that one. */
  readonly isCopy: boolean;
}

/** The keys by which sources agree that they describe one change. */
type KeyField = "number" | "numberSource" | "likelyNumber" | "commit" | "aliases";
type ContentField = "title" | "body" | "message" | "author" | "mergedAt" | "url" | "paths" | "documentation";

/** What one source says about one change. */
export interface SourceChange extends Readonly<Pick<Change, KeyField | ContentField>> {
  /** The `owner/name` that the number belongs to, where the source states it. */
  readonly project: string | null;
  /** The forge that assigned the number, where the message's style shows it. */
  readonly forge: ForgeName | null;
  readonly changeCommits: ChangeCommits | null;
  readonly releaseBranch: ReleaseBranch | null;
  readonly headBranch: string | null;
  /** It was made in another repository, so the numbers in its text are not this project's. */
  readonly isSynced: boolean;
  readonly batch: MergeBatch | null;
  /** A published note, which takes precedence over the one in the body. */
  readonly note: Note | null;
  readonly statedLabels: readonly { label: string; source: string }[];
  /** The first releases that contain the change itself. `UNRELEASED` is the branch's tip. */
  readonly tags: readonly string[];
  /** Releases named by a file that may describe the wrong branch, used only if `tags` is empty. */
  readonly fallbackTags: readonly string[];
  /** The body may end in the text of other commits. */
  readonly hasStrayText: boolean;
}

export function createSourceChange(fields: Partial<SourceChange> & { title: string }): SourceChange {
  const defaults: SourceChange = {
    title: "",
    number: null,
    numberSource: fields.number ? "stated" : null,
    likelyNumber: null,
    commit: null,
    aliases: [],
    project: null,
    forge: null,
    body: "",
    message: "",
    author: null,
    mergedAt: null,
    url: null,
    paths: [],
    documentation: [],
    changeCommits: null,
    releaseBranch: null,
    headBranch: null,
    isSynced: false,
    batch: null,
    note: null,
    statedLabels: [],
    tags: [],
    fallbackTags: [],
    hasStrayText: false,
  };
  return Object.assign(defaults, fields);
}

/** One change after joining, before its body is parsed and labelled. */
export interface JoinedChange extends SourceChange, Readonly<Pick<Change, "id" | "origin" | "syncedFrom">> {
  /** Cherry-picks of its commits that have no record of their own. */
  readonly copies: readonly Commit[];
  /** The changelog entries that describe it. */
  readonly changelogEntries: readonly JoinedEntry[];
}

export function createJoinedChange(change: SourceChange, fields: Partial<JoinedChange> = {}): JoinedChange {
  return {
    ...change,
    id: "",
    origin: "pull-request",
    syncedFrom: null,
    copies: [],
    changelogEntries: [],
    ...fields,
  };
}

/** False for a change from a log: its commits need not be in the repository, and its branch is unknown. */
export function isFromRepository({ changeCommits }: SourceChange): boolean {
  return changeCommits?.integrationCommit.releaseBranch?.isTrunk != null;
}

/** The commits that a change is made of, where its own message is not theirs. */
export function getInnerCommits({ changeCommits }: SourceChange): readonly Commit[] {
  return changeCommits && (changeCommits.integrationCommit.isMerge || changeCommits.commits.length > 1)
    ? changeCommits.commits
    : [];
}
