import { deduplicate } from "#lib/model/collections.ts";
import { UNRELEASED, type ReleaseNode } from "#lib/model/releases/containment.ts";
import type { Change, LinkField, ReleaseInclusion } from "#lib/model/records.ts";
import type { ChangedPaths } from "#lib/ingest/changed-paths.ts";
import type { JoinedChange } from "#lib/ingest/source-change.ts";
import { MAX_BACKPORT_DEPTH, type Backports } from "./backports.ts";
import { ChangeLinks } from "./evidence.ts";
import type { Reverts } from "./reverts.ts";

/** Several changes can share one object. */
export type Relations = Readonly<Pick<Change, LinkField | "releases" | "awaitsRelease" | "reverted">>;

/** The relations of a change that is in the nodes `tags` and has no link. */
export function createUnlinkedRelations(tags: readonly string[]): Relations {
  return {
    releases: tags.flatMap((tag) => (tag === UNRELEASED ? [] : { tag, via: null })),
    awaitsRelease: tags.includes(UNRELEASED),
    ...{ backportOf: [], backports: [], cherryPicks: [], cherryPickedBy: [] },
    ...{ reverts: [], revertedBy: [], reverted: false, relandOf: [], relandedBy: [] },
  };
}

/** Converts the links to record fields. A copy with its original's number is merged into that original. */
export function buildRelations(
  changes: readonly JoinedChange[],
  links: AllLinks,
  graph: readonly ReleaseNode[],
  isEarlier: (tag: string, later: string) => boolean,
  { getChangePaths }: ChangedPaths,
): Map<JoinedChange, Relations> {
  const { backports, reverts, relands } = links;
  const originalsByCopy = findOriginalsOfCopies(backports);
  const findOriginals = (change: JoinedChange, depth = 0): JoinedChange[] =>
    depth > MAX_BACKPORT_DEPTH
      ? []
      : backports.links
          .getTargets(change)
          .flatMap((target) => (backports.pure.has(target) ? findOriginals(target, depth + 1) : [target]));
  const findAllOriginals = (change: JoinedChange, depth = 0): JoinedChange[] =>
    depth > MAX_BACKPORT_DEPTH
      ? []
      : deduplicate(
          backports.links
            .getTargets(change)
            .flatMap((target) => [target, ...findAllOriginals(target, depth + 1)]),
        );
  const [allPure, allOther] = [new ChangeLinks(), new ChangeLinks()];
  for (const change of changes) {
    if (!backports.links.hasLink(change)) continue;
    const originals = backports.pure.has(change) && !originalsByCopy.has(change) ? findOriginals(change) : [];
    allPure.add(change, originals);
    allOther.add(
      change,
      findAllOriginals(change).filter((original) => !originals.includes(original)),
    );
  }
  // Each field pair is read from one set of links between records, so both ends of a relation name each other.
  const toRecordLinks = (relation: ChangeLinks): ChangeLinks =>
    relation.mapEnds((change) => originalsByCopy.get(change) ?? change);
  const recordLinks = [allPure, allOther, reverts.links, relands].map(toRecordLinks);
  const [pureLinks, pickLinks, revertLinks, relandLinks] = recordLinks as [
    ChangeLinks,
    ChangeLinks,
    ChangeLinks,
    ChangeLinks,
  ];
  const findInclusions = createInclusionFinder(graph, links, originalsByCopy, isEarlier);
  const getIds = (linked: readonly JoinedChange[]): string[] => linked.map(({ id }) => id);

  const getRelations = (change: JoinedChange): Relations => {
    const inclusions = findInclusions(change);
    return {
      releases: inclusions.filter(({ tag }) => tag !== UNRELEASED),
      awaitsRelease: inclusions.some(({ tag }) => tag === UNRELEASED),
      backportOf: getIds(pureLinks.getTargets(change)),
      backports: getIds(pureLinks.getSources(change)),
      cherryPicks: getIds(pickLinks.getTargets(change).filter((other) => !pureLinks.has(change, other))),
      cherryPickedBy: getIds(pickLinks.getSources(change).filter((other) => !pureLinks.has(other, change))),
      reverts: getIds(revertLinks.getTargets(change)),
      revertedBy: getIds(revertLinks.getSources(change)),
      reverted: reverts.reverted.has(change),
      relandOf: getIds(relandLinks.getTargets(change)),
      relandedBy: getIds(relandLinks.getSources(change)),
    };
  };

  // Most changes have no link, and share their relations with all changes that have the same `tags` array.
  const allLinks = [backports.links, reverts.links, ...recordLinks];
  const relationsByTags = new Map<JoinedChange["tags"], Relations>();
  const copiesByOriginal = Map.groupBy(originalsByCopy.keys(), (copy) => originalsByCopy.get(copy)!);
  const related = new Map<JoinedChange, Relations>();
  for (const change of changes) {
    if (!allLinks.some((relation) => relation.hasLink(change))) {
      const relations = relationsByTags.getOrInsertComputed(change.tags, () => getRelations(change));
      related.set({ ...change, paths: getChangePaths(change) }, relations);
    } else if (!originalsByCopy.has(change)) {
      const copies =
        copiesByOriginal.get(change)?.flatMap(({ changeCommits }) => changeCommits!.commits) ?? [];
      related.set({ ...change, paths: getChangePaths(change), copies }, getRelations(change));
    }
  }
  return related;
}

