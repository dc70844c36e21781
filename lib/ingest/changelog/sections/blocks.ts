import MarkdownIt from "markdown-it";
import type { RootContent } from "mdast";
import { compactText } from "#lib/model/message-text.ts";
import { removeIndent } from "#lib/ingest/messages/scanner/fences.ts";
import { getSource, type EntryFields } from "#lib/ingest/changelog/formats/tree.ts";

/** A top-level block of a section. Each list item is a block. */
export interface Block {
  type: "heading" | "item" | "paragraph" | "table" | "code" | "other";
  /** Its Markdown, without an item's bullet or a heading's marks. */
  text: string;
  /** Set for a heading. */
  depth?: number;
  /** The "1." of an item in an ordered list. */
  marker?: string;
  /** This item starts a list, or a blank line separates it from the one above it. */
  isDetached?: boolean;
  /** A row of a table of commits that has a column for their types. */
  isCommitRow?: boolean;
  /** Set for an item that its format declares to be one entry. */
  entry?: EntryFields;
}

/** Entries are sliced from the source text, so only the block structure is parsed. */
const blockParser = new MarkdownIt({ html: true }).disable(["inline", "text_join"]);

/** By the type of a block's first token. */
const BLOCK_TYPES: Partial<Record<string, Block["type"]>> = {
  paragraph_open: "paragraph",
  table_open: "table",
  fence: "code",
  code_block: "code",
};
/** These have no text of their own. */
const SKIPPED_TOKENS = new Set(["bullet_list_open", "ordered_list_open", "hr", "reference_definition"]);
const BULLET = /^[-*+] +(?![-*] [-*])\S/;
const MARKER = /^ {0,3}(?:[-*+]|\d{1,9}[.)])(?:[ \t]{1,4}|$)/;
/** A line such as "FEATURES:" between two lists, which the parser would read as the end of the item above it. */
const ATTACHED_LABEL =
  /^(?=(?:\p{Lu}[\p{L} &/-]{1,40}:|\p{Lu}\p{L}{1,20} (?i:changes|fixes|features)|\*\*[^*\n]{1,60}\*\*:?)\n+ {0,4}[-*+] )(?<=^(?:[-*+] | {2}).*\n)/gmu;
