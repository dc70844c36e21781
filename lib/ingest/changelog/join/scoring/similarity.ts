import { memoize } from "#lib/model/collections.ts";
import type { MatchableChange } from "#lib/ingest/changelog/types.ts";
import type { CandidateIndex, Subject } from "./candidate-index.ts";
import { subtractPenalties } from "./differences.ts";
import { containsSentence, extractTerms, type Summary } from "#lib/ingest/changelog/join/terms.ts";

/** Only this many subjects, those that share the most weight with an entry, are compared with it. */
const MAX_COMPARED_SUBJECTS = 6;
/** A term that is only in the change's description or paths, or in the entry's details, counts for this fraction. */
const CONTEXT_WEIGHT = 0.6;
/** One commit of a merge says less about the change than its title does. */
const INNER_COMMIT_WEIGHT = 0.85;
const MAX_CONTEXT_LENGTH = 2000;
const MAX_CONTEXT_PATHS = 30;
/** A shorter term is too often a part of an unrelated word. */
const MIN_SUBSTRING_LENGTH = 4;
/** Chance resemblances grow with a release, so this is subtracted for each unit of `getWeight` above the neutral one. */
const SIZE_PENALTY = 0.05;
const NEUTRAL_WEIGHT = 4;
const CONTAINMENT_BONUS = 0.12;

/** The subject of a change that is most similar to an entry. */
interface Similarity {
  score: number;
  subject: Subject;
}

export type SimilarityFinder = (entry: Summary, index: CandidateIndex) => Map<MatchableChange, Similarity>;

/** The returned function gives the changes that share rare terms with an entry, each with a score of up to about 1. */
export function createSimilarityFinder(): SimilarityFinder {
  const getContextTerms = memoize(({ title, body, paths }: MatchableChange) =>
    extractTerms([title, body.slice(0, MAX_CONTEXT_LENGTH), ...paths.slice(0, MAX_CONTEXT_PATHS)].join(" ")),
  );
  const getDetailTerms = memoize(({ details }: Summary) => extractTerms(details));

  /** The mean of the weight of each text that the other one covers, less the penalties for their differences. */
  function computeSimilarity(entry: Summary, subject: Subject, index: CandidateIndex): number {
    const sumWeights = (terms: ReadonlySet<string>): number =>
      terms.values().reduce((sum, term) => sum + index.getWeight(term), 0);
    const computeCoverage = ({ terms }: Summary, shared: Set<string>, context: Set<string>): number =>
      (sumWeights(shared) + CONTEXT_WEIGHT * sumWeights(terms.difference(shared).intersection(context))) /
      sumWeights(terms);
    const [entryShared, subjectShared] = [findSharedTerms(entry, subject), findSharedTerms(subject, entry)];
    const entryCoverage = computeCoverage(entry, entryShared, getContextTerms(subject.change));
    const subjectCoverage = computeCoverage(subject, subjectShared, getDetailTerms(entry));
    const mean = (entryCoverage + subjectCoverage) / 2 || 0;
    if (entry.sentenceKey === subject.sentenceKey) return subject.isTitle ? mean : mean * INNER_COMMIT_WEIGHT;
    const sharedCount = Math.min(entryShared.size, subjectShared.size);
    const sizePenalty = SIZE_PENALTY * (index.getWeight("") - NEUTRAL_WEIGHT);
    const bonus = containsSentence(entry, subject) ? CONTAINMENT_BONUS : 0;
    return subtractPenalties(mean + bonus - sizePenalty, {
      entry,
      subject,
      sharedCount,
      unsharedCounts: [entry.terms.size - entryShared.size, subject.terms.size - subjectShared.size],
    });
  }

  return (entry, index) => {
    const sharedWeights = new Map<Subject, number>();
    for (const term of entry.terms) {
      const weight = index.getWeight(term);
      for (const subject of index.findByTerm(term))
        sharedWeights.set(subject, (sharedWeights.get(subject) ?? 0) + weight);
    }
    const nearest = [...sharedWeights].sort(([, a], [, b]) => b - a).slice(0, MAX_COMPARED_SUBJECTS);
    const scores = new Map<MatchableChange, Similarity>();
    for (const subject of [...index.findBySentence(entry.sentenceKey), ...nearest.map(([item]) => item)]) {
      const score = computeSimilarity(entry, subject, index);
      if (score > (scores.get(subject.change)?.score ?? 0)) scores.set(subject.change, { score, subject });
    }
    return scores;
  };
}

/** The terms of `summary` that `other` has, also inside a word: "CronJob" and "cronjob" are the same. */
function findSharedTerms(summary: Summary, other: Summary): Set<string> {
  const text = other.text.toLowerCase();
  const isSubstring = (term: string): boolean =>
    term.length >= MIN_SUBSTRING_LENGTH && !/^\d/.test(term) && text.includes(term);
  return new Set(summary.terms.values().filter((term) => other.terms.has(term) || isSubstring(term)));
}
