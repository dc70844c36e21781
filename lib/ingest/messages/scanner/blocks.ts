import { createCommentSkipper } from "./html-comments.ts";
import { readFence, type Fence } from "./fences.ts";
import { parseHeading, type Heading } from "./headings.ts";
import { parseNoteTag } from "#lib/ingest/messages/note-keywords.ts";

/** A line or fenced block of a body, with only the Markdown structure that separates prose from code. */
export type Block =
  { type: "line" | "indented-code"; source: string } | { type: "comment"; source: "" } | Heading | Fence;

const LIST_ITEM = /^ {0,3}(?:[-*+]|\d{1,9}[.)])\s/;
const INDENTED = /^(?: {4}| {0,3}\t)/;

export function createLineBlock(source: string): Block {
  return { type: "line", source };
}

export function isBlank(block: Block): boolean {
  return block.source.trim() === "";
}

/** Returns the offset of a note fence that opens at the end of a line of prose, or -1. */
function findTrailingNoteFence(line: string): number {
  const start = line.indexOf("```");
  const tag = start > 0 ? parseNoteTag(line.slice(start + 3).trim()) : null;
  return tag && tag.text === "" && !/[>`]/.test(line.slice(0, start)) ? start : -1;
}

export function scanBlocks(body: string): Block[] {
  const lines = body.split(/\r\n?|\n/);
  const skipComments = createCommentSkipper(lines);
  const blocks: Block[] = [];
  let inList = false;
  let inParagraph = false;
  let index = 0;

  function pushFence(openingLine: string): boolean {
    const fenceMatch = readFence(openingLine, lines, index);
    if (!fenceMatch) return false;
    blocks.push(fenceMatch.fence);
    if (fenceMatch.trailingText) blocks.push(createLineBlock(fenceMatch.trailingText));
    index = fenceMatch.nextIndex;
    inParagraph = false;
    return true;
  }

  function pushText(text: string): void {
    if (pushFence(text)) return;
    const fenceStart = findTrailingNoteFence(text);
    blocks.push(createLineBlock(fenceStart < 0 ? text : text.slice(0, fenceStart)));
    inParagraph = true;
    if (fenceStart >= 0) pushFence(text.slice(fenceStart));
  }

  while (index < lines.length) {
    const line = lines[index++] ?? "";
    if (line.trim() === "") {
      blocks.push(createLineBlock(""));
      inParagraph = false;
      continue;
    }
    if (pushFence(line)) continue;
    if (!inParagraph && !inList && INDENTED.test(line) && !line.trimStart().startsWith("<!--")) {
      blocks.push({ type: "indented-code", source: line });
      continue;
    }
    inList = LIST_ITEM.test(line) || (inList && (inParagraph || /^\s/.test(line)));

    let text = line;
    if (line.includes("<!--")) ({ text, nextIndex: index } = skipComments(index - 1));
    const heading = parseHeading(text);
    if (heading) {
      blocks.push(heading);
      inParagraph = false;
      if (heading.role !== "other" && /^(?:-{3,}|={3,})\s*$/.test(lines[index] ?? "")) index++;
      if (heading.rest !== "") pushText(heading.rest);
    } else if (text.trim() === "") blocks.push({ type: "comment", source: "" });
    else pushText(text);
  }
  return blocks;
}
