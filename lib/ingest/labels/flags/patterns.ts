/** A regular expression source that matches any of the white-space-separated `words`. */
export const joinWords = (words: string): string => `(?:${words.trim().split(/\s+/).join("|")})`;

/** A case-insensitive expression that matches any of `alternatives`. */
export const compilePattern = (...alternatives: string[]): RegExp => new RegExp(alternatives.join("|"), "i");
