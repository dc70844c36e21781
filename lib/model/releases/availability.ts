import { memoize } from "#lib/model/collections.ts";
import type { Release } from "#lib/model/records.ts";
import { UNRELEASED, createContainmentPredicate } from "./containment.ts";

/** One way in which releases get a change. It holds in each release that contains `tag` and none of `revertedIn`. */
export interface Inclusion {
  tag: string;
  revertedIn?: string[];
  /** Another listed change provides the effect: a re-land, or a fix of the same advisories on another line. */
  isSubstitute?: true;
}

type Availability =
  /** `since` is the first release that has the change on the way to the queried release. */
  | { status: "in-effect"; since: string }
  /** `since` is the first release that has the revert. */
  | { status: "reverted"; since: string }
  | { status: "absent" };

export type AvailabilityNode = Pick<Release, "tag" | "parents" | "prerelease" | "line">;

/** Answers for one release. */
interface ReleaseView {
  getAvailability(inclusions: readonly Inclusion[]): Availability;
  /** The first release on the way to this one that contains any of `tags`, whether or not it was reverted later. */
  findFirstRelease(tags: readonly string[]): string | undefined;
}

export interface AvailabilityIndex {
  /** Whether the release `outer` contains or equals `inner`. */
  contains(outer: string, inner: string): boolean;
  isInEffect(inclusions: readonly Inclusion[], release: string): boolean;
  /** Whether the upgrade from `from` to `to` lists the change. One that it both adds and reverts is listed too. */
  isInUpgrade(inclusions: readonly Inclusion[], from: string | null, to: string): boolean;
  /** The releases that `to` contains and `from` does not. A change of that upgrade has one of them, or a revert. */
  listUpgradeTags(from: string | null, to: string): string[];
  /** With `from`, the view names only releases after that one. */
  getView(release: string, from?: string | null): ReleaseView;
}

/**
 * The only code that decides which releases have a change.
 *
 * @param graph The result of `getReleaseGraph`: releases in version order, then `unreleased`.
 */
export function createAvailabilityIndex(graph: readonly AvailabilityNode[]): AvailabilityIndex {
  const contains = createContainmentPredicate(graph);
  const orderByTag = new Map(graph.map(({ tag }, order) => [tag, order]));
  const getOrder = (tag: string | null): number => orderByTag.get(tag!) ?? -1;
  const isStable = ({ tag, prerelease }: AvailabilityNode): boolean => !prerelease && tag !== UNRELEASED;
  const firstStableByLine = new Map<string, AvailabilityNode>();
  for (const node of graph.filter(isStable).reverse()) firstStableByLine.set(node.line, node);

  const isReverted = ({ revertedIn }: Inclusion, release: string): boolean =>
    revertedIn?.some((tag) => contains(release, tag)) ?? false;
  const isInEffect: AvailabilityIndex["isInEffect"] = (inclusions, release) =>
    inclusions.some((inclusion) => contains(release, inclusion.tag) && !isReverted(inclusion, release));

  const isInUpgrade: AvailabilityIndex["isInUpgrade"] = (inclusions, from, to) => {
    if (from !== null && isInEffect(inclusions, from)) return false;
    const own = inclusions.filter(({ isSubstitute }) => !isSubstitute);
    const isContainedIn = (release: string): boolean => own.some(({ tag }) => contains(release, tag));
    return isInEffect(own, to) || (isContainedIn(to) && (from === null || !isContainedIn(from)));
  };

  const listUpgradeTags: AvailabilityIndex["listUpgradeTags"] = (from, to) => {
    const isNew = (tag: string): boolean => orderByTag.has(tag) && (from === null || !contains(from, tag));
    const tags = new Set([to].filter(isNew));
    for (const tag of tags)
      for (const parent of graph[getOrder(tag)]!.parents.filter(isNew)) tags.add(parent);
    return [...tags].sort((a, b) => getOrder(a) - getOrder(b));
  };

  const getView: AvailabilityIndex["getView"] = (release, from = null) => {
    const end = getOrder(release);
    const range = graph.slice(getOrder(from) < end ? getOrder(from) + 1 : 0, end + 1);
    // The way to a release leads through each earlier `x.y.0`, which is no ancestor if it was tagged on a branch.
    // Nodes are visited from the highest version down, so a node's children have marked it by its turn.
    const reachedTags = new Set<string>();
    const reachedLines = new Set<string>();
    for (const node of range.toReversed()) {
      const { tag, line, parents } = node;
      if (
        !contains(release, tag) &&
        !reachedTags.has(tag) &&
        !reachedLines.has(line) &&
        firstStableByLine.get(line) !== node
      )
        continue;
      for (const reached of [tag, ...parents]) reachedTags.add(reached);
      reachedLines.add(line);
    }
    const path = range
      .filter(({ tag }) => reachedTags.has(tag))
      .sort((a, b) => Number(isStable(b)) - Number(isStable(a)));
    const findPathIndex = memoize((tag: string): number => {
      const node = graph[getOrder(tag)];
      // A low version that was tagged on newer code is not where users first got that code.
      const minOrder = node && isStable(node) && getOrder(tag) <= end ? getOrder(tag) : 0;
      const index = path.findIndex((other) => contains(other.tag, tag) && getOrder(other.tag) >= minOrder);
      return index < 0 ? Infinity : index;
    });
    const findFirstRelease: ReleaseView["findFirstRelease"] = (tags) =>
      path[Math.min(...tags.map(findPathIndex))]?.tag;

    const getAvailability: ReleaseView["getAvailability"] = (inclusions) => {
      if (isInEffect(inclusions, release)) {
        const tags = inclusions.flatMap((inclusion) => (isReverted(inclusion, release) ? [] : inclusion.tag));
        return { status: "in-effect", since: findFirstRelease(tags)! };
      }
      // Of several attempts, the one that was reverted last is the one that ended the change's effect.
      const [since] = inclusions
        .filter(({ tag }) => contains(release, tag))
        .map(({ revertedIn }) => findFirstRelease(revertedIn!.filter((tag) => contains(release, tag)))!)
        .sort((a, b) => getOrder(b) - getOrder(a));
      return since === undefined ? { status: "absent" } : { status: "reverted", since };
    };
    return { getAvailability, findFirstRelease };
  };
  return { contains, isInEffect, isInUpgrade, listUpgradeTags, getView };
}

/** The tags through which releases get the change itself or a backport of it. */
export function getOwnTags(inclusions: readonly Inclusion[]): string[] {
  return inclusions.flatMap(({ tag, isSubstitute }) => (isSubstitute ? [] : tag));
}
