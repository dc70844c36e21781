/** The lower-case words of a Markdown text, without the URLs of its links. */
export const extractWords = (markdown: string): string[] =>
  markdown
    .toLowerCase()
    .replace(/https?:\/\/[^\s)]+/g, "")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** The words of a text, and its code spans with their backticks. */
export const createWordSet = (markdown: string): Set<string> =>
  new Set([...extractWords(markdown), ...(markdown.match(/`[^`]{1,200}`/g) ?? [])]);

const MIN_SHARED_WORD_RATIO = 0.7;
/** In a shorter text, one replaced word can be its subject. */
const MIN_SHARED_WORD_COUNT = 10;

/** Whether two results of `createWordSet` share enough words, by the Dice coefficient, to be one statement. */
export function isRewording(a: ReadonlySet<string>, b: ReadonlySet<string>): boolean {
  const { size } = a.intersection(b);
  if (size * 2 < (a.size + b.size) * MIN_SHARED_WORD_RATIO) return false;
  const hasCode = (words: ReadonlySet<string>): boolean => [...words].some((word) => word.startsWith("`"));
  const replacesCode = hasCode(a.difference(b)) && hasCode(b.difference(a));
  return !replacesCode && size >= Math.min(MIN_SHARED_WORD_COUNT, a.size, b.size);
}
