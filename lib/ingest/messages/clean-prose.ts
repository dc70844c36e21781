import { nameToEmoji } from "gemoji";
import { scanBlocks } from "./scanner/blocks.ts";
import { maskCodeSpans } from "./scanner/code-spans.ts";

const SHORTCODE = /(?<![^\s(*_]):([a-z\d_+-]{1,40}):(?![\w:/])/g;
/** Commit messages are wrapped at 72 to 80 columns. A line that had room for the next word ends on purpose. */
const MIN_WRAP_COLUMN = 68;
const MAX_WRAP_COLUMN = 82;
/** A line with fewer words is not prose. */
const SIX_WORDS = /^(?:[^ ]* ){5}/;
/** The first word of a line that continues a sentence: no list item, heading, quote, table row or `Key:` label. */
const CONTINUATION = /^(?![\w-]+: |\d+[.)] |```)[\p{L}\p{N}("'`]\S*/u;

/** Applies `editLines` to each run of lines of `markdown` that is outside code blocks. */
function editProse(markdown: string, editLines: (lines: string[]) => string[]): string {
  if (!/```|~~~|^(?: {4}|\t)/m.test(markdown)) return editLines(markdown.split("\n")).join("\n");
  const codeLines = new Set(
    scanBlocks(markdown).flatMap(({ type, source }) => (/fence|code/.test(type) ? source.split("\n") : [])),
  );
  const runs: { isCode: boolean; lines: string[] }[] = [];
  for (const line of markdown.split("\n")) {
    const isCode = codeLines.has(line);
    if (runs.at(-1)?.isCode !== isCode) runs.push({ isCode, lines: [] });
    runs.at(-1)!.lines.push(line);
  }
  return runs.flatMap(({ isCode, lines }) => (isCode ? lines : editLines(lines))).join("\n");
}

/** Replaces each shortcode outside code, such as `:warning:`, with its emoji, as the forges do. */
export function replaceShortcodes(markdown: string): string {
  if (markdown.search(SHORTCODE) < 0) return markdown;
  const replaceInLine = (line: string): string => {
    const masked = maskCodeSpans(line);
    return line.replace(SHORTCODE, (shortcode, name: string, offset: number) =>
      masked[offset] === ":" && Object.hasOwn(nameToEmoji, name) ? nameToEmoji[name]! : shortcode,
    );
  };
  return editProse(markdown, (lines) => lines.map(replaceInLine));
}

/** Joins the lines of each hard-wrapped paragraph of a commit message. */
export function unwrapLines(markdown: string): string {
  if (!markdown.includes("\n")) return markdown;
  return editProse(markdown, (lines) => {
    const output: string[] = [];
    for (const [index, line] of lines.entries()) {
      const previous = lines[index - 1] ?? "";
      const mayBeWrapped =
        previous.length <= MAX_WRAP_COLUMN && previous.length + line.length >= MIN_WRAP_COLUMN;
      const word = mayBeWrapped && CONTINUATION.exec(line.trimStart())?.[0];
      const isWrapped =
        word &&
        previous.length + 1 + word.length > MIN_WRAP_COLUMN &&
        !/^[#|]/.test(previous) &&
        SIX_WORDS.test(previous);
      output.push(isWrapped ? `${output.pop()} ${line.trimStart()}` : line);
    }
    return output;
  });
}
