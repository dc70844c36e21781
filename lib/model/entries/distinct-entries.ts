import { deduplicate } from "#lib/model/collections.ts";
import type { Change, Entry } from "#lib/model/records.ts";
import { UNRELEASED } from "#lib/model/releases/range.ts";
import { createWordSet, extractWords, isRewording } from "./word-overlap.ts";

/** One text that a changelog has for a change, however many releases repeat it. */
export interface DistinctEntry extends Omit<Entry, "release" | "joinedBy"> {
  releases: string[];
  /** The entries with one value are alternative wordings, from different releases. */
  statement: number;
  /** The change's note has this text. It lacks a pre-release's wording that a stable release replaced. */
  isInNote: boolean;
}

interface Candidate extends DistinctEntry {
  key: string;
  words: Set<string>;
}

/** Limits the pairwise comparisons, so that the time is linear in the number of entries. */
const MAX_COMPARED_ENTRIES = 50;

/** Equal for the files of a changelog that has one file for each release. */
const getChangelogName = ({ file }: DistinctEntry): string => file.replace(/\d[\w.+-]*/g, "");
const sharesRelease = (a: DistinctEntry, b: DistinctEntry): boolean =>
  a.releases.some((tag) => b.releases.includes(tag));

function mergeFlags(target: DistinctEntry, source: DistinctEntry): void {
  target.actionRequired ||= source.actionRequired;
  target.security ||= source.security;
}

function mergeEntry(target: DistinctEntry, source: DistinctEntry): void {
  mergeFlags(target, source);
  target.releases = deduplicate([...target.releases, ...source.releases]);
  target.maintenance &&= source.maintenance;
  const newKinds = source.kinds.filter(({ name }) => !target.kinds.some((kind) => kind.name === name));
  target.kinds = [...target.kinds, ...newKinds];
}

/** Merges the entries that have the same words, or whose words another entry of their release contains. */
function mergeRepeatedEntries({ entries, note }: Change): Candidate[] {
  const byKey = new Map<string, Candidate>();
  for (const { release, joinedBy: _joinedBy, ...entry } of entries) {
    const key = ` ${extractWords(entry.text).join(" ")} `;
    const isInNote = note.text!.includes(entry.text);
    const releases = [release ?? UNRELEASED];
    const candidate = { ...entry, releases, statement: 0, isInNote, key, words: createWordSet(entry.text) };
    const existing = byKey.getOrInsert(key, candidate);
    mergeEntry(existing, candidate);
    if (isInNote && !existing.isInNote) Object.assign(existing, { text: entry.text, isInNote });
  }
  const candidates = [...byKey.values()];
  const longestFirst = candidates.slice(0, MAX_COMPARED_ENTRIES).sort((a, b) => b.key.length - a.key.length);
  return candidates.filter((entry) => {
    const container = longestFirst.find(
      (other) => other.key.includes(entry.key) && sharesRelease(other, entry),
    );
    if (!container || container === entry) return true;
    mergeEntry(container, entry);
    return false;
  });
}

function assignStatements(entries: readonly Candidate[]): void {
  const earlier: Candidate[] = [];
  for (const [index, entry] of entries
    .toSorted((a, b) => Number(b.isInNote) - Number(a.isInNote))
    .entries()) {
    const others = earlier.filter((other) => !sharesRelease(other, entry));
    const reworded = others.find(
      ({ key, words }) =>
        key.includes(entry.key) || entry.key.includes(key) || isRewording(words, entry.words),
    );
    // Another file, such as a migration guide, adds to the changelog and replaces none of it.
    const replacement = others.find(
      (other) => !entry.isInNote && other.isInNote && getChangelogName(other) === getChangelogName(entry),
    );
    entry.statement = (reworded ?? replacement)?.statement ?? index;
    if (reworded) {
      mergeFlags(reworded, entry);
      mergeFlags(entry, reworded);
    }
    if (earlier.length < MAX_COMPARED_ENTRIES) earlier.push(entry);
  }
}

/** The distinct entries of `change`. Empty unless there are several: its note then stands for the whole change. */
export function getDistinctEntries(change: Change): DistinctEntry[] {
  const isOneText = change.entries.every(({ text }) => text === change.entries[0]!.text);
  if (isOneText || change.note.text === null) return [];
  const entries = mergeRepeatedEntries(change);
  const inNote = entries.filter(({ isInNote }) => isInNote);
  if (entries.length < 2 || inNote.length === 0) return [];
  assignStatements(entries);

  // A flag that only a replaced wording has still applies.
  for (const flag of ["actionRequired", "security"] as const)
    if (entries.some((entry) => entry[flag]) && !inNote.some((entry) => entry[flag]))
      for (const entry of inNote) entry[flag] = true;
  // The note may add text from the commit's message, such as a `BREAKING CHANGE:` footer.
  const remainder = change.entries
    .toSorted((a, b) => b.text.length - a.text.length)
    .reduce((rest, { text }) => rest.replace(text, ""), change.note.text);
  const { statement } = inNote.find(({ actionRequired }) => actionRequired) ?? inNote[0]!;
  const suffix = extractWords(remainder).length > 0 ? `\n\n${remainder.trim()}` : "";
  return entries.map(({ key: _key, words: _words, ...entry }) =>
    entry.statement === statement ? { ...entry, text: entry.text + suffix } : entry,
  );
}

/** For a view with no range of releases: the entries of the note, one for each statement. */
export function getNoteEntries(change: Change): DistinctEntry[] {
  const inNote = getDistinctEntries(change).filter(({ isInNote }) => isInNote);
  const ownTag = change.releases[0]?.tag ?? UNRELEASED;
  return [...Map.groupBy(inNote, ({ statement }) => statement).values()].flatMap((wordings) => {
    const chosen = wordings.find(({ releases }) => releases.includes(ownTag)) ?? wordings[0]!;
    return wordings.filter((entry) => sharesRelease(entry, chosen));
  });
}
