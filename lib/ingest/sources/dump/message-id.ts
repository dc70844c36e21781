import type { SourceChange } from "#lib/ingest/source-change.ts";
import { removeHtmlComments } from "#lib/ingest/messages/scanner/html-comments.ts";
import { computeShortHash } from "#lib/model/message-text.ts";

/** A heading, rule or code fence from a pull request template. */
const HEADING = /^(?:#{1,6} .*|\*\*[^*]*\*\*:?|-{3,}|`{3}.*)$/;

/**
 * The id of a message without a number. Stray text can follow the message, so only the batch, the title and the
 * first line of prose are hashed. The prefix `m` distinguishes the id from a number.
 */
export function createMessageId({ batch, title, body }: SourceChange): string {
  return `m${computeShortHash([batch?.id, collapseWhitespace(title), getFirstProseLine(body)].join("\n"))}`;
}

export function collapseWhitespace(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

export function getFirstProseLine(body: string): string {
  for (const [line] of removeHtmlComments(body).matchAll(/.+/g)) {
    const text = collapseWhitespace(line);
    if (text && !HEADING.test(text)) return text;
  }
  return "";
}
