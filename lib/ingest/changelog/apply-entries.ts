import { deduplicate } from "#lib/model/collections.ts";
import { compareText } from "#lib/model/message-text.ts";
import { UNRELEASED } from "#lib/model/releases/range.ts";
import { createJoinedChange, createSourceChange, type JoinedChange } from "#lib/ingest/source-change.ts";
import type { Relations } from "#lib/ingest/relations/index.ts";
import { createUnlinkedRelations } from "#lib/ingest/relations/relation-fields.ts";
import { deriveTitleFromNote } from "#lib/ingest/sources/json/note-title.ts";
import type { JoinedEntry, MatchableChange } from "./types.ts";
import { addBackportEntries } from "./join/backport-entries.ts";
import type { UnmatchedEntryGroup } from "./join/entry-ids.ts";
import type { EntryJoinResult } from "./join/join-entries.ts";
import { selectFinalEntries } from "./published-note.ts";
import { getBaseVersion, type ReleaseRanges } from "./release-ranges.ts";

/** An entry is copied in full to this many changes, so that the size of the records is linear in the entry's length. */
const MAX_FULL_COPIES = 20;
const MAX_EXCERPT_LENGTH = 200;

type RelatedChange = [JoinedChange, Relations];

/**
 * Returns `related` with each change's entries, and a new change for each unmatched group of entries.
 * `changes` has one element for each key of `related`, in the same order.
 */
export function applyEntries(
  related: ReadonlyMap<JoinedChange, Relations>,
  changes: readonly MatchableChange[],
  { entriesByChange, pullByChange, aliasesByChange, unmatched }: EntryJoinResult,
  ranges: ReleaseRanges,
  withheldNumbers: ReadonlySet<number | null>,
): Map<JoinedChange, Relations> {
  const indexById = new Map(changes.map(({ id }, index) => [id, index]));

  const limitEntry = createEntryLimiter();
  const updated = [...related];
  for (const [matched, entries] of addBackportEntries(entriesByChange, changes)) {
    const { id } = matched;
    const index = indexById.get(id)!;
    const [change, relations] = updated[index]!;
    const pull = pullByChange.get(matched);
    if (
      pull
        ? withheldNumbers.has(pull.number)
        : change.note?.status === "none" && withheldNumbers.has(change.number)
    )
      continue;
    // A final release has what its pre-releases announced, even if their branch was squashed.
    const statedNodes = entries
      .flatMap(({ node, package: name }) =>
        name === null && node !== null ? [node, ranges.getFinalTag(node) ?? node] : [],
      )
      .filter((node) => isInclusionCredible(node, matched, ranges));
    const changelogEntries = entries.map((entry) => limitEntry(entry, id));
    const included = statedNodes.length > 0 ? addInclusions(relations, statedNodes, ranges) : relations;
    const aliases = [...change.aliases, ...(aliasesByChange.get(matched) ?? [])];
    // The id stays, because other records link to it. The number is among the aliases.
    const numbering =
      pull &&
      ({ number: pull.number, numberSource: "stated", url: pull.url, origin: "pull-request" } as const);
    updated[index] = [{ ...change, ...numbering, aliases, changelogEntries }, included];
  }

  const added = unmatched
    .filter(({ pull, id }) => !withheldNumbers.has(pull?.number ?? null) && !indexById.has(id))
    .filter(({ entries }) => entries.some((entry) => entry.package === null || entry.node !== null))
    .map((group) => createEntryChange(group, ranges));
  return new Map(insertByReleaseDate(updated, added, ranges));
}

/** The returned function gives `entry` unchanged for its first `MAX_FULL_COPIES` changes, then an excerpt of it. */
function createEntryLimiter(): (entry: JoinedEntry, changeId: string) => JoinedEntry {
  const idsByText = new Map<string, Set<string>>();
  return (entry, changeId) => {
    if (entry.written.length <= MAX_EXCERPT_LENGTH) return entry;
    const ids = idsByText.getOrInsert(entry.written, new Set());
    if (ids.size < MAX_FULL_COPIES) ids.add(changeId);
    if (ids.has(changeId)) return entry;
    const text = truncateText(entry.text);
    return { ...entry, text, written: text, key: truncateText(entry.key) };
  };
}

