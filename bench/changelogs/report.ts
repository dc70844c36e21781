import type { PublishedEntry } from "./published-entries.ts";
import type { EntryMatch, Measure, Score } from "./score.ts";

const truncateText = (text: string): string =>
  text
    .replaceAll(/\(?https?:\/\/[^\s)[]+\)?/g, "")
    .replaceAll(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .slice(0, 150);

export const formatEntry = ({ location, label, text }: PublishedEntry): string =>
  `${location} [${label}] ${truncateText(text)}`;

function formatMeasure(name: string, { count, total, passes }: Measure): string {
  const percentage = total > 0 ? ` (${((100 * count) / total).toFixed(1)}%)` : "";
  return `${name} ${count}/${total}${percentage}${passes ? "" : " !"}`;
}

/** One line. A `!` follows each measure that misses its threshold. */
export function formatScore({ measures, passes, warnings }: Score): string {
  return [
    passes ? "PASS" : "FAIL",
    formatMeasure("shown", measures.shown),
    formatMeasure("breaking flagged", measures.breakingFlagged),
    formatMeasure("others flagged", measures.othersFlagged),
    formatMeasure("listed twice", measures.listedTwice),
    warnings.length > 0 ? "warning" : "no warning",
  ].join(" | ");
}

export function formatDetails(score: Score): string[] {
  const formatMatch = (match: EntryMatch): string =>
    `(${match.blocks[0]?.section ?? `coverage ${match.coverage.toFixed(2)}`}) ${formatEntry(match)}`;
  return [
    ...score.warnings,
    ...score.missed.map((match) => `missed ${formatMatch(match)}`),
    ...score.unflagged.map((match) => `unflagged ${formatMatch(match)}`),
    ...score.wronglyFlagged.map((match) => `wrongly flagged ${formatMatch(match)}`),
    ...score.duplicates.map(({ changelogChange, commitChange, score: pairScore }) => {
      const titles = [changelogChange, commitChange].map(({ id, title }) => `${id} ${truncateText(title)}`);
      return `listed twice (${pairScore > 1 ? "citation" : pairScore.toFixed(2)}) ${titles.join(" <=> ")}`;
    }),
    ...score.repeated.map((match) => `repeated (not scored) ${formatMatch(match)}`),
    ...score.unpublishedFlagged.map(({ text }) => `flagged, unpublished (not scored) ${truncateText(text)}`),
  ];
}
