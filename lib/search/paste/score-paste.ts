import { encodePathKey } from "#lib/search/keys.ts";
import type { KeyMatch } from "#lib/search/query/key-lookup.ts";
import { getIdf, scorePhrase, scoreWord } from "#lib/search/query/score-text.ts";
import type { Scores } from "#lib/search/query/scores.ts";
import type { IndexStore, TermEntry } from "#lib/search/store.ts";
import { createExactMatcher } from "#lib/search/term-matcher.ts";
import type { Token } from "#lib/search/tokenize.ts";
import type { Paste } from "./parse-paste.ts";

/** Each word and each path costs requests. The message and the innermost frames usually come first. */
const MAX_WORDS = 64;
const MAX_PATHS = 8;
const MAX_PATH_DEPTH = 8;
/** An installed package's paths lack these directories of its repository. */
const SOURCE_ROOTS = ["", "src/", "lib/"];

/** The index weight of a word in a title. A word in a long description has about a third of it. */
const TITLE_WEIGHT = 30;
/** The share of a word's score that does not depend on its weight, since quoted errors are in long descriptions. */
const PRESENCE_SHARE = 0.25;
const PAIR_FACTOR = 0.6;
const PATH_FACTOR = 3;
/** A word with a lower inverse document frequency is not highlighted. */
const MIN_HIGHLIGHT_IDF = 2;

interface PasteScores {
  scores: Scores;
  distinctiveWords: Token[];
  pathMatches: KeyMatch[];
}

/** Finds the longest suffix of `path` that is a file of the repository. A bare name needs a short `path`. */
async function findRepositoryFile(store: IndexStore, path: string): Promise<TermEntry[]> {
  const segments = path.split("/").filter(Boolean).slice(-MAX_PATH_DEPTH);
  const suffixes = segments.map((_, index) => segments.slice(index).join("/"));
  const lookups = (segments.length > 2 ? suffixes.slice(0, -1) : suffixes).flatMap((suffix) =>
    SOURCE_ROOTS.map((root) => store.findKeys("paths", createExactMatcher(encodePathKey(root + suffix)))),
  );
  return (await Promise.all(lookups)).find((entries) => entries.length > 0) ?? [];
}

/** Scores the changes to each file. Later frames count less, and so do changes to many files. */
async function matchPaths(store: IndexStore, filePaths: readonly string[]): Promise<KeyMatch[]> {
  const paths = filePaths
    .toSorted((a, b) => Number(b.includes("/")) - Number(a.includes("/")))
    .slice(0, MAX_PATHS);
  const files = await Promise.all(paths.map((path) => findRepositoryFile(store, path)));
  return files
    .filter((entries) => entries.length > 0)
    .flatMap((entries, frameIndex) => {
      const docCount = entries.reduce((sum, { docs }) => sum + docs.length, 0);
      const fileScore = (PATH_FACTOR * Math.log(1 + store.manifest.docs / docCount)) / (1 + frameIndex);
      return entries.flatMap(({ term, docs, weights }) => {
        const reason = `Changes ${term.slice(term.indexOf(":") + 1)}`;
        return Array.from(docs, (doc, index) => ({
          doc,
          score: fileScore / (1 + weights[index]! / 4),
          reason,
        }));
      });
    });
}

/** Sums the evidence of each word, each pair of adjacent words and each file, weighted by rarity. */
export async function scorePaste(store: IndexStore, { runs, filePaths }: Paste): Promise<PasteScores> {
  const words = new Map<string, Token>();
  const pairs = new Map<string, Token[]>();
  for (const run of runs.map((tokens) => tokens.map((token) => ({ ...token, isFlag: false }))))
    run.forEach((token, index) => {
      const previous = run[index - 1];
      if (words.size >= MAX_WORDS || pairs.size >= 2 * MAX_WORDS) return;
      words.set(token.term, token);
      if (previous) pairs.set(`${previous.term} ${token.term}`, [previous, token]);
    });
  const tokens = [...words.values()];
  const [wordScores, pairScores, pathMatches] = await Promise.all([
    Promise.all(tokens.map((token) => scoreWord(store, token))),
    Promise.all(pairs.values().map((pair) => scorePhrase(store, pair))),
    matchPaths(store, filePaths),
  ]);

  const scores = new Float32Array(store.manifest.docs);
  const addEvidence = (evidence: Scores, factor: number): number => {
    const idf = getIdf(evidence);
    for (let doc = 0; doc < scores.length; doc++)
      if (evidence[doc]! > 0)
        scores[doc]! +=
          factor * (PRESENCE_SHARE * idf + ((1 - PRESENCE_SHARE) * evidence[doc]!) / TITLE_WEIGHT);
    return idf;
  };
  const idfs = wordScores.map((evidence) => addEvidence(evidence, 1));
  for (const evidence of pairScores) addEvidence(evidence, PAIR_FACTOR);
  for (const { doc, score } of pathMatches) scores[doc]! += score;
  return {
    scores,
    pathMatches,
    distinctiveWords: tokens.filter((_, index) => idfs[index]! >= MIN_HIGHLIGHT_IDF),
  };
}
