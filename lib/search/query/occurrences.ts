import { SPAN_STEPS } from "#lib/search/format.ts";
import type { TermEntry } from "#lib/search/store.ts";
import type { Scores } from "./scores.ts";

/** The positions of a term or phrase, by doc. `spans` is a flat list of start and end pairs. */
export type Occurrences = Map<number, { weight: number; spans: number[] }>;

/** Decodes only the docs with a positive score in `candidates`, since a common word occurs in most docs. */
export function readOccurrences(entries: readonly TermEntry[], candidates: Scores): Occurrences {
  const occurrences: Occurrences = new Map();
  for (const { docs, weights, boost, positions } of entries) {
    for (let index = 0, offset = 0; index < docs.length; index++, offset += positions![offset]! + 1) {
      const doc = docs[index]!;
      if (candidates[doc] === 0) continue;
      const spans: number[] = [];
      for (let step = 1, occurrence = 0; step <= positions![offset]!; step++) {
        occurrence += positions![offset + step]!;
        const start = Math.floor(occurrence / SPAN_STEPS);
        spans.push(start, start + (occurrence % SPAN_STEPS) + 1);
      }
      addOccurrence(occurrences, doc, weights[index]! * boost, spans);
    }
  }
  return occurrences;
}

export function addOccurrence(occurrences: Occurrences, doc: number, weight: number, spans: number[]): void {
  const existing = occurrences.get(doc);
  if (!existing) occurrences.set(doc, { weight, spans });
  else
    occurrences.set(doc, { weight: Math.max(existing.weight, weight), spans: existing.spans.concat(spans) });
}

/** Joins each span of `first` with the spans of `second` that start at its end. */
export function joinAdjacent(first: Occurrences, second: Occurrences): Occurrences {
  const joined: Occurrences = new Map();
  for (const [doc, left] of first) {
    const right = second.get(doc);
    if (!right) continue;
    const startsByEnd = new Map<number, number[]>();
    for (let index = 0; index < left.spans.length; index += 2) {
      const end = left.spans[index + 1]!;
      startsByEnd.set(end, [...(startsByEnd.get(end) ?? []), left.spans[index]!]);
    }
    const spans: number[] = [];
    for (let index = 0; index < right.spans.length; index += 2)
      for (const start of new Set(startsByEnd.get(right.spans[index]!)))
        spans.push(start, right.spans[index + 1]!);
    if (spans.length > 0) joined.set(doc, { weight: Math.min(left.weight, right.weight), spans });
  }
  return joined;
}
