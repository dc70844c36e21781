import { type Duplicate, type ListedChange, findDuplicates } from "./duplicates.ts";
import { type GuideBlock, parseGuide } from "./guide-blocks.ts";
import type { PublishedEntry } from "./published-entries.ts";
import { findCitations, measureCoverage, tokenizeText } from "./text.ts";

/** What a user sees of one upgrade. */
export interface CommandOutput {
  markdown: string;
  stderr: string;
  /** From `--all --format json`. */
  changes: ListedChange[];
  /** The error message, if a command failed. */
  error?: string;
}

export interface EntryMatch extends PublishedEntry {
  coverage: number;
  /** The blocks that show the entry, best first. Empty if it is not shown. */
  blocks: GuideBlock[];
}

export interface Measure {
  count: number;
  total: number;
  passes: boolean;
}

export interface Score {
  measures: Record<"shown" | "breakingFlagged" | "othersFlagged" | "listedTwice", Measure>;
  passes: boolean;
  warnings: string[];
  missed: EntryMatch[];
  unflagged: EntryMatch[];
  wronglyFlagged: EntryMatch[];
  duplicates: Duplicate[];
  /** Entries that are in several items with the same start. They are reported, and are in no measure. */
  repeated: EntryMatch[];
  /** Flagged items that show no published entry. They are reported, and are in no measure. */
  unpublishedFlagged: GuideBlock[];
}

const MIN_COVERAGE = 0.8;
/** A block this far below the best coverage shows a similar entry, not this one. */
const COVERAGE_TOLERANCE = 0.1;
/** Only the start of a long topic is compared, because a guide may split it into several items. */
const MAX_COMPARED_WORDS = 60;
/** Text of this length above a nested list is only its title. */
const MAX_LABEL_WORDS = 6;

function matchText(entry: PublishedEntry, text: string, blocks: readonly GuideBlock[]): EntryMatch {
  const words = tokenizeText(text).slice(0, MAX_COMPARED_WORDS);
  const ranked = blocks
    .map((block) => ({ block, coverage: measureCoverage(words, block.words) }))
    .sort((a, b) => b.coverage - a.coverage || a.block.words.length - b.block.words.length);
  const coverage = ranked[0]?.coverage ?? 0;
  const threshold = Math.max(MIN_COVERAGE, coverage - COVERAGE_TOLERANCE);
  const matches = ranked.filter((match) => match.coverage >= threshold);
  return { ...entry, coverage, blocks: matches.map(({ block }) => block) };
}

const isFlagged = ({ blocks }: EntryMatch): boolean => blocks.some((block) => block.isFlagged);

/** A guide may list the nested items of an entry one by one. The entry then scores as the worst of them. */
function matchEntry(entry: PublishedEntry, blocks: readonly GuideBlock[]): EntryMatch {
  const whole = matchText(entry, entry.text, blocks);
  const [label, ...items] = entry.text.split(/\n\s+[-*+] /);
  if (whole.blocks.length > 0 || items.length < 2 || tokenizeText(label!).length > MAX_LABEL_WORDS)
    return whole;
  const parts = items.map((item) => matchText(entry, item, blocks));
  if (parts.some((part) => part.blocks.length === 0)) return whole;
  return parts.find((part) => isFlagged(part) !== (entry.label === "breaking")) ?? parts[0]!;
}

function isRepeated({ blocks }: EntryMatch): boolean {
  const starts = blocks.filter(({ isItem }) => isItem).map(({ text }) => text.split(/ \(\[|\n\n/)[0]);
  return new Set(starts).size < starts.length;
}

const requireAtLeast = (percent: number, count: number, total: number): Measure => ({
  count,
  total,
  passes: 100 * count >= percent * total,
});
const requireAtMost = (percent: number, count: number, total: number): Measure => ({
  count,
  total,
  passes: 100 * count <= percent * total,
});

export function scoreGuide(entries: readonly PublishedEntry[], output: CommandOutput): Score {
  const blocks = parseGuide(output.markdown);
  const matches = entries.map((entry) => matchEntry(entry, blocks));
  const breaking = matches.filter(({ label }) => label === "breaking");
  // An entry that cites the same change as a breaking entry may be flagged or not.
  const breakingCitations = findCitations(breaking.map(({ text }) => text).join("\n"));
  const others = matches.filter(
    ({ label, text }) => label === "other" && findCitations(text).isDisjointFrom(breakingCitations),
  );

  const missed = matches.filter((match) => match.blocks.length === 0);
  const unflagged = breaking.filter((match) => !isFlagged(match));
  const wronglyFlagged = others.filter((match) => match.blocks[0]?.isFlagged);
  const duplicates = findDuplicates(output.changes);
  const measures = {
    shown: requireAtLeast(95, matches.length - missed.length, matches.length),
    breakingFlagged: requireAtLeast(95, breaking.length - unflagged.length, breaking.length),
    othersFlagged: requireAtMost(10, wronglyFlagged.length, others.length),
    listedTwice: requireAtMost(2, duplicates.length, output.changes.length - duplicates.length),
  };
  const matchedBlocks = new Set(matches.flatMap((match) => match.blocks));
  return {
    measures,
    passes: output.error === undefined && Object.values(measures).every(({ passes }) => passes),
    warnings: [...new Set(output.stderr.match(/^Warning\b.*/gim))],
    missed,
    unflagged,
    wronglyFlagged,
    duplicates,
    repeated: matches.filter(isRepeated),
    unpublishedFlagged: blocks.filter(
      (block) => block.isItem && block.isFlagged && !matchedBlocks.has(block),
    ),
  };
}
