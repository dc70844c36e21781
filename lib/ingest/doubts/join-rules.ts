// Doubts about how a release's entries were joined to its changes.
import { indexItems } from "#lib/model/collections.ts";
import { pluralize } from "#lib/model/pluralize.ts";
import type { Change } from "#lib/model/records.ts";
import type { ReleaseRule } from "./release-facts.ts";

const MIN_CITING_ENTRY_COUNT = 20;
const MAX_DUPLICATE_RATIO = 0.02;
const MAX_DISPLACED_RATIO = 0.05;
const MIN_SHARED_WORD_COUNT = 3;
const MIN_SIMILARITY = 0.7;
/** A word that more titles have selects none of them, so that the time is linear. */
const MAX_TITLES_PER_WORD = 100;
const FUNCTION_WORDS = new Set(
  "a an and are as at be by for from in is it now of on or that the to when with".split(" "),
);

function extractWords({ title }: Change): Set<string> {
  const words =
    title
      .toLowerCase()
      .replace(/#\d+/g, "")
      .match(/\d+(?:\.\d+)+|[\p{L}\p{N}]+/gu) ?? [];
  return new Set(
    words.flatMap((word) => (FUNCTION_WORDS.has(word) ? [] : word.replace(/(?<=...)(?:ing|e[ds]?|s)$/, ""))),
  );
}

/** A plain comparison of words, without the weights and penalties of the join. */
function areSimilar(words: ReadonlySet<string>, otherWords: ReadonlySet<string>): boolean {
  const sharedCount = words.intersection(otherWords).size;
  const hasNumber = (set: ReadonlySet<string>): boolean => set.values().some((word) => /^\d/.test(word));
  return (
    sharedCount >= MIN_SHARED_WORD_COUNT &&
    2 * sharedCount >= MIN_SIMILARITY * (words.size + otherWords.size) &&
    !(hasNumber(words.difference(otherWords)) && hasNumber(otherWords.difference(words)))
  );
}

/** Entries that are changes of their own, although they cite or resemble a change that has no entry. */
export const findDuplicateEntries: ReleaseRule = ({ changes }) => {
  const unjoined = changes.filter(({ origin }) => origin === "changelog");
  if (unjoined.length === 0) return null;
  const undescribed = changes.filter(({ origin, entries }) => origin !== "changelog" && entries.length === 0);
  const numbers = new Set(undescribed.map(({ number }) => number));
  const titlesByWord = indexItems(undescribed.map(extractWords), (words) => words);
  const isDuplicate = (change: Change): boolean => {
    const words = extractWords(change);
    const titles = [...words].map((word) => titlesByWord.get(word) ?? []);
    return (
      change.references.some(({ repository, number }) => repository === null && numbers.has(number)) ||
      titles.some(
        (group) => group.length <= MAX_TITLES_PER_WORD && group.some((title) => areSimilar(words, title)),
      )
    );
  };
  const count = unjoined.filter(isDuplicate).length;
  return count > MAX_DUPLICATE_RATIO * (changes.length - count)
    ? `${pluralize(count, "entry resembles", "entries resemble")} a commit without being joined to it, so a change may be listed twice. Cite the pull request in the changelog, or hide the entry in "overrides".`
    : null;
};

/** Counts only the entries that cite a pull request or a commit, because a summary often has no single commit. */
export const findUnknownCitations: ReleaseRule = ({ changes, entries }) => {
  const citing = entries.filter(({ entry, change }) => change.number !== null || entry.joinedBy === "commit");
  const unjoinedCount = citing.filter(({ entry }) => entry.joinedBy === null).length;
  const hasCommits = changes.some(({ commit }) => commit !== null);
  return hasCommits && citing.length >= MIN_CITING_ENTRY_COUNT && unjoinedCount * 2 > citing.length
    ? `Most of the pull requests that the changelog cites match no commit, so a change may be listed twice. Give an export of the pull requests as a source, or check the "repo" and "changelog" settings.`
    : null;
};

/** Entries that no other release announces, of changes that git finds in other releases or in the previous one too. */
export const findDisplacedEntries: ReleaseRule = ({ tags, entries, isPreviousTag }) => {
  const isOwnChange = ({ releases }: Change): boolean =>
    releases.some(({ tag }) => tags.includes(tag)) && !releases.some(({ tag }) => isPreviousTag(tag));
  const ownEntries = new Set(entries.map(({ entry }) => entry));
  const listedTexts = new Set(
    entries.flatMap(({ entry, change }) => (isOwnChange(change) ? entry.text : [])),
  );
  const displaced = entries.filter(
    ({ entry, change }) =>
      !listedTexts.has(entry.text) && change.entries.every((other) => ownEntries.has(other)),
  );
  const count = new Set(displaced.map(({ entry }) => entry.text)).size;
  const isUrgent = displaced.some(({ entry }) => entry.actionRequired || entry.security);
  return isUrgent || count > MAX_DISPLACED_RATIO * entries.length
    ? `${pluralize(count, "entry of its notes is", "entries of its notes are")} about changes that git finds in another release, so a guide without that release leaves them out. This release's page shows them, and so does a guide with a wider range (--from, --to).`
    : null;
};
