import type { DiffReader } from "#lib/git/diff-reader.ts";
import { deduplicate, memoize } from "#lib/model/collections.ts";
import type { JoinedChange } from "#lib/ingest/source-change.ts";
import type { Commit } from "#lib/ingest/sources/commit.ts";
import type { ChangedPaths } from "#lib/ingest/changed-paths.ts";
import {
  haveSameChangeId,
  listComparableCommits,
  MAX_EQUIVALENT_COMMITS,
  type ChangeCommit,
  type MetadataMatcher,
  type Pair,
} from "./metadata-matcher.ts";
import type { SearchWindow } from "./search-window.ts";
import { getSharedFileRatio, isSameCommit, type TargetsByCommit } from "#lib/ingest/relations/evidence.ts";

type Commits = readonly ChangeCommit[];
/** Commits that agree in every value that has been compared so far. */
type Group = { seeds: Commits; others: Commits };
type CommitKeyGetter = (commit: Commit) => string | undefined;

const listCommits = (items: Commits): Commit[] => items.map(({ commit }) => commit);

export interface CopySearch {
  pairByMetadata: MetadataMatcher;
  window: SearchWindow;
  diffs: DiffReader;
  paths: ChangedPaths;
}

/**
 * Maps each commit of `seeds` to its equivalents in other changes. A cherry-pick preserves the Change-Id, or the
 * author, author date and subject, or at least the patch. No one of these keys finds every cherry-pick.
 */
export async function findEquivalentCommits(
  seeds: readonly JoinedChange[],
  search: CopySearch,
): Promise<TargetsByCommit> {
  const equivalents: TargetsByCommit = new Map();
  const seedCommits = seeds.flatMap(listComparableCommits);
  if (seedCommits.length === 0) return equivalents;
  const addPair = ([{ commit }, other]: Pair): void => {
    equivalents.getOrInsert(commit, []).push(other.commit.isMerge ? { change: other.change } : other);
  };

  const pairs = seedCommits.flatMap(search.pairByMetadata);
  const isVerified = ([{ commit: a }, { commit: b }]: Pair): boolean =>
    isSameCommit(a, b) || haveSameChangeId(a, b);
  const getPaths = await search.diffs.readPaths(
    listCommits(pairs.filter((pair) => !isVerified(pair)).flat()),
  );
  const sharesFiles = ([{ commit: a }, { commit: b }]: Pair): boolean =>
    Boolean(getSharedFileRatio(getPaths(a)!, getPaths(b)!));
  pairs.filter((pair) => isVerified(pair) || sharesFiles(pair)).forEach(addPair);

  const hasTrunkEquivalent = ({ commit, change }: ChangeCommit): boolean =>
    commit.isMerge
      ? change.changeCommits!.commits.every((inner) => hasTrunkEquivalent({ commit: inner, change }))
      : (equivalents.get(commit)?.some((target) => target.change.releaseBranch?.isTrunk) ?? false);
  (
    await pairByPatch(
      seedCommits.filter((seed) => !hasTrunkEquivalent(seed)),
      search,
    )
  ).forEach(addPair);
  return equivalents;
}

/** Patches are expensive, so they are read only for commits that change the same files by the same sizes. */
async function pairByPatch(unmatched: Commits, { window, diffs, paths }: CopySearch): Promise<Pair[]> {
  const nearby = window.listChanges(deduplicate(unmatched.map(({ change }) => change)));
  if (nearby.length === 0) return [];
  await Promise.all([paths.readChanges(nearby), diffs.readPaths(listCommits(unmatched))]);
  const seeds = unmatched.filter(({ commit }) => diffs.getPaths(commit)!.length > 0);
  const getPathsKey = memoize((commit: Commit) => diffs.getPaths(commit)!.join("\n"));
  const pathLists = new Map(seeds.map(({ commit }) => [getPathsKey(commit), diffs.getPaths(commit)!]));
  const pathListsByFirstPath = Map.groupBy(pathLists.values(), ([first]) => first);
  const mayContainEquivalent = (change: JoinedChange): boolean => {
    const changePaths = paths.getChangePaths(change);
    let pathSet: Set<string> | undefined;
    const isChanged = (path: string): boolean => (pathSet ??= new Set(changePaths)).has(path);
    return changePaths.some((first) =>
      pathListsByFirstPath.get(first)?.some((list) => list.every(isChanged)),
    );
  };
  const candidates = nearby.filter(mayContainEquivalent).flatMap(listComparableCommits);
  await diffs.readPaths(listCommits(candidates));

  const getWindowPredicate = memoize((seed: JoinedChange) => window.createPredicate(seed));
  const isPair = (seed: ChangeCommit, other: ChangeCommit): boolean =>
    getWindowPredicate(seed.change)(other.change);
  let groups = splitGroup({ seeds, others: candidates }, getPathsKey, isPair);
  for (const readValues of [diffs.readSizeDeltas, diffs.readSmallPatchIds, diffs.readPatchIds]) {
    const commits = listCommits(groups.flatMap(({ seeds, others }) => [...seeds, ...others]));
    const values = await readValues.call(diffs, commits);
    groups = groups.flatMap((group) => splitGroup(group, ({ hash }) => values.get(hash), isPair));
  }
  return groups.flatMap((group) =>
    group.seeds.flatMap((seed) => {
      const others = group.others.filter((other) => isPair(seed, other));
      return others.length < MAX_EQUIVALENT_COMMITS ? others.map((other): Pair => [seed, other]) : [];
    }),
  );
}

/** Splits `group` by key, and drops each commit that then has no pair. */
function splitGroup(
  group: Group,
  getKey: CommitKeyGetter,
  isPair: (seed: ChangeCommit, other: ChangeCommit) => boolean,
): Group[] {
  const othersByKey = groupByKey(group.others, getKey);
  return [...groupByKey(group.seeds, getKey)].flatMap(([key, seeds]) => {
    const others = othersByKey.get(key)?.filter((other) => seeds.some((seed) => isPair(seed, other))) ?? [];
    if (others.length === 0) return [];
    return { seeds: seeds.filter((seed) => others.some((other) => isPair(seed, other))), others };
  });
}

function groupByKey(items: Commits, getKey: CommitKeyGetter): Map<string | undefined, ChangeCommit[]> {
  const groups = Map.groupBy(items, ({ commit }) => getKey(commit));
  groups.delete(undefined);
  return groups;
}
