import { getMedian } from "#lib/model/collections.ts";
import { CommitMap, type Commit, type MergedBranch } from "../commit.ts";
import type { PullCandidate } from "./candidates.ts";

/** A `fork` merge is a step inside one of the project's pull requests. A `synced` merge is from another repository. */
export type ForeignKind = "fork" | "synced";

/** How many adjacent first-parent merges give the expected number. */
const WINDOW_SIZE = 5;
/** A number that is this many times below the expected one is foreign. The second ratio applies in a fork's branch. */
const MAX_NUMBER_RATIO = 20;
const MAX_FORK_NUMBER_RATIO = 2;
/** A number above twice the highest one so far plus this gap is foreign. */
const MAX_NUMBER_GAP = 1000;
const SHARED_BRANCH = /^(?:dev|develop|development|next|staging|release\b.*)$/;

/**
 * Finds the merges whose numbers belong to another repository. With `hasGraph`, a merge on a first-parent chain is
 * trusted. Any other must fit the adjacent numbers, and be on a branch that starts from such a chain.
 */
export function findForeignMerges(
  commits: readonly Commit[],
  candidates: readonly PullCandidate[],
  { hasGraph, projectName }: { hasGraph: boolean; projectName: string | undefined },
): { foreignKinds: ReadonlyMap<PullCandidate, ForeignKind>; syncedCommits: ReadonlySet<Commit> } {
  const unqualified = candidates.filter(
    ({ stated, forge }) => !stated.project && (forge ?? "github") === "github",
  );
  const trustedNumbers = unqualified.flatMap(({ commit, stated }) =>
    commit.mergedBranch ? [] : stated.number,
  );
  const syncedCommits = trustedNumbers.length > 0 ? findUnrelatedCommits(commits) : new Set<Commit>();
  const forkMerges = findForkMerges(commits, candidates, projectName);
  const foreignKinds = new Map<PullCandidate, ForeignKind>();
  const forkBranches = new Set<MergedBranch>();
  const acceptedNumbers: number[] = [];
  let [maxNumber, trustedIndex] = [0, 0];

  for (const candidate of unqualified) {
    const { commit, stated, style } = candidate;
    const [{ number }, branch] = [stated, commit.mergedBranch];
    if (!branch) trustedIndex++;
    if (branch || !hasGraph) {
      const expectedNumber = getMedian(acceptedNumbers.slice(-WINDOW_SIZE));
      const nextNumbers = trustedNumbers.slice(trustedIndex, trustedIndex + WINDOW_SIZE);
      const upperBound = Math.max(maxNumber, getMedian(nextNumbers));
      // The numbers of a fork restart at 1, but a rollup can include a pull request of any age.
      const isInFork = branch !== null && (forkBranches.has(branch) || forkMerges.get(branch.merge));
      const isTooLow =
        !(style.name === "homu" && commit.message.startsWith("Rollup")) &&
        (hasGraph || acceptedNumbers.length >= WINDOW_SIZE) &&
        number * (isInFork ? MAX_FORK_NUMBER_RATIO : MAX_NUMBER_RATIO) < expectedNumber;
      if (isTooLow && branch) forkBranches.add(branch);
      const isSynced =
        syncedCommits.has(commit) || (upperBound > 0 && number > upperBound * 2 + MAX_NUMBER_GAP);
      if (isSynced || isTooLow) {
        foreignKinds.set(candidate, isSynced ? "synced" : "fork");
        continue;
      }
    }
    if (!branch) acceptedNumbers.push(number);
    maxNumber = Math.max(maxNumber, number);
  }

  // The ancestors of a synced merge, down to the project's own commits, are from the other repository too.
  const ownCommits = new CommitMap<true>(commits);
  for (const candidate of unqualified)
    if (!foreignKinds.has(candidate)) ownCommits.set(candidate.commit, true);
  for (const [{ commit }, kind] of foreignKinds) if (kind === "synced") syncedCommits.add(commit);
  for (const { parents, mergedBranch } of syncedCommits)
    for (const parent of mergedBranch ? parents : [])
      if (parent.mergedBranch && !ownCommits.get(parent)) syncedCommits.add(parent);
  return { foreignKinds, syncedCommits };
}

/** Finds the commits whose first-parent chain ends in a merged root commit, as those of a subtree do. */
function findUnrelatedCommits(oldestFirst: readonly Commit[]): Set<Commit> {
  const unrelated = new Set<Commit>();
  for (const commit of oldestFirst) {
    const parent = commit.parents[0];
    if (commit.mergedBranch && (!parent || unrelated.has(parent))) unrelated.add(commit);
  }
  return unrelated;
}

/** Finds the merges whose head branch is in a fork. A pull request into such a branch has the fork's number. */
function findForkMerges(
  commits: readonly Commit[],
  candidates: readonly PullCandidate[],
  projectName: string | undefined,
): CommitMap<true> {
  const owner = projectName?.split("/")[0]?.toLowerCase();
  const isFromFork = ({ stated: { branchOwner, headBranch } }: PullCandidate): boolean =>
    branchOwner !== undefined && branchOwner.toLowerCase() !== owner && !SHARED_BRANCH.test(headBranch ?? "");
  const merges = new CommitMap<true>(commits);
  for (const candidate of candidates) if (isFromFork(candidate)) merges.set(candidate.commit, true);
  return merges;
}
