import { parser } from "./parse.ts";

const BLOCK_STARTS = new Set(["paragraph_open", "list_item_open", "html_block", "hr"]);

export interface TextBlock {
  /** The source, with the blank lines that follow it. */
  text: string;
  /** Set only for a heading. */
  depth?: number;
}

/** Splits Markdown into headings, paragraphs and list items. Code, a table or a quotation stays with the text above it. */
export function splitBlocks(markdown: string): TextBlock[] {
  const lines = markdown.split(/(?<=\n)/);
  const starts: { line: number; depth?: number }[] = [];
  for (const { type, tag, level, map } of parser.parse(markdown, {})) {
    if (!map || level > (type === "list_item_open" ? 1 : 0) || type.endsWith("list_open")) continue;
    const depth = type === "heading_open" ? Number(tag.slice(1)) : undefined;
    const isAttachment = !depth && !BLOCK_STARTS.has(type);
    if (starts.length === 0) starts.push({ line: 0, depth });
    else if (!isAttachment || starts.at(-1)!.depth) starts.push({ line: map[0], depth });
  }
  return starts.map(({ line, depth }, index) => ({
    text: lines.slice(line, starts[index + 1]?.line).join(""),
    depth,
  }));
}
