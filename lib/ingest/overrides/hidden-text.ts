import { matchReferences, resolveReference } from "#lib/model/forges/references.ts";
import { getWordKey } from "#lib/ingest/changelog/join/similar-texts.ts";
import { SHORT_HASH_LENGTH } from "#lib/ingest/sources/commit.ts";
import type { Change, Repository } from "#lib/model/records.ts";

export const HIDDEN_PLACEHOLDER = "[hidden]";

/** A shorter title or note line could be a substring of unrelated text. */
const MIN_QUOTE_LENGTH = 8;
const COMMIT_HASH = /\b[\da-f]{7,64}\b/g;
const LIST_ITEM = /^\s*(?:[-*+]|\d{1,9}[.)]) /;
const HEADING = /^(#{1,6}) /;

/** Whether a text cites only hidden changes, both hidden and visible ones, only visible ones, or no change. */
type CitationStatus = "hidden" | "mixed" | "visible" | "none";

export function createCitationClassifier(
  hidden: readonly Change[],
  visible: readonly Change[],
  repository: Repository | null,
): (text: string) => CitationStatus {
  const getKeys = ({ number, commit, commits }: Change): unknown[] => [
    number,
    ...[commit, ...commits].map((hash) => hash?.slice(0, SHORT_HASH_LENGTH)),
  ];
  const hiddenKeys = new Set(hidden.flatMap(getKeys));
  // A key that both have, such as a batch's commit, does not identify a hidden change.
  const visibleKeys = new Set(visible.flatMap(getKeys));
  return (text) => {
    const keys = [
      ...Array.from(matchReferences(text)).flatMap(([reference]) => {
        const target = resolveReference(reference, repository);
        return target && (target.repository === null || repository === null) ? target.number : [];
      }),
      ...Array.from(text.matchAll(COMMIT_HASH), ([hash]) => hash.slice(0, SHORT_HASH_LENGTH)),
    ];
    const citesHidden = keys.some((key) => hiddenKeys.has(key) && !visibleKeys.has(key));
    if (keys.some((key) => visibleKeys.has(key))) return citesHidden ? "mixed" : "visible";
    return citesHidden ? "hidden" : "none";
  };
}

/** The title, note and entries of a change. */
function getSummaries({ title, note, entries }: Change): string[] {
  return [title, note.text ?? "", ...entries.map(({ text }) => text)].filter(Boolean);
}

/** The summary lines that only hidden changes have, longest first. */
export function collectQuotes(hidden: readonly Change[], visible: readonly Change[]): string[] {
  const getLines = (change: Change): string[] =>
    getSummaries(change).flatMap((text) => text.split("\n").map((line) => line.trim().replace(/\.$/, "")));
  const quotes = new Set(hidden.flatMap(getLines)).difference(new Set(visible.flatMap(getLines)));
  return [...quotes]
    .filter((quote) => quote.length >= MIN_QUOTE_LENGTH && /\p{L}/u.test(quote) && !quote.startsWith("```"))
    .sort((a, b) => b.length - a.length);
}

export function redactQuotes(text: string, quotes: readonly string[]): string {
  return quotes.reduce((result, quote) => result.replaceAll(quote, HIDDEN_PLACEHOLDER), text);
}

interface TextBlock {
  type: "heading" | "item" | "paragraph";
  /** A block contains the following blocks of greater depth. Headings have a negative depth. */
  depth: number;
  /** Includes trailing blank lines. */
  text: string;
}

function splitBlocks(markdown: string): TextBlock[] {
  const blocks: TextBlock[] = [];
  let isInFence = false;
  let startsBlock = true;
  for (const line of markdown.split(/(?<=\n)/)) {
    const [previous, isBlank] = [blocks.at(-1), line.trim() === ""];
    const level = HEADING.exec(line)?.[1]!.length;
    const type = level ? "heading" : LIST_ITEM.test(line) ? "item" : "paragraph";
    const isFence = /^\s*(?:```|~~~)/.test(line);
    // A fenced example belongs to the block above it.
    const continues = isInFence || isFence || isBlank || (type === "paragraph" && !startsBlock);
    if (previous && continues) previous.text += line;
    else blocks.push({ type, depth: level ? level - 7 : line.search(/\S|$/), text: line });
    if (isFence) isInFence = !isInFence;
    startsBlock = isBlank || type === "heading" || line.trimStart().startsWith("|");
  }
  return blocks;
}

/** Removes each block that `isHidden` selects, the blocks nested in it, and headings that become empty. */
export function removeBlocks(
  markdown: string,
  isHidden: (text: string, type: TextBlock["type"]) => boolean,
): string {
  const kept: TextBlock[] = [];
  const blocks = splitBlocks(markdown);
  for (let index = 0; index < blocks.length;) {
    const block = blocks[index++]!;
    if (!isHidden(block.text, block.type)) {
      kept.push(block);
      continue;
    }
    const introducesList = block.type === "paragraph" && block.text.trimEnd().endsWith(":");
    const isNested = ({ type, depth }: TextBlock): boolean =>
      depth > block.depth || (introducesList && type === "item" && depth === block.depth);
    while (index < blocks.length && isNested(blocks[index]!)) index++;
    const nextDepth = blocks[index]?.depth ?? -Infinity;
    while (kept.at(-1)?.type === "heading" && nextDepth <= kept.at(-1)!.depth) kept.pop();
    const last = kept.at(-1);
    if (last && blocks[index - 1]!.text.endsWith("\n\n")) last.text = `${last.text.trimEnd()}\n\n`;
  }
  if (kept.length === blocks.length) return markdown;
  return kept.reduce((result, { text }) => result + text, "").trimEnd();
}

const STOP_WORDS = new Set(
  `about add added adding after allow also and are before bug can change changed close closed could feat
  feature fix fixed fixing for from has have here implement improve improved into introduce its longer make
  more new not now release remove removed should support that the their there these this update updated use
  using version was were when where which will with without you your`
    .split(/\s+/)
    .map(stemWord),
);
/** One shared word is evidence only if it has this length and no visible change uses it. */
const MIN_RARE_WORD_LENGTH = 5;

function stemWord(word: string): string {
  return word.replace(/(?<=.{3}[^s])s$/, "");
}

function extractWords(text: string): Set<string> {
  const words = getWordKey(text).match(/\p{L}[\p{L}\p{N}]{2,}/gu);
  return new Set(words?.map(stemWord)).difference(STOP_WORDS);
}

/**
 * Tests whether a text without citations describes one of `hidden`. It must share more words with a hidden
 * change's summary than with any of `visible`: half of that summary and at least two, or one rare word.
 */
export function createDescriptionMatcher(
  hidden: readonly Change[],
  visible: readonly Change[],
): (text: string) => boolean {
  if (hidden.length === 0) return () => false;
  const hiddenSummaries = hidden.flatMap(getSummaries).map(extractWords);
  const visibleSummaries = visible.flatMap(getSummaries).map(extractWords);
  const isRare = (word: string): boolean =>
    word.length >= MIN_RARE_WORD_LENGTH && !visibleSummaries.some((summary) => summary.has(word));
  return (text) => {
    const words = extractWords(text);
    return hiddenSummaries.some((summary) => {
      const shared = summary.intersection(words);
      return (
        (shared.size >= Math.max(2, summary.size / 2) || shared.values().some(isRare)) &&
        visibleSummaries.every((other) => other.intersection(words).size < shared.size)
      );
    });
  };
}
