import { createLazyValue } from "#lib/model/collections.ts";
import { findAdvisoryIds } from "#lib/ingest/labels/advisories.ts";
import type { JoinedEntry, MatchableChange } from "#lib/ingest/changelog/types.ts";
import { createCandidateIndex } from "./scoring/candidate-index.ts";
import { createSimilarityFinder } from "./scoring/similarity.ts";
import { createEntrySummary } from "./terms.ts";

/** Bounds the copies of an entry that is one of several on its backport, and resembles none of the originals. */
const MAX_FALLBACK_ORIGINALS = 5;
const MAX_REPETITIONS = 5;

/** Adds each backport's entries to its originals, which lists show in its place. */
export function addBackportEntries(
  entriesByChange: ReadonlyMap<MatchableChange, readonly JoinedEntry[]>,
  changes: readonly MatchableChange[],
): Map<MatchableChange, JoinedEntry[]> {
  const byId = new Map(changes.map((change) => [change.id, change]));
  const findSimilarChanges = createSimilarityFinder();
  const result = new Map(entriesByChange.entries().map(([change, entries]) => [change, [...entries]]));
  for (const [{ backportOf }, entries] of entriesByChange) {
    if (backportOf.length === 0) continue;
    const originals = backportOf.flatMap((id) => byId.get(id) ?? []);
    const getIndex = createLazyValue(() => createCandidateIndex(originals, null));
    const getCitedTexts = createLazyValue(
      () =>
        new Set(
          originals.flatMap((original) => entriesByChange.get(original) ?? []).map(({ written }) => written),
        ),
    );
    // A pre-release and its stable release repeat one entry.
    const isOneEntry =
      entries.length <= MAX_REPETITIONS && entries.every(({ key }) => key === entries[0]!.key);
    // Several entries on a backport of several changes are one for each change.
    const selectOriginals = (entry: JoinedEntry): MatchableChange[] => {
      if (originals.length === 1 || isOneEntry) return originals;
      if (getCitedTexts().has(entry.written)) return [];
      const [best] = [...findSimilarChanges(createEntrySummary(entry.text), getIndex())].sort(
        ([, a], [, b]) => b.score - a.score,
      );
      return best ? [best[0]] : originals.slice(0, MAX_FALLBACK_ORIGINALS);
    };
    for (const entry of entries)
      for (const original of selectOriginals(entry))
        if (!entriesByChange.has(original) || !isAboutBackport(entry, original))
          result.getOrInsert(original, []).push(entry);
  }
  return result;
}

/** A line such as "Backport #12" says nothing that the original's own entry lacks. */
function isAboutBackport({ text }: JoinedEntry, { number }: MatchableChange): boolean {
  const [, cited] = /\b(?:back-?port|cherry[- ]?pick)\w*(?: of)? \[?#(\d+)/i.exec(text) ?? [];
  return cited === String(number) && findAdvisoryIds(text).length === 0;
}
