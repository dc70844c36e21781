import { UNRELEASED, createContainmentPredicate, type ReleaseNode } from "./containment.ts";
import type { Change, History, Release } from "#lib/model/records.ts";

export { UNRELEASED, type ReleaseNode };

/** The part of a history that determines its release graph. */
export type ReleaseHistory = Pick<History, "releases"> & { project: Pick<History["project"], "branch"> };

/** The releases and the branch's tip, which a range treats as one more release. */
export function getReleaseGraph({ project, releases }: ReleaseHistory): Release[] {
  const tip: Release = {
    ...{ tag: UNRELEASED, version: "", line: UNRELEASED, parents: project.branch.parents, aliases: [] },
    ...{
      prerelease: false,
      yanked: false,
      hasPublishedNotes: false,
      date: null,
      introduction: null,
      caveat: null,
    },
  };
  return [...releases, tip];
}

/** The tags of the earliest nodes of the release graph that include the change. */
export function getInclusionTags({
  releases,
  awaitsRelease,
}: Pick<Change, "releases" | "awaitsRelease">): string[] {
  const tags = releases.map(({ tag }) => tag);
  return awaitsRelease ? [...tags, UNRELEASED] : tags;
}

/** The release and every release that it contains. */
export function getContainedReleases(releases: readonly ReleaseNode[], tag: string): Set<string> {
  const parentsByTag = new Map(releases.map((release) => [release.tag, release.parents]));
  const contained = new Set([tag]);
  for (const current of contained)
    for (const parent of parentsByTag.get(current) ?? []) contained.add(parent);
  return contained;
}

/** Tests whether `to` contains any of some tags and `from` none. For a change, use `isInUpgrade`. A null bound is open. */
export function createRangePredicate(
  graph: readonly ReleaseNode[],
  from: string | null,
  to: string | null,
  contains = createContainmentPredicate(graph),
): (inclusionTags: readonly string[]) => boolean {
  return (inclusionTags) =>
    (from === null || !inclusionTags.some((tag) => contains(from, tag))) &&
    (to === null || inclusionTags.some((tag) => contains(to, tag)));
}

export { getPreviousReleases } from "./previous-releases.ts";

/** The first release that is not a pre-release and contains the tag, for each tag that has one. */
export function getFirstStableReleases(
  releases: readonly Pick<Release, "tag" | "parents" | "prerelease">[],
): Map<string, string> {
  const parentsByTag = new Map(releases.map((release) => [release.tag, release.parents]));
  const stable = releases.filter((release) => !release.prerelease);
  const firstStable = new Map(stable.map(({ tag }) => [tag, tag]));
  for (const { tag } of stable) {
    const queue = [...(parentsByTag.get(tag) ?? [])];
    for (const ancestor of queue) {
      if (firstStable.has(ancestor)) continue;
      firstStable.set(ancestor, tag);
      queue.push(...(parentsByTag.get(ancestor) ?? []));
    }
  }
  return firstStable;
}

/** The first stable release of each `line`. `releases` must be in version order. */
export function getMinorReleases(releases: readonly Release[]): Release[] {
  const stable = releases.filter((release) => !release.prerelease);
  return stable.filter(({ line }, index) => line !== stable[index - 1]?.line);
}
