// markdown-it parses in linear time. remark's parser is many times slower on ordinary messages, and quadratic on
// long lists and quotes. The tokens are converted to remark's syntax tree.
import MarkdownIt, { type Token } from "markdown-it";
import type { Root } from "mdast";
import { type TextStyle, convertTokens } from "./tokens-to-tree.ts";

export type { TextStyle };

/** Real messages stay far below these limits. They are counts, not timeouts, so the output is deterministic. */
const MAX_DEPTH = 40;
const MAX_TOKENS = 30_000;

export const WEB_URL = /^(?:https?:\/\/|mailto:)/i;
const RELATIVE_URL = /^[^:./#]*[./#]/;

export const parser = new MarkdownIt({ html: true, linkify: true, maxNesting: MAX_DEPTH + 2 });
// Any other destination stays literal text: `[x](javascript:…)`, and also `table[key](argument)`.
parser.validateLink = (url) => WEB_URL.test(url) || RELATIVE_URL.test(url);
parser.normalizeLinkText = (text) => text;
// `setup.py` and `k8s.io` are identifiers more often than host names.
parser.linkify.set({ fuzzyLink: false }).add("//", null);

const BEFORE_EMPHASIS = /^$|[\s([{"'“‘|\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}，。：]/u;
/** What follows a `*` in a path, a glob or a quoted string. Prose starts with none of these. */
const PATTERN_START = /^(?:[/.,:;=)\]}\\]|["'](?![\p{L}\p{N}]))/u;
const WORD_CONTINUATION = /^(?:[A-Za-z\d]|[./]\w)/;

function isIntendedEmphasis(tokens: readonly Token[], open: number, close: number): boolean {
  const getText = (index: number): string => (tokens[index]?.type === "text" ? tokens[index].content : "");
  const { markup } = tokens[open]!;
  if (!BEFORE_EMPHASIS.test(getText(open - 1).slice(-1)) || PATTERN_START.test(getText(open + 1)))
    return false;
  // Python's special names, such as `__init__`.
  if (markup === "__" && close === open + 2 && /^[a-z_]+$/.test(getText(open + 1))) return false;
  return markup.length === 2 || !WORD_CONTINUATION.test(getText(close + 1));
}

/**
 * Turns emphasis delimiters back into text unless they wrap whole words. Otherwise two wildcards in one
 * paragraph would parse as emphasis and disappear.
 */
function restoreLiteralDelimiters(tokens: readonly Token[]): void {
  const openIndexes: number[] = [];
  tokens.forEach((token, index) => {
    if (token.tag !== "em" && token.tag !== "strong") return;
    if (token.nesting === 1) return void openIndexes.push(index);
    const open = openIndexes.pop()!;
    if (isIntendedEmphasis(tokens, open, index)) return;
    for (const delimiter of [tokens[open]!, token])
      Object.assign(delimiter, { type: "text", nesting: 0, content: delimiter.markup });
  });
}

function isWithinLimits(parts: readonly Token[][]): boolean {
  let [depth, tokenCount] = [0, 0];
  const countToken = ({ nesting, children }: Token): boolean =>
    (depth += nesting) <= MAX_DEPTH && ++tokenCount <= MAX_TOKENS && (children?.every(countToken) ?? true);
  return parts.every((tokens) => tokens.every(countToken));
}

/**
 * Parses the parts of one message, or returns null if they exceed `MAX_DEPTH` or `MAX_TOKENS`. The limits apply
 * to all parts together, since otherwise each heading would multiply them.
 */
export function parseParts(parts: readonly string[], style: TextStyle): Root[] | null {
  const parsed = parts.map((part) => parser.parse(part, {}));
  for (const tokens of parsed)
    for (const { children } of tokens) if (children) restoreLiteralDelimiters(children);
  return isWithinLimits(parsed) ? parsed.map((tokens) => convertTokens(tokens, style)) : null;
}
