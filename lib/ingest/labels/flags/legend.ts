// A legend is a sentence such as "Breaking changes are marked with †", which defines a marker for one file.

const BREAKING_WORD =
  /(?<!non-)\bbreak(?:ing(?! change means)|s)?\b|incompatib|\bnot backwards?[ -]compatib/i;
const LEGEND_VERB =
  /\b(?:mark(?:ed|s)|prefix(?:ed)?|denote[sd]?|indicate[sd]?|highlight(?:ed|s)|flagged|tagged|label+ed|annotated|means|signif(?:y|ies)|written|shown)\b| = /i;
/** A short text in code, quotes or brackets, or a symbol. */
const MARKER =
  /`([^`\s\p{Ll}]{1,12})`|["“']([^\p{L}\s"“”']{1,4})["”']|(\[[^\s[\]]{1,10}\](?![([])|\([^\s()\p{Ll}\d]{1,4}\)|[†‡\p{Extended_Pictographic}]|:[a-z_]{1,30}:)/u;
/** One bold word is a scope, as in "**cart:** …". */
const BOLD_PHRASE = /(?<![^\s(])\*\*[^*\s]+\s[^*]+\*\*/;
const MAX_PREAMBLE_LENGTH = 4000;
const MAX_SENTENCE_LENGTH = 300;
/** A marker is within this many characters of either end of an entry's first paragraph. */
const MAX_MARKER_OFFSET = 40;

const normalizeText = (markdown: string): string => markdown.replace(/(?<=\])\([^()\s]*\)|\\|\uFE0F/g, "");

export type Legend = (entryText: string) => boolean;

/** Returns a test of whether an entry has the marker that `preamble` defines for breaking changes; null if it defines none. */
export function parseLegend(preamble: string): Legend | null {
  const sentences = preamble.slice(0, MAX_PREAMBLE_LENGTH).split(/(?<=\w\.)\s|\n(?=\n| {0,8}[-*+] )/);
  for (const sentence of sentences) {
    if (sentence.length > MAX_SENTENCE_LENGTH || !BREAKING_WORD.test(sentence) || !LEGEND_VERB.test(sentence))
      continue;
    if (/\bbold\b/i.test(sentence)) return (text) => BOLD_PHRASE.test(text.slice(0, MAX_PREAMBLE_LENGTH));
    const match = MARKER.exec(sentence.replace(/\\|\uFE0F/g, ""));
    const marker = match?.[1] ?? match?.[2] ?? match?.[3];
    if (marker) return (text) => hasMarker(text, marker);
  }
  return null;
}

/** Whether `text` is one sentence that only defines the marker. */
export function isLegend(text: string): boolean {
  return (
    /\b(?:changes|entries|items)\b.* (?:marked|prefixed|flagged) (?:with|by)\b/i.test(text.slice(0, 100)) &&
    !/\w\. /.test(text) &&
    parseLegend(text) !== null
  );
}

function hasMarker(text: string, marker: string): boolean {
  const paragraph = normalizeText(text.slice(0, MAX_PREAMBLE_LENGTH)).split("\n\n", 1)[0]!;
  const ends = ` ${paragraph.slice(0, MAX_MARKER_OFFSET)} ${paragraph.slice(-MAX_MARKER_OFFSET)} `;
  // A marker such as "!" or "*" is also punctuation, so it must be a word of its own.
  return /^[!-~]$/.test(marker) ? ends.includes(` ${marker} `) : ends.includes(marker);
}
