import { deduplicate } from "#lib/model/collections.ts";
import type { ReferenceTarget } from "#lib/model/forges/references.ts";
import type { Repository } from "#lib/model/records.ts";
import { UNRELEASED } from "#lib/model/releases/range.ts";
import type { ReleaseRanges } from "#lib/ingest/changelog/release-ranges.ts";
import type {
  ChangelogEntry,
  EntryMatch,
  JoinedEntry,
  MatchableChange,
} from "#lib/ingest/changelog/types.ts";
import { assignCandidates } from "./scoring/assign-candidates.ts";
import { removeDraftDetails } from "./citations.ts";
import { createCitationResolver } from "./cited-changes.ts";
import { readEntryBlame, type BlameSource } from "./entry-blame.ts";
import { allocateEntryIds, type EntryIds } from "./entry-ids.ts";
import { findLateChange, relocateLateEntry } from "./late-entries.ts";
import { findMistypedCitations } from "./mistyped-citations.ts";
import { findEntriesCitingOlderChanges } from "./older-changes.ts";
import { createRepeatedEntryIndex } from "./repeated-entries.ts";
import { scoreCandidates } from "./scoring/score-candidates.ts";
import { groupByPull, type PullGroup } from "./unknown-pulls.ts";

export interface EntryJoinResult extends EntryIds {
  entriesByChange: Map<MatchableChange, JoinedEntry[]>;
  /** For a change without a number, the one pull request that its entries cite. */
  pullByChange: Map<MatchableChange, ReferenceTarget>;
}

/** A pull request with more distinct entries, such as the merge of a branch, consists of many changes. */
const MAX_ENTRIES_PER_PULL = 3;

const isOneChange = ({ entries }: PullGroup): boolean =>
  new Set(entries.map(({ key }) => key)).size <= MAX_ENTRIES_PER_PULL;

/** Joins `entries`, which must be ordered oldest first, to the changes that they cite or that score best. */
export async function joinEntries(
  entries: readonly ChangelogEntry[],
  changes: readonly MatchableChange[],
  ranges: ReleaseRanges,
  repository: Repository | null,
  blameSource: BlameSource | undefined,
): Promise<EntryJoinResult> {
  const citations = createCitationResolver(changes, ranges, repository);
  // A topic of an upgrade guide is prose about many things, so only a change in the history identifies it.
  const getPull = (entry: ChangelogEntry): ReferenceTarget | undefined =>
    entry.isGuideTopic ? undefined : citations.findUnknownPulls(entry)[0];
  const matches = new Map<ChangelogEntry, EntryMatch>();
  const addMatch = (entry: ChangelogEntry, match: EntryMatch | null | undefined): void => {
    if (match) matches.set(entry, match);
  };
  for (const entry of entries) addMatch(entry, citations.findCitedChanges(entry));
  for (const entry of findMistypedCitations(matches, ranges)) matches.delete(entry);
  for (const entry of findEntriesCitingOlderChanges(matches, ranges)) matches.delete(entry);

  const uncited = entries.filter((entry) => !matches.has(entry));
  for (const entry of uncited) addMatch(entry, citations.findTransferredChanges(entry));
  const scorable = uncited.filter((entry) => entry.node !== null && !matches.has(entry));
  const findBlamedChange = await readEntryBlame(blameSource, scorable, changes, ranges);
  const candidates = scoreCandidates(scorable, changes, { ranges, repository, citations, findBlamedChange });
  const groupByEntry = groupByPull(uncited, getPull, ranges, new Set(changes.map(({ number }) => number)));
  const singleChanges = new Set(deduplicate(groupByEntry.values()).filter(isOneChange));
  const getGroup = (entry: ChangelogEntry): PullGroup | undefined =>
    singleChanges.has(groupByEntry.get(entry)!) ? groupByEntry.get(entry) : undefined;
  const cited = [...matches.values()].flatMap((match) => match.changes);
  for (const [entry, match] of assignCandidates(candidates, getGroup, cited)) addMatch(entry, match);

  // An entry that names a pull request of its own is not a repetition of another's.
  const remaining = uncited.filter((entry) => !matches.has(entry) && !getPull(entry));
  if (remaining.length > 0) {
    const repeats = createRepeatedEntryIndex<EntryMatch>(ranges);
    for (const [entry, match] of matches) repeats.add(entry, match);
    for (const entry of remaining)
      addMatch(entry, repeats.find(entry) ?? findLateChange(entry, findBlamedChange, ranges));
  }

  const pullByChange = new Map<MatchableChange, ReferenceTarget>();
  // A number that a change says it fixes is an issue, whatever its link says.
  const numbered = uncited.filter(
    (entry) => matches.has(entry) && matches.get(entry)!.joinedBy !== "issue" && getGroup(entry),
  );
  for (const [change, group] of Map.groupBy(numbered, (entry) => matches.get(entry)!.changes[0]!)) {
    const [pull, ...others] = group.flatMap(citations.findUnknownPulls);
    if (change.number === null && change.isOwn && others.every(({ number }) => number === pull!.number))
      pullByChange.set(change, pull!);
  }

  const entriesByChange = new Map<MatchableChange, JoinedEntry[]>();
  for (const entry of entries) {
    const match = matches.get(entry);
    if (!match) continue;
    const located = relocateLateEntry(entry, match.changes, ranges);
    for (const change of match.changes) {
      const isNumbered = pullByChange.has(change) && getPull(entry) !== undefined;
      const text = removeDraftDetails(
        entry.text,
        (part) => part === change.author || ranges.getRelease(part) !== undefined || part === UNRELEASED,
      );
      entriesByChange
        .getOrInsert(change, [])
        .push({ ...located, text, joinedBy: match.joinedBy, isNumbered });
    }
  }
  return { entriesByChange, pullByChange, ...allocateEntryIds(uncited, matches, groupByEntry, ranges) };
}