/** A line that starts with a ticket directly below an item, which the parser would also read as that item's end. */
const ATTACHED_TICKET = /^#\d{1,9}: (?<=^(?:[-*+] | +\S).*\n#\d+: )/m;
/** These tags would make the parser read the following Markdown as HTML. */
const DETAILS_TAGS = /^(?=<\/?details|<summary)(?:<\/?details[^<>\n]*>)*(?:<summary>(.*))?$/gm;
/** The id that some documentation generators put after a heading, as in "Fixes [4-0-fixes]". */
const HEADING_ANCHOR = / \[(?=[^\]]*[-_])(?!.*break)[a-z\d_.-]{1,80}\]$/;
const FENCE = /^(`{3,}(?![^`]*`)|~{3,})/;
/** The parser would take a footnote of one word for a link definition. */
const FOOTNOTE_START = /^ {0,3}\[\^/;

/** The blocks of `nodes`. `resolveSource` is applied to their Markdown first. */
export function readTreeBlocks(
  nodes: readonly RootContent[],
  resolveSource: (markdown: string) => string,
): Block[] {
  const getText = (node: RootContent): string => resolveSource(compactText(getSource(node)));
  return nodes.flatMap((node): Block[] => {
    if (node.type === "heading")
      return [{ type: "heading", depth: node.depth, text: getText(node).replace(HEADING_ANCHOR, "") }];
    if (node.type !== "list") return readBlocks(getText(node));
    const items = node.children.map((item): Block => ({
      type: "item",
      text: getText(item).trim(),
      entry: item.data?.entry ?? {},
    }));
    return items.filter(({ text }) => text !== "");
  });
}

/** A `<summary>` titles the text below it. */
function convertDetailsTags(_: string, summary = ""): string {
  const title = summary.replace(/<[^<>]*>|\*\*/g, "").trim();
  return title && `\n**${title}**\n`;
}

/** Closes a fence that is left open before the next list item, so that it does not contain the remaining entries. */
function closeOpenFence(lines: string[]): string[] {
  let open: { marker: string; index: number } | undefined;
  for (const [index, line] of lines.entries()) {
    const marker = FENCE.exec(open ? line.replace(/^ {1,3}/, "") : line)?.[1];
    if (marker && !open) open = { marker, index };
    else if (open && marker?.startsWith(open.marker) && line.trim() === marker) open = undefined;
  }
  if (!open) return lines;
  const itemIndex = lines.findIndex((line, index) => index > open.index && BULLET.test(line));
  return lines.toSpliced(itemIndex < 0 ? lines.length : itemIndex, 0, open.marker);
}

/** Reads the structure of `markdown` from the parser's tokens. */
export function readBlocks(markdown: string): Block[] {
  // Generators indent some bullets by one space, but not the lines that continue them.
  const source = markdown
    .replace(DETAILS_TAGS, convertDetailsTags)
    .replace(/^ (?=[-*+] )/gm, "")
    .replace(ATTACHED_LABEL, "\n");
  const hasTicketItems = ATTACHED_TICKET.test(source) && !source.includes("```");
  const lines = closeOpenFence(
    (hasTicketItems ? source.replace(/^(?=#\d{1,9}: )/gm, "- ") : source).split("\n"),
  );
  const indexes = selectOutlineLines(lines);
  const outline = indexes.map((index) => lines[index]!.replace(FOOTNOTE_START, "")).join("\n");

  return blockParser.parse(outline, {}).flatMap(({ type, level, map, tag }): Block[] => {
    const isItem = type === "list_item_open";
    if (!map || level > Number(isItem) || SKIPPED_TOKENS.has(type)) return [];
    const blockLines = lines.slice(indexes[map[0]], indexes[map[1]]);
    if (isItem) return splitItems(blockLines);
    const text = blockLines.join("\n").trimEnd();
    if (type !== "heading_open") return [{ type: BLOCK_TYPES[type] ?? "other", text }];
    const title = text.replace(/^ *#+ +|\n *(?:=+|-+)$/g, "");
    // A sentence above a thematic break is not a heading.
    const isSentence = text.includes("\n") && (title.endsWith(".") || title.includes("\n"));
    return [
      isSentence
        ? { type: "paragraph", text: title }
        : { type: "heading", depth: Number(tag[1]), text: title },
    ];
  });
}

/**
 * The indexes of the lines to parse. A run of unindented list items is represented by its first line, so an entry
 * keeps the indented lines below it, however far its text is from the bullet.
 */
function selectOutlineLines(lines: readonly string[]): number[] {
  const lineIndexes: number[] = [];
  let isInList = false;
  for (const [index, line] of lines.entries()) {
    if (line === "") continue;
    const isBullet = BULLET.test(line);
    isInList &&= isBullet || /^ {2,}(?![`~]{3}|<)\S/.test(line);
    // One blank line represents a run of them.
    if (!isInList) lineIndexes.push(...(lines[index - 1] === "" ? [index - 1] : []), index);
    isInList ||= isBullet;
  }
  return lineIndexes;
}

function splitItems(lines: readonly string[]): Block[] {
  const marker = /^ *(\d{1,9}[.)])/.exec(lines[0] ?? "")?.[1];
  const items: string[][] = [];
  let indent = 0;
  for (const line of lines) {
    if (items.length === 0 || BULLET.test(line)) {
      indent = MARKER.exec(line)?.[0].length ?? 0;
      items.push([line.slice(indent)]);
    } else items.at(-1)!.push(removeIndent(line, indent));
  }
  return items.map((item, index) => ({
    type: "item",
    text: compactText(item.join("\n").trim()),
    marker,
    isDetached: index === 0 || items[index - 1]!.at(-1) === "",
  }));
}
