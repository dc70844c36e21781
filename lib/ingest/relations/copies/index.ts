import type { Candidates } from "#lib/ingest/relations/candidates.ts";
import type { RelationTarget } from "#lib/ingest/relations/change-index.ts";
import type { TargetsByCommit } from "#lib/ingest/relations/evidence.ts";
import type { JoinedChange } from "#lib/ingest/source-change.ts";
import { findEquivalentCommits, type CopySearch } from "./equivalent-commits.ts";
import { findSquashedBackports, type SquashedBackport } from "./squashed-backports.ts";

/** The copies that commits show, whatever their messages say. */
export interface Copies {
  equivalents: TargetsByCommit;
  squashes: Map<JoinedChange, SquashedBackport>;
}

/** @param seeds The possible copies and the reverted changes to search for. */
export async function findCopies(
  seeds: readonly JoinedChange[],
  { statedOriginals }: Candidates,
  search: CopySearch | undefined,
): Promise<Copies> {
  if (!search) return { equivalents: new Map(), squashes: new Map() };
  const equivalents = await findEquivalentCommits(seeds, search);
  const isUnidentified = (change: JoinedChange): boolean =>
    change.releaseBranch?.isTrunk === false &&
    !statedOriginals.get(change)?.size &&
    change.changeCommits?.commits.some((commit) => equivalents.has(commit)) === false;
  return { equivalents, squashes: await findSquashedBackports(seeds.filter(isUnidentified), search) };
}

export function mergeCopies(a: Copies, b: Copies): Copies {
  return {
    equivalents: new Map([...a.equivalents, ...b.equivalents]),
    squashes: new Map([...a.squashes, ...b.squashes]),
  };
}

export function listEquivalents(
  { changeCommits }: JoinedChange,
  equivalents: TargetsByCommit,
): RelationTarget[] {
  if (!changeCommits) return [];
  const commits = new Set([...changeCommits.commits, changeCommits.integrationCommit]);
  return [...commits].flatMap((commit) => equivalents.get(commit) ?? []);
}

/** The changes that `seed` may copy. */
export function listOriginals(seed: JoinedChange, { equivalents, squashes }: Copies): JoinedChange[] {
  const originals = listEquivalents(seed, equivalents).map(({ change }) => change);
  return [...originals, ...(squashes.get(seed)?.originals ?? [])];
}
