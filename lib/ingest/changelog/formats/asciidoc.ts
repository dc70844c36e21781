// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- The declaration bundler loads only referenced files.
/// <reference path="./downdoc.d.ts" />
import downdoc from "downdoc";
import { removeChangelogComments } from "#lib/ingest/messages/scanner/html-comments.ts";
import { parseOutline } from "./markdown.ts";
import type { MarkupFormat } from "./tree.ts";

/** downdoc's patterns take more than linear time in the length of a line, so longer lines are wrapped. */
const LONG_LINE = /(?=.{1001})(?:.{1,1000} |.{1000})/g;
/** downdoc expands attributes recursively, so a definition that repeats a reference could grow exponentially. */
const REPEATING_ATTRIBUTE = /^:[^:\n]+: .*\{.*\{.*$/gm;
/** A column's `*` that follows no small repeat count. downdoc allocates an array of that length, or throws. */
const INVALID_COLUMN_COUNT = /(?<![=",; ]\d\d?)\*/g;

/** downdoc knows only the delimiters of four characters. */
const LONG_DELIMITER = /^([-=.*_+])\1{4,}$/gm;
/** downdoc writes an admonition block as an HTML list, whose content would not be read as Markdown. */
const ADMONITION_START = /<dl><dt><strong>(?:<a name="[^"]*"><\/a>)?\S+ ([^<\n]*)<\/strong><\/dt><dd>/g;

/** Whether the line at `offset` underlines a title, which is then about as long. */
function isUnderline(text: string, offset: number, length: number): boolean {
  const start = text.lastIndexOf("\n", offset - 2) + 1;
  const title = text.slice(start, offset - 1);
  return /^\w/.test(title) && Math.abs(title.length - length) <= 2 && (start < 2 || text[start - 2] === "\n");
}

function convertToMarkdown(text: string): string {
  const asciidoc = text
    .replace(LONG_DELIMITER, (line, character: string, offset: number) =>
      isUnderline(text, offset, line.length) ? line : character.repeat(4),
    )
    .replace(LONG_LINE, "$&\n")
    .replace(REPEATING_ATTRIBUTE, "")
    .replace(/^\[.*cols=.*/gm, (attributes) => attributes.replace(INVALID_COLUMN_COUNT, ""))
    .replaceAll("\\...", "...")
    .replace(/link:pass:\[([^[\]\s]+)\]/g, "link:$1")
    // The attribute that holds the URL is often defined in another file.
    .replace(/\{[\w-]+\}\/?\d+\[(#\d+)\]/g, "$1")
    // downdoc converts a link only if it is on one line.
    .replace(/(?<=\S)\[[^[\]\n]{1,200}\n[^[\]\n]{1,200}\]/g, (label) => label.replace(/\n */, " "))
    // A term with no description titles the list below it, which downdoc would nest in one item.
    .replace(/^([^\s*.:/-].{0,80})::$/gm, "\n*$1*\n")
    .replace(/^ +(?=\*+ |- )/gm, "");
  const markdown = downdoc(asciidoc, { attributes: { "markdown-line-break": "", quotes: "“ ”" } });
  return removeChangelogComments(
    markdown.replace(ADMONITION_START, "$1").replace(/<\/dd><\/dl>|<\/?mark>|<a name="[^"]*"><\/a>/g, ""),
  );
}

export const asciidocFormat: MarkupFormat = {
  name: "asciidoc",
  matches: (path) => /\.(?:adoc|asciidoc|asc)$/i.test(path),
  convertToMarkdown,
  parse: (text, context) => parseOutline(convertToMarkdown(text), context, { dedentsBodies: true }),
};
