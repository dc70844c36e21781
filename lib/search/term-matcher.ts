import { stemmer } from "stemmer";

/** Selects the index terms that match a query term. */
export interface TermMatcher {
  /** The common prefix of all matches, which determines the shards to read. */
  prefix: string;
  /** Only `prefix` itself matches. */
  isExact: boolean;
  /** Returns from 1 for an identical term to 0 for no match. */
  scoreTerm(term: string): number;
}

export function createExactMatcher(word: string): TermMatcher {
  return { prefix: word, isExact: true, scoreTerm: (term) => (term === word ? 1 : 0) };
}

export function createPrefixMatcher(prefix: string): TermMatcher {
  return { prefix, isExact: false, scoreTerm: (term) => (term.startsWith(prefix) ? 1 : 0) };
}

/** Matches `word`, its inflections (`policy`, `policies`) and, with `asPrefix`, terms that start with it. */
export function createStemMatcher(word: string, asPrefix: boolean): TermMatcher {
  if (!asPrefix && (word.length < 3 || /^\d+$/.test(word))) return createExactMatcher(word);
  const stem = stemmer(word);
  // The stemmer may rewrite a stem's last letter: `policy` gives `polici`, `making` gives `make`.
  const stableStem = stem.length > 3 ? stem.replace(/[eiy]$/, "") : stem;
  let prefixLength = 0;
  while (prefixLength < stableStem.length && stableStem[prefixLength] === word[prefixLength]) prefixLength++;
  const prefix = word.slice(0, Math.max(prefixLength, 2));
  const scoreTerm = (term: string): number => {
    if (term === word) return 1;
    if (!term.startsWith(prefix)) return 0;
    if (stemmer(term) === stem) return 0.92;
    return asPrefix && term.startsWith(word) ? 0.45 + (0.35 * word.length) / term.length : 0;
  };
  return { prefix, isExact: false, scoreTerm };
}
