import type { ChangedPaths } from "#lib/ingest/changed-paths.ts";
import type { JoinedChange } from "#lib/ingest/source-change.ts";
import {
  findVerifiedCandidate,
  ChangeLinks,
  mayShareBranch,
  coversAllCommits,
  type TargetsByCommit,
  type RelationCandidate,
} from "./evidence.ts";
import { findReappliedChanges, findUnrevertedChanges } from "./revert-candidates.ts";
import type { ChangeIndex } from "./change-index.ts";

export interface Reverts {
  links: ChangeLinks;
  /** The changes whose revert is in effect, on the branch where they were merged. */
  reverted: Set<JoinedChange>;
}

export function linkReverts(
  changes: readonly JoinedChange[],
  candidates: ReadonlyMap<JoinedChange, RelationCandidate[]>,
  index: ChangeIndex,
  paths: ChangedPaths,
): Reverts {
  const links = new ChangeLinks();
  for (const change of changes) {
    const wholeCandidates = (candidates.get(change) ?? []).map((candidate) => ({
      ...candidate,
      // Reverting one commit of several does not revert the change.
      targets: [...Map.groupBy(candidate.targets, (target) => target.change)]
        .filter(([other, targets]) => coversAllCommits(other, targets, paths))
        .map(([other]) => ({ change: other })),
    }));
    const verified = findVerifiedCandidate(change, wholeCandidates, paths, (other) =>
      index.precedes(other, change),
    );
    // "Un-revert #1" names the original, but what it undoes is the revert.
    const findRevertsOfNamed = (): JoinedChange[] =>
      findUnrevertedChanges(change, index).flatMap((original) => links.getSources(original).slice(-1));
    links.add(change, verified?.targets.map((target) => target.change) ?? findRevertsOfNamed());
  }

  // A revert is newer than its target, so in newest-first order its own status is already known.
  const reverted = new Set<JoinedChange>();
  for (const change of changes.toReversed()) {
    const reverts = links.getSources(change);
    if (reverts.some((revert) => !reverted.has(revert) && isDownstreamOf(revert, change, index)))
      reverted.add(change);
  }
  return { links, reverted };
}

/** On the same branch, or on the trunk after that branch was merged back. */
function isDownstreamOf(later: JoinedChange, earlier: JoinedChange, index: ChangeIndex): boolean {
  return (
    mayShareBranch(later, earlier) ||
    (later.releaseBranch?.isTrunk === true && index.isBuiltOn(later, earlier))
  );
}

/** Links each change that re-lands a reverted one: by reverting the revert, by its message, or by an equivalent patch. */
export function linkRelands(
  changes: readonly JoinedChange[],
  { links: reverts, reverted }: Reverts,
  equivalents: TargetsByCommit,
  pureBackports: ReadonlySet<JoinedChange>,
  index: ChangeIndex,
): ChangeLinks {
  const relands = new ChangeLinks();
  if (changes.every((change) => reverts.getTargets(change).length === 0)) return relands;
  const originalsByReland = new Map<JoinedChange, JoinedChange[]>();
  for (const original of reverted) {
    const owners = (original.changeCommits?.commits ?? []).map((commit) =>
      (equivalents.get(commit) ?? []).map(({ change }) => change),
    );
    for (const owner of new Set(owners[0]))
      if (owners.every((list) => list.includes(owner)))
        originalsByReland.getOrInsert(owner, []).push(original);
  }

  /** The latest reverted change of each title that has not been re-landed. */
  const revertedByTitle = new Map<string, JoinedChange>();
  for (const change of changes) {
    const wasReverted = (target: JoinedChange): boolean =>
      index.precedes(target, change) &&
      reverts.getSources(target).some((revert) => index.precedes(revert, change));
    const sameTitle = revertedByTitle.get(change.title);
    const repeated = [
      ...(originalsByReland.get(change) ?? []),
      ...(sameTitle && hasDistinctiveTitle(sameTitle, change) ? [sameTitle] : []),
    ].filter((target) => isDownstreamOf(change, target, index) && relands.getSources(target).length === 0);
    const revertTargets = reverts.getTargets(change);
    const reapplied =
      pureBackports.has(change) || revertTargets.length > 0
        ? []
        : [...findReappliedChanges(change, index), ...repeated];
    relands.add(change, [
      // The copy of a revert cites that revert's number, which does not make it a revert of the revert.
      ...revertTargets.flatMap((target) =>
        target.number !== null && target.number === change.changeCommits?.integrationCommit.citedPullNumber
          ? []
          : reverts.getTargets(target),
      ),
      ...reapplied.filter(wasReverted),
    ]);
    if (reverted.has(change) && (change.releaseBranch?.isTrunk !== false || !sameTitle))
      revertedByTitle.set(change.title, change);
  }
  return relands;
}

/** Many changes are called "Fix typo". A shared title counts if it is long, or fairly long and by one author. */
function hasDistinctiveTitle(a: JoinedChange, b: JoinedChange): boolean {
  return a.title.length >= (a.author !== null && a.author === b.author ? 20 : 40);
}
