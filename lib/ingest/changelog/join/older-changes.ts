import { statesBreakingChange } from "#lib/ingest/labels/flags/action-required.ts";
import type { ReleaseRanges } from "#lib/ingest/changelog/release-ranges.ts";
import { getHeadingTraits } from "#lib/ingest/changelog/sections/headings.ts";
import type { ChangelogEntry, EntryMatch, MatchableChange } from "#lib/ingest/changelog/types.ts";
import { createTitleSummary, extractTerms } from "./terms.ts";

const MIN_TITLE_COVERAGE = 2 / 3;

function repeatsTitle({ text }: ChangelogEntry, { title }: MatchableChange): boolean {
  const { terms } = createTitleSummary(title);
  const sharedCount = terms.intersection(extractTerms(text)).size;
  return sharedCount > 1 && sharedCount >= terms.size * MIN_TITLE_COVERAGE;
}

export function isUpgradeStep({ isGuideTopic, headings, text }: ChangelogEntry): boolean {
  return (
    isGuideTopic === true ||
    headings.some((heading) => getHeadingTraits(heading).isAboutUpgrade) ||
    statesBreakingChange(text)
  );
}

/** Returns `cited` if releases before that of `entry` have all of them, and otherwise nothing. */
export function findOlderChanges(
  { node, package: packageName }: ChangelogEntry,
  cited: readonly MatchableChange[],
  ranges: ReleaseRanges,
): readonly MatchableChange[] {
  if (node === null || packageName !== null) return [];
  const isOlder = (change: MatchableChange): boolean =>
    ranges.hasChange(node, change) && !ranges.introducesChange(node, change);
  return cited.every(isOlder) ? cited : [];
}

/**
 * The entries that cite only changes of earlier releases, and state something new. Joined to those, an entry would be
 * missing from the guides to its own release. A repetition stays joined, and so does the late note of a change.
 */
export function findEntriesCitingOlderChanges(
  matches: ReadonlyMap<ChangelogEntry, EntryMatch>,
  ranges: ReleaseRanges,
): ChangelogEntry[] {
  const late = new Map(
    matches.entries().filter(([entry, { changes }]) => findOlderChanges(entry, changes, ranges).length > 0),
  );
  const announcements = new Map(
    late.values().flatMap(({ changes }) => changes.map((change) => [change, [] as ChangelogEntry[]])),
  );
  for (const [entry, { changes }] of matches)
    for (const change of late.has(entry) ? [] : changes) announcements.get(change)?.push(entry);
  const staysJoined = (entry: ChangelogEntry): boolean => {
    const earlier = late.get(entry)!.changes.flatMap((change) => announcements.get(change)!);
    if (isUpgradeStep(entry)) return !entry.isGuideTopic && earlier.some(isUpgradeStep);
    if (earlier.length > 0) return earlier.some(({ key }) => key === entry.key);
    return entry.citations !== "" || late.get(entry)!.changes.some((change) => repeatsTitle(entry, change));
  };
  return [...late.keys()].filter((entry) => !staysJoined(entry));
}
