import { findBatchRuns, type BatchRun, type DumpMessage } from "./batch-order.ts";

export const DUMP_ORDERS = ["newest-first", "oldest-first"] as const;
export type DumpOrder = (typeof DUMP_ORDERS)[number];

/** Each weight approximates the log odds that its score gives, measured on the history of Kubernetes. */
const GAP_WEIGHT = 8;
const REFERENCE_WEIGHT = 0.7;
const TREND_WEIGHT = 0.5;
const TREND_WINDOW = 3;
/** The same for both orders, with no prior for git's default, because an incorrect number is worse than none. */
const SCORE_THRESHOLD = 7;
/** Prevents a single message from deciding the order. */
const MAX_REFERENCE_SCORE = 3;

/** Infers the order of a dump, which has no dates, from its batches. Positive scores mean newest first. */
export function detectOrder(messages: readonly DumpMessage[]): DumpOrder | null {
  const runs = findBatchRuns(messages);
  const gapScores = runs.map(scoreGap).filter((score) => score !== 0);
  const gapScore = sumValues(gapScores);
  // Conflicting gaps mean that the file concatenates dumps of both orders.
  if (Math.abs(gapScore) < gapScores.length * 0.6) return null;
  const referenceScore = sumValues(runs.map(scoreReferences));
  const score = GAP_WEIGHT * gapScore + REFERENCE_WEIGHT * referenceScore + TREND_WEIGHT * scoreTrend(runs);
  if (gapScore >= 0 && score >= SCORE_THRESHOLD) return "newest-first";
  return score <= -SCORE_THRESHOLD && gapScore <= 0 ? "oldest-first" : null;
}

/** If a run lacks one member, that member is on its older side, merged alone or in another batch. */
function scoreGap({ numbers, messages, previous, next }: BatchRun): number {
  if (numbers.length - messages.length !== 1 || !previous || !next) return 0;
  const canBeMissingMember = ({ batch }: DumpMessage): boolean =>
    batch?.numbers.includes(numbers[0]!) ?? true;
  return Number(canBeMissingMember(next)) - Number(canBeMissingMember(previous));
}

/** A pull request usually references an issue whose number is slightly below its own. */
function scoreReferences({ numbers, messages }: BatchRun): number {
  if (messages.length > numbers.length || numbers.length - messages.length > 1) return 0;
  const scores = messages.map(({ message }, index) => {
    const references = (message.match(/(?<=#|\/issues\/|\/pull\/)\d{1,9}\b/g) ?? []).slice(0, 20).map(Number);
    if (references.length === 0) return 0;
    const getLikelihood = (own: number): number =>
      Math.max(
        ...references.map((other) => (other <= own ? 1 / (own - other + 10) : 0.15 / (other - own + 100))),
      );
    const odds = getLikelihood(numbers.at(-1 - index)!) / getLikelihood(numbers.at(index - messages.length)!);
    return Math.max(-MAX_REFERENCE_SCORE, Math.min(MAX_REFERENCE_SCORE, Math.log(odds)));
  });
  return sumValues(scores);
}

/** Numbers increase with time. Only nearby batches are compared, because a file can concatenate several dumps. */
function scoreTrend(runs: readonly BatchRun[]): number {
  const maxima = runs.map(({ numbers }) => numbers.reduce((a, b) => Math.max(a, b)));
  const scores = maxima.flatMap((number, index) =>
    maxima.slice(index + 1, index + 1 + TREND_WINDOW).map((next) => Math.sign(number - next)),
  );
  return sumValues(scores);
}

const sumValues = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
