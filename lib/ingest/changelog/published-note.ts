import { deduplicate } from "#lib/model/collections.ts";
import type { EntryClassification } from "#lib/model/entry-classification.ts";
import type { Entry, Note } from "#lib/model/records.ts";
import { splitLeadingEmoji } from "#lib/ingest/labels/emoji.ts";
import { replaceShortcodes } from "#lib/ingest/messages/clean-prose.ts";
import { getWordKey } from "./join/similar-texts.ts";
import { createEntrySummary, createTitleSummary } from "./join/terms.ts";
import type { JoinedEntry } from "./types.ts";

/** The record links to a pull request or a commit that the entry cites. Any other citation stays in the text. */
function getDisplayText({ joinedBy, text, written, isNumbered }: JoinedEntry): string {
  return replaceShortcodes(
    isNumbered || joinedBy === "pull-request" || joinedBy === "commit" ? text : written,
  );
}

export function createEntryRecords(
  entries: readonly JoinedEntry[],
  classifyEntry: (entry: JoinedEntry) => EntryClassification,
): Entry[] {
  if (entries.length === 0) return [];
  const records = entries.map((entry): Entry => {
    const { file, release, headings, tags, joinedBy } = entry;
    const heading = tags.join("/") || splitLeadingEmoji(headings.at(-1) ?? "").rest || null;
    return { file, release, heading, text: getDisplayText(entry), joinedBy, ...classifyEntry(entry) };
  });
  const getKey = ({ release, heading, text }: Entry): string => JSON.stringify([release, heading, text]);
  return [...new Map(records.map((entry) => [getKey(entry), entry])).values()];
}

/** An entry that only repeats the title would hide what the message says about a breaking change. */
export function appendBreakingNote(publishedText: string, title: string, note: Note): string {
  if (!note.actionRequired || note.text === null || getWordKey(publishedText).includes(getWordKey(note.text)))
    return publishedText;
  const isTitleOnly =
    !publishedText.includes("\n\n") &&
    createEntrySummary(publishedText).sentenceKey === createTitleSummary(title).sentenceKey;
  return isTitleOnly ? `${publishedText}\n\n${note.text}` : publishedText;
}

/** The text in which to find an entry's references. A generator writes `closes` before every number of a commit. */
export function getReferenceText({ written }: JoinedEntry): string {
  return written.replace(/(?<=[\da-f]{7}\)\)?), closes (?=\[?[\w./-]{0,100}#\d)/, ", see ");
}

/** The entries of highest precedence: the project's over a package's, then stable over pre-release. */
export function selectFinalEntries(entries: readonly JoinedEntry[]): readonly JoinedEntry[] {
  const getRank = (entry: JoinedEntry): number => Number(entry.package === null) * 2 + Number(entry.isStable);
  const maxRank = entries.reduce((maximum, entry) => Math.max(maximum, getRank(entry)), 0);
  return entries.filter((entry) => getRank(entry) === maxRank);
}

/** Joins the distinct texts of `entries`, omitting any whose words another one contains. */
export function formatPublishedNote(entries: readonly JoinedEntry[]): string {
  const byKey = new Map(entries.toReversed().map((entry) => [` ${entry.key} `, getDisplayText(entry)]));
  const keys = deduplicate(entries.map(({ key }) => ` ${key} `));
  const compared = keys.slice(0, 50);
  return keys
    .filter((key) => !compared.some((other) => other !== key && other.includes(key)))
    .map((key) => byKey.get(key))
    .join("\n\n");
}
