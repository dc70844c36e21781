/** Offsets into a text. `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** A word, or an identifier such as `kube-proxy`, `no_new_privs` or `StatefulSet` with its parts. */
export interface Token extends Span {
  /** Lower case, without accents or separators: `kubeproxy`. */
  term: string;
  /** One element for a plain word. */
  parts: string[];
  /** Two dashes precede it. Such a token is also indexed under `getFlagTerm(term)`. */
  isFlag?: boolean;
  /** Set on the first token of a phrase that is one flag of several parts: the terms of all its tokens, joined. */
  flagName?: string;
}

/** Longer terms are truncated in both documents and queries, so a full commit hash still matches. */
const MAX_TERM_LENGTH = 32;
/** An identifier with more parts than this is indexed by its parts only. */
export const MAX_JOINED_PARTS = 8;

/** A language such as `C++` or `C#`, or else letters and digits, joined by `-`, `_` or a version's dots. */
const WORD =
  /[A-Za-z](?:\+\+|#(?![\p{L}\p{N}]))|[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:(?:[-_]|(?<=\d)\.(?=\d))[\p{L}\p{N}\p{M}]+)*/gu;
const PLAIN_WORD = /^[A-Z]?[a-z]+$/;
/** Scripts without spaces between words. Each letter is a part, so any substring can match. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
const PART_BOUNDARY = new RegExp(
  [
    "[-_]",
    // Two letters must precede a case change, so `iSCSI` and `IPv6` are not split.
    String.raw`(?<=[\p{L}\p{N}][\p{Ll}\p{N}])(?=\p{Lu})|(?<=\p{Lu}{2})(?=\p{Lu}\p{Ll}{2})`,
    // A name and its version, as in `go1.22.3`.
    String.raw`(?<=\p{L}{2})(?=\d+\.\d)`,
    `(?=${UNSPACED})|(?<=${UNSPACED})`,
  ].join("|"),
  "u",
);
/** Replacements for letters that NFKD does not decompose into a base letter and an accent. */
const FOLDED_LETTERS: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  þ: "th",
  ł: "l",
  ø: "o",
  đ: "d",
  ð: "d",
  ħ: "h",
  ı: "i",
  ς: "σ",
};

function normalizePart(part: string): string {
  return part
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^ -~]/g, (letter) => FOLDED_LETTERS[letter] ?? letter)
    .replace(/^v(?=\d+\.\d)/, "")
    .slice(0, MAX_TERM_LENGTH);
}

/** `parts` is empty if normalization removes all of `word`. */
export function splitWord(word: string): Pick<Token, "term" | "parts"> {
  const parts = PLAIN_WORD.test(word)
    ? [word.toLowerCase().slice(0, MAX_TERM_LENGTH)]
    : word.split(PART_BOUNDARY).map(normalizePart).filter(Boolean);
  return { term: parts.length === 1 ? parts[0]! : parts.join("").slice(0, MAX_TERM_LENGTH), parts };
}

export function forEachWord(
  text: string,
  visitWord: (word: string, start: number, hasDashes: boolean) => void,
): void {
  WORD.lastIndex = 0;
  for (let match = WORD.exec(text), end = -1; match; end = WORD.lastIndex, match = WORD.exec(text)) {
    const start = match.index;
    // Dashes directly after another word are punctuation.
    visitWord(match[0], start, text[start - 1] === "-" && text[start - 2] === "-" && end !== start - 2);
  }
}

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  forEachWord(text, (word, start, hasDashes) => {
    const { term, parts } = splitWord(word);
    const isFlag = hasDashes && parts.length <= MAX_JOINED_PARTS;
    if (parts.length > 0) tokens.push({ term, parts, start, end: start + word.length, isFlag });
  });
  return tokens;
}

/** Distinguishes the flag `--port` from the word `port`. */
export const getFlagTerm = (term: string): string => `--${term}`;
