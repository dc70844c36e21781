import { memoize } from "#lib/model/collections.ts";
import type { Change, History, Release, ReleaseInclusion } from "#lib/model/records.ts";
import { type Inclusion, createAvailabilityIndex } from "./availability.ts";
import { createFixMatcher } from "./equivalent-fixes.ts";
import { createInclusionReader } from "./inclusions.ts";
import { UNRELEASED, getFirstStableReleases, getReleaseGraph } from "./range.ts";

export interface FirstLineRelease extends ReleaseInclusion {
  /** The first pre-release of `tag` that has the change. */
  firstIn: string | null;
  /** The first release that reverts it, if the end of that line or the branch's tip lacks it. */
  revertedIn: string | null;
}

/** What pages say about a change without knowing the reader's version. */
export interface ReleaseSummarizer {
  getInclusions(change: Change): Inclusion[];
  /** The first release of each line that gets the change, stable if there is one. The change's own come first. */
  listFirstReleases(change: Change): FirstLineRelease[];
  /** Whether it was reverted on its own branch, and not re-landed. */
  isReverted(change: Change): boolean;
  /** Whether it completes an advisory's fix that had already been released. */
  isFollowUpFix(change: Change): boolean;
}

export function createReleaseSummarizer(history: History): ReleaseSummarizer {
  const { releases } = history;
  const getInclusions = createInclusionReader(history);
  const index = createAvailabilityIndex(getReleaseGraph(history));
  const getView = memoize((tag: string) => index.getView(tag));
  const firstStable = getFirstStableReleases(releases);
  const lineByTag = new Map(releases.map(({ tag, line }) => [tag, line]));
  const releasesByLine = Map.groupBy(releases, ({ line }) => line);
  const getLineReleases = (tag: string): Release[] => releasesByLine.get(lineByTag.get(tag)!) ?? [];

  /** A tag such as `1.9.0-alpha.0` can be an ancestor of `1.8.0`, so only pre-releases of the same line count. */
  const findFirstPrerelease = memoize((inclusionTag: string) => {
    const stable = firstStable.get(inclusionTag) ?? inclusionTag;
    const first = getLineReleases(stable).find(
      ({ tag, prerelease }) =>
        prerelease && firstStable.get(tag) === stable && index.contains(tag, inclusionTag),
    );
    return stable === inclusionTag ? null : (first?.tag ?? null);
  });

  const findRevertRelease = (inclusions: readonly Inclusion[], tag: string): string | null => {
    if (!inclusions.some(({ revertedIn }) => revertedIn)) return null;
    const lastOfLine = getLineReleases(firstStable.get(tag) ?? tag).at(-1)?.tag ?? tag;
    for (const release of index.contains(UNRELEASED, tag) ? [lastOfLine, UNRELEASED] : [lastOfLine]) {
      const availability = getView(release).getAvailability(inclusions);
      if (availability.status === "reverted") return availability.since;
    }
    return null;
  };

  const listFirstReleases: ReleaseSummarizer["listFirstReleases"] = (change) => {
    const inclusions = getInclusions(change);
    const found = change.releases.flatMap(({ tag: inclusionTag, via }) => {
      const tag = firstStable.get(inclusionTag) ?? inclusionTag;
      // One commit can be new to two tags, as when the next version's alpha is cut before a patch is merged back.
      const sameCopyTags = change.releases.flatMap((other) => (other.via === via ? other.tag : []));
      const first = sameCopyTags.length > 1 ? getView(tag).findFirstRelease(sameCopyTags) : tag;
      if (first !== tag && sameCopyTags.some((other) => firstStable.get(other) === first)) return [];
      const revertedIn = findRevertRelease(inclusions, inclusionTag);
      return { tag, via, firstIn: findFirstPrerelease(inclusionTag), revertedIn };
    });
    return found.filter(({ tag }, position) => found.findIndex((other) => other.tag === tag) === position);
  };

  const isReverted = (change: Change): boolean =>
    change.reverted && (change.backportOf.length > 0 || !index.isInEffect(getInclusions(change), UNRELEASED));
  return {
    getInclusions,
    listFirstReleases,
    isReverted,
    isFollowUpFix: createFixMatcher(history).isFollowUpFix,
  };
}
