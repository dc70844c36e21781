import { memoize } from "#lib/model/collections.ts";
import type { ReleaseRanges } from "#lib/ingest/changelog/release-ranges.ts";
import {
  getChangeText,
  type ChangelogEntry,
  type EntryMatch,
  type MatchableChange,
} from "#lib/ingest/changelog/types.ts";
import { createTitleSummary, extractTerms } from "./terms.ts";

/** A long description has a few of any entry's terms by chance. */
const MIN_SHARED_TERM_RATIO = 1 / 4;

/**
 * The entries that cite a change which their release lacks, and which other entries describe in other words. Such a
 * number counts as a typo. If it were trusted, guides from that release would leave out the change and its real entries.
 */
export function findMistypedCitations(
  matches: ReadonlyMap<ChangelogEntry, EntryMatch>,
  ranges: ReleaseRanges,
): ChangelogEntry[] {
  const ownEntries = new Map<MatchableChange, ChangelogEntry[]>();
  const suspects: [ChangelogEntry, MatchableChange][] = [];
  for (const [entry, { changes }] of matches)
    for (const change of entry.node === null ? [] : changes)
      if (ranges.hasChange(entry.node!, change)) ownEntries.getOrInsert(change, []).push(entry);
      else if (changes.length === 1) suspects.push([entry, change]);
  const getTerms = memoize((change: MatchableChange) =>
    extractTerms([getChangeText(change), ...ownEntries.get(change)!.map(({ text }) => text)].join("\n")),
  );
  return suspects.flatMap(([entry, change]) => {
    if (!ownEntries.has(change)) return [];
    const { terms } = createTitleSummary(entry.text);
    return terms.size > 1 && terms.intersection(getTerms(change)).size < terms.size * MIN_SHARED_TERM_RATIO
      ? entry
      : [];
  });
}
