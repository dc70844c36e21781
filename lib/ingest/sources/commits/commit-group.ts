import { formatTimestamp } from "#lib/model/message-text.ts";
import { formatCommitId } from "#lib/ingest/join/ids.ts";
import { parseAdvisoryMerge } from "#lib/ingest/merge-styles/advisory.ts";
import { splitMessage } from "#lib/ingest/merge-styles/index.ts";
import { createSourceChange, type ChangeCommits, type SourceChange } from "#lib/ingest/source-change.ts";
import { getCommitSubject, type Commit } from "../commit.ts";
import type { ForgeNumbering } from "../source.ts";
import type { AuthorResolver } from "./authors.ts";
import { findLastNonMergeCommit, type PullCandidate } from "./candidates.ts";
import { isFromFormerForge, type Classification } from "./classify-candidates.ts";
import { EXPORT_STYLE } from "./exported-pulls.ts";

/** The commits of one change. `candidate` and its `kind` are undefined if they state no pull request. */
export interface CommitGroup {
  readonly integrationCommit: Commit;
  readonly candidate: PullCandidate | undefined;
  readonly kind: Classification["kind"] | undefined;
  readonly isSynced: boolean;
  /** Oldest first. */
  readonly commits: Commit[];
}

type ChangeFields = Pick<SourceChange, "title"> & Partial<SourceChange>;

export function convertGroupToChange(
  group: CommitGroup,
  authors: AuthorResolver,
  numbering: ForgeNumbering,
  inheritedCommits: ReadonlySet<Commit>,
): SourceChange {
  const { integrationCommit: commit, commits, candidate } = group;
  const fields = candidate ? describePull(group, authors) : describeCommit(commit, authors);
  // A number from before a migration belongs to the former forge.
  const isPreMigration = group.kind === "own" && isFromFormerForge(candidate!, numbering);
  return Object.assign(createSourceChange(fields), {
    project: isPreMigration ? `${fields.forge}.com` : (fields.project ?? null),
    message: (candidate?.commit ?? commit).message,
    mergedAt: commit.time === null ? null : formatTimestamp(commit.time),
    commit: commit.hash || null,
    changeCommits: getChangeCommits(group),
    releaseBranch: commit.releaseBranch,
    isSynced: group.isSynced || isPreMigration || inheritedCommits.has(commit),
    // A branch that was merged into two release branches is in the releases of both.
    tags: (commits.at(-1) ?? commit).tags,
    aliases: getAliases(group),
  } satisfies Partial<SourceChange>);
}

export function isAdvisoryMerge({ message }: Commit): boolean {
  return message.startsWith("Merge ") && parseAdvisoryMerge(splitMessage(message)) !== null;
}

function getAliases({ integrationCommit, commits, candidate, kind }: CommitGroup): string[] {
  // Without the export, each commit has a permalink of its own.
  if (candidate?.style === EXPORT_STYLE) {
    const ownCommits = isAdvisoryMerge(integrationCommit) ? [integrationCommit] : commits;
    return ownCommits.map(({ hash }) => formatCommitId(hash));
  }
  if (candidate?.style.mark !== "trailer" || kind !== "own") return [];
  // Further commits that end in `(#12)` get the permalinks `12-2`, `12-3` and so on.
  const { number } = candidate.stated;
  const suffixedCommits = commits.filter((commit) => getCommitSubject(commit).endsWith(`(#${number})`));
  return suffixedCommits.slice(1).map(() => String(number));
}

function describePull({ kind, candidate }: CommitGroup, authors: AuthorResolver): ChangeFields {
  const { commit, stated, style, tip, forge } = candidate!;
  const { number, body, headBranch = null, project, url = null, batch = null } = stated;
  const title = stated.title || getBranchTitle(tip) || headBranch || `Pull request #${number}`;
  const author = authors.getPullAuthor(candidate!);
  if (kind === "own") return { number, title, body, author, headBranch, project, url, batch, forge };
  // A copy keeps its suffix, which is an ordinary reference if the relations stage finds no original.
  const keepsSuffix = kind === "copy" && style.mark === "suffix";
  return { title: keepsSuffix ? getCommitSubject(commit) : title, body, author };
}

function describeCommit(commit: Commit, authors: AuthorResolver): ChangeFields {
  const message = splitMessage(commit.message);
  const advisory = parseAdvisoryMerge(message);
  const tip = commit.parents[1];
  const author = authors.getCommitAuthor(findLastNonMergeCommit(tip) ?? commit);
  if (!advisory)
    return { title: message.subject || `Commit ${commit.hash.slice(0, 7)}`, body: message.rest, author };
  const title = advisory.title || getBranchTitle(tip) || message.subject;
  const statedLabels = [{ label: "security", source: "merge of a security advisory" }];
  return { title, body: advisory.body, author, statedLabels };
}

/** The fallback for a merge message without a title: the subject of the last non-merge commit of the branch. */
function getBranchTitle(tip: Commit | undefined): string | undefined {
  const commit = findLastNonMergeCommit(tip);
  return commit && getCommitSubject(commit);
}

function getChangeCommits(group: CommitGroup): ChangeCommits | null {
  const { integrationCommit, candidate, commits, kind } = group;
  const { hash, parents, isMerge } = integrationCommit;
  if (!hash) return null;
  const head = (candidate ? candidate.tip : parents[1]) ?? null;
  // The diff of a commit that merges several pull requests does not show which of them changed a file.
  const isShared = candidate?.style.name === "homu-rollup" || parents.length > 2;
  const isSingleCommit =
    commits.length === 1 && head === commits[0] && head.parents[0]?.mergedBranch !== head.mergedBranch;
  const diffCommits = isMerge && !isShared && !isSingleCommit ? [integrationCommit] : commits;
  return { integrationCommit, head, commits, isCopy: kind === "copy", diffCommits };
}
