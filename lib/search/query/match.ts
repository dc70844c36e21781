import type { IndexStore } from "#lib/search/store.ts";
import { createQualifierMask } from "./filters.ts";
import { KEY_MATCH_SCORE, type KeyMatch, lookUpKey } from "./key-lookup.ts";
import { type Query, type Word, hasText } from "./parse.ts";
import { scorePhrase, scoreWord } from "./score-text.ts";
import { type Scores, intersectScores, sumScores } from "./scores.ts";

interface ClauseMatch {
  scores: Scores;
  keyMatches: KeyMatch[];
}

/** The scores of a query and of each of its clauses. Near matches are computed from the latter. */
export interface Match extends ClauseMatch {
  /** One element for each of `query.words`. */
  words: Scores[];
  phrases: Scores[];
  /** The `OR` groups, which a near match must satisfy too. */
  required: Scores[];
  excluded: Scores[];
}

/** Positive, so it counts as a match, but too small to affect the ranking. */
const MIN_SCORE = 1e-3;

/** Matches every doc except collapsed backports. */
function scoreListedDocs(store: IndexStore): Promise<Scores> {
  return store.getCached("listed", async () => {
    const scores = new Float32Array(store.manifest.docs).fill(MIN_SCORE);
    for (const doc of (await store.getColumn("folded")).get("") ?? []) scores[doc] = 0;
    return scores;
  });
}

async function matchWord(store: IndexStore, word: Word): Promise<ClauseMatch> {
  const [textScores, keyMatches] = await Promise.all([
    scoreWord(store, word),
    word.keyRef ? lookUpKey(store, word.keyRef) : [],
  ]);
  const scores = keyMatches.length > 0 ? textScores.slice() : textScores;
  for (const { doc, score } of keyMatches) scores[doc] = Math.max(scores[doc]!, score);
  return { scores, keyMatches };
}

async function matchAlternative(store: IndexStore, alternative: Query): Promise<ClauseMatch> {
  const [qualifier] = alternative.qualifiers;
  const [match, mask] = await Promise.all([
    matchQuery(store, alternative),
    qualifier && createQualifierMask(store, qualifier.name, [qualifier.value]),
  ]);
  return mask ? { ...match, scores: match.scores.map((score, doc) => score * mask[doc]!) } : match;
}

export async function matchQuery(store: IndexStore, query: Query): Promise<Match> {
  const [wordMatches, phrases, orGroups, excluded, listed] = await Promise.all([
    Promise.all(query.words.map((word) => matchWord(store, word))),
    Promise.all(query.phrases.map((tokens) => scorePhrase(store, tokens))),
    Promise.all(
      query.orGroups.map((group) => Promise.all(group.map((clause) => matchAlternative(store, clause)))),
    ),
    // A single token is excluded with its inflections, and several tokens as an exact phrase.
    Promise.all(
      query.excluded.map(({ tokens }) =>
        tokens[1] ? scorePhrase(store, tokens) : scoreWord(store, tokens[0]!),
      ),
    ),
    Promise.all(hasText(query) ? [] : [scoreListedDocs(store)]),
  ]);
  const words = wordMatches.map((match) => match.scores);
  const required = [...orGroups.map((group) => sumScores(group.map((match) => match.scores))), ...listed];
  const scores = intersectScores([...words, ...phrases, ...required]);

  // The target of `#12` matches regardless of the other words. Several references are probably part of one pasted
  // title, so their targets rank below the docs that match every word.
  const certainMatches = wordMatches.filter((_, index) => query.words[index]!.keyRef?.isCertain);
  for (const { doc, score } of certainMatches.flatMap((match) => match.keyMatches))
    scores[doc] ||= certainMatches.length === 1 ? score : (MIN_SCORE * score) / KEY_MATCH_SCORE;

  for (const exclusion of excluded)
    for (let doc = 0; doc < scores.length; doc++) if (exclusion[doc]! > 0) scores[doc] = 0;
  const keyMatches = [...wordMatches, ...orGroups.flat()].flatMap((match) => match.keyMatches);
  return { scores, words, phrases, required, excluded, keyMatches };
}
