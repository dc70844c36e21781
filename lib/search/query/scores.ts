/** A score for every doc; 0 means no match. Cached scores are shared between queries and must not be mutated. */
export type Scores = Float32Array;

export function countMatches(scores: Scores): number {
  let count = 0;
  for (let doc = 0; doc < scores.length; doc++) if (scores[doc]! > 0) count++;
  return count;
}

/** Sums the scores of the docs that every clause matches. */
export function intersectScores(clauses: readonly Scores[]): Scores {
  const total = clauses[0]!.slice();
  for (const scores of clauses.slice(1))
    for (let doc = 0; doc < total.length; doc++)
      if (total[doc]! > 0) total[doc] = scores[doc]! > 0 ? total[doc]! + scores[doc]! : 0;
  return total;
}

/** Sums the scores of the docs that any clause matches. */
export function sumScores(clauses: readonly Scores[]): Scores {
  const total = clauses[0]!.slice();
  for (const scores of clauses.slice(1))
    for (let doc = 0; doc < total.length; doc++) total[doc]! += scores[doc]!;
  return total;
}

/** Returns the `limit` best of the ascending `docs`, without sorting them all. Ties rank the newer doc first. */
export function rankTopDocs(docs: readonly number[], scores: Scores, limit: number): number[] {
  const selectTop = (): number[] => top.sort((a, b) => scores[b]! - scores[a]! || b - a).slice(0, limit);
  let top: number[] = [];
  let threshold = -Infinity;
  for (let index = docs.length - 1; limit > 0 && index >= 0; index--) {
    if (scores[docs[index]!]! <= threshold || top.push(docs[index]!) < 4 * limit) continue;
    top = selectTop();
    threshold = scores[top.at(-1)!]!;
  }
  return selectTop();
}