/** Maps each pure backport that repeats its original's number to that original. */
function findOriginalsOfCopies({ links, pure }: Backports): Map<JoinedChange, JoinedChange> {
  const originalsByCopy = new Map<JoinedChange, JoinedChange>();
  for (const copy of pure) {
    if (!copy.changeCommits?.isCopy) continue;
    const { citedPullNumber } = copy.changeCommits.integrationCommit;
    const original = links.getTargets(copy).find(({ number }) => number === citedPullNumber);
    if (original) originalsByCopy.set(copy, original);
  }
  return originalsByCopy;
}

interface AllLinks {
  backports: Backports;
  reverts: Reverts;
  relands: ChangeLinks;
}

/** The finder returns a change's first release on each line: its own, then those of its backports. */
function createInclusionFinder(
  graph: readonly ReleaseNode[],
  { backports: { links: backports, pure }, reverts: { links: reverts, reverted }, relands }: AllLinks,
  originalsByCopy: ReadonlyMap<JoinedChange, JoinedChange>,
  isEarlier: (tag: string, later: string) => boolean,
): (change: JoinedChange) => ReleaseInclusion[] {
  const indexByTag = new Map(graph.map(({ tag }, index) => [tag, index]));
  // A tag that was put on code newer than its version is not where users first got a change.
  const outOfOrderTags = new Set(
    graph
      .filter(({ tag, parents }) => parents.some((parent) => indexByTag.get(parent)! > indexByTag.get(tag)!))
      .map(({ tag }) => tag),
  );
  const getSortKey = ({ tag }: ReleaseInclusion): number =>
    indexByTag.get(tag)! + (outOfOrderTags.has(tag) ? graph.length : 0);
  const sortInclusions = (inclusions: ReleaseInclusion[]): ReleaseInclusion[] =>
    inclusions.sort((a, b) => getSortKey(a) - getSortKey(b));

  /** A backport that was reverted before its release, and not re-landed, never shipped. A backported revert ships both. */
  const wasWithdrawn = (backport: JoinedChange, original: JoinedChange, tag: string): boolean => {
    if (!pure.has(backport)) return false;
    const isInEffect = (change: JoinedChange): boolean => change.tags.includes(tag) && !reverted.has(change);
    const relevantReverts = [
      ...reverts.getSources(backport),
      ...reverts.getSources(original).filter(({ releaseBranch }) => releaseBranch === backport.releaseBranch),
    ];
    return (
      relevantReverts.some((revert) => isInEffect(revert) && !pure.has(revert)) &&
      !relands.getSources(backport).some(isInEffect)
    );
  };

  const findViaBackports = (change: JoinedChange, via: string | null, depth: number): ReleaseInclusion[] =>
    (depth > MAX_BACKPORT_DEPTH ? [] : backports.getSources(change)).flatMap((backport) => {
      const id = originalsByCopy.has(backport) ? via : backport.id;
      const releasedTags = backport.tags.filter((tag) => !wasWithdrawn(backport, change, tag));
      return [...releasedTags.map((tag) => ({ tag, via: id })), ...findViaBackports(backport, id, depth + 1)];
    });

  return (change) => {
    const all = [
      ...sortInclusions(change.tags.map((tag) => ({ tag, via: null }))),
      ...sortInclusions(findViaBackports(change, null, 0)),
    ];
    if (all.length < 2) return all;
    const isRedundant = (tag: string, index: number): boolean =>
      all.some((other, otherIndex) => (other.tag === tag ? otherIndex < index : isEarlier(other.tag, tag)));
    return all.filter(({ tag }, index) => !isRedundant(tag, index));
  };
}
