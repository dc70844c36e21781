import { splitBlocks } from "#lib/markdown/split-blocks.ts";
import { memoize } from "#lib/model/collections.ts";
import { createEmptyChange } from "#lib/model/empty-change.ts";
import { extractWords } from "#lib/model/entries/word-overlap.ts";
import type { Change, History } from "#lib/model/records.ts";
import { type Introduction, joinBlocks, removeBlocks } from "./blocks.ts";

/** `#12` and `@author`, which a changelog appends to a note. */
const CITATION = /[#!]\d+|@[\w-]+/g;

/** A rule or an empty anchor, which structures the file and says nothing. */
const isOnlyMarkup = (markdown: string): boolean =>
  /^[\s*_-]*$/.test(markdown.replace(/<\/?(?:hr|br|a)\b[^<>]{0,200}>/gi, ""));

const getTextKey = (markdown: string): string => extractWords(markdown.replace(CITATION, "")).join(" ");

/** The releases' introductions in version order, without the blocks that repeat a note of the same version. */
export function readIntroductions({ releases, changes }: History): Introduction[] {
  const baseVersions = new Map(releases.map(({ tag, version }) => [tag, version.replace(/[-+].*/, "")]));
  const notesByVersion = new Map<string | undefined, string[]>();
  for (const { note, entries, maintenance, reverted, releases: inclusions } of changes) {
    if (note.text === null || maintenance || reverted) continue;
    const addNote = (tag: string | null, text: string): number =>
      notesByVersion.getOrInsert(baseVersions.get(tag ?? ""), []).push(text);
    for (const { release, text } of entries) addNote(release, text);
    if (entries.length === 0) for (const { tag } of inclusions) addNote(tag, note.text);
  }
  const getNoteKeys = memoize((version: string) => new Set(notesByVersion.get(version)?.map(getTextKey)));

  return releases.flatMap(({ tag, introduction, date }) => {
    if (!introduction) return [];
    const baseVersion = baseVersions.get(tag)!;
    const blocks = removeBlocks(
      splitBlocks(introduction),
      (text) => isOnlyMarkup(text) || getNoteKeys(baseVersion).has(getTextKey(text)),
    );
    const note = joinBlocks(blocks);
    return note
      ? { id: tag, title: tag, labels: [], date: date ?? undefined, note, baseVersion, blocks }
      : [];
  });
}

/** A record with `text` as its note, as input for the search index and for the rules that find names. */
export function createTextRecord(id: string, text: string): Change {
  return { ...createEmptyChange(id, ""), note: { status: "note", text, actionRequired: false } };
}
