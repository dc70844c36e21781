import { memoize } from "#lib/model/collections.ts";
import type { Change } from "#lib/model/records.ts";
import { WORD, isCompound, isFlag, getNameKey } from "./name-keys.ts";

const CODE = /```[^]*?```|`[^`]+`|(?<!\w)["'][\w./-]{1,100}["']/g;
const URL_PATTERN = /\bhttps?:\/\/[^\s)>]+/g;
/** Such as `<user-name>`, which the user substitutes. */
const PLACEHOLDER = /<[a-z]+(?:-[a-z]+)+>/g;
const NAME_INDICATOR = /^(?:\(|=| (?:flag|field|option|parameter|setting|feature|function|gate|key)s?\b)/;
/** Prose joins words in these ways too: "read-only", "client/server". */
const MAY_BE_PROSE = /^[A-Za-z][a-z]*(?:[-/][a-z]+)?$/;
const API_VERSION = /(?<=^|\/)[\w.-]+\/v\d\w*/;
export const CAPITALIZED = /^[A-Z][a-z]+$/;
const FIRST_SENTENCE = /^[^]{0,300}?(?=\.\s+[A-Z`]|\n\s*\n|$)|^[^]{0,300}/;
const SENTENCE_END = /(?:^|[.:!?\]\n-])[\s*'"]*$/;

export interface NameOccurrence {
  change: Change;
  name: string;
  key: string;
  /** The offset in the text. */
  index: number;
  /** Its syntax, code formatting or context identifies it as a name. */
  isMarked: boolean;
  isInFirstSentence: boolean;
  /** The name that a flag is set to, as in `--enable=FastCheckout`. */
  value?: string;
}

/** `spec.cart.maxItems` also names `cart.maxItems` and `maxItems`. A flag has no parts. */
function getNameParts(word: string): string[] {
  const parts = word.split(/[./]+/);
  if (parts.length === 1 || isFlag(word)) return [];
  const isNamePart = (part: string): boolean => isCompound(part) && !part.includes("-");
  if (word.includes("/")) return [...(API_VERSION.exec(word) ?? []), ...parts.filter(isNamePart)];
  return [parts.slice(-2).join("."), ...parts.filter((part) => isCompound(part) || part === parts.at(-1))];
}

/** Memoized because words repeat throughout a history. */
const getCandidateNames = memoize((word: string) =>
  [word, ...getNameParts(word)].map((name) => ({ name, key: getNameKey(name) })),
);

const stripNonNames = (markdown: string): string =>
  markdown
    .replace(URL_PATTERN, " ")
    .replace(PLACEHOLDER, " ")
    .replace(/\\(?=[_*-])/g, "");

/** A note's first sentence, which states its subject. */
export const getFirstSentence = (markdown: string): string =>
  FIRST_SENTENCE.exec(stripNonNames(markdown))![0];

/** The words of a change's note or, if it has none, of its title. */
export function findOccurrences(change: Change): NameOccurrence[] {
  const text = stripNonNames(change.note.text ?? change.title);
  const sentenceEnd = FIRST_SENTENCE.exec(text)![0].length;
  const codeSpans = [...text.matchAll(CODE)];
  const occurrences: NameOccurrence[] = [];
  let spanIndex = 0;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    while (codeSpans[spanIndex] && codeSpans[spanIndex]!.index + codeSpans[spanIndex]![0].length <= index)
      spanIndex++;
    const before = text.slice(Math.max(0, index - 6), index);
    const after = text.slice(index + word.length, index + word.length + 60);
    const flagValue = isFlag(word) ? /^[= ]([\w-]+)/.exec(after)?.[1] : undefined;
    const value = flagValue && isCompound(flagValue) ? flagValue : undefined;
    const isMarked =
      !MAY_BE_PROSE.test(word) ||
      (CAPITALIZED.test(word) && !SENTENCE_END.test(before)) ||
      (codeSpans[spanIndex]?.index ?? Infinity) < index ||
      NAME_INDICATOR.test(after);
    const isCalledFlag =
      before.endsWith("`") &&
      after.startsWith("`") &&
      (before === "flag `" || /^` (?:feature )?flag\b/.test(after));
    let candidates = getCandidateNames(word);
    if (isCalledFlag && /^[a-z]+$/.test(word)) candidates = candidates.concat(getCandidateNames(`--${word}`));
    for (const { name, key } of candidates)
      occurrences.push({ change, name, key, index, isMarked, isInFirstSentence: index < sentenceEnd, value });
  }
  return occurrences;
}
