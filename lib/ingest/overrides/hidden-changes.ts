import { memoize } from "#lib/model/collections.ts";
import { UNRELEASED } from "#lib/model/releases/range.ts";
import type { Advisory, Batch, Change, Entry, History, Release } from "#lib/model/records.ts";
import { inheritNote } from "#lib/records/inherit-notes.ts";
import {
  collectQuotes,
  createCitationClassifier,
  createDescriptionMatcher,
  HIDDEN_PLACEHOLDER,
  redactQuotes,
  removeBlocks,
} from "./hidden-text.ts";

/** Shorter than an entry's excerpt. */
const COMPARED_ENTRY_LENGTH = 100;

/** The `hidden` value of each record whose override has one, by id. */
type HiddenFlags = ReadonlyMap<string, boolean>;

/** Returns a test for whether a text published under `tag` is about a hidden change. */
function createHiddenTextMatcher(
  { project, releases }: History,
  hidden: readonly Change[],
  visible: readonly Change[],
): (text: string, tag: string | null) => boolean {
  const classifyCitations = createCitationClassifier(hidden, visible, project.repository);
  // Pre-releases share the base version of their stable release, whose notes repeat theirs.
  const versions = new Map(releases.map(({ tag, version }) => [tag, version.replace(/[-+].*/, "")]));
  const getVersion = (tag: string | null): string => versions.get(tag ?? "") ?? UNRELEASED;
  const getMatcher = memoize((version: string) => {
    const isInVersion = ({ releases, entries, awaitsRelease }: Change): boolean =>
      (awaitsRelease && version === UNRELEASED) ||
      releases.some(({ tag }) => getVersion(tag) === version) ||
      entries.some(({ release }) => getVersion(release) === version);
    return createDescriptionMatcher(hidden.filter(isInVersion), visible.filter(isInVersion));
  });
  return (text, tag) => {
    const status = classifyCitations(text);
    return status === "none" ? getMatcher(getVersion(tag))(text) : status !== "visible";
  };
}

/** The ids that `flags` hides, and those of the records that repeat their text, unless flagged `false`. */
export function findHiddenIds(history: History, flags: HiddenFlags): Set<string> {
  const hiddenIds = new Set(flags.keys().filter((id) => flags.get(id)));
  if (hiddenIds.size === 0) return hiddenIds;
  const unflagged = history.changes.filter(({ id }) => !flags.has(id));
  const isHidden = (id: string): boolean => hiddenIds.has(id);
  const areAllHidden = (ids: readonly string[]): boolean => ids.length > 0 && ids.every(isHidden);
  for (let previousSize = 0; previousSize < hiddenIds.size;) {
    previousSize = hiddenIds.size;
    for (const { id, backportOf, reverts, relandOf } of unflagged)
      if (backportOf.some(isHidden) || areAllHidden(reverts) || areAllHidden(relandOf)) hiddenIds.add(id);
  }
  // An entry that the join matched to no change is a record of its own.
  const merged = history.changes.filter(({ origin }) => origin !== "changelog");
  const { hidden = [], visible = [] } = Object.groupBy(merged, ({ id }) =>
    isHidden(id) ? "hidden" : "visible",
  );
  const isHiddenText = createHiddenTextMatcher(history, hidden, visible);
  for (const { id, origin, number, entries } of unflagged)
    if (origin === "changelog" && number === null)
      if (entries.some(({ text, release }) => isHiddenText(text, release))) hiddenIds.add(id);
  return hiddenIds;
}