/** Truncates at white space, because a partial number or URL would cite another change. */
function truncateText(text: string): string {
  if (text.length <= MAX_EXCERPT_LENGTH) return text;
  return `${text.slice(0, MAX_EXCERPT_LENGTH).replace(/\s+\S*$|\p{Surrogate}$/u, "")} …`;
}

/** Whether to trust a changelog over git, which shows neither a manual backport nor an untagged release. */
function isInclusionCredible(node: string, change: MatchableChange, ranges: ReleaseRanges): boolean {
  const release = ranges.getRelease(node);
  if (!release || ranges.hasChange(node, change)) return false;
  if (!ranges.isTagged(node) || change.commits.length === 0)
    return change.commit === null || !ranges.isTagged(node);
  const isPatch = !release.prerelease && !getBaseVersion(release.version).endsWith(".0");
  // Any release can have a copy of a change from another branch, such as the squashed one of its pre-releases.
  const isOnOtherBranch = change.inclusionTags.every(
    (tag) => tag === UNRELEASED || !ranges.contains(tag, node),
  );
  return (isPatch || isOnOtherBranch) && (change.mergedAt ?? "") <= (release.date ?? "");
}

function addInclusions(relations: Relations, nodes: readonly string[], ranges: ReleaseRanges): Relations {
  const tags = deduplicate([...nodes, ...(relations.awaitsRelease ? [UNRELEASED] : [])]);
  const inclusions = [...relations.releases, ...tags.map((tag) => ({ tag, via: null }))];
  const earliest = inclusions.filter(
    ({ tag }) => !inclusions.some((other) => other.tag !== tag && ranges.contains(tag, other.tag)),
  );
  const releases = earliest.filter(({ tag }) => tag !== UNRELEASED);
  return { ...relations, releases, awaitsRelease: releases.length < earliest.length };
}

function createEntryChange(group: UnmatchedEntryGroup, ranges: ReleaseRanges): RelatedChange {
  const { id, aliases, pull, entries } = group;
  const [{ text, written, author }] = selectFinalEntries(entries) as [JoinedEntry];
  const title = deriveTitleFromNote(text) || text.slice(0, 100);
  const { number = null, url = null } = pull ?? {};
  const change = createSourceChange({ title, message: written, author, aliases, number, url });
  const changelogEntries = entries.map((entry) => ({ ...entry, isNumbered: pull !== null }));
  const nodes = entries.flatMap(({ node }) => node ?? []);
  const record = createJoinedChange(change, { id, origin: "changelog", changelogEntries });
  return [record, addInclusions(createUnlinkedRelations([]), nodes, ranges)];
}

/** An entry has no date, so it is inserted after the changes that were merged before its release. */
function insertByReleaseDate(
  existing: readonly RelatedChange[],
  added: readonly RelatedChange[],
  ranges: ReleaseRanges,
): RelatedChange[] {
  // Lists run newest first, so a stable descending sort preserves the changelog's order in them.
  const pending = added
    .map((item) => ({ item, sortKey: ranges.getSortKey(item[0].changelogEntries[0]!.node) }))
    .sort((a, b) => compareText(b.sortKey, a.sortKey));
  const result: RelatedChange[] = [];
  for (const item of existing) {
    const sortKey = item[0].mergedAt ?? ranges.getSortKey(item[1].releases[0]?.tag ?? "");
    while (pending.length > 0 && pending.at(-1)!.sortKey < sortKey) result.push(pending.pop()!.item);
    result.push(item);
  }
  return [...result, ...pending.reverse().map(({ item }) => item)];
}
