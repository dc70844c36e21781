import { CommitMap, type Commit, type MergedBranch } from "../commit.ts";
import type { SourceDiagnostics } from "../diagnostics.ts";
import type { ExportedPullRequest, ReadOptions, Source } from "../source.ts";
import { createAuthorResolver } from "./authors.ts";
import { deduplicateRollups, detectNumbering, findCandidates, type PullCandidate } from "./candidates.ts";
import {
  classifyCandidates,
  filterPlausibleCandidates,
  haveSameReleases,
  isIssueSuffix,
  type Classification,
  type ClassifiedCandidate,
} from "./classify-candidates.ts";
import { convertGroupToChange, isAdvisoryMerge, type CommitGroup } from "./commit-group.ts";
import { addExportedCandidates } from "./exported-pulls.ts";
import { findForeignMerges } from "./foreign-merges.ts";
import { findInheritedCommits } from "./inherited-history.ts";

export type ProjectOptions = Pick<ReadOptions, "projectName" | "forge">;

interface CommitHistory extends ProjectOptions {
  /** Parents before children. */
  readonly commits: readonly Commit[];
  /**
   * `graph`: the branches of each commit are known. `linear`: no commit is inside a merged branch, as with
   * `git log --first-parent`. `unknown`: a commit that states no pull request may be inside one.
   */
  readonly topology: "graph" | "linear" | "unknown";
  readonly exportedPulls?: readonly ExportedPullRequest[];
  /** Receives the commits that are not changes of their own. */
  readonly diagnostics: SourceDiagnostics;
}

interface ExtractedChanges extends Pick<Source, "changes" | "numbering"> {
  readonly citedPullNumbers: CommitMap<number | undefined>;
}

/** Groups commits into changes: pull requests with their commits, and direct commits. */
export function extractChanges(history: CommitHistory): ExtractedChanges {
  const { commits, projectName, diagnostics } = history;
  const hasGraph = history.topology === "graph";
  const statedCandidates = findCandidates(commits, history.forge ?? null);
  const numbering = detectNumbering(statedCandidates, history.forge ?? null);
  const allCandidates = addExportedCandidates(commits, statedCandidates, history.exportedPulls ?? []);
  const plausibleCandidates = filterPlausibleCandidates(commits, allCandidates, numbering, hasGraph);
  const candidates = deduplicateRollups(plausibleCandidates, diagnostics);
  const { foreignKinds, syncedCommits } = findForeignMerges(commits, candidates, { hasGraph, projectName });
  const inheritedCommits = findInheritedCommits(commits, candidates);
  const classified = classifyCandidates(candidates, foreignKinds, numbering, inheritedCommits);
  const authors = createAuthorResolver(candidates, projectName);
  const groups = groupCommits(history, classified, syncedCommits);
  diagnostics.foundCount = diagnostics.skippedByReason.reduce((sum, { count }) => sum + count, groups.length);

  // A commit cites the number that it states, unless it belongs to that pull request.
  const citedPullNumbers = new CommitMap<number | undefined>(commits);
  for (const candidate of allCandidates)
    if (!isIssueSuffix(candidate, numbering))
      citedPullNumbers.set(candidate.commit, candidate.stated.backportOf ?? candidate.stated.number);
  for (const { candidate, classification } of classified)
    if (classification.kind === "own" || classification.kind === "part")
      citedPullNumbers.set(candidate.commit, candidate.stated.backportOf);
  const changes = groups.map((group) => convertGroupToChange(group, authors, numbering, inheritedCommits));
  return { changes, numbering, citedPullNumbers };
}

/** Assigns each commit to one group, children first, so that a merge commit is visited before its branch. */
function groupCommits(
  { commits, topology, diagnostics }: CommitHistory,
  classified: readonly ClassifiedCandidate[],
  syncedCommits: ReadonlySet<Commit>,
): CommitGroup[] {
  const candidatesByCommit = new CommitMap<ClassifiedCandidate[]>(commits);
  for (const item of classified)
    if (!candidatesByCommit.get(item.candidate.commit)?.push(item))
      candidatesByCommit.set(item.candidate.commit, [item]);
  const groups: CommitGroup[] = [];
  const groupsByCommit = new CommitMap<CommitGroup[]>(commits);
  const groupByPrimary = new Map<PullCandidate, CommitGroup>();
  const ownerByPlainMerge = new CommitMap<CommitGroup>(commits);
  const findBranchGroup = ({ merge, tip }: MergedBranch): CommitGroup | undefined => {
    const mergeGroups = groupsByCommit.get(merge);
    if (!mergeGroups) return ownerByPlainMerge.get(merge);
    return mergeGroups.find(({ candidate }) =>
      candidate?.tip ? candidate.tip === tip : mergeGroups.length === 1 && !candidate?.stated.batch,
    );
  };
  // The example is the hash and not the subject, which an override may hide.
  const skipCommit = (commit: Commit, reason: string): void =>
    diagnostics.recordSkipped(reason, commit.hash.slice(0, 12));

  for (const commit of commits.toReversed()) {
    const branchGroup = commit.mergedBranch ? findBranchGroup(commit.mergedBranch) : undefined;
    // Synced commits stay out of the pull request that imported them, whose references are this project's.
    const owner = syncedCommits.has(commit) && !branchGroup?.isSynced ? undefined : branchGroup;
    const newGroups: CommitGroup[] = [];
    const addGroup = (candidate?: PullCandidate, kind?: Classification["kind"]): CommitGroup => {
      const isSynced = kind === "fork" || (kind !== "own" && syncedCommits.has(commit));
      const ownCommits = commit.isMerge ? [] : [commit];
      newGroups.push({ integrationCommit: commit, candidate, kind, isSynced, commits: ownCommits });
      return newGroups.at(-1)!;
    };

    let isAssigned = false;
    for (const { candidate, classification } of candidatesByCommit.get(commit) ?? []) {
      const { kind } = classification;
      if (kind === "own" || kind === "part") {
        const primary = kind === "part" ? classification.primary : candidate;
        const group = groupByPrimary.get(primary);
        group?.commits.push(commit);
        isAssigned ||= group !== undefined;
        if (!group) groupByPrimary.set(primary, addGroup(primary, "own"));
      } else if (commit.hash && (kind === "synced" || (!owner && topology !== "unknown")))
        addGroup(candidate, kind);
    }
    if (isAssigned) skipCommit(commit, "commits inside a pull request");
    else if (newGroups.length > 0) groupsByCommit.set(commit, newGroups);
    else if (isAdvisoryMerge(commit)) groupsByCommit.set(commit, [addGroup()]);
    else if (commit.isMerge) {
      if (owner) ownerByPlainMerge.set(commit, owner);
      skipCommit(commit, "merges that are not of a pull request");
    } else if (owner && haveSameReleases(owner.commits[0] ?? commit, commit)) {
      owner.commits.push(commit);
      skipCommit(commit, "commits inside a pull request");
    } else if (topology !== "unknown") addGroup();
    else skipCommit(commit, "commits that are not the merge of a pull request");
    groups.push(...newGroups.toReversed());
  }
  for (const group of groups) group.commits.reverse();
  return groups.reverse();
}
