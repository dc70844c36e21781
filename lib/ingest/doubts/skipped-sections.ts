import type { AssignedSection } from "#lib/ingest/changelog/assign-sections.ts";
import { DEPENDENCY_VERSIONS, DOWNLOADS } from "#lib/ingest/changelog/sections/skipped-blocks.ts";

const MIN_SKIPPED_BLOCK_COUNT = 10;
const MIN_SKIPPED_RATIO = 0.8;

/** The releases of whose sections most text was skipped. Generated tables and lists do not count. */
export function findMostlySkippedTags(sections: readonly AssignedSection[]): string[] {
  const sectionsByTag = Map.groupBy(sections, ({ isOwn, release }) => (isOwn ? release : null));
  return [...sectionsByTag].flatMap(([tag, group]) => {
    const contents = group.map(({ section }) => section.read());
    const skipped = contents
      .flatMap((content) => content.skipped)
      .filter(({ reason }) => reason !== DOWNLOADS && reason !== DEPENDENCY_VERSIONS);
    if (tag === null || skipped.length < MIN_SKIPPED_BLOCK_COUNT) return [];
    const skippedLength = skipped.reduce((sum, { text }) => sum + text.length, 0);
    const keptLength = contents
      .flatMap(({ introduction, entries }) => [introduction ?? "", ...entries.map(({ written }) => written)])
      .reduce((sum, text) => sum + text.length, 0);
    return skippedLength > (skippedLength + keptLength) * MIN_SKIPPED_RATIO ? tag : [];
  });
}
