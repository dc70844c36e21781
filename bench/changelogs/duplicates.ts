import * as z from "zod";
import { findCitations, tokenizeText } from "./text.ts";

/** The documented fields of `notes --format json` that the duplicate test reads. */
export const changesSchema = z.array(
  z.object({
    id: z.string(),
    origin: z.string(),
    title: z.string(),
    number: z.number().nullish(),
    message: z.string().nullish(),
    commit: z.string().nullish(),
    commits: z.array(z.string()).default([]),
    entries: z.array(z.object({ text: z.string() })).default([]),
    references: z.array(z.object({ number: z.number().nullish() })).default([]),
  }),
);
export type ListedChange = z.output<typeof changesSchema>[number];

export interface Duplicate {
  changelogChange: ListedChange;
  commitChange: ListedChange;
  /** 2 for a citation, else the similarity of the titles, from 0 to 1. */
  score: number;
}

const MIN_SIMILARITY = 0.7;
const MIN_SHARED_WORDS = 3;
const STOP_WORDS = new Set(
  "a an and are as at be by for from in is it now of on or that the to when with feat chore".split(" "),
);

function getTitleWords({ title }: ListedChange): Set<string> {
  const words = tokenizeText(title).filter((word) => !STOP_WORDS.has(word));
  const stems = words.map((word) => word.replace(/(?<=...)(?:ing|e[ds]?|s)$/, ""));
  return new Set([...stems, ...(title.match(/\d+(?:\.\d+){2}/g) ?? [])]);
}

/** The Dice coefficient, or 0 where two titles share too few words or name different numbers. */
function measureSimilarity(a: Set<string>, b: Set<string>): number {
  const sharedCount = a.intersection(b).size;
  const hasNumber = (words: Set<string>): boolean => words.values().some((word) => /^v?[\d.]+$/.test(word));
  if (sharedCount < MIN_SHARED_WORDS || (hasNumber(a.difference(b)) && hasNumber(b.difference(a)))) return 0;
  return (2 * sharedCount) / (a.size + b.size);
}

/** The change's number and hashes, and the issues that its message closes. */
function getIdentifiers({ number, commit, commits, message }: ListedChange): Set<string> {
  const closedIssues = message?.match(/\b(?:fix(?:e[sd])?|(?:close|resolve)[sd]?):? #\d+/gi) ?? [];
  return findCitations([number && `#${number}`, commit, ...commits, ...closedIssues].join(" "));
}

function getCitations({ number, title, entries, references }: ListedChange): Set<string> {
  const numbers = [number, ...references.map((reference) => reference.number)].filter(Boolean);
  return findCitations([title, ...entries.map(({ text }) => text), ...numbers.map((n) => `#${n}`)].join(" "));
}

/** Pairs changelog-only changes one-to-one with commits that have no entry and are the same change. */
export function findDuplicates(changes: readonly ListedChange[]): Duplicate[] {
  const commitChanges = changes
    .filter(({ origin, entries }) => origin !== "changelog" && entries.length === 0)
    .map((change) => ({ change, words: getTitleWords(change), identifiers: getIdentifiers(change) }));
  const candidates = changes
    .filter(({ origin }) => origin === "changelog")
    .flatMap((changelogChange) => {
      const words = getTitleWords(changelogChange);
      const citations = getCitations(changelogChange);
      return commitChanges.flatMap((commit) => {
        const score = citations.isDisjointFrom(commit.identifiers)
          ? measureSimilarity(words, commit.words)
          : 2;
        return score >= MIN_SIMILARITY ? { changelogChange, commitChange: commit.change, score } : [];
      });
    });
  const paired = new Set<ListedChange>();
  return candidates
    .sort((a, b) => b.score - a.score)
    .filter(({ changelogChange, commitChange }) => {
      if (paired.has(changelogChange) || paired.has(commitChange)) return false;
      paired.add(changelogChange).add(commitChange);
      return true;
    });
}
