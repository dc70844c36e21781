import type { JoinedChange } from "#lib/ingest/source-change.ts";
import { findMergesOfSameHead } from "./backports.ts";
import { mayContainCopies, type Candidates } from "./candidates.ts";
import type { ChangeIndex, RelationTarget } from "./change-index.ts";
import { listComparableCommits, type MetadataMatcher } from "./copies/metadata-matcher.ts";

/**
 * Connects the changes that messages or commit headers may relate, which takes no git process. The returned function
 * gives its argument with every change that is connected to it, oldest first.
 */
export function createClosureFinder(
  changes: readonly JoinedChange[],
  { reverts, backports, relands, statedOriginals }: Candidates,
  index: ChangeIndex,
  pairByMetadata: MetadataMatcher,
): (subset: Iterable<JoinedChange>) => JoinedChange[] {
  const neighbors = new Map<JoinedChange, JoinedChange[]>();
  const connect = (change: JoinedChange, other: JoinedChange): void => {
    neighbors.getOrInsert(change, []).push(other);
    neighbors.getOrInsert(other, []).push(change);
  };
  const connectTargets = (change: JoinedChange, targets: readonly RelationTarget[]): void => {
    for (const target of targets) connect(change, target.change);
  };

  for (const [change, candidates] of [...reverts, ...backports])
    for (const { targets } of candidates) connectTargets(change, targets);
  for (const [change, stated] of statedOriginals)
    connectTargets(change, [...stated.values(), findMergesOfSameHead(change, index)].flat());

  const revertCandidates = [...reverts.values()].flat();
  const revertTargets = new Set(
    revertCandidates.flatMap(({ targets }) => targets.map(({ change }) => change)),
  );
  const revertTargetByTitle = new Map(revertTargets.values().map((target) => [target.title, target]));
  for (const [title, target] of revertTargetByTitle)
    for (const change of index.listByTitle(title)) connect(change, target);
  for (const [change, others] of revertTargets.size > 0 ? relands : [])
    for (const other of others) connect(change, other);

  const seeds = [
    ...revertTargets.union(new Set(statedOriginals.keys().filter(mayContainCopies))).union(reverts),
  ];
  for (const [seed, other] of seeds.flatMap(listComparableCommits).flatMap(pairByMetadata))
    connect(seed.change, other.change);

  return (subset) => {
    const closure = new Set(subset);
    for (const change of closure) for (const other of neighbors.get(change) ?? []) closure.add(other);
    return changes.filter((change) => closure.has(change));
  };
}
