import { deduplicate, memoize } from "#lib/model/collections.ts";
import { isFromRepository, type JoinedChange } from "#lib/ingest/source-change.ts";
import type { Commit } from "#lib/ingest/sources/commit.ts";
import { isReleaseNotePath } from "#lib/ingest/relations/evidence.ts";
import type { CopySearch } from "./equivalent-commits.ts";

/** A commit with more files than this is an import or a sync, and would match too many changes to compare. */
const MAX_FILES = 100;
/** Only this many of the latest trunk changes to a file are compared with a commit, so that time stays linear. */
const MAX_CANDIDATES_PER_FILE = 20;

export interface SquashedBackport {
  originals: JoinedChange[];
  /** The originals account for every file, apart from release notes. */
  isPure: boolean;
}

const getDiffCommit = ({ changeCommits }: JoinedChange): Commit => changeCommits!.diffCommits[0]!;
const hasOneDiff = (change: JoinedChange): boolean =>
  isFromRepository(change) && change.changeCommits!.diffCommits.length === 1;

/**
 * Finds the trunk changes whose whole patch is a part of a larger commit on a release branch, file by file.
 *
 * @param seeds The changes on release branches that nothing else has identified as backports.
 */
export async function findSquashedBackports(
  seeds: readonly JoinedChange[],
  { window, diffs, paths: { readChanges, getChangePaths } }: CopySearch,
): Promise<Map<JoinedChange, SquashedBackport>> {
  const singles = seeds.filter((seed) => hasOneDiff(seed) && seed.changeCommits!.commits.length === 1);
  const trunkChanges = window
    .listChanges(singles)
    .filter((change) => change.releaseBranch?.isTrunk && hasOneDiff(change));
  if (trunkChanges.length === 0) return new Map();
  await readChanges([...singles, ...trunkChanges]);
  const squashes = singles.filter((seed) => {
    const { length } = getChangePaths(seed);
    return length > 1 && length <= MAX_FILES;
  });
  const trunkByFirstPath = Map.groupBy(
    trunkChanges.map((change) => ({ change, time: getDiffCommit(change).time! })),
    ({ change }) => getChangePaths(change)[0],
  );

  const findByPaths = (squash: JoinedChange): JoinedChange[] => {
    const [start, end] = [window.getForkCommit(squash)?.time ?? 0, getDiffCommit(squash).time!];
    const isInWindow = window.createPredicate(squash);
    const squashPaths = new Set(getChangePaths(squash));
    const isCandidate = ({ change: other, time }: { change: JoinedChange; time: number }): boolean => {
      if (time < start || time > end || !isInWindow(other)) return false;
      const paths = getChangePaths(other);
      return (
        paths.length < squashPaths.size &&
        paths.every((path) => squashPaths.has(path)) &&
        !paths.every(isReleaseNotePath)
      );
    };
    return getChangePaths(squash).flatMap((path) =>
      (trunkByFirstPath.get(path) ?? [])
        .filter(isCandidate)
        .slice(-MAX_CANDIDATES_PER_FILE)
        .map(({ change }) => change),
    );
  };

  let pairs = squashes.flatMap((squash) => findByPaths(squash).map((original) => ({ squash, original })));
  const listCommits = (): Commit[] =>
    deduplicate(pairs.flatMap(({ squash, original }) => [squash, original])).map(getDiffCommit);
  /** `getValues` returns one value for each path of a commit. */
  const keepMatchingPairs = (getValues: (commit: Commit) => string[] | undefined): void => {
    const getValuesByPath = memoize((change: JoinedChange) => {
      const commit = getDiffCommit(change);
      return new Map(getValues(commit)?.map((value, index) => [diffs.getPaths(commit)![index], value]));
    });
    pairs = pairs.filter(({ squash, original }) => {
      const [own, expected] = [getValuesByPath(squash), getValuesByPath(original)];
      return getChangePaths(original).every(
        (path) => expected.has(path) && own.get(path) === expected.get(path),
      );
    });
  };
  const sizeDeltas = await diffs.readSizeDeltas(listCommits());
  keepMatchingPairs(({ hash }) => sizeDeltas.get(hash)?.split(","));
  const smallPatchIds = await diffs.readSmallPatchIds(listCommits());
  const getSmallPatches = memoize(
    (change: JoinedChange) => new Set(smallPatchIds.get(getDiffCommit(change).hash)?.match(/[^,]+/g)),
  );
  pairs = pairs.filter(({ squash, original }) =>
    getSmallPatches(original).isSubsetOf(getSmallPatches(squash)),
  );
  const patchIds = await diffs.readPatchIds(listCommits());
  keepMatchingPairs(({ hash }) => patchIds.get(hash)?.split(","));

  return new Map(
    [...Map.groupBy(pairs, ({ squash }) => squash)].map(([squash, group]) => {
      const originals = group.map(({ original }) => original);
      const copiedPaths = new Set(originals.flatMap(getChangePaths));
      return [
        squash,
        {
          originals,
          isPure: getChangePaths(squash).every((path) => copiedPaths.has(path) || isReleaseNotePath(path)),
        },
      ];
    }),
  );
}
