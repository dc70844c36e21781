import { cleanMessage } from "#lib/model/message-text.ts";
import { asciidocFormat } from "./asciidoc.ts";
import { markdownFormat } from "./markdown.ts";
import { plainTextFormat } from "./plain-text.ts";
import { rstFormat } from "./rst.ts";
import type { MarkupFormat, PullLinkFormatter } from "./tree.ts";

/** Plain text matches every file. */
export const MARKUP_FORMATS: readonly MarkupFormat[] = [
  asciidocFormat,
  rstFormat,
  markdownFormat,
  plainTextFormat,
];

/** Also replaces a no-break space after a bullet or a heading's marks, where no syntax accepts one. */
export function normalizeText(text: string): string {
  const clean = cleanMessage(text.replace(/^\uFEFF/, ""));
  return clean.includes("\u00A0") ? clean.replace(/^( *(?:[-*+]|#+|=+|\d+\.))\u00A0/gm, "$1 ") : clean;
}

/** Converts `source` from the markup language that `path` implies. */
export function convertToMarkdown(path: string, source: string, formatPullLink: PullLinkFormatter): string {
  const text = normalizeText(source);
  const format = MARKUP_FORMATS.find(({ matches }) => matches(path, text))!;
  return format.convertToMarkdown(text, { path, formatPullLink });
}
