/** Markup, citations and credits, which a guide may omit or rewrite without loss. */
const NON_CONTENT = [
  /\[small\]#.*?#/gs,
  /link:pass:|xref:[^\s[]+|\*Related (?:issues|commits)[^*]*\*|\[[A-Z]+ #\d+\]/g,
  /(?<=`)~[\w.]+\.| <[\w.-]+>(?=`)/g,
  /<!--.*?-->/gs,
  /:(?:issue|pr|pull|user|gh|ticket|commit):`[^`]*`/g,
  /^\s*(?:\.\. [\w-]+::.*|\.\. _.*|:tags:.*|:tickets:.*|```.*|\[source.*\])$/gm,
  /\{(?:issue|pr|pull|user|gh)\}`[^`]*`/g,
  /(?::[a-z]+)+:(?=`)|\{[a-z:]+\}(?=`)/g,
  /\[@?[\w-]+\]\(https:\/\/github\.com\/[\w-]+\/?\)/g,
  /(?<=\])\([^)\s]*\)/g,
  /(?<=\w\])\[[^\]]*\]/g,
  /https?:\/\/[^\s)>[\]]+/g,
  /(?:\b(?:closes|fixes|by|in|PR|GH|issue|thanks(?: to)?):? )?(?:\[?#\d+|(?<![\w`])@[\w-]+)/gi,
  /\b(?=[a-f]*\d)[\da-f]{7,40}\b/g,
  /^\s*(?:\d+\.|[-*] \[(?:[A-Z]+|\*\*breaking\*\*)\])(?= )/gm,
  /\bbreaking(?: change)?(?=[:*])/gi,
  /(?<=^\W*)(?:feat|fix(?:ed)?|bugfix|chore|docs|test|ci|refactor|added|changed?|enhancement|new)\s*!?:/gim,
];

/** The lowercase words of Markdown, reStructuredText, AsciiDoc or plain text, in order. */
export function tokenizeText(text: string): string[] {
  const unescaped = text.replaceAll(/\\(?=[^\w\s])/g, "");
  const content = NON_CONTENT.reduce((rest, pattern) => rest.replaceAll(pattern, " "), unescaped);
  return content.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Pull request and issue numbers as `#123`, and commit hashes as their first 7 digits. */
export function findCitations(text: string): Set<string> {
  const numbers = text.matchAll(/(?:#|\/(?:pull|issues)\/|:(?:issue|pr|pull):`)(\d+)/g);
  const hashes = text.matchAll(/\b(?=[a-f]*\d)([\da-f]{7})[\da-f]{0,33}\b/g);
  return new Set([...numbers.map((match) => `#${match[1]}`), ...hashes.map((match) => match[1]!)]);
}

/**
 * The largest share of the distinct `expected` words that one window of `actual` contains.
 * The window keeps a long text from matching through words that are scattered across it.
 */
export function measureCoverage(expected: readonly string[], actual: readonly string[]): number {
  const distinctWords = new Set(expected);
  const windowLength = 2 * expected.length + 10;
  const counts = new Map<string, number>();
  let maximum = 0;
  for (const [index, word] of actual.entries()) {
    if (distinctWords.has(word)) counts.set(word, (counts.get(word) ?? 0) + 1);
    const expired = actual[index - windowLength] ?? "";
    const count = counts.get(expired);
    if (count === 1) counts.delete(expired);
    else if (count) counts.set(expired, count - 1);
    maximum = Math.max(maximum, counts.size);
  }
  return maximum / Math.max(1, distinctWords.size);
}
