const IDENTIFIER = /^(?:--|_*)[a-z][\w./-]*\w$/i;
const FLAG = /^--[a-z][a-z\d]/i;
const JOINED_WORDS = /[a-z\d][_./-][a-z]|[a-z][a-z\d]?[A-Z]|[A-Z\d]_[A-Z\d]|[A-Z]{2}[a-z]{2}/;

/** Whether `word` is a flag or a compound identifier, and so cannot be ordinary prose. */
export function isIdentifierLike(word: string): boolean {
  return word.length <= 100 && IDENTIFIER.test(word) && (FLAG.test(word) || JOINED_WORDS.test(word));
}
