// Groups the entries that cite a pull request which the history lacks.
import type { ReferenceTarget } from "#lib/model/forges/references.ts";
import { MAX_BACKPORT_DELAY_MS } from "#lib/ingest/delays.ts";
import type { ReleaseRanges } from "#lib/ingest/changelog/release-ranges.ts";
import type { ChangelogEntry } from "#lib/ingest/changelog/types.ts";
import { isUpgradeStep } from "./older-changes.ts";
import { createEntrySummary } from "./terms.ts";

/** Entries that describe one change. */
export interface PullGroup {
  pull: ReferenceTarget;
  /** An earlier group or an inherited change has the same number, and the permalink of that number. */
  isRepeated: boolean;
  entries: ChangelogEntry[];
}

/** Bounds the comparisons for a number that very many entries cite. */
const MAX_COMPARED_COUNT = 10;

/**
 * The entries of one version that cite one number are one change. Another version's entry is a part of it only as its
 * repetition, because a guide hides a change that the reader has. Its number may be a typo or a cause.
 *
 * @param entries Oldest first.
 */
export function groupByPull(
  entries: readonly ChangelogEntry[],
  getPull: (entry: ChangelogEntry) => ReferenceTarget | undefined,
  ranges: ReleaseRanges,
  usedNumbers: ReadonlySet<number | null>,
): Map<ChangelogEntry, PullGroup> {
  const getVersion = ({ node }: ChangelogEntry): string => ranges.getBaseVersion(node ?? "");
  const getTime = ({ node }: ChangelogEntry): number => Date.parse(ranges.getRelease(node)?.date ?? "");
  const isRepetition = (entry: ChangelogEntry, earlier: ChangelogEntry): boolean => {
    if (entry.package !== earlier.package) return true;
    if (Math.abs(getTime(entry) - getTime(earlier)) > MAX_BACKPORT_DELAY_MS) return false;
    if (entry.key === earlier.key) return true;
    const [terms, earlierTerms] = [entry, earlier].map(({ text }) => createEntrySummary(text).terms);
    return !terms!.isDisjointFrom(earlierTerms!) && (!isUpgradeStep(entry) || isUpgradeStep(earlier));
  };

  const groupByEntry = new Map<ChangelogEntry, PullGroup>();
  for (const [number, citing] of Map.groupBy(entries, (entry) => getPull(entry)?.number)) {
    if (number === undefined) continue;
    const groups: PullGroup[] = [];
    for (const members of Map.groupBy(citing, getVersion).values()) {
      const isRepeatedIn = (group: PullGroup): boolean =>
        members.every((entry) =>
          group.entries.slice(-MAX_COMPARED_COUNT).some((earlier) => isRepetition(entry, earlier)),
        );
      let group = groups.slice(-MAX_COMPARED_COUNT).find(isRepeatedIn);
      const isRepeated = groups.length > 0 || usedNumbers.has(number);
      if (!group) groups.push((group = { pull: getPull(members[0]!)!, isRepeated, entries: [] }));
      group.entries = group.entries.concat(members);
      for (const entry of members) groupByEntry.set(entry, group);
    }
  }
  return groupByEntry;
}
