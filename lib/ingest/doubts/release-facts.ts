import type { Change, Entry, Release } from "#lib/model/records.ts";
import { getInclusionTags } from "#lib/model/releases/range.ts";
import { getBaseVersion, ReleaseRanges } from "#lib/ingest/changelog/release-ranges.ts";
import type { DoubtInput } from "./doubt-input.ts";

const PREVIOUS_RELEASE_COUNT = 5;
/** 1.0.0 often only declares stability, and a number of four digits is a year. */
const MAJOR_VERSION = /^(?:[2-9]|[1-9]\d\d?)\.0\.0$/;

/** A stable release with its pre-releases. Of other releases, it depends only on the tags and headings. */
export interface ReleaseFacts {
  release: Release;
  /** The tags of `release` and of its pre-releases. */
  tags: string[];
  /** Whether `tag` is the stable release with the next lower version, or an earlier one of that release's line. */
  isPreviousTag: (tag: string) => boolean;
  /** Those that the previous release lacks. */
  changes: Change[];
  /** The entries that were published under it, whichever release has their changes. */
  entries: { entry: Entry; change: Change }[];
  introduction: string;
  hasNotes: boolean;
  isMajor: boolean;
  /** It is neither before the changelog's start nor in a long gap of it. */
  expectsNotes: boolean;
  /** The releases before and after it are of its line, and have headings. */
  isBetweenHeadings: boolean;
}

/** Returns the cause of a doubt about a release and the setting that fixes it, or null. */
export type ReleaseRule = (facts: ReleaseFacts, input: DoubtInput) => string | null;

/** In calendar versioning, 24.0 is only the first release of 2024. */
const isMajor = ({ version, date }: Release): boolean =>
  MAJOR_VERSION.test(version) && version !== `${date?.slice(2, 4)}.0.0`;

/** A tag such as `1.2.0+debug` is a variant of 1.2.0. The tag `1.2a` is a later release, with the version `1.2.0+a`. */
const getGroupKey = ({ tag, version, prerelease }: Release): string =>
  prerelease || tag.includes("+") ? getBaseVersion(version) : version;

export function collectReleaseFacts({ project, releases, changes, headingTags }: DoubtInput): ReleaseFacts[] {
  const releasesByVersion = Map.groupBy(releases, getGroupKey);
  const getGroup = (release: Release): Release[] => releasesByVersion.get(getGroupKey(release))!;
  const hasHeading = (release: Release): boolean => getGroup(release).some(({ tag }) => headingTags.has(tag));
  const stable = releases.filter(({ prerelease, tag }) => !prerelease && !tag.includes("+"));
  const indexByTag = new Map(stable.map(({ tag }, index) => [tag, index]));
  const lastHeadingIndex = stable.findLastIndex(hasHeading);

  const factsByTag = new Map<string | null, ReleaseFacts>();
  const allFacts = stable.map((release, index): ReleaseFacts => {
    const group = getGroup(release);
    const previous = stable.slice(Math.max(0, index - PREVIOUS_RELEASE_COUNT), index);
    const facts = {
      release,
      tags: group.map(({ tag }) => tag),
      isPreviousTag(tag: string): boolean {
        const otherIndex = indexByTag.get(tag) ?? index;
        return otherIndex < index && stable[otherIndex]!.line === stable[index - 1]!.line;
      },
      changes: [],
      entries: [],
      introduction: group.flatMap(({ introduction }) => introduction ?? []).join("\n\n"),
      hasNotes: group.some(({ hasPublishedNotes, introduction }) => hasPublishedNotes || introduction),
      isMajor: index > 0 && isMajor(release),
      expectsNotes:
        index > 0 && (index > lastHeadingIndex || previous.filter(hasHeading).length * 2 >= previous.length),
      isBetweenHeadings: [stable[index - 1], stable[index + 1]].every(
        (other) => other?.line === release.line && hasHeading(other),
      ),
    };
    for (const { tag } of group) factsByTag.set(tag, facts);
    return facts;
  });
  const ranges = new ReleaseRanges({ releases, branch: project.branch }, new Set());
  for (const change of changes) {
    const dated = { inclusionTags: getInclusionTags(change), mergedAt: null };
    const introducingTags = dated.inclusionTags.filter((tag) => ranges.introducesChange(tag, dated));
    for (const facts of new Set(introducingTags.map((tag) => factsByTag.get(tag))))
      facts?.changes.push(change);
    for (const entry of change.entries) factsByTag.get(entry.release)?.entries.push({ entry, change });
  }
  return allFacts;
}
