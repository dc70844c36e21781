const NON_WORD = /[^\p{L}\p{N}*]+/gu;
/** Lower-case words with one space between them, so that `Semver-Major` and `semver: major` are equal. */
const normalizeWords = (text: string): string => text.toLowerCase().replace(NON_WORD, " ").trim();

/** Longer texts are truncated, which bounds the backtracking of `.*`. */
const MAX_TEXT_LENGTH = 200;

/** Returns a predicate for `patterns`, in which case and punctuation are ignored and `*` matches any text. */
export function createWildcardMatcher(patterns: readonly string[]): (text: string) => boolean {
  if (patterns.length === 0) return () => false;
  const sources = patterns.map((pattern) =>
    normalizeWords(pattern)
      // A `*` that is a separate word also matches zero words.
      .replace(/^\* | \*(?= |$)|\*/g, (wildcard) =>
        wildcard === "* " ? "(?:.* )?" : wildcard === " *" ? "(?: .*)?" : ".*",
      ),
  );
  const expression = new RegExp(`^(?:${sources.join("|")})$`, "u");
  return (text) => expression.test(normalizeWords(text.slice(0, MAX_TEXT_LENGTH).replaceAll("*", " ")));
}