/** Removes `hidden` from a history that lists only the other changes: links, batch members and quoted text. */
export function removeHiddenContent(
  history: History,
  hidden: readonly Change[],
  flags: HiddenFlags,
): History {
  if (hidden.length === 0) return history;
  const hiddenIds = new Set(hidden.map(({ id }) => id));
  const hiddenMessages = new Set(hidden.map(({ message }) => message));
  const quotes = collectQuotes(hidden, history.changes);
  const classifyCitations = createCitationClassifier(hidden, history.changes, history.project.repository);
  const isHiddenText = createHiddenTextMatcher(history, hidden, history.changes);
  const citesHidden = (text: string): boolean => ["hidden", "mixed"].includes(classifyCitations(text));

  function redactChange(change: Change): Change {
    const { id, title, body, message, entries, references, backports, reverts, relandOf } = change;
    // The members of a bors batch share one commit message, which contains every member's text.
    const own = { ...change, message: hiddenMessages.has(message) ? `${title}\n\n${body}`.trim() : message };
    if (flags.get(id) === false) return own;
    // A hidden backport quotes its original, not the reverse.
    if (backports.some((other) => hiddenIds.has(other))) return own;
    const isLinked =
      [...reverts, ...relandOf].some((other) => hiddenIds.has(other)) ||
      references.some(({ repository, number }) => repository === null && citesHidden(`#${number}`)) ||
      [message, body, ...entries.map(({ text }) => text)].some(citesHidden);
    // Without a link to a hidden change, only quotation marks distinguish a quote from a coincidence.
    const ownQuotes = isLinked ? quotes : quotes.filter((quote) => message.includes(`"${quote}"`));
    if (!isLinked && ownQuotes.length === 0) return own;
    const isHiddenItem = (text: string, type: string): boolean =>
      type === "item" && classifyCitations(text) === "hidden";
    return mapTexts(own, (text) => redactQuotes(removeBlocks(text, isHiddenItem), ownQuotes));
  }

  const isSharedEntry = createSharedEntryPredicate(hidden);
  /** No rule can tell which words of an entry are about which of its changes. Only a nested item can go alone. */
  function redactEntries(change: Change): Change {
    if (flags.get(change.id) === false) return redactChange(change);
    const redacted = redactChange(removeEntries(change, isSharedEntry));
    return removeEntries(redacted, ({ text }) => citesHidden(text));
  }

  /** A backport has a copy of its originals' notes. */
  function refreshInheritedNotes(changes: Change[]): Change[] {
    const byId = new Map(changes.map((change) => [change.id, change]));
    const editedIds = new Set(
      history.changes.flatMap(({ id, note }, index) => (note.text === changes[index]!.note.text ? [] : id)),
    );
    return changes.map((change) => {
      if (!change.noteFrom.some((id) => editedIds.has(id))) return change;
      const copy = { ...change };
      inheritNote(
        copy,
        change.noteFrom.flatMap((id) => byId.get(id) ?? []),
        change.note.actionRequired,
      );
      return copy;
    });
  }

  function redactRelease(release: Release): Release {
    const introduction = removeBlocks(release.introduction ?? "", (text) => isHiddenText(text, release.tag));
    const linkedQuotes = citesHidden(introduction) ? quotes : [];
    return { ...release, introduction: redactQuotes(introduction, linkedQuotes) || null };
  }

  /** The advisory stays, because its affected releases would otherwise appear safe. */
  function redactAdvisory(advisory: Advisory): Advisory {
    const fixedBy = advisory.fixedBy.filter((id) => !hiddenIds.has(id));
    const redactText = (text: string | null): string | null =>
      text === null || citesHidden(text) ? null : redactQuotes(text, quotes);
    return {
      ...advisory,
      fixedBy,
      summary: redactText(advisory.summary),
      details: redactText(advisory.details),
    };
  }

  return {
    ...history,
    advisories: history.advisories.map(redactAdvisory),
    changes: refreshInheritedNotes(history.changes.map(redactEntries)).map((change) =>
      removeLinks(change, hiddenIds),
    ),
    batches: history.batches.flatMap((batch) => removeBatchMembers(batch, hiddenIds)),
    releases: history.releases.map(redactRelease),
  };
}

function mapTexts(change: Change, transform: (text: string) => string): Change {
  const transformText = (text: string): string => transform(text) || HIDDEN_PLACEHOLDER;
  const { title, body, message, note, entries, sections, innerCommits } = change;
  return {
    ...change,
    title: transformText(title),
    body: transform(body),
    message: transform(message),
    note: { ...note, text: note.text && transformText(note.text) },
    entries: entries.map((entry) => ({ ...entry, text: transformText(entry.text) })),
    sections: sections.map(({ heading, text }) => ({
      heading: heading && transformText(heading),
      text: transformText(text),
    })),
    innerCommits: innerCommits.map(({ commit, title }) => ({ commit, title: transformText(title) })),
  };
}

/** Removes the entries that pass `isHidden`, and makes the note from the rest. The flags stay. */
function removeEntries(change: Change, isHidden: (entry: Entry) => boolean): Change {
  const entries = change.entries.filter((entry) => !isHidden(entry));
  if (entries.length === change.entries.length) return change;
  const text = [...new Set(entries.map((entry) => entry.text))].join("\n\n") || null;
  const note = { ...change.note, status: text ? ("note" as const) : ("missing" as const), text };
  return { ...change, entries, note, noteSource: text ? "published" : null };
}

/** Tests for a copy of an entry of `hidden`. An entry that cites many changes is an excerpt in some of them. */
function createSharedEntryPredicate(hidden: readonly Change[]): (entry: Entry) => boolean {
  const getKey = ({ release, text }: Entry): string => `${release} ${text.slice(0, COMPARED_ENTRY_LENGTH)}`;
  const keys = new Set(hidden.flatMap(({ entries }) => entries.map(getKey)));
  return (entry) => keys.has(getKey(entry));
}

export function removeLinks(change: Change, hiddenIds: ReadonlySet<string>): Change {
  const filterVisible = (ids: string[]): string[] => ids.filter((id) => !hiddenIds.has(id));
  return {
    ...change,
    releases: change.releases.map(({ tag, via }) => ({ tag, via: hiddenIds.has(via ?? "") ? null : via })),
    backportOf: filterVisible(change.backportOf),
    backports: filterVisible(change.backports),
    cherryPicks: filterVisible(change.cherryPicks),
    cherryPickedBy: filterVisible(change.cherryPickedBy),
    reverts: filterVisible(change.reverts),
    revertedBy: filterVisible(change.revertedBy),
    relandOf: filterVisible(change.relandOf),
    relandedBy: filterVisible(change.relandedBy),
  };
}

/** A hidden member gets `id: null`, like one absent from the sources. A batch with no record left is dropped. */
export function removeBatchMembers(batch: Batch, hiddenIds: ReadonlySet<string>): Batch[] {
  const members = batch.members.map((item) => (hiddenIds.has(item.id ?? "") ? { ...item, id: null } : item));
  const unplaced = batch.unplaced.filter((id) => !hiddenIds.has(id));
  const hasRecords = unplaced.length > 0 || members.some(({ id }) => id !== null);
  return hasRecords ? [{ ...batch, members, unplaced }] : [];
}
