import { isIdentifierLike } from "#lib/model/identifiers.ts";

/** A flag, a word, or words joined by `-`, `_`, `.` or `/`. Matches only from the start of a word. */
export const WORD =
  /(?<![\w-])(?:--|-(?=[a-z]{3})|_{1,2})?[A-Za-z][A-Za-z\d]*(?:[-_./]{1,2}[A-Za-z\d]+){0,30}/g;

export const isFlag = (word: string): boolean => word.startsWith("-");
/** Go programs write their flags with one dash or two. */
export const stripDashes = (word: string): string => word.replace(/^--?/, "");
/** True for `max-pods`, `maxPods` and `--max-pods`; false for `pods` and `--pods`. */
export const isCompound = (word: string): boolean => isIdentifierLike(stripDashes(word));
/** `PriceList`: a type, or a feature gate. */
export const isType = (word: string): boolean => /^[A-Z]\w*[a-z]/.test(word);

const singularize = (word: string): string =>
  word.replace(/ies$/, "y").replace(/(?<=ss)es$|(?<=[^s]{3})s$/, "");

export const getCompoundKey = (name: string): string =>
  singularize(name.toLowerCase().replace(/[-_./]/g, ""));

/**
 * The comparison key of `name`. One setting is often `--max-pods`, `maxPods` and `MAX_PODS`, so a compound loses its
 * case and separators. A single word keeps them: `--force` is a flag, `Ingress` a type, and `force` a key.
 */
export function getNameKey(name: string): string {
  if (isCompound(name)) return getCompoundKey(name);
  if (isFlag(name)) return `--${stripDashes(name)}`;
  return /^[A-Z]/.test(name) ? singularize(name) : name;
}

/** Returns a function from a word to the name in `known` that has the same key. */
export function createNameResolver(known: Iterable<string>): (word: string) => string | undefined {
  const byKey = new Map([...known].map((name) => [getNameKey(name), name]));
  return (word) => byKey.get(getNameKey(word));
}
