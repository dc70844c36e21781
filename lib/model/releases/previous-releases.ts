import { createContainmentPredicate, UNRELEASED } from "./containment.ts";
import type { Project, Release } from "#lib/model/records.ts";

/** Matches a second build of one version, such as `2.0.0+debug`. A number (`+post1`) or a letter (`+w`) is a new release. */
export const BUILD_VARIANT = /\+(?!z?[a-z]$).*\D$/;

/**
 * Maps each tag to the release that users upgrade from, and `unreleased` too if `branch` is given. `releases` must be
 * in version order, which also decides: with tags on release branches, 1.8.0 is no ancestor of 1.9.0.
 */
export function getPreviousReleases(
  releases: readonly Release[],
  branch?: Project["branch"],
): Map<string, string | null> {
  const contains = createContainmentPredicate([
    ...releases,
    { tag: UNRELEASED, parents: branch?.parents ?? [] },
  ]);
  const indexByTag = new Map(releases.map(({ tag }, index) => [tag, index]));
  const versions = new Set(releases.map(({ version }) => version));
  const isBase = ({ prerelease, version }: Release): boolean =>
    !prerelease && !(BUILD_VARIANT.test(version) && versions.has(version.replace(BUILD_VARIANT, "")));

  /** The newest release of `series` that `tag` contains, or else its first. */
  const selectBase = (series: readonly Release[] | undefined, tag: string): Release | undefined =>
    series?.findLast((other) => contains(tag, other.tag)) ?? series?.[0];
  const getHighestParent = (parents: readonly string[]): Release | undefined =>
    releases[Math.max(-1, ...parents.map((parent) => indexByTag.get(parent) ?? -1))];

  const findNearestBase = (parents: readonly string[]): Release | undefined => {
    let ancestor = getHighestParent(parents);
    for (let depth = 0; ancestor && !isBase(ancestor) && depth < releases.length; depth++)
      ancestor = getHighestParent(ancestor.parents);
    return ancestor;
  };

  /** A branch that was rebased between two pre-releases of one version no longer contains the first. */
  const findPrereleaseBase = ({ tag, line, parents }: Release, index: number): Release | undefined => {
    const [parent, sibling] = [getHighestParent(parents), releases[index - 1]];
    const isSibling = sibling?.prerelease && sibling.line === line && !contains(sibling.tag, tag);
    return isSibling && (!parent || indexByTag.get(parent.tag)! < index) ? sibling : parent;
  };

  const previous = new Map<string, string | null>();
  const allSeries: Release[][] = [];
  for (const [index, release] of releases.entries()) {
    const ownSeries = allSeries.at(-1)?.[0]?.line === release.line ? allSeries.at(-1) : undefined;
    // The ancestor has a higher version if the numbering restarted, or if this tag is on much newer code.
    const nearest = release.prerelease || ownSeries ? undefined : findNearestBase(release.parents);
    const higher = nearest && indexByTag.get(nearest.tag)! > index ? nearest : undefined;
    const isEarlierSeries = ([first]: Release[]): boolean =>
      contains(release.tag, first!.tag) ||
      !(contains(first!.tag, release.tag) || (first!.date && release.date && first!.date > release.date));
    const base =
      (release.prerelease ? findPrereleaseBase(release, index) : higher) ??
      ownSeries?.at(-1) ??
      selectBase(allSeries.findLast(isEarlierSeries), release.tag);
    previous.set(release.tag, base?.tag ?? null);
    if (!isBase(release)) continue;
    if (ownSeries) ownSeries.push(release);
    else allSeries.push([release]);
  }
  if (!branch) return previous;

  // A later release that does not contain `nearest` was tagged on another branch.
  const nearest = findNearestBase(branch.parents);
  const later = allSeries.flat().filter(({ tag }) => !nearest || contains(tag, nearest.tag));
  const newest = selectBase([...Map.groupBy(later, ({ line }) => line).values()].at(-1), UNRELEASED);
  return previous.set(UNRELEASED, (newest ?? getHighestParent(branch.parents))?.tag ?? null);
}
