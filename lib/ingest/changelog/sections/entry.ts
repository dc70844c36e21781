import type { EntryContent } from "#lib/ingest/labels/index.ts";

/** One entry of a changelog. Its `text` has neither its tag nor the citations at its ends. */
export interface ParsedEntry extends EntryContent {
  /** The text with its citations. */
  written: string;
  /** The citations alone. These name the entry's own change, while one in a sentence may name any. */
  citations: string;
  author: string | null;
  /** The part of the project that its file or format assigns it to. */
  component: string | null;
  /** The list items that it was split from, or that it contains. Their ids lead to it. */
  itemTexts?: readonly string[];
}

const TAG = /^(?:\*\*)?\[([A-Z]{3,20}(?:\/[A-Z]{3,20}){0,3})\](?:\*\*)?:?\s+/;
const SIGS = /\s*\[SIG ([^[\]\n]{1,400})\]$/;
const HASH = String.raw`\x60?(?=[a-f]{0,63}\d)[\da-f]{7,64}\x60?`;
const NUMBER = String.raw`(?:[\w.-]{1,60}\/[\w.-]{1,60}|PR ?|GH)?\\?[#!-]\d{1,9}`;
const LINK_TARGET = String.raw`\([^()\s]{1,300}\)`;
const CITATION = [
  String.raw`\[\x60?(?:${NUMBER}|\d{1,9}|${HASH})\x60?\](?:${LINK_TARGET})?`,
  String.raw`(?<![\w&/-])(?:(?:PR ?|GH)?[#!]|GH-)\d{1,9}`,
  String.raw`(?<!\]\()<?https?:\/\/[^\s()<>]{1,200}\/(?:pull|pulls|issues|merge_requests|commit)\/\w{1,64}>?`,
  String.raw`(?<=[(\[])${HASH}(?=[)\]])`,
].join("|");
/** `by [ada](https://github.com/ada)`. */
const PROFILE_LINK = String.raw`(?<=by )\[[\w-]{1,40}\]\(https:\/\/[\w.]{1,60}\/[\w-]{1,40}\)`;
const PERSON = String.raw`${PROFILE_LINK}|\[@[\w\[\]-]{1,50}\]${LINK_TARGET}|(?<![\w/])@[\w-]{1,40}(?:\[bot\])?`;
const SEPARATOR = String.raw`[\s,;.&()[\]]|\b(?:closes|fixes|refs?|by|with|in|and|via|PR|issue|thanks)\b:?`;
const SUFFIX_TOKEN = new RegExp(`(${CITATION})|(${PERSON})|${SEPARATOR}`, "gi");
const SUFFIX_TOKEN_RUN = new RegExp(`(?:${CITATION}|${PERSON}|${SEPARATOR})+`, "gi");
const HAS_CITATION = new RegExp(`${CITATION}|\\/(?:pull|merge_requests|commit)\\/\\w`, "i");
/**
 * Changesets and towncrier can put the citations first. A link needs no colon, unless it is the subject of the sentence.
 * `(?=(…))\1` is an atomic group: it prevents backtracking.
 */
const CITATION_PREFIX = new RegExp(
  `^(?:(?=(${CITATION}|${HASH}))\\1,? ?){1,6}(?:Thanks (?:(?:${PERSON}),? ?){1,6}! )?(?:(?::|--?)\\s+|(?<=\\) )(?=[\`*]|\\[[^#]|(?-i:[A-Z])))`,
  "i",
);
/** After one of these words, a citation is part of the sentence. */
const NEEDS_OBJECT =
  /\b(?:in|of|from|by|to|see|with|and|for|since|on|as|reverts?|reverted|fix|fixes|fixed)\s*$/i;
/** The length of the end of a text that is searched first. */
const SUFFIX_WINDOW_LENGTH = 3000;
const MAX_TOKEN_LENGTH = 500;

export function hasCitation(text: string): boolean {
  return HAS_CITATION.test(text);
}

/** Whether `text` is only an address, which is not that of a change. */
export function isBareUrl(text: string): boolean {
  return /^<?https?:\/\/\S+$/.test(text) && !hasCitation(text);
}

/** Puts `label` before the words of the entry `text`, which is after the citations that open it. */
export function insertLabel(text: string, label: string): string {
  const [prefix = ""] = CITATION_PREFIX.exec(text) ?? [];
  return `${prefix.replace(/\) $/, "): ")}${label} ${text.slice(prefix.length)}`;
}

