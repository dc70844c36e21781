import type { Introduction } from "#lib/guide/introductions/blocks.ts";
import { createTextRecord } from "#lib/guide/introductions/read-introductions.ts";
import { getDistinctEntries } from "#lib/model/entries/distinct-entries.ts";
import type { Change } from "#lib/model/records.ts";
import { type NameMention, createMentionLookup } from "#lib/search/names/name-mentions.ts";

export interface Mentions {
  getMentions(change: Change): NameMention[];
  /** Their blocks have `mentions`. */
  introductions: Introduction[];
}

/** Finds the names in each entry of `changes` and in each block of `introductions`. Both must be the whole history's. */
export function findMentions(changes: readonly Change[], introductions: readonly Introduction[]): Mentions {
  const entryRecords = new Map<Change, Change[]>();
  for (const change of changes)
    for (const { text, security, actionRequired } of getDistinctEntries(change))
      entryRecords
        .getOrInsert(change, [])
        .push({ ...change, security, note: { status: "note", text, actionRequired } });
  const blocks = introductions.flatMap((introduction) => introduction.blocks);
  const blockRecords = new Map(blocks.map((block) => [block, createTextRecord("", block.text)]));
  const lookUp = createMentionLookup([
    ...changes.flatMap((change) => entryRecords.get(change) ?? change),
    ...blockRecords.values(),
  ]);
  return {
    getMentions: (change) =>
      entryRecords
        .get(change)
        ?.flatMap((record, entryIndex) => lookUp(record).map((mention) => ({ ...mention, entryIndex }))) ??
      lookUp(change),
    introductions: introductions.map((introduction) => ({
      ...introduction,
      blocks: introduction.blocks.map((block) => ({ ...block, mentions: lookUp(blockRecords.get(block)!) })),
    })),
  };
}
