// A project that began as a copy of another repository has that one's history, and numbers its pull requests from 1 again.
import { getMedian, memoize } from "#lib/model/collections.ts";
import type { Commit } from "../commit.ts";
import type { PullCandidate } from "./candidates.ts";

/** Pull requests are merged out of order, so the numbers are compared as medians of this many. */
const WINDOW_SIZE = 9;
/** A restart divides the numbers by more than this. */
const MIN_DROP_RATIO = 3;
/** Smaller numbers are too close together to show a restart. */
const MIN_FORMER_NUMBER = 30;
const RESUMED_RATIO = 0.9;

/** The last commit on the trunk that has a number of a former sequence. */
function findLastInheritedMerge(candidates: readonly PullCandidate[]): Commit | undefined {
  const trunk = candidates
    .filter(({ commit, stated }) => commit.releaseBranch?.isTrunk && !commit.mergedBranch && !stated.project)
    .filter(({ stated }, index, all) => stated.number !== all[index - 1]?.stated.number);
  const numbers = trunk.map(({ stated }) => stated.number);
  const getLevel = memoize((index: number) =>
    index + WINDOW_SIZE > numbers.length ? NaN : getMedian(numbers.slice(index, index + WINDOW_SIZE)),
  );

  function isRestart(index: number): boolean {
    if (index < WINDOW_SIZE || numbers[index]! * MIN_DROP_RATIO >= numbers[index - 1]!) return false;
    const former = getLevel(index - WINDOW_SIZE);
    const isLow = (number: number): boolean => number * MIN_DROP_RATIO < former;
    // A sequence of issue numbers in titles jumps about.
    const wasSteady = numbers.slice(index - WINDOW_SIZE, index).filter(isLow).length <= 1;
    if (former < MIN_FORMER_NUMBER || !wasSteady) return false;
    let end = index;
    while (isLow(getLevel(end))) end++;
    // After a run of another repository's merges, the former sequence resumes at once.
    const isResumed = Array.from({ length: WINDOW_SIZE }, (_, offset) => getLevel(end + offset)).some(
      (level) => level >= former * RESUMED_RATIO,
    );
    return end - index >= WINDOW_SIZE && !isResumed;
  }
  return trunk[numbers.findLastIndex((_, index) => isRestart(index)) - 1]?.commit;
}

/**
 * Finds the commits from before the numbers restarted: the ancestors of the last merge, and older release branches.
 *
 * @param commits Parents before children.
 */
export function findInheritedCommits(
  commits: readonly Commit[],
  candidates: readonly PullCandidate[],
): ReadonlySet<Commit> {
  const last = findLastInheritedMerge(candidates);
  const inherited = new Set(last && [last]);
  for (const { parents } of inherited) for (const parent of parents) inherited.add(parent);
  for (const commit of last ? commits : [])
    if (commit.time! <= last!.time! && inherited.has(commit.parents[0]!)) inherited.add(commit);
  return inherited;
}
