import { createLazyValue, memoize } from "#lib/model/collections.ts";
import { getBareSubject } from "#lib/ingest/relations/evidence.ts";
import { createTargetIndex } from "#lib/ingest/relations/target-index.ts";
import { isFromRepository, type JoinedChange } from "#lib/ingest/source-change.ts";
import type { Commit } from "#lib/ingest/sources/commit.ts";

const CHANGE_ID = /^Change-Id: (I[0-9a-f]{8,64})$/m;
/** More commits with one key are a recurring edit, such as toggling a file, and not cherry-picks. */
export const MAX_EQUIVALENT_COMMITS = 100;

export interface ChangeCommit {
  change: JoinedChange;
  commit: Commit;
}

export type Pair = [seed: ChangeCommit, other: ChangeCommit];

/** Pairs a commit with those of other changes whose headers or Change-Id show a possible copy. */
export type MetadataMatcher = (seed: ChangeCommit) => Pair[];

/** Includes a merge of several commits, because it can be cherry-picked or squashed as one commit. */
export function listComparableCommits(change: JoinedChange): ChangeCommit[] {
  if (!isFromRepository(change)) return [];
  const { commits, diffCommits } = change.changeCommits!;
  const merges = commits.length > 1 ? diffCommits.filter(({ isMerge }) => isMerge) : [];
  return [...commits, ...merges].map((commit) => ({ change, commit }));
}

const getChangeId = ({ message }: Commit): string | undefined => CHANGE_ID.exec(message)?.[1];
const getSubjectKey = (commit: Commit): string => `${commit.author} ${getBareSubject(commit)}`;
const getParentKey = ({ author, parents }: Commit): string | undefined =>
  parents[0] && `${author} ${parents[0].hash}`;

export function haveSameChangeId(a: Commit, b: Commit): boolean {
  return getChangeId(a) !== undefined && getChangeId(a) === getChangeId(b);
}

/** The returned function gives the `items` that have the key of a commit. */
function createKeyLookup(
  items: readonly ChangeCommit[],
  getKey: (commit: Commit) => string | undefined,
): (commit: Commit) => ChangeCommit[] {
  const getGroups = createLazyValue(() => Map.groupBy(items, ({ commit }) => getKey(commit)));
  return (commit) => {
    const key = getKey(commit);
    const group = (key !== undefined && getGroups().get(key)) || [];
    return group.length > MAX_EQUIVALENT_COMMITS ? [] : group;
  };
}

export function createMetadataMatcher(changes: readonly JoinedChange[]): MetadataMatcher {
  // Only a commit that shares its author date needs the costlier keys.
  const findByDate = createTargetIndex(changes, (change, addKey) => {
    if (isFromRepository(change))
      for (const commit of change.changeCommits!.commits) addKey(commit.authorDate, commit);
  }) as (date: number) => readonly ChangeCommit[];
  const getLookups = memoize((sameDate: readonly ChangeCommit[]) => ({
    findBySubject: createKeyLookup(sameDate, getSubjectKey),
    findByParent: createKeyLookup(sameDate, getParentKey),
  }));
  const getChangeIdLookup = createLazyValue(() =>
    createKeyLookup(changes.flatMap(listComparableCommits), getChangeId),
  );

  function findByAuthorDate(commit: Commit): ChangeCommit[] {
    const sameDate = commit.isMerge ? [] : findByDate(commit.authorDate!);
    if (sameDate.length < 2) return [];
    const { findBySubject, findByParent } = getLookups(sameDate);
    // Amending keeps the parent and the author's date, whatever it does to the message and the patch.
    const isAmendment = ({ commit: other }: ChangeCommit): boolean =>
      commit.time! < other.time! && getBareSubject(commit) !== getBareSubject(other);
    return [...findBySubject(commit), ...findByParent(commit).filter(isAmendment)];
  }

  const findMatches = memoize((commit: Commit) =>
    findByAuthorDate(commit).concat(getChangeId(commit) ? getChangeIdLookup()(commit) : []),
  );
  return (seed) =>
    findMatches(seed.commit)
      .filter(({ change }) => change !== seed.change)
      .map((other) => [seed, other]);
}
