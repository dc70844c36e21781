import { compareVersions } from "#lib/model/versions/index.ts";
import { findDate, findNamedVersion, parseReleaseHeading } from "./release-heading.ts";
import type { ReleasePredicate } from "./tree.ts";

/** A heading, or a line that may be one. `start` and `end` are offsets into the Markdown. */
export interface HeadingLine {
  start: number;
  end: number;
  depth: number;
  text: string;
}

interface VersionLine extends HeadingLine {
  version: string;
  /** The indentation and the words before the version, without numbers and dates. */
  shape: string;
  /** Its version has a tag or, in a project without tags, it has a date. */
  isConfirmed: boolean;
}

/** A short line with two numbers, at or near the margin. */
const VERSION_LINE = /^(?=.{3,120}$)(?!\[[^\]]*\]:)( {0,4}(?! ).{0,70}?(?:\d\.\d|[ v]\d{1,4}:?$).*)/gm;
/** The short first line of a paragraph, with a year. */
const DATED_LINE = /\n\n((?!#+ )(?=.{0,100}\d{4})[\w#[].{0,100})$/gm;
/** A paragraph's first line, at the end of a text. */
const PRECEDING_LINE = /\n\n(.{8,80}\n)$/;
const DATE_WORD =
  /\d+(?:st|nd|rd|th)?|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}\b/g;
const MIN_SERIES_LENGTH = 3;
const MIN_DIVIDING_COUNT = 10;
/** Some releases have no tag. Those before the first tag do not count. */
const MIN_CONFIRMED_RATIO = 1 / 3;
/** The releases of parallel lines interleave, so not every version is lower than the one above it. */
const MIN_ORDERED_RATIO = 2 / 3;
/** A table of contents has the same versions as the headings, within a small part of the file. */
const MIN_SPAN_RATIO = 1 / 3;

/**
 * Finds the release headings that `parseReleaseHeading` does not recognize, from the versions that they name.
 * The text of each result is rewritten to a form that it does recognize.
 *
 * @param headings The headings of `markdown`, in order.
 * @param isRelease Undefined if the project has no release tags.
 */
export function inferReleaseHeadings(
  markdown: string,
  headings: readonly HeadingLine[],
  isRelease: ReleasePredicate | undefined,
): HeadingLine[] {
  const readLines = (lines: readonly HeadingLine[]): VersionLine[] =>
    lines.flatMap((line) => readVersionLine(line, isRelease));
  const { recognized = [], others = [] } = Object.groupBy(headings, ({ text }) =>
    parseReleaseHeading(text)?.version ? "recognized" : "others",
  );
  const headingStarts = new Set(headings.map(({ start }) => start));
  const findLines = (pattern: RegExp): HeadingLine[] =>
    Array.from(markdown.matchAll(pattern), ({ 0: { length }, 1: text = "", index }) => {
      return { start: index + length - text.length, end: index + length, depth: 0, text };
    }).filter(({ start }) => !headingStarts.has(start));

  const candidates = readLines(others);
  const dated = findLines(DATED_LINE).filter(
    ({ text }) => parseReleaseHeading(text.replace(/^#+/, ""))?.date,
  );
  const singles = [...candidates, ...readLines(dated)].sort((a, b) => a.start - b.start);
  const siblings = isRelease ? selectSiblings(singles, recognized) : [];
  if (dividesText(recognized, markdown.length)) return siblings;

  // A heading below the release headings is a topic, whichever version it names.
  const maxDepth = recognized.reduce((maximum, { depth }) => Math.max(maximum, depth), 0) || Infinity;
  const series = selectSeries(
    candidates.filter(({ depth }) => depth <= maxDepth),
    recognized,
    markdown.length,
  );
  if (series.length > 0) return [...series, ...siblings];
  // Most of these lines are entries, so they count only if they outnumber the headings.
  const unmarked = selectSeries(readLines(findLines(VERSION_LINE)), recognized, markdown.length);
  if (unmarked.length <= recognized.length) return siblings;
  return [...siblings, ...unmarked.map((line) => includeDateLine(line, markdown))];
}

function readVersionLine(line: HeadingLine, isRelease: ReleasePredicate | undefined): VersionLine | [] {
  const named = findNamedVersion(line.text);
  if (!named) return [];
  const { version, before, heading } = named;
  const words = before
    .toLowerCase()
    .replace(DATE_WORD, "")
    .replace(/(?<=\S)\W+/g, "");
  const isConfirmed = isRelease?.(version) ?? findDate(line.text) !== null;
  return { ...line, text: heading, version, shape: `${line.depth} ${words}`, isConfirmed };
}

/** Whether `headings` are many, and leave no part of the text that is long enough for another series. */
function dividesText(headings: readonly HeadingLine[], textLength: number): boolean {
  const offsets = [0, ...headings.map(({ start }) => start), textLength];
  const isShort = (offset: number, index: number): boolean =>
    offset - (offsets[index - 1] ?? 0) < textLength * MIN_SPAN_RATIO;
  return headings.length >= MIN_DIVIDING_COUNT && offsets.every(isShort);
}

/** Extends a heading over the line above it, if that has the release's date. */
function includeDateLine(line: HeadingLine, markdown: string): HeadingLine {
  const [, above = ""] = PRECEDING_LINE.exec(markdown.slice(Math.max(0, line.start - 90), line.start)) ?? [];
  if (findDate(above) === null) return line;
  return { ...line, start: line.start - above.length, text: `${line.text} (${above.trim()})` };
}

const getVersion = ({ text }: HeadingLine): string => parseReleaseHeading(text)!.version!;

/** The candidates that are unmarked or at the depth of the next recognized heading, for releases that no such heading names. */
function selectSiblings(
  candidates: readonly VersionLine[],
  recognized: readonly HeadingLine[],
): VersionLine[] {
  if (candidates.length === 0 || recognized.length === 0) return [];
  const versions = new Set(recognized.map(getVersion));
  let nextIndex = 0;
  return candidates.flatMap((candidate) => {
    const { start, version, isConfirmed } = candidate;
    while (nextIndex < recognized.length - 1 && recognized[nextIndex]!.start < start) nextIndex++;
    const { depth } = recognized[nextIndex]!;
    const isSibling = isConfirmed && (candidate.depth === depth || candidate.depth === 0);
    return isSibling && versions.size < versions.add(version).size ? { ...candidate, depth } : [];
  });
}

/** The longest run of lines with one shape that names more releases than `recognized` does, in version order. */
function selectSeries(
  candidates: readonly VersionLine[],
  recognized: readonly HeadingLine[],
  textLength: number,
): VersionLine[] {
  if (candidates.length < MIN_SERIES_LENGTH) return [];
  const recognizedVersions = new Set(recognized.map(getVersion));
  const isSeries = (lines: readonly VersionLine[]): boolean => {
    const confirmed = new Set(lines.flatMap(({ isConfirmed, version }) => (isConfirmed ? version : [])));
    const newCount = confirmed.difference(recognizedVersions).size;
    if (newCount < Math.max(MIN_SERIES_LENGTH, confirmed.size / 2)) return false;
    const oldest = confirmed.values().reduce((a, b) => (compareVersions(b, a) === -1 ? b : a));
    const taggableCount = lines.filter(({ version }) => compareVersions(version, oldest) !== -1).length;
    if (newCount < taggableCount * MIN_CONFIRMED_RATIO) return false;
    if (lines.at(-1)!.start - lines[0]!.start < textLength * MIN_SPAN_RATIO) return false;
    // The lines of an index have no notes between them.
    const gapCount = lines.slice(1).filter(({ start }, index) => start > lines[index]!.end + 2).length;
    if (gapCount * 2 < lines.length) return false;
    const orders = lines
      .slice(1)
      .map(({ version }, index) => compareVersions(lines[index]!.version, version));
    return [1, -1].some(
      (sign) => orders.filter((order) => order === sign).length >= orders.length * MIN_ORDERED_RATIO,
    );
  };
  const groups = [...Map.groupBy(candidates, ({ shape }) => shape).values()];
  return groups.filter(isSeries).sort((a, b) => b.length - a.length)[0] ?? [];
}
