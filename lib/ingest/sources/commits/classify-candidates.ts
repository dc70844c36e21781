import { appendToGroup, createLazyValue } from "#lib/model/collections.ts";
import { FORGES } from "#lib/model/forges/index.ts";
import { hasSameNumbering } from "#lib/ingest/repository.ts";
import { CommitMap, type Commit } from "../commit.ts";
import type { ForgeNumbering } from "../source.ts";
import { isCommittedByGitHub, type PullCandidate } from "./candidates.ts";
import { EXPORT_STYLE } from "./exported-pulls.ts";
import type { ForeignKind } from "./foreign-merges.ts";

/**
 * An `own` candidate has its number, a `copy` repeats the number of another, and a `part` is a further commit of
 * the pull request of `primary`. An unclassified candidate is an ordinary commit.
 */
export type Classification =
  { kind: "own" | "copy" | ForeignKind } | { kind: "part"; primary: PullCandidate };

export interface ClassifiedCandidate {
  readonly candidate: PullCandidate;
  readonly classification: Classification;
}

const REVERT_TITLE = /^(?:\w+(?:\(.*?\))?: )?revert/i;
const WINDOW_RADIUS = 10;
/** Keeps the time linear for a history that repeats one number. */
const MAX_CONFLICTS = 50;

/** Whether `candidate` states an issue number, as `Title (#12)` does on most forges. */
export function isIssueSuffix({ style, stated }: PullCandidate, { forge }: ForgeNumbering): boolean {
  return style.mark === "suffix" && (stated.forge ? stated.forge !== forge : !FORGES[forge].numbersSquashes);
}

/** Whether `candidate` was merged before a migration to another forge, where its number means something else. */
export function isFromFormerForge({ forge, style }: PullCandidate, numbering: ForgeNumbering): boolean {
  return numbering.isExclusive && style.mark === "merge" && !hasSameNumbering(forge!, numbering.forge);
}

/** Marks the commits that a pull request merged, at any depth. */
function findInnerCommits(commits: readonly Commit[], candidates: readonly PullCandidate[]): CommitMap<true> {
  const [candidateCommits, innerCommits] = [new CommitMap<true>(commits), new CommitMap<true>(commits)];
  for (const { commit } of candidates) candidateCommits.set(commit, true);
  for (const commit of commits.toReversed()) {
    const merge = commit.mergedBranch?.merge;
    if (merge && (candidateCommits.get(merge) || innerCommits.get(merge))) innerCommits.set(commit, true);
  }
  return innerCommits;
}

/** Keeps the candidates that can be the merge of a pull request, and drops commits that only mention one. */
export function filterPlausibleCandidates(
  commits: readonly Commit[],
  candidates: readonly PullCandidate[],
  numbering: ForgeNumbering,
  hasGraph: boolean,
): PullCandidate[] {
  const getInnerCommitMap = createLazyValue(() => findInnerCommits(commits, candidates));
  const isIsolatedSuffix = (index: number): boolean => {
    const window = candidates.slice(Math.max(0, index - WINDOW_RADIUS), index + WINDOW_RADIUS + 1);
    return window.length > WINDOW_RADIUS && window.filter(({ style }) => style.mark === "suffix").length <= 2;
  };
  return candidates.filter((candidate, index) => {
    const { commit, style } = candidate;
    if (isIssueSuffix(candidate, numbering)) return false;
    if (style.mark === "merge" || style === EXPORT_STYLE) return true;
    // Inside a pull request, `(#12)` cites an issue or an original, unless the forge created the commit.
    if (hasGraph)
      return !commit.mergedBranch || !getInnerCommitMap().get(commit) || isCommittedByGitHub(commit);
    return style.mark === "trailer" || !isIsolatedSuffix(index);
  });
}

/** Decides which candidate owns each number. The trunk has priority, then merge commits, then the rest. */
export function classifyCandidates(
  candidates: readonly PullCandidate[],
  foreignKinds: ReadonlyMap<PullCandidate, ForeignKind>,
  numbering: ForgeNumbering,
  inheritedCommits: ReadonlySet<Commit>,
): ClassifiedCandidate[] {
  const classified: ClassifiedCandidate[] = [];
  const ownersByNumber = new Map<number, PullCandidate[]>();
  const byRank = Object.groupBy(candidates, ({ commit }) => getOwnershipRank(commit));
  // Integer keys are listed in ascending order.
  for (const candidate of Object.values(byRank).flatMap((group) => group!)) {
    const { number, project } = candidate.stated;
    const canOwn = !isFromFormerForge(candidate, numbering);
    const conflicts = (canOwn ? ownersByNumber.get(number) : undefined)
      ?.slice(-MAX_CONFLICTS)
      .filter(({ commit }) => inheritedCommits.has(commit) === inheritedCommits.has(candidate.commit))
      .filter(({ stated }) => !project || !stated.project || project === stated.project);
    const classification = classifyCandidate(candidate, conflicts ?? [], foreignKinds.get(candidate));
    if (classification) classified.push({ candidate, classification });
    if (classification?.kind === "own" && canOwn) appendToGroup(ownersByNumber, number, candidate);
  }
  return classified;
}

function getOwnershipRank({ releaseBranch, mergedBranch, isMerge }: Commit): number {
  if (!mergedBranch && releaseBranch?.isTrunk !== false) return 0;
  return (isMerge ? 1 : 3) + (mergedBranch ? 1 : 0);
}

/** @param conflicts The candidates that already own the same number. */
function classifyCandidate(
  { commit, style, stated }: PullCandidate,
  conflicts: readonly PullCandidate[],
  foreignKind: ForeignKind | undefined,
): Classification | undefined {
  if (style.mark === "trailer") {
    const siblings = conflicts.filter((other) => other.commit.releaseBranch === commit.releaseBranch);
    // Commits of one pull request that are in different releases are separate changes.
    const primary = siblings.findLast((other) => haveSameReleases(other.commit, commit));
    if (primary) return { kind: "part", primary };
    if (style === EXPORT_STYLE) return { kind: "own" };
    return { kind: foreignKind ?? (siblings.length === conflicts.length ? "own" : "copy") };
  }
  const [hasConflict, isSuffix] = [conflicts.length > 0, style.mark === "suffix"];
  const original = conflicts.findLast((other) => other.stated.title === stated.title);
  // The subject of a revert that was pushed directly ends in the number of the reverted change.
  if (hasConflict && !original && isSuffix && REVERT_TITLE.test(stated.title)) return undefined;
  const isRepeat = original ?? (hasConflict && !commit.isMerge && !(commit.mergedBranch && isSuffix));
  const canBeCopy =
    getOwnershipRank(commit) > 0 ||
    (commit.releaseBranch?.isTrunk === null && original?.commit.isMerge && !commit.isMerge);
  if (isRepeat && canBeCopy && foreignKind !== "synced") return { kind: "copy" };
  if (foreignKind) return { kind: foreignKind };
  if (!commit.mergedBranch || stated.project || !hasConflict) return { kind: "own" };
  return isSuffix && !commit.isMerge ? undefined : { kind: "fork" };
}

export function haveSameReleases({ tags: a }: Commit, { tags: b }: Commit): boolean {
  return a === b || (a.length === b.length && a.every((tag, index) => tag === b[index]));
}
