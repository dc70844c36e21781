import type { IndexStore, TermEntry } from "#lib/search/store.ts";
import { type TermMatcher, createExactMatcher, createStemMatcher } from "#lib/search/term-matcher.ts";
import { type Span, type Token, getFlagTerm } from "#lib/search/tokenize.ts";
import { type Occurrences, addOccurrence, joinAdjacent, readOccurrences } from "./occurrences.ts";
import type { Word } from "./parse.ts";
import { type Scores, countMatches, intersectScores } from "./scores.ts";

/** For the query `--port`, the flag outranks the word. */
const FLAG_BOOST = 1.4;
/** For the query `kube-proxy`, the identifier outranks the words `kube proxy`. */
const SPLIT_IDENTIFIER_FACTOR = 0.8;

/** BM25's inverse document frequency. */
export function getIdf(scores: Scores): number {
  const matchCount = countMatches(scores);
  return Math.log(1 + (scores.length - matchCount + 0.5) / (matchCount + 0.5));
}

/** Multiplies `scores` in place. */
function applyIdf(scores: Scores): Scores {
  const idf = getIdf(scores);
  for (let doc = 0; doc < scores.length; doc++) scores[doc]! *= idf;
  return scores;
}

function scoreEntries(store: IndexStore, entries: readonly TermEntry[]): Scores {
  const scores = new Float32Array(store.manifest.docs);
  for (const { docs, weights, boost } of entries)
    for (let index = 0; index < docs.length; index++)
      scores[docs[index]!] = Math.max(scores[docs[index]!]!, weights[index]! * boost);
  return scores;
}

async function findSequence(store: IndexStore, matchers: readonly TermMatcher[]): Promise<Occurrences> {
  const steps = await Promise.all(matchers.map((matcher) => store.findTerms(matcher, true)));
  const candidates = intersectScores(steps.map((entries) => scoreEntries(store, entries)));
  return steps.map((entries) => readOccurrences(entries, candidates)).reduce(joinAdjacent);
}

/** The result is cached, since a keystroke changes only one word of a query. */
export function scoreWord(
  store: IndexStore,
  { term, parts, asPrefix = false, isFlag }: Omit<Word, keyof Span>,
): Promise<Scores> {
  return store.getCached(JSON.stringify([parts, asPrefix, isFlag]), async () => {
    const partMatchers = parts.map((part, index) =>
      index < parts.length - 1
        ? createExactMatcher(part)
        : createStemMatcher(part, asPrefix && /^\D./.test(part)),
    );
    const [entries, flags, split] = await Promise.all([
      store.findTerms(createStemMatcher(term, asPrefix)),
      isFlag ? store.findTerms(createExactMatcher(getFlagTerm(term))) : [],
      parts.length > 1 ? findSequence(store, partMatchers) : [],
    ]);
    const boostedFlags = flags.map((flag) => ({ ...flag, boost: FLAG_BOOST }));
    const scores = scoreEntries(store, [...entries, ...boostedFlags]);
    for (const [doc, { weight }] of split)
      scores[doc] = Math.max(scores[doc]!, weight * SPLIT_IDENTIFIER_FACTOR);
    return applyIdf(scores);
  });
}

/** Matches `--max-pods`, `max-pods`, `maxPods` and `MAX_PODS`, but not a longer name or the separate words. */
async function scoreFlagName(store: IndexStore, name: string): Promise<Scores> {
  const [flags, identifiers] = await Promise.all([
    store.findTerms(createExactMatcher(getFlagTerm(name))),
    store.findTerms(createExactMatcher(name), true),
  ]);
  const scores = scoreEntries(store, flags);
  // A span of one part is a plain word, such as `maxpods`.
  for (const [doc, { weight, spans }] of readOccurrences(identifiers, scoreEntries(store, identifiers)))
    if (spans.some((end, index) => index % 2 === 1 && end - spans[index - 1]! > 1)) scores[doc] ||= weight;
  return applyIdf(scores);
}

/** A token matches joined or split, so `"statefulset pods"` finds `StatefulSet pods`. A flag matches only a flag. */
export async function scorePhrase(store: IndexStore, tokens: readonly Token[]): Promise<Scores> {
  if (tokens[0]!.flagName) return scoreFlagName(store, tokens[0]!.flagName);
  const steps = await Promise.all(
    tokens.map(async ({ term, parts, isFlag }) => {
      const [joined, split] = await Promise.all([
        store.findTerms(createExactMatcher(isFlag ? getFlagTerm(term) : term), true),
        parts.length > 1 && !isFlag ? findSequence(store, parts.map(createExactMatcher)) : [],
      ]);
      const scores = scoreEntries(store, joined);
      for (const [doc] of split) scores[doc] = 1;
      return { joined, split, scores };
    }),
  );
  const candidates = intersectScores(steps.map((step) => step.scores));
  const stepOccurrences = steps.map(({ joined, split }) => {
    const occurrences = readOccurrences(joined, candidates);
    for (const [doc, { weight, spans }] of split) addOccurrence(occurrences, doc, weight, spans);
    return occurrences;
  });
  const scores = new Float32Array(store.manifest.docs);
  for (const [doc, { weight }] of stepOccurrences.reduce(joinAdjacent)) scores[doc] = weight;
  return applyIdf(scores);
}
