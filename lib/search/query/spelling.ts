import type { Match } from "#lib/search/query/match.ts";
import { type Query, type Word, replaceSpan } from "#lib/search/query/parse.ts";
import { scoreWord } from "#lib/search/query/score-text.ts";
import { type Scores, countMatches } from "#lib/search/query/scores.ts";
import type { IndexStore } from "#lib/search/store.ts";
import { createExactMatcher, createPrefixMatcher } from "#lib/search/term-matcher.ts";
import { type Candidate, findSimilarWords } from "./similar-words.ts";

const MAX_CORRECTED_WORDS = 4;
/** A word that occurs in more than this fraction of the docs is never corrected. */
const RARE_DOC_RATIO = 0.002;
/** With a full page of results, only a word in at most this many docs is corrected. */
const RARE_DOC_COUNT = 2;
/** A word that has results is corrected only to a term that occurs in this many times as many docs. */
const MIN_FREQUENCY_RATIO = 4;

interface CountedWord {
  word: Word;
  scores: Scores;
  docCount: number;
  isKnown: boolean;
  /** The other words of its phrase or alternative. Undefined for a word outside both. */
  siblings?: Word[];
}

/** Ranks `candidates` by edit weight times the number of docs that they add and that match all of `context`. */
async function rankReplacements(
  store: IndexStore,
  candidates: readonly Candidate[],
  wordScores: Scores,
  context: readonly Scores[],
): Promise<string[]> {
  const replacements = candidates.map(async ({ term, weight }) => {
    const scores = await scoreWord(store, { term, parts: [term] });
    // An inflection of the query's word adds no doc.
    let addedCount = 0;
    for (let doc = 0; doc < scores.length; doc++)
      if (scores[doc]! > 0 && wordScores[doc] === 0 && context.every((other) => other[doc]! > 0))
        addedCount++;
    return { term, score: addedCount * weight };
  });
  return (await Promise.all(replacements))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ term }) => term);
}

async function countWord(
  store: IndexStore,
  word: Word,
  scores?: Scores,
  siblings?: Word[],
): Promise<CountedWord> {
  // A stem match does not validate a spelling: `inital` has the stem of `init`.
  const createMatcher = word.asPrefix ? createPrefixMatcher : createExactMatcher;
  const [entries, wordScores] = await Promise.all([
    store.findTerms(createMatcher(word.term)),
    scores ?? scoreWord(store, word),
  ]);
  const docCount = entries.reduce((sum, { docs }) => sum + docs.length, 0);
  return {
    word,
    scores: wordScores,
    docCount,
    isKnown: docCount > 0 || countMatches(wordScores) > 0,
    siblings,
  };
}

/**
 * Returns up to two corrections of `text`, the more likely first. It replaces the words that are not in the index
 * or, if there are none, one rare word at an edit distance of 1 from a common term.
 */
export async function correctSpelling(
  store: IndexStore,
  { text, query, match }: { text: string; query: Query; match: Match },
  hasFullPage = false,
): Promise<string[]> {
  // A phrase that matches is spelled correctly.
  const nestedClauses = [
    ...query.phrases.filter((_, index) => countMatches(match.phrases[index]!) === 0),
    ...query.orGroups.flat().flatMap(({ words, phrases }) => [words, ...phrases]),
  ];
  const words = await Promise.all([
    ...query.words.map((word, index) => countWord(store, word, match.words[index])),
    ...nestedClauses.flatMap((clause) => clause.map((word) => countWord(store, word, undefined, clause))),
  ]);
  const knownWords = words.filter(({ isKnown }) => isKnown);
  const hasUnknownWord = knownWords.length < words.length;
  const hasResults = countMatches(match.scores) > 0;
  const maxDocCount = Math.max(RARE_DOC_COUNT, hasFullPage ? 0 : store.manifest.docs * RARE_DOC_RATIO);
  const correctableWords = words
    .filter(({ docCount, isKnown, siblings }) =>
      hasUnknownWord ? !isKnown : !siblings && docCount <= maxDocCount,
    )
    .filter(({ word: { keyRef, term } }) => !keyRef && term.length >= 3 && /\p{L}{2}/u.test(term))
    .sort((a, b) => a.docCount - b.docCount);
  const corrections = await Promise.all(
    correctableWords
      .slice(0, MAX_CORRECTED_WORDS)
      .map(async ({ word, scores, docCount, isKnown, siblings }) => {
        const minDocCount = !isKnown ? 0 : hasResults ? Math.max(1, docCount) * MIN_FREQUENCY_RATIO : 1;
        const candidates = await store.getCached(`like ${word.term} ${minDocCount}`, () =>
          findSimilarWords(store, word.term, minDocCount),
        );
        const otherWords = knownWords.filter(
          (other) => other.word !== word && (!other.siblings || other.siblings === siblings),
        );
        // A clause that matches nothing may hold a typo too, and a word's own `OR` group does not constrain it.
        const otherClauses = siblings ? [] : [...match.phrases, ...match.required].filter(countMatches);
        const context = [...otherWords.map((other) => other.scores), ...otherClauses];
        return { word, terms: await rankReplacements(store, candidates, scores, context) };
      }),
  );
  // Replacing from right to left keeps the remaining offsets valid.
  const edits = corrections
    .filter(({ terms }) => terms.length > 0)
    .slice(0, hasUnknownWord ? undefined : 1)
    .sort((a, b) => b.word.start - a.word.start);
  const applyEdits = (rank: number): string =>
    edits.reduce((result, { word, terms }) => replaceSpan(result, word, terms[rank] ?? terms[0]), text);
  return edits.length > 0 ? [...new Set([applyEdits(0), applyEdits(1)])] : [];
}
