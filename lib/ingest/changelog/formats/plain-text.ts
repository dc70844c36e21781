import { convertDatedLog } from "./dated-log.ts";
import { parseOutline } from "./markdown.ts";
import { rstFormat } from "./rst.ts";
import type { FormatContext, MarkupFormat } from "./tree.ts";

/** A longer line of an outline is a sentence, and therefore an entry. */
const MAX_OUTLINE_TITLE_LENGTH = 50;
/** Also captures the stars of the next line that is not blank, or "" at the end of the text. */
const OUTLINE_LINE = /^(\*{1,4}) (\S.*)(?=\n{0,9}(\*{1,4}(?= )|(?![^]))|)/gm;

/** Below an item with one star, two stars are a nested bullet, as in AsciiDoc. */
function convertDoubleStars(text: string): string {
  let isBelowItem = false;
  return text.replace(/^(?: ?\*\* |\S.?)/gm, (start) => {
    if (start.endsWith("** ")) return isBelowItem ? "  - " : "- ";
    isBelowItem = start === "* ";
    return start;
  });
}

/** GNU `NEWS` files are Emacs outlines: `* Release`, then `** Category`. */
function convertOutline(text: string): string {
  // `**` is only a bullet if it is indented, or if headings have marks of their own.
  if (!/^\*\* \S/m.test(text) || /^(?:={2,6}|#{2,6}) \w/m.test(text)) return convertDoubleStars(text);
  return text.replace(OUTLINE_LINE, (_, stars: string, title: string, nextStars?: string) => {
    const isSentence = title.length > MAX_OUTLINE_TITLE_LENGTH || title.endsWith(".");
    // A line with nothing below it titles nothing.
    const isLeaf = nextStars !== undefined && nextStars.length <= stars.length;
    return stars.length > 1 && (isSentence || isLeaf) ? `- ${title}` : `${"#".repeat(stars.length)} ${title}`;
  });
}

/** A version in a column of its own, beside the first item of its list. */
const VERSION_COLUMN = /^(v?\d[\d.]{2,12}) {1,9}(?=-- \p{L}.*\n(?:.*\n){0,5}?( {2,20})-- )/gmu;
/** A bullet of two dashes. With an address after it, it is the signature of a Debian changelog. */
const DOUBLE_DASH = /(?<=^|\n)( *)-- (?=\p{L})(?!.{0,100}@)/gu;
const TICKET_COLUMN = /^ +((?:#\d+ ){1,9}) (?=\S)/gm;

/** A list with a right-aligned column of ticket numbers instead of bullets, below indented labels. */
function convertTicketColumn(text: string): string {
  if (text.match(TICKET_COLUMN) === null || /^ *[-*] /m.test(text.slice(0, 2000))) return text;
  return text.replace(TICKET_COLUMN, "- $1- ").replace(/^ {1,8}([A-Z][a-z ]{2,30}:)$/gm, "\n$1\n");
}

/** Plain text often has the underlined titles and lists of reStructuredText, and Sphinx accepts `.txt` files. */
function convertToMarkdown(text: string, context: FormatContext): string {
  const outline = convertOutline(
    convertDatedLog(text).replace(VERSION_COLUMN, "$1\n$2").replace(DOUBLE_DASH, "$1-  "),
  );
  return rstFormat.convertToMarkdown(convertTicketColumn(outline), context);
}

export const plainTextFormat: MarkupFormat = {
  name: "plain text",
  matches: () => true,
  convertToMarkdown,
  parse: (text, context) => parseOutline(convertToMarkdown(text, context), context, { dedentsBodies: true }),
};
