// Finds the text that a file has about each release. It shares nothing with the changelog reader, whose result it checks.
import { findMostCommon } from "#lib/model/collections.ts";
import { getReleaseLine, parseVersion } from "#lib/model/releases/versions.ts";

/** The lines of a file from one that names a version to the next such line. */
export interface Passage {
  /** Without a pre-release suffix. */
  version: string;
  /** The number of the first of `lines`, from 1. */
  lineNumber: number;
  lines: readonly string[];
}

const MAX_TITLE_LENGTH = 400;
const MAX_TITLE_WORD_COUNT = 8;
const MAX_LEADING_WORD_COUNT = 4;
const VERSION = /(?<![\d.])\d{1,4}(?:\.\d{1,4}){1,2}(?!\.?\d)/g;
const MARKED_TITLE = /^(?:#{1,4} |={1,4} |h\d\. |\s*<h[1-4]\b|\s*<release\b)/i;
/** An indented line, a quotation, a row, an anchor, an item that starts with a word, a link's definition or a sentence. */
const NO_PLAIN_TITLE = /^(?:\s\s|\t|[>|]|\d+[.)] |\[[[#]|\.\. | ?[-*+] (?!v?\d))|\]:|[a-z]\.$/;
/** "1.1 to 1.2" is about 1.2, and "1.1/2.1" is about both. */
const RANGE_SEPARATOR = /^[\w.-]{0,8} ?(?:to|and version|[-=]>|→|\.{2,3}) ?v?$/;
const LIST_SEPARATOR = /^ ?[,/&] ?v?$/;
const TITLE_WORD = /^(?:version|release\w*|change\w*|notes|what|new|in|for|to|from|upgrad\w+|migrat\w+)$/;
const MAJOR_UPGRADE =
  /^\W*(?:(?:upgrad|migrat)\w+ (?:guide:? )?(?:(?:from )?\S+ )?|from v?\d\S* )to (?:version )?v?(\d\d?)(?:\.x)?\s*$/i;
/** "Kettle 3 to Kettle 4". */
const NAMED_MAJOR_UPGRADE = /\b(?<name>\p{L}{2,30}) v?\d\d? to \k<name> v?(\d\d?)\s*$/u;
/** "Kettle 2" or "v2.x", which only in an upgrade guide is likely to be a release. */
const MAJOR_TITLE = /^\W*(?:(?!step|part|phase|option|example|stage|case)[\w.-]+ v?|v)(\d\d?)(?:\.x)?\s*$/i;
export const GUIDE_PATH = /upgrad|migrat|breaking/i;
const UNDERLINE = /^([-=~^*+#"])\1{2,}\s*$/;
const LINK_TARGET = /(?<=\])\([^()]*\)|https?:\S+/g;
/** After these words, a version is not the subject of the text below. */
const OTHER_SUBJECT =
  /\b(?:since|from|before|after|in(?<!(?:new|changes|changed) in)|than|support|python|ruby|node(?:js)?|go|php|java|rails|rust)\W+v?$/i;

const countWords = (text: string): number => text.match(/\p{L}{2,}/gu)?.length ?? 0;

/** The words before a title's first digit, without those that any title may have. */
const getSubject = (line: string): string =>
  (
    line
      .toLowerCase()
      .replace(/\d.*/, "")
      .match(/\p{L}{2,}/gu) ?? []
  )
    .filter((word) => !TITLE_WORD.test(word))
    .join(" ");

/** The versions that the line at `index` is a title for, if it is one. */
function findTitleVersions(lines: readonly string[], index: number, isGuide: boolean): string[] {
  const line = lines[index]!;
  if (line.length > MAX_TITLE_LENGTH || !/\d/.test(line)) return [];
  const isMarked = MARKED_TITLE.test(line) || UNDERLINE.test(lines[index + 1] ?? "");
  const startsBlock = !/\w/.test(lines[index - 1] ?? "");
  if (!isMarked && (!startsBlock || NO_PLAIN_TITLE.test(line))) return [];
  const text = line.replace(LINK_TARGET, "").replace(/\b_|_\b/g, "");
  const majorPatterns = isGuide ? [MAJOR_UPGRADE, NAMED_MAJOR_UPGRADE, MAJOR_TITLE] : [MAJOR_UPGRADE];
  const major = isMarked && majorPatterns.map((pattern) => pattern.exec(text)?.at(-1)).find(Boolean);
  if (major) return [`${major}.0`];
  const [first, second] = text.matchAll(VERSION);
  if (!first || countWords(text.slice(0, first.index)) > MAX_LEADING_WORD_COUNT) return [];
  if (!isMarked && countWords(text) > MAX_TITLE_WORD_COUNT) return [];
  const separator = second ? text.slice(first.index + first[0].length, second.index) : "";
  if (RANGE_SEPARATOR.test(separator) || (second && /\bbetween\b/i.test(text))) return [second![0]];
  if (OTHER_SUBJECT.test(text.slice(0, first.index))) return [];
  return LIST_SEPARATOR.test(separator) ? [first[0], second![0]] : [first[0]];
}

/** The version in a name such as `1.2.md`, `notes-1_2_3.txt` or `v2-migration.md`. */
export function findPathVersion(path: string): string | null {
  const numbers = path
    .split("/")
    .at(-1)!
    .match(/(?<![a-uw-z\d])\d{1,3}(?:[._-]\d{1,3}){0,2}(?!\d)/gi);
  const parts = numbers?.at(-1)!.split(/\D/);
  return parts ? parseVersion([...parts, "0", "0"].slice(0, 3).join(".")) : null;
}

/** The start of a title: its marks and its words before the first digit. */
const getTitleStart = (line: string): string | undefined =>
  /^(?:\D{2,40}?(?=v?\d)|(?=v?\d+\.\d+\S* [-(>]))/.exec(line)?.[0];

/** The marks or the underline's character of the heading at `index`. */
const getHeadingLevel = (lines: readonly string[], index: number): string | undefined =>
  /^#+ /.exec(lines[index]!)?.[0] ?? UNDERLINE.exec(lines[index + 1] ?? "")?.[1];

/** The index of the next heading before `end` that has the level of the one at `index`, or else `end`. */
function findSiblingIndex(lines: readonly string[], index: number, end: number): number {
  const level = getHeadingLevel(lines, index);
  if (level === undefined) return end;
  for (let next = index + 1; next < end; next++)
    if (/\w/.test(lines[next]!) && getHeadingLevel(lines, next) === level) return next;
  return end;
}

/** The lines after the title at `index`, up to `end` or a title that starts alike and has a version of another form. */
function readBody(lines: readonly string[], index: number, end: number): readonly string[] {
  const body = lines.slice(index + 1, end);
  const start = getTitleStart(lines[index]!);
  if (start === undefined || NO_PLAIN_TITLE.test(`${start}a`)) return body;
  const length = body.findIndex((line) => line.startsWith(start) && getTitleStart(line) === start);
  return length < 0 ? body : body.slice(0, length);
}

/** A file with no title is about `pathVersion`, if there is one. */
export function splitPassages(path: string, text: string, pathVersion = findPathVersion(path)): Passage[] {
  const lines = text.replace(/<!--[^]{0,5000}?-->/g, (comment) => comment.replace(/.+/g, "")).split(/\r?\n/);
  const isGuide = GUIDE_PATH.test(path);
  const titles = lines.flatMap((_, index) => {
    const versions = findTitleVersions(lines, index, isGuide).flatMap(
      (version) => parseVersion(version) ?? [],
    );
    return versions.length === 0 ? [] : { versions, index, subject: getSubject(lines[index]!) };
  });
  // In a file about one line of releases, a title with words of its own and another line is about a dependency.
  const isAboutDependency = ({ versions, subject }: (typeof titles)[number]): boolean =>
    subject !== "" && pathVersion !== null && getReleaseLine(versions[0]!) !== getReleaseLine(pathVersion);
  const usualSubject = findMostCommon(titles.map(({ subject }) => subject));
  if (!usualSubject || (usualSubject.count === 1 && titles.every(isAboutDependency)))
    return pathVersion === null ? [] : [{ version: pathVersion, lineNumber: 1, lines }];
  return titles.flatMap((title, position) => {
    const { versions, index, subject } = title;
    // Among many titles, one with other words is about another product.
    if (subject !== "" && subject !== usualSubject.value && usualSubject.count > 1) return [];
    if (usualSubject.count === 1 && isAboutDependency(title)) return [];
    const nextTitleIndex = titles[position + 1]?.index ?? lines.length;
    // A guide can continue with other subjects, under headings of the same level.
    const end = isGuide ? findSiblingIndex(lines, index, nextTitleIndex) : nextTitleIndex;
    const passage = { lineNumber: index + 2, lines: readBody(lines, index, end) };
    return versions.map((version) => ({ ...passage, version }));
  });
}
