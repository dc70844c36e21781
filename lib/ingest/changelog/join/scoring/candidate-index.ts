import { createLazyValue, deduplicate, indexItems, memoize } from "#lib/model/collections.ts";
import type { Repository } from "#lib/model/records.ts";
import { parseReferences } from "#lib/ingest/messages/index.ts";
import { getCommitSubject } from "#lib/ingest/sources/commit.ts";
import { getChangeText, type MatchableChange } from "#lib/ingest/changelog/types.ts";
import { isChangelogPath } from "#lib/ingest/changelog/file-names.ts";
import { isReleaseTitle } from "#lib/ingest/changelog/join/entry-blame.ts";
import { getWordKey } from "#lib/ingest/changelog/join/similar-texts.ts";
import { createTitleSummary, type Summary } from "#lib/ingest/changelog/join/terms.ts";
import { findTicketKeys } from "./ticket-keys.ts";

/** A key that more changes of one release have selects none of them. This makes a lookup's cost constant. */
const MAX_CHANGES_PER_KEY = 40;
const BREAKING_FOOTER = /^BREAKING[ -]CHANGES?:\s*((?:.+\n?)+)/gm;
const NUMBERED_FRAGMENT = /(?:change|news)[^/]*\/(?:[^/]+\/)?(\d+)[.-][a-z][^/]*$/i;
const MAX_OWN_FRAGMENTS = 3;

/** A change's title, or the subject of one of its commits. */
export interface Subject extends Summary {
  change: MatchableChange;
  isTitle: boolean;
}

/** Looks up the changes of one release. */
export interface CandidateIndex {
  findByTitle(wordKey: string): readonly MatchableChange[];
  /** By the first paragraph of a `BREAKING CHANGE:` footer. */
  findByFooter(wordKey: string): readonly MatchableChange[];
  /** By a number that the change's text refers to. */
  findByMention(number: string): readonly MatchableChange[];
  /** By an issue that the change says it fixes, or that its fragment is named after. */
  findByFixedIssue(issueNumber: number): readonly MatchableChange[];
  /** By an issue tracker's key in one of its titles. */
  findByTicket(key: string): readonly MatchableChange[];
  findBySentence(sentenceKey: string): readonly Subject[];
  findByTerm(term: string): readonly Subject[];
  /** The inverse document frequency of `term` among the subjects. */
  getWeight(term: string): number;
}

const getTitles = ({ title, innerCommits }: MatchableChange): string[] =>
  deduplicate([title, ...innerCommits.map(getCommitSubject)]);

const getSubjects = (change: MatchableChange): Subject[] =>
  getTitles(change).map((title, index) => ({ ...createTitleSummary(title), change, isTitle: index === 0 }));

/** The numbers that name a change's fragments, such as `changes/714.bugfix.rst`. A release deletes many of them. */
function getFragmentNumbers({ paths, title }: MatchableChange): string[] {
  const numbers = paths.flatMap((path) => NUMBERED_FRAGMENT.exec(path)?.[1] ?? []);
  const isOwn = numbers.length > 0 && numbers.length <= MAX_OWN_FRAGMENTS && !isReleaseTitle(title);
  return isOwn && paths.length > numbers.length && !paths.some(isChangelogPath) ? numbers : [];
}

/** Each index is built on first use. */
export function createCandidateIndex(
  changes: readonly MatchableChange[],
  repository: Repository | null,
): CandidateIndex {
  const getAllSubjects = createLazyValue(() => changes.flatMap(getSubjects));
  const getTermIndex = createLazyValue(() => indexItems(getAllSubjects(), ({ terms }) => terms));
  const indexChanges = (getKeys: (change: MatchableChange) => string[]): Lookup<MatchableChange> =>
    createLookup(createLazyValue(() => indexItems(changes, (change) => new Set(getKeys(change)))));
  const findByMention = indexChanges(
    (change) => getChangeText(change).match(/(?<=#|GH-|issues\/)\d+/gi) ?? [],
  );
  const findByFragmentNumber = indexChanges(getFragmentNumbers);
  const getFixedIssues = memoize((change: MatchableChange): Set<number> => {
    const references = parseReferences(getChangeText(change), repository);
    const fixed = references.filter((item) => item.relation === "fixes" && item.repository === null);
    return new Set(fixed.map(({ number }) => number));
  });
  return {
    findByTitle: indexChanges((change) => getTitles(change).map(getWordKey)),
    findByFooter: indexChanges(({ body, innerCommits }) =>
      [body, ...innerCommits.map(({ message }) => message)]
        .filter((text) => text.includes("BREAKING"))
        .flatMap((text) => Array.from(text.matchAll(BREAKING_FOOTER), ([, note]) => getWordKey(note!))),
    ),
    findByMention,
    findByFixedIssue: (issueNumber) =>
      deduplicate([
        ...findByMention(String(issueNumber)).filter((change) => getFixedIssues(change).has(issueNumber)),
        ...findByFragmentNumber(String(issueNumber)),
      ]),
    findByTicket: indexChanges((change) => getTitles(change).flatMap(findTicketKeys)),
    findBySentence: createLookup(
      createLazyValue(() => indexItems(getAllSubjects(), ({ sentenceKey }) => [sentenceKey])),
    ),
    findByTerm: createLookup(getTermIndex),
    // The constant keeps the weights apart in a release of few changes.
    getWeight: (term) => Math.log((getAllSubjects().length + 20) / (getTermIndex().get(term)?.length ?? 1)),
  };
}

type Lookup<Item> = (key: string) => readonly Item[];

function createLookup<Item>(getIndex: () => Map<string, Item[]>): Lookup<Item> {
  return (key) => {
    const items = getIndex().get(key) ?? [];
    return key === "" || items.length > MAX_CHANGES_PER_KEY ? [] : items;
  };
}
