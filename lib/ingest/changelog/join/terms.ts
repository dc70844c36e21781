import { toPlainText } from "#lib/markdown/plain-text.ts";
import { memoize } from "#lib/model/collections.ts";
import { splitTitle } from "#lib/ingest/labels/title.ts";

/** Bounds the cost of comparing one entry or title. */
const MAX_SUMMARY_LENGTH = 400;
/** A version is one term, so that `1.2` and `2.1` differ. */
const TERM = /\d+(?:\.\d+)+|[\p{L}\p{N}]+/gu;
/** A scope or a tag that is not written as in a commit title: `*(cart)*`, `[breaking]`. */
const LEADING_LABELS = /^(?:[*_]?[([][^()[\]]{1,80}[)\]][*_]?:?\s*){1,4}/;
/** Citations or an author, in parentheses. */
const TRAILING_CREDITS =
  /\s[([](?:[^()[\]]{0,200}#\d[^()]{0,200}|(?:\p{Lu}\p{Ll}|[Tt]hanks|@)[^()[\]]{0,60})[)\]]\.?$/u;
/** A link of one word to a person, a pull request, an issue or a commit, and a person's handle after "by". */
const CREDIT =
  /\[[^\s[\]]{1,50}\]\(https:\/\/(?:git(?:hub|lab)\.com\/[\w-]{1,40}\/?|[^\s()]{1,200}\/(?:pull|issues|commit|merge_requests)\/\w{1,64})\)|\b(?:by|[Tt]hanks(?: to)?) @[\w-]{1,40}(?:\[bot\])?(?: in\b)?/g;

/** "Fix #12." at the start of a title is no sentence of its own. */
const SENTENCE_END = /(?<=(?:\p{L}{3}|[\d`])\)?[.!])(?<!^.{0,10}#\d{1,9}\.)\s+(?=[\p{Lu}`])/u;
/** ", from Ann Lee in issue 12." */
const CREDIT_CLAUSE = /, (?:from|(?:reported|suggested|requested) by) \p{Lu}.*/su;
const URL = /https?:\/\/\S+/g;
const BREAKING_LABEL = /^\W{1,3}breaking(?: changes?)?\W{2,5}? /i;
const HTML_ENTITY = /&#?\w{2,6};/g;

const stemWord = memoize((word: string): string =>
  /^\d/.test(word)
    ? word.replace(/(?:\.0)+$/, "")
    : word.replace(/(?<=\p{L}{3})(?:ing|ie[ds]|e[ds]?|(?<!s)s|y)$/u, "").replace(/(?<=(\p{L}))\1$/u, ""),
);

const FUNCTION_WORDS = new Set("a an and for in now of on the to".split(" "));
const MIN_SENTENCE_LENGTH = 3;

/** Words that say nothing about which change a text describes. */
const STOP_TERMS = new Set(
  `a add allow also an and are as at be been better bug by can change chore could do feat feature fix for from
  has have if implement improve in into introduce is issue it its made make more new now of on or s should so some
  support that the their there this to update use via was were when where which while will with would`
    .split(/\s+/)
    .map(stemWord),
);

/** The distinct word stems and versions of `text`, without stop words. `camelCase` is two words. */
export function extractTerms(text: string): Set<string> {
  const spaced = text.replace(/([a-z])(?=[A-Z])|\bv(?=\d)/g, "$1 ").toLowerCase();
  const terms = new Set<string>();
  for (const word of spaced.match(TERM) ?? []) {
    const stem = stemWord(word);
    if (!STOP_TERMS.has(stem)) terms.add(stem);
  }
  return terms;
}

const stemsBySummary = new WeakMap<Summary, Set<string>>();
/** Cached, because each summary is compared with several others. */
const getSentenceStems = (summary: Summary): Set<string> =>
  stemsBySummary.getOrInsertComputed(summary, ({ sentenceKey }) =>
    new Set(sentenceKey.split(" ").map(stemWord)).difference(FUNCTION_WORDS),
  );

/** Whether all words of the shorter sentence, which has three or more, are in the other. Stop words count too. */
export function containsSentence(...summaries: [Summary, Summary]): boolean {
  const [shorter, longer] = summaries.map(getSentenceStems).sort((a, b) => a.size - b.size);
  return shorter!.size >= MIN_SENTENCE_LENGTH && shorter!.isSubsetOf(longer!);
}

/** A title, or the first sentence of an entry, prepared for comparison. */
export interface Summary {
  /** Plain text without citations. */
  text: string;
  /** Its words without the type, scope and tags. */
  sentenceKey: string;
  terms: ReadonlySet<string>;
  /** The `css` of `fix(css): …`. */
  scopes: readonly string[];
  /** The text after the first sentence. */
  details: string;
}

export function createTitleSummary(title: string): Summary {
  const [firstSentence = ""] = title.slice(0, MAX_SUMMARY_LENGTH).split(SENTENCE_END, 1);
  const text = firstSentence
    .replace(CREDIT_CLAUSE, "")
    .replace(/ ?\(?#\d+\)?/g, "")
    .replace(URL, "");
  const { sentence, scopes } = splitTitle(text.replace(LEADING_LABELS, ""));
  return {
    text,
    sentenceKey: sentence.toLowerCase().match(TERM)?.join(" ") ?? "",
    terms: extractTerms(text),
    scopes,
    details: title.slice(firstSentence.length, MAX_SUMMARY_LENGTH),
  };
}

export function createEntrySummary(markdown: string): Summary {
  // A short line that ends in a colon, or a title of one word, is only the subject of the text below it.
  const [paragraph = ""] = markdown
    .slice(0, MAX_SUMMARY_LENGTH * 4)
    .replace(/^((?:\S+ ){0,2}\S+:)\n+ *[-*+] /, "$1 ")
    .replace(/^\*\*(\w+)\*\*\n\n(?=\w)/, "$1: ")
    .split(/\n(?:\n| *[-*+] )/, 1);
  // Plain text would lose the backtick that starts a sentence.
  const [sentence = ""] = paragraph.split(SENTENCE_END, 1);
  const text = toPlainText(sentence.replace(BREAKING_LABEL, "").replace(CREDIT, ""))
    .replace(HTML_ENTITY, " ")
    .replace(TRAILING_CREDITS, "");
  const details = markdown.slice(sentence.length, MAX_SUMMARY_LENGTH * 2).replace(URL, "");
  return { ...createTitleSummary(text), details };
}
