import { maskProse } from "#lib/ingest/labels/flags/clauses.ts";

/** In a guide, "Add a provider" is an instruction, so only these forms announce an addition. */
const FEATURE_TITLE = /^\*\*(?:(?:New|Added|Improved|Support for) [^*]*|[^*]* added)\*\* (?!```)/;
const FEATURE_SENTENCE =
  /\b(?:adds support|introduces|(?:has|have) been added|(?:is|are) added|(?:now|also) (?:supports?|implements?)|you can now)\b/i;
/** With one of these words, a topic may also ask something of the reader. */
const STEP_WORD =
  /\b(?:must|should|needs? to|ha(?:ve|s) to|requir\w+|only|no longer|any ?more|remov\w+|drop\w*|renam\w+|replac\w+|deprecat\w+|break\w*|incompatib\w+|migrat\w+|upgrad\w+|instead|defaults?|changed|mandatory|used to|legacy|if you|your)\b/i;
const MAX_OPENING_LENGTH = 500;

/** Whether `text`, a topic or an item of an upgrade guide, announces an addition and nothing else. */
export function announcesOnlyFeature(text: string): boolean {
  const start = text.slice(0, MAX_OPENING_LENGTH).replace(/\s+/g, " ");
  if (!FEATURE_TITLE.test(start) && !FEATURE_SENTENCE.test(start.split(/\. /, 1)[0]!)) return false;
  return !STEP_WORD.test(maskProse(text).replaceAll("\n", " "));
}
