import { UNRELEASED } from "#lib/model/releases/range.ts";
import type { Release } from "#lib/model/records.ts";
import type { Navigation, Pages, StagingContext } from "#lib/site/route-definition.ts";
import {
  type ReleaseSummary,
  findLatestRelease,
  sortNewestFirst,
  summarizeRelease,
} from "#lib/site/pages/releases.ts";

export const navigation: Navigation = { title: "Releases", order: 40, shown: (site) => site.has.releases };

export interface TimelineItem extends ReleaseSummary {
  /** The tags of the pre-releases of the same version, newest first. */
  prereleaseTags: string[];
}

export interface TimelinePage {
  /** The number of changes on the branch since the release `since`. */
  unreleased: { changes: number; since: string | null };
  latest: string | undefined;
  /** Newest first. */
  releases: TimelineItem[];
}

/** Older releases show only dates and counts, which limits the page's size if there are thousands. */
const RELEASES_WITH_TEXT = 500;

const getCoreVersion = ({ version }: Release): string => version.split(/[-+]/)[0]!;

export function getPages({ catalogue }: StagingContext): Pages<TimelinePage> {
  const { releases } = catalogue.history;
  const prereleaseTags = new Map<Release, string[]>();
  for (const group of Map.groupBy(releases, getCoreVersion).values()) {
    const primary = group.find(({ prerelease }) => !prerelease) ?? group.at(-1)!;
    const tags = group.flatMap((other) => (other.prerelease && other !== primary ? other.tag : []));
    for (const release of group) if (!release.prerelease) prereleaseTags.set(release, []);
    prereleaseTags.set(primary, tags.reverse());
  }
  const listed = sortNewestFirst(releases.filter((release) => prereleaseTags.has(release)));
  const items = listed.map((release, index) => ({
    ...summarizeRelease(catalogue, release),
    ...(index >= RELEASES_WITH_TEXT && { opening: null, firstLines: [] }),
    prereleaseTags: prereleaseTags.get(release)!,
  }));
  const unreleased = {
    changes: catalogue.getReleaseChanges(UNRELEASED).length,
    since: catalogue.previousRelease.get(UNRELEASED) ?? null,
  };
  return [{ data: { unreleased, latest: findLatestRelease(releases)?.tag, releases: items } }];
}
