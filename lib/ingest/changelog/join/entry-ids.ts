import { deduplicate } from "#lib/model/collections.ts";
import type { ReferenceTarget } from "#lib/model/forges/references.ts";
import { computeShortHash } from "#lib/model/message-text.ts";
import { getBaseVersion, type ReleaseRanges } from "#lib/ingest/changelog/release-ranges.ts";
import type {
  ChangelogEntry,
  EntryMatch,
  JoinedEntry,
  MatchableChange,
} from "#lib/ingest/changelog/types.ts";
import { createRepeatedEntryIndex } from "./repeated-entries.ts";
import { getWordKey } from "./similar-texts.ts";
import type { PullGroup } from "./unknown-pulls.ts";

/** Entries that match no change, and are one change of their own. */
export interface UnmatchedEntryGroup {
  id: string;
  aliases: string[];
  /** The pull request that they name, which the history lacks. */
  pull: ReferenceTarget | null;
  entries: JoinedEntry[];
}

export interface EntryIds {
  unmatched: UnmatchedEntryGroup[];
  /** The ids that a change's entries would have as changes of their own. */
  aliasesByChange: Map<MatchableChange, string[]>;
}

const computeTextId = (text: string, version: string): string =>
  `e${computeShortHash(`${version} ${getWordKey(text)}`)}`;

/**
 * Gives each of `entries`, which cite no known change, an id. That is the id or an alias of a group of unmatched
 * entries, or an alias of the change in `matches`, so a permalink works whether or not its entry is joined.
 */
export function allocateEntryIds(
  entries: readonly ChangelogEntry[],
  matches: ReadonlyMap<ChangelogEntry, EntryMatch>,
  groupByEntry: ReadonlyMap<ChangelogEntry, PullGroup>,
  ranges: ReleaseRanges,
): EntryIds {
  const groupById = new Map<string, UnmatchedEntryGroup>();
  const repeats = createRepeatedEntryIndex<UnmatchedEntryGroup>(ranges);
  // An id depends only on the words and the version, so other edits to the file do not change it.
  const computeId = (entry: ChangelogEntry, version: string): string => {
    const group = groupByEntry.get(entry);
    if (!group) return computeTextId(entry.written, version);
    const [first] = group.entries as [ChangelogEntry];
    return group.isRepeated ? computeTextId(first.written, getVersion(first)) : String(group.pull.number);
  };
  const getVersion = ({ package: name, release }: ChangelogEntry): string =>
    name ? (release ?? "") : getBaseVersion(ranges.getRelease(release)?.version ?? "");
  const ownerById = new Map<string, UnmatchedEntryGroup | MatchableChange>();
  const ownerByEntry = new Map<ChangelogEntry, UnmatchedEntryGroup | MatchableChange>();
  for (const entry of entries) {
    const id = computeId(entry, getVersion(entry));
    const change = matches.get(entry)?.changes[0];
    if (change) {
      ownerByEntry.set(entry, change);
      ownerById.getOrInsert(id, change);
      continue;
    }
    const pull = groupByEntry.get(entry)?.pull ?? null;
    const group = groupById.get(id) ??
      (pull ? undefined : repeats.find(entry)) ?? { id, aliases: [], pull, entries: [] };
    groupById.set(id, group);
    ownerById.set(id, group);
    ownerByEntry.set(entry, group);
    group.entries.push({ ...entry, joinedBy: null });
    if (!pull) repeats.add(entry, group);
  }
  // An entry's id while unreleased becomes an alias of the last change with the same words.
  for (const entry of entries.toReversed())
    ownerById.getOrInsert(computeId(entry, ""), ownerByEntry.get(entry)!);
  // All entries of a split item have its text, which is hashed only once.
  const seenTexts = new Set<string>();
  for (const entry of entries)
    for (const text of entry.itemTexts ?? [])
      if (seenTexts.size < seenTexts.add(text).size)
        ownerById.getOrInsert(computeTextId(text, getVersion(entry)), ownerByEntry.get(entry)!);

  const aliasesByChange = new Map<MatchableChange, string[]>();
  for (const [id, owner] of ownerById)
    if (id !== owner.id) ("pull" in owner ? owner.aliases : aliasesByChange.getOrInsert(owner, [])).push(id);
  return { unmatched: deduplicate(groupById.values()), aliasesByChange };
}
