import type { Label, LabelField } from "#lib/model/records.ts";
import type { DeclaredLabels } from "#lib/ingest/labels/declared-labels.ts";

/** The weight of each type of evidence. An inferred label needs a total of `MIN_SCORE`. */
export const WEIGHT = {
  prefix: 6,
  team: 5,
  component: 5,
  opener: 3,
  keyword: 3,
  hint: 1,
  /** Divided among the changed files. */
  paths: 8,
  weakPaths: 3,
  pathInText: 3,
  onlyPaths: 8,
} as const;

const MIN_SCORE = 2;
/** A label after the first needs both this fraction of the highest score and `MIN_SECONDARY_SCORE`. */
const MIN_SECONDARY_RATIO = 0.6;
const MIN_SECONDARY_SCORE = 3;
const MAX_INFERRED_COUNT = 2;
const QUOTATION = /“[^“”]*”/;

type Reason = { weight: number; text: string };
export type ScoresByField = Record<LabelField, LabelScores>;

/** Sums the evidence for the labels of one field of one change. */
export class LabelScores {
  /** Undefined until there is evidence, which most fields never get. */
  private scoreByName: Map<string, { score: number; reasons: Reason[] }> | undefined;

  addEvidence(name: string, weight: number, text: string): void {
    const total = (this.scoreByName ??= new Map()).get(name);
    if (!total) return void this.scoreByName.set(name, { score: weight, reasons: [{ weight, text }] });
    total.score += weight;
    total.reasons.push({ weight, text });
  }

  /** Returns the declared labels or, if there are none, the inferred ones, in descending order of score. */
  selectLabels({ labels, removedNames }: DeclaredLabels): Label[] {
    const getScore = ({ name }: Label): number => this.scoreByName?.get(name)?.score ?? 0;
    if (labels.size > 0) return [...labels.values()].sort((a, b) => getScore(b) - getScore(a));
    if (!this.scoreByName) return [];
    const ranked = [...this.scoreByName]
      .filter(([name, { score }]) => score >= MIN_SCORE && !removedNames.has(name))
      .sort(([, a], [, b]) => b.score - a.score);
    const threshold = Math.max(MIN_SECONDARY_SCORE, (ranked[0]?.[1].score ?? 0) * MIN_SECONDARY_RATIO);
    return ranked
      .filter(([, { score }], index) => index === 0 || (index < MAX_INFERRED_COUNT && score >= threshold))
      .map(([name, { reasons }]) => ({ name, basis: "inferred", evidence: formatEvidence(reasons) }));
  }
}

/** Gives the two strongest reasons. */
function formatEvidence(reasons: readonly Reason[]): string {
  if (reasons.length === 1) return reasons[0]!.text;
  const [first, ...others] = reasons.toSorted((a, b) => b.weight - a.weight);
  // A word that matches as both a prefix and a keyword is quoted once.
  const getWord = ({ text }: Reason): string => (QUOTATION.exec(text)?.[0] ?? text).toLowerCase();
  const second = others.find((other) => getWord(other) !== getWord(first!));
  return second ? `${first!.text}; ${second.text}` : first!.text;
}
