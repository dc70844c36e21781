import { listMatchingDocs } from "#lib/search/query/filters.ts";
import { matchQuery } from "#lib/search/query/match.ts";
import { type Query, parseQuery } from "#lib/search/query/parse.ts";
import { scoreWord } from "#lib/search/query/score-text.ts";
import { countMatches, intersectScores, rankTopDocs, sumScores } from "#lib/search/query/scores.ts";
import type { Selection } from "#lib/search/query/selection.ts";
import { correctSpelling } from "#lib/search/query/spelling.ts";
import { PAGE_SIZE } from "#lib/search/query/view.ts";
import type { IndexStore } from "#lib/search/store.ts";

/** With fewer results than this, partial matches are added, up to twice this count in total. */
const MIN_RESULT_COUNT = 5;

/** A doc that does not match the query exactly, but may be the intended result. */
interface NearMatch {
  doc: number;
  /** The query to highlight. */
  query: Query;
  /** Empty for a match of the alternative spelling. */
  missingWords: string[];
}

export interface NearMatches {
  /** A likely alternative spelling of the query, with its result count. */
  respelled: { text: string; total: number } | null;
  matches: NearMatch[];
}

/** Ranks the docs that have at least half of the words, or the rarest one. A phrase counts as separate words. */
async function findPartialMatches(
  store: IndexStore,
  { text, query, match, filters }: Selection,
  listedDocs: ReadonlySet<number>,
  limit: number,
): Promise<NearMatch[]> {
  const phraseWords = query.phrases.flat();
  const words = [...match.words, ...(await Promise.all(phraseWords.map((word) => scoreWord(store, word))))];
  const wordTexts = [
    ...query.words.map(({ start, end, isFlag }) => text.slice(isFlag ? start - 2 : start, end)),
    ...phraseWords.map(({ parts }) => parts.join("-")),
  ];
  // A word that is not in the index distinguishes no docs, so it is not counted.
  const docCounts = words.map(countMatches);
  const knownCounts = docCounts.filter((count) => count > 0);
  const rarestWord = words[docCounts.indexOf(Math.min(...knownCounts))];
  const keyWords = match.words.filter((_, index) => query.words[index]!.keyRef?.isCertain);
  const scores = intersectScores([sumScores(words), ...match.required, ...keyWords]);
  const wordCounts = new Uint16Array(scores.length);
  for (const word of words)
    for (let doc = 0; doc < scores.length; doc++) if (word[doc]! > 0) wordCounts[doc]!++;
  const docs = listMatchingDocs(scores, filters).filter(
    (doc) =>
      (2 * wordCounts[doc]! >= knownCounts.length || rarestWord![doc]! > 0) &&
      !listedDocs.has(doc) &&
      match.excluded.every((exclusion) => exclusion[doc] === 0),
  );
  const relaxedQuery = { ...query, words: [...query.words, ...phraseWords] };
  return rankTopDocs(docs, scores, limit).map((doc) => {
    const missing = [...new Set(wordTexts.filter((_, index) => words[index]![doc] === 0))];
    return { doc, query: relaxedQuery, missingWords: missing.length > 0 ? missing : ["the exact phrase"] };
  });
}

/** Finds the docs to list after `exactDocs`, in the remaining rows of the page. */
export async function findNearMatches(
  store: IndexStore,
  selection: Selection,
  exactDocs: readonly number[],
): Promise<NearMatches> {
  const { query, filters, corrected, alternative } = selection;
  const near: NearMatches = { respelled: null, matches: [] };
  const listedDocs = new Set(exactDocs);
  const limit = Math.max(0, PAGE_SIZE - exactDocs.length);
  const [correction] =
    corrected === null ? await correctSpelling(store, selection, limit === 0) : [alternative];
  if (correction !== undefined) {
    const correctedQuery = parseQuery(correction);
    const { scores } = await matchQuery(store, correctedQuery);
    const docs = listMatchingDocs(scores, filters);
    const newDocs = docs.filter((doc) => !listedDocs.has(doc));
    if (newDocs.length > 0) near.respelled = { text: correction, total: docs.length };
    for (const doc of rankTopDocs(newDocs, scores, limit)) {
      near.matches.push({ doc, query: correctedQuery, missingWords: [] });
      listedDocs.add(doc);
    }
  }
  const clauseCount = query.words.length + query.phrases.length + query.orGroups.length;
  // A phrase with a typo was not copied, so its order may be wrong too.
  if (
    correction !== undefined &&
    listedDocs.size === 0 &&
    query.words.length === 0 &&
    query.phrases.length > 0
  ) {
    const relaxed = { ...selection, text: correction, query: parseQuery(correction) };
    near.matches = await findPartialMatches(store, relaxed, listedDocs, 2 * MIN_RESULT_COUNT);
  } else if (listedDocs.size < MIN_RESULT_COUNT && query.words.length > 0 && clauseCount > 1) {
    const partialLimit = 2 * MIN_RESULT_COUNT - listedDocs.size;
    near.matches.push(...(await findPartialMatches(store, selection, listedDocs, partialLimit)));
  }
  return near;
}