export function hasTag(text: string): boolean {
  return TAG.test(text);
}

/** Splits an entry into tags, text, citations and SIGs. `readsTags` enables a leading `[FEATURE]` tag. */
export function parseEntry(source: string, headings: readonly string[], readsTags: boolean): ParsedEntry {
  const [tag = "", tags] = (readsTags && TAG.exec(source)) || [];
  const [sigSuffix = "", sigs] = SIGS.exec(source.slice(-450)) ?? [];
  const written = source.slice(tag.length, source.length - sigSuffix.length);
  const [prefix = ""] = CITATION_PREFIX.exec(written) ?? [];
  const body = written.slice(prefix.length);
  // The citations end the entry, or else the paragraph above its list or example.
  const firstEnd = body.search(/\n(?:\n| *(?:[-*+] |```))/);
  const whole = splitCitationSuffix(body);
  const first = firstEnd < 0 ? whole : splitCitationSuffix(body.slice(0, firstEnd));
  const endsInList =
    /\n *[-*+] [^\n]*$/.test(body.slice(-SUFFIX_WINDOW_LENGTH)) && !sigs && !/\(.*@/.test(whole.suffix);
  const usesWhole = firstEnd < 0 || (whole.suffix !== "" && !endsInList);
  const { text, suffix } = usesWhole ? whole : { ...first, text: first.text + body.slice(firstEnd) };
  return {
    headings,
    tags: tags?.split("/") ?? [],
    sigs: sigs?.split(/, (?:and )?| and /) ?? [],
    text,
    written,
    citations: `${prefix} ${suffix}`.trim(),
    author: /(?:@|by \[(?=\w))([\w-]+(?:\[bot\])?)/.exec(prefix + suffix)?.[1] ?? null,
    component: null,
  };
}

/** The last run of adjacent tokens. Earlier runs are skipped without allocating their matches. */
function findLastTokens(text: string): RegExpExecArray[] {
  let [previousEnd, lastEnd] = [0, 0];
  while (SUFFIX_TOKEN_RUN.test(text)) [previousEnd, lastEnd] = [lastEnd, SUFFIX_TOKEN_RUN.lastIndex];
  if (lastEnd < text.length) return [];
  const tokens: RegExpExecArray[] = [];
  SUFFIX_TOKEN.lastIndex = previousEnd;
  for (let match; (match = SUFFIX_TOKEN.exec(text));) tokens.push(match);
  return tokens;
}

/** Splits off the run of citations, names and joining words that ends a text. */
function splitCitationSuffix(
  text: string,
  windowLength = SUFFIX_WINDOW_LENGTH,
): { text: string; suffix: string } {
  const offset = Math.max(0, text.length - windowLength);
  const lastMentionIndex = text.lastIndexOf("@");
  const tokens = findLastTokens(text.slice(offset));
  let start = text.length;
  let suffixStart = text.length;
  let bracketDepth = 0;
  let hasCitationToken = false;
  for (const { 0: token, 1: citation, index } of tokens.reverse()) {
    if (offset + index + token.length !== start) break;
    start = offset + index;
    bracketDepth += /^[)\]]$/.test(token) ? 1 : /^[([]$/.test(token) ? -1 : 0;
    if (bracketDepth < 0) break;
    hasCitationToken ||= citation !== undefined;
    const isBracket = /^[([]$/.test(token);
    const isByline = /^by$/i.test(token) && /^by \[?@/i.test(text.slice(start, start + 5));
    const before = text.slice(Math.max(0, start - 12), start);
    const isDetached =
      citation !== undefined &&
      (/^<?http/.test(token) ? /[.!)]\s+$/.test(before) : !NEEDS_OBJECT.test(before));
    if (!hasCitationToken || bracketDepth > 0 || !(isBracket || isByline || isDetached)) continue;
    suffixStart = start;
    // A generated `(#1, @author)` suffix ends the search: what precedes it is the author's text.
    if (isBracket && lastMentionIndex >= start) break;
  }
  // The run may continue before the window. Doubling keeps the total time linear.
  if (offset > 0 && start < offset + MAX_TOKEN_LENGTH) return splitCitationSuffix(text, windowLength * 2);
  const prose = text.slice(0, suffixStart).trimEnd();
  return { text: prose.replace(/[,;]$| [-–]$/, ""), suffix: text.slice(suffixStart) };
}
