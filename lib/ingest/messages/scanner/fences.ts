import { isNoneNote, parseNoteTag, type NoteTag } from "#lib/ingest/messages/note-keywords.ts";

export interface Fence {
  type: "fence";
  /** The source text, with a closing fence appended if it was missing. */
  source: string;
  info: string;
  content: string;
  /** Set for a note block. */
  tag: NoteTag | null;
}

type FenceLine = Record<"prefix" | "marker" | "info", string>;

type FenceMatch = { fence: Fence; nextIndex: number; trailingText?: string };

const FENCE_LINE = /^([ \t>]{0,40}(?:(?:[-*+]|\d{1,3}[.)]) {1,4})?)(`{3,}|~{3,})/;

function parseFenceLine(line: string): FenceLine | null {
  const match = FENCE_LINE.exec(line);
  return match && { prefix: match[1]!, marker: match[2]!, info: line.slice(match[0].length).trim() };
}

function isClosingFence(opening: FenceLine, line: FenceLine | null): boolean {
  return line !== null && line.info === "" && line.marker.startsWith(opening.marker);
}

/** A note block inside a block quote belongs to another change, so it has no tag. */
function getNoteTag({ prefix, info }: FenceLine): NoteTag | null {
  if (prefix.includes(">")) return null;
  // A lower-case "none" is also the language tag that disables syntax highlighting.
  const isNone = isNoneNote(info) && !/^[a-z]+$/.test(info);
  return parseNoteTag(info) ?? (isNone ? { meaning: "none", text: "" } : null);
}

/** Returns the text before a closing fence on the same line, as in "Fixed a leak.```". */
function getTextBeforeClosingMarker(text: string, marker: string): string | null {
  const line = text.trimEnd().slice(0, -marker.length);
  return text.trimEnd().endsWith(marker) && !line.includes(marker) ? line : null;
}

export function removeIndent(line: string, width: number): string {
  return line.slice(Math.min(width, line.length - line.trimStart().length));
}

/** Parses the fenced block that `openingLine` opens, or returns null. `lines[start]` is the line after it. */
export function readFence(openingLine: string, lines: readonly string[], start: number): FenceMatch | null {
  const opening = parseFenceLine(openingLine);
  if (!opening) return null;
  const { prefix, marker, info } = opening;
  const tag = getNoteTag(opening);
  if (!tag && marker.startsWith("`") && info.includes("`")) return null;

  if (tag && info.includes(marker)) {
    const [content = "", ...after] = tag.text.split(marker);
    const fence: Fence = { type: "fence", source: openingLine, info, content, tag };
    return { fence, nextIndex: start, trailingText: after.join(marker).trim() };
  }

  const { end, isClosed, lastLine } = (tag ? findNoteEnd : findCodeEnd)(opening, lines, start);
  let content = lines.slice(start, end).concat(lastLine ?? []);
  let nextIndex = end + Number(isClosed);
  if (tag?.text) content = [tag.text, ...content];
  if (tag && !isClosed) {
    // An unclosed block that means "none" ends at that word, and the following lines are description.
    const inlineLineCount = tag.text ? 1 : 0;
    const noteLineCount =
      tag.meaning === "none" ? inlineLineCount : content.findIndex((line) => line.trim() !== "") + 1;
    if (tag.meaning === "none" || isNoneNote(content[noteLineCount - 1] ?? "")) {
      content = content.slice(0, noteLineCount);
      nextIndex = start + noteLineCount - inlineLineCount;
    }
  }
  const closing = isClosed ? [] : [prefix.replace(/[^>\t]/g, " ") + marker];
  const source = [openingLine, ...lines.slice(start, nextIndex), ...closing].join("\n");
  const text = content.map((line) => removeIndent(line, prefix.length)).join("\n");
  return { fence: { type: "fence", source, info, content: text, tag }, nextIndex };
}

/** `end` is the index of the closing line, whose text before the marker is `lastLine`. */
type FenceEnd = { end: number; isClosed: boolean; lastLine?: string };

function findCodeEnd(opening: FenceLine, lines: readonly string[], start: number): FenceEnd {
  const isQuoted = opening.prefix.includes(">");
  let end = start;
  for (; end < lines.length && (!isQuoted || lines[end]!.trimStart().startsWith(">")); end++) {
    const fenceLine = parseFenceLine(lines[end]!);
    if (!fenceLine || fenceLine.prefix.trim().length > opening.prefix.trim().length) continue;
    if (isClosingFence(opening, fenceLine)) return { end, isClosed: true };
    // A note fence ends an unclosed code block. Inside a longer fence, it is a quoted example.
    if (fenceLine.marker === opening.marker && fenceLine.prefix === "" && parseNoteTag(fenceLine.info)) break;
  }
  return { end, isClosed: false };
}

function findNoteEnd(opening: FenceLine, lines: readonly string[], start: number): FenceEnd {
  let inExample = false;
  let end = start;
  for (; end < lines.length; end++) {
    const fenceLine = parseFenceLine(lines[end]!);
    if (fenceLine && getNoteTag(fenceLine)) break;
    if (isClosingFence(opening, fenceLine)) {
      if (!inExample) return { end, isClosed: true };
      inExample = false;
    } else if (fenceLine) {
      inExample ||= fenceLine.marker === opening.marker && /^[\w-]+$/.test(fenceLine.info);
    } else if (!inExample) {
      const lastLine = getTextBeforeClosingMarker(lines[end]!, opening.marker);
      if (lastLine !== null) return { end, isClosed: true, lastLine };
    }
  }
  return { end, isClosed: false };
}
