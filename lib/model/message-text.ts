import { hash } from "node:crypto";
import { memoize, memoizeLatest } from "./collections.ts";

/** LF line ends and no trailing spaces, so that the result does not depend on how a file was saved. */
export function normalizeLines(text: string): string {
  if (!text.includes("\r") && !/\n(?<=[^\S\n]\n)/.test(text)) return text.trimEnd();
  const lines = text.split("\n").map((line) => line.trimEnd());
  const joined = lines.join("\n").trimEnd();
  return joined.includes("\r") ? normalizeLines(joined.replaceAll("\r", "\n")) : joined;
}

/** Drops blank lines at both ends, but keeps the first line's indentation, which Markdown reads. */
export function trimBlankLines(text: string): string {
  let start = 0;
  while (text[start] === "\n") start++;
  return text.slice(start).trimEnd();
}

/**
 * Copies `text`, so that V8 stores it at one byte a character where it can. A slice of a file with one character outside
 * Latin-1 takes two, which makes patterns, case conversion and serialization slower.
 */
export function compactText(text: string): string {
  return Buffer.from(text).toString();
}

/** The first line that is not blank. */
export function getFirstLine(text: string): string {
  const trimmed = text.trimStart();
  const end = trimmed.indexOf("\n");
  return end < 0 ? trimmed : trimmed.slice(0, end);
}

/** The first line that is not blank, and what follows it. */
export function splitFirstLine(text: string): [line: string, rest: string] {
  const line = getFirstLine(text);
  return [line, trimBlankLines(text.trimStart().slice(line.length))];
}

/** Returns the offset of each line that matches `line`. */
export function findLineStarts(text: string, line: RegExp): number[] {
  return Array.from(text.matchAll(new RegExp(line, "gm")), (match) => match.index);
}

/** The matches of the sticky `pattern` at the starts of lines. A global pattern would be tried at every offset. */
export function matchLines(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  let offset = 0;
  do {
    pattern.lastIndex = offset;
    const match = pattern.exec(text);
    if (match) matches.push(match);
    offset = text.indexOf("\n", match ? pattern.lastIndex : offset) + 1;
  } while (offset > 0);
  return matches;
}

const ADDRESS = String.raw`(?:mailto:)?[\p{L}\p{N}_.+%'[\]=-]{1,100}@[\p{L}\p{N}][\p{L}\p{N}.-]{0,250}`;
const ANY_ADDRESS = new RegExp(
  String.raw` ?(?:<${ADDRESS}(?:\(none\))?>|\(${ADDRESS}\)|<?(?<![^\s<,;:("])${ADDRESS})`,
  "gu",
);
/** `Name <address>`, which is a person's address in any context. In `ssh <user@host>` there is no domain. */
const NAMED_ADDRESS = new RegExp(
  String.raw`(?:<| <|\n[ \t]{0,20}<)(?=[^@>]{1,100}@[^>]{1,250}\.\p{L}{2})${ADDRESS}>`,
  "gu",
);
/** `Signed-off-by: …`, or any `Key: Name <address>`, also when quoted or listed, with the lines that it wraps on to. */
const TRAILER =
  /^[ \t>*-]{0,12}(?:[a-z][a-z -]{0,30}[ -](?:by|to):|[a-z][a-z-]{0,30}-by\b|(?:authors?|committer|reviewers?|b?cc|from|to):|[a-z][\w-]{0,40}: [^<\n]{0,100}<[^\s<>]{1,320}>$).*(?:\n(?:[ \t]+\S.*|<?\S+@\S+$)){0,20}/gim;

/** Precedes the `@` of a mention or of a package's scope, and never that of an `ADDRESS`. */
const BEFORE_MENTION = /[\s(`*"/]/;

const removeAddresses = (lines: string): string =>
  lines.replace(ANY_ADDRESS, "").replace(/\n[ \t]*(?=\n|$)/g, "");

/** Cached, because an author ends many commits with the same trailers. */
const cleanParagraph = memoizeLatest(24, (paragraph: string): string => {
  const rest = paragraph.replace(NAMED_ADDRESS, "");
  return rest.includes("@") ? rest.replace(TRAILER, removeAddresses) : rest;
});

export function removeTrailerAddresses(text: string): string {
  // No trailer spans a blank line, and the patterns are slow, so only the paragraphs with an address are searched.
  let [result, offset] = ["", 0];
  for (let index = text.indexOf("@"); index >= 0; index = text.indexOf("@", Math.max(offset, index + 1))) {
    if (BEFORE_MENTION.test(text.charAt(index - 1))) continue;
    const start = text.lastIndexOf("\n\n", index) + 1;
    const end = text.indexOf("\n\n", index) + 1 || text.length;
    result += text.slice(offset, start) + cleanParagraph(text.slice(start, end));
    offset = end;
  }
  return result + text.slice(offset);
}

/** Normalises line ends and removes e-mail addresses. Every reader applies this to its messages. */
export function cleanMessage(text: string): string {
  return trimBlankLines(removeTrailerAddresses(normalizeLines(text)));
}

/** Some people give their address as their name. */
export function cleanAuthor(name: string): string | null {
  return name.replace(/^@?([^@<]*).*/s, "$1").trim() || null;
}

export function computeShortHash(text: string): string {
  return hash("sha256", text).slice(0, 11);
}

const DAY_MS = 86_400_000;
const END_OF_YEAR_9999 = Date.UTC(10_000);
/** `toISOString` is too slow to call for every commit. */
const formatDay = memoize((day: number) => new Date(day * DAY_MS).toISOString().slice(0, 10));

/** ISO 8601 in UTC, to the second; null for a time that the format cannot hold. */
export function formatTimestamp(milliseconds: number): string | null {
  if (!(milliseconds >= 0 && milliseconds < END_OF_YEAR_9999)) return null;
  const seconds = Math.floor((milliseconds % DAY_MS) / 1000);
  const formatUnit = (unit: number): string => String(Math.floor(seconds / unit) % 60).padStart(2, "0");
  return `${formatDay(Math.floor(milliseconds / DAY_MS))}T${formatUnit(3600)}:${formatUnit(60)}:${formatUnit(1)}Z`;
}

/** Compares by code unit, so that the order is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
