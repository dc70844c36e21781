import { indexItems } from "#lib/model/collections.ts";
import type { ParsedEntry } from "#lib/ingest/changelog/formats/index.ts";
import { createEntrySummary } from "#lib/ingest/changelog/join/terms.ts";

/** The fraction of the shorter sentence's terms that a rewording shares with it. */
const MIN_SHARED_RATIO = 0.4;
const MIN_SHARED_COUNT = 2;
/** An entry with fewer terms, such as a person's name, is too short to compare. */
const MIN_TERM_COUNT = 3;
/** A term of more entries identifies none of them. The limit keeps the time linear. */
const MAX_ENTRIES_PER_TERM = 40;

const getTerms = ({ text }: ParsedEntry): ReadonlySet<string> => createEntrySummary(text).terms;

/** The returned function tests whether an entry's first sentence states something that none of `entries` rewords. */
export function createNoveltyPredicate(entries: readonly ParsedEntry[]): (entry: ParsedEntry) => boolean {
  const termSetsByTerm = indexItems(entries.map(getTerms), (terms) => terms);
  return (entry) => {
    const terms = getTerms(entry);
    const isReworded = (other: ReadonlySet<string>): boolean => {
      const size = Math.min(terms.size, other.size);
      return terms.intersection(other).size >= Math.max(MIN_SHARED_COUNT, size * MIN_SHARED_RATIO);
    };
    const hasRewording = (term: string): boolean => {
      const others = termSetsByTerm.get(term) ?? [];
      return others.length <= MAX_ENTRIES_PER_TERM && others.some(isReworded);
    };
    return terms.size >= MIN_TERM_COUNT && !terms.values().some(hasRewording);
  };
}
