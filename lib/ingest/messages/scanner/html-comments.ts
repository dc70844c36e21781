import { maskCodeSpans } from "./code-spans.ts";

const COMMENT_OPEN = "<!--";
const COMMENT_CLOSE = "-->";
const ITEM_OR_HEADING = /^ ?(?:[-*+]|#{1,6}) /;
const FENCE_MARKER = /^[ \t>]*(?:[-*+] +)?(`{3,}(?=[^`]*$)|~{3,})/;
const VERSION_HEADING = /^#{1,3} \D{0,40}\d+\.\d/;

/** Returns a search for the first matching line at or after `from`. Linear overall if `from` never decreases. */
function createForwardSearch(lines: readonly string[], pattern: RegExp): (from: number) => number {
  let matchIndex = -1;
  return (from) => {
    if (matchIndex < from)
      for (matchIndex = from; matchIndex < lines.length && !pattern.test(lines[matchIndex]!); matchIndex++);
    return matchIndex;
  };
}

type CommentSkipper = (start: number) => { text: string; nextIndex: number };

/** Whether a `<!--` in the middle of line `first` and a `-->` in line `last` delimit one comment. */
type SpanPredicate = (first: number, last: number) => boolean;

/** Returns a function that removes the HTML comments from line `start`, joining the lines that they span. */
export function createCommentSkipper(lines: readonly string[], isSpan?: SpanPredicate): CommentSkipper {
  const findBlankLine = createForwardSearch(lines, /^\s*$/);
  // As in CommonMark, a comment that starts mid-line must by default end in the same paragraph.
  isSpan ??= (first, last) => findBlankLine(first + 1) > last;
  const findClosingLine = createForwardSearch(lines, /-->/);

  return (start) => {
    let index = start;
    let line = lines[index] ?? "";
    if (!line.includes(COMMENT_OPEN)) return { text: line, nextIndex: start + 1 };
    let masked = maskCodeSpans(line);
    let text = "";
    let position = 0;
    let beginsLine = true;
    for (let openIndex; (openIndex = masked.indexOf(COMMENT_OPEN, position)) >= 0;) {
      const before = line.slice(position, openIndex);
      text += before;
      beginsLine &&= before.trim() === "";
      const closeIndex = line.indexOf(COMMENT_CLOSE, openIndex + 2);
      if (closeIndex >= 0) {
        position = closeIndex + COMMENT_CLOSE.length;
        continue;
      }
      const last = findClosingLine(index + 1);
      if (last >= lines.length || (!beginsLine && !isSpan(index, last))) {
        // Unescaped, an unclosed `<!--` would hide the rest of the text when rendered.
        position = openIndex;
        for (const piece of masked.slice(openIndex).split(COMMENT_OPEN).slice(1))
          text += `&lt;${line.slice(position + 1, (position += COMMENT_OPEN.length + piece.length))}`;
        break;
      }
      index = last;
      line = lines[last]!.slice(lines[last]!.indexOf(COMMENT_CLOSE) + COMMENT_CLOSE.length);
      masked = maskCodeSpans(line);
      position = 0;
    }
    return { text: text + line.slice(position), nextIndex: index + 1 };
  };
}

export function removeHtmlComments(markdown: string): string {
  if (!markdown.includes(COMMENT_OPEN)) return markdown;
  const lines = markdown.split("\n");
  const skipComments = createCommentSkipper(lines);
  const output: string[] = [];
  for (let index = 0; index < lines.length;) {
    const { text, nextIndex } = skipComments(index);
    output.push(text);
    index = nextIndex;
  }
  return output.join("\n");
}

/** Removes the HTML comments of a changelog file, including those of several paragraphs. Fenced code is unchanged. */
export function removeChangelogComments(markdown: string): string {
  if (!markdown.includes(COMMENT_OPEN)) return markdown;
  const lines = markdown.split("\n");
  const findItemOrHeading = createForwardSearch(lines, ITEM_OR_HEADING);
  const findOpeningLine = createForwardSearch(lines, /<!--/);
  // A literal `<!--` in one entry must not pair with an arrow, or with another comment's `-->`, in a later entry.
  const isSpan: SpanPredicate = (first, last) =>
    findItemOrHeading(first + 1) > last ||
    (findOpeningLine(first + 1) > last && lines[last]!.endsWith("-->"));
  const skipComments = createCommentSkipper(lines, isSpan);
  const output: string[] = [];
  let openFence: string | undefined;
  for (let index = 0; index < lines.length;) {
    const line = lines[index]!;
    const marker = FENCE_MARKER.exec(line)?.[1];
    // An unclosed fence ends at the next release.
    if (openFence && (marker?.startsWith(openFence) || VERSION_HEADING.test(line))) openFence = undefined;
    else openFence ??= marker;
    const { text, nextIndex } = openFence ? { text: line, nextIndex: index + 1 } : skipComments(index);
    output.push(text.trimEnd());
    index = nextIndex;
  }
  return output.join("\n");
}
