import editDistance from "damerau-levenshtein";
import { memoize } from "#lib/model/collections.ts";
import type { Vocabulary } from "#lib/search/format.ts";
import type { IndexStore } from "#lib/search/store.ts";

const MAX_CANDIDATES = 6;
/** A given letter has one deletion and one transposition but 25 substitutions, so each of those is less likely. */
const COMMON_EDIT_WEIGHT = 25;

export interface Candidate {
  term: string;
  /** Rounded down to a power of two. */
  docCount: number;
  /** The relative likelihood of the edit between `term` and the query's word. */
  weight: number;
}

function getLetterMask(word: string): number {
  let mask = 0;
  for (let index = 0; index < word.length; index++) mask |= 1 << (word.charCodeAt(index) % 32);
  return mask;
}

/** Memoized, since consecutive keystrokes scan the same vocabularies. */
const getMaskedVocabulary = memoize((vocabulary: Vocabulary) =>
  vocabulary.map((words, level) => [words, 2 ** level, Int32Array.from(words, getLetterMask)] as const),
);

function hasAtMostBits(bits: number, limit: number): boolean {
  for (let count = 0; count < limit; count++) bits &= bits - 1;
  return bits === 0;
}

/** Finds the terms in at least `minDocCount` docs that have the smallest edit distance to `word`. */
export async function findSimilarWords(
  store: IndexStore,
  word: string,
  minDocCount: number,
): Promise<Candidate[]> {
  const [{ default: Fuse }, ...vocabularies] = await Promise.all([
    import("fuse.js/basic"),
    ...[0, 1, -1].map((delta) => store.getVocabulary(word.length + delta)),
  ]);
  const wordMask = getLetterMask(word);
  // A distance of 2 is allowed only for a long word that is not in the index.
  for (let distance = 1; distance <= (word.length < 8 || minDocCount > 0 ? 1 : 2); distance++) {
    // An edit adds at most one letter and removes at most one, which rules out most terms before Fuse runs.
    const docCounts = new Map<string, number>();
    for (const [words, docCount, masks] of vocabularies.flatMap(getMaskedVocabulary)) {
      for (let index = 0; docCount >= minDocCount && index < words.length; index++) {
        const mask = masks[index]!;
        if (hasAtMostBits(mask & ~wordMask, distance) && hasAtMostBits(wordMask & ~mask, distance))
          docCounts.set(words[index]!, docCount);
      }
    }
    // Fuse counts a transposition as two errors, so its threshold is doubled and `editDistance` decides.
    const threshold = (2 * distance) / word.length;
    const candidates = new Fuse([...docCounts.keys()], { threshold, ignoreLocation: true })
      .search(word)
      .filter(({ item }) => editDistance(word, item).steps === distance)
      .map(({ item: term }) => {
        const isCommonEdit = term.length > word.length || [...term].sort().join() === [...word].sort().join();
        return { term, docCount: docCounts.get(term)!, weight: isCommonEdit ? COMMON_EDIT_WEIGHT : 1 };
      });
    candidates.sort((a, b) => b.docCount * b.weight - a.docCount * a.weight);
    if (candidates.length > 0) return candidates.slice(0, MAX_CANDIDATES);
  }
  return [];
}
