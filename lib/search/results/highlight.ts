import type { Query } from "#lib/search/query/parse.ts";
import { type TermMatcher, createExactMatcher, createStemMatcher } from "#lib/search/term-matcher.ts";
import { type Span, type Token, tokenize } from "#lib/search/tokenize.ts";

/** Substrings of a text. Those at odd indices are matches. */
export type HighlightedText = string[];

interface Mark extends Span {
  /** The index of the query's clause that matched. */
  clause: number;
}

const EXCERPT_LENGTH = 220;
/** The number of characters that an excerpt shows before its first match. */
const CONTEXT_LENGTH = 50;

/** Returns, for each word and phrase, the term sequences that satisfy it. */
function getClauseMatchers({ words, phrases }: Query): TermMatcher[][][] {
  const wordSequences = words.map(({ term, parts, asPrefix = false }) => [
    [createStemMatcher(term, asPrefix)],
    ...(parts.length > 1 ? [parts.map((part) => createStemMatcher(part, asPrefix && part.length > 1))] : []),
  ]);
  const phraseSequences = phrases.map((tokens) => [
    tokens.map(({ term }) => createExactMatcher(term)),
    tokens.flatMap(({ parts }) => parts.map(createExactMatcher)),
  ]);
  return [...wordSequences, ...phraseSequences];
}

export class Highlighter {
  readonly #clauses: TermMatcher[][][];
  /** The indices of the clauses that only text can satisfy. An `OR` group with a qualifier is not one. */
  readonly #textClauses: number[];

  constructor(query: Query) {
    this.#clauses = getClauseMatchers(query);
    this.#textClauses = [...this.#clauses.keys()];
    for (const group of query.orGroups) {
      if (group.every(({ qualifiers }) => qualifiers.length === 0))
        this.#textClauses.push(this.#clauses.length);
      this.#clauses.push(group.flatMap(getClauseMatchers).flat());
    }
  }

  findUnmatched(marks: readonly Mark[]): number[] {
    return this.#textClauses.filter((clause) => !marks.some((mark) => mark.clause === clause));
  }

  findMarks(text: string): Mark[] {
    if (this.#clauses.length === 0 || !text) return [];
    const tokens = tokenize(text);
    const hasParts = tokens.some(({ parts }) => parts.length > 1);
    const streams = hasParts ? [tokens, tokens.flatMap((token) => splitIntoParts(token, text))] : [tokens];
    const marks: Mark[] = [];
    this.#clauses.forEach((sequences, clause) => {
      for (const stream of streams)
        for (const matchers of sequences)
          for (let index = 0, lastStep = matchers.length - 1; index + lastStep < stream.length; index++)
            if (matchers.every((matcher, step) => matcher.scoreTerm(stream[index + step]!.term) > 0))
              marks.push({ start: stream[index]!.start, end: stream[index + lastStep]!.end, clause });
    });
    return marks.sort((a, b) => a.start - b.start);
  }
}

function splitIntoParts(token: Token, text: string): Token[] {
  if (token.parts.length === 1) return [token];
  const word = text.slice(token.start, token.end).toLowerCase();
  let end = 0;
  return token.parts.map((term) => {
    const start = word.indexOf(term, end);
    if (start < 0) return { ...token, term }; // Normalization changed the part, so it gets the token's span.
    end = start + term.length;
    return { term, parts: [term], start: token.start + start, end: token.start + end };
  });
}

export function highlightText(
  text: string,
  marks: readonly Mark[],
  from = 0,
  to = text.length,
): HighlightedText {
  const substrings: HighlightedText = [];
  let offset = from;
  for (const { start, end } of marks) {
    if (end <= offset || start >= to) continue;
    if (start <= offset && substrings.length > 0)
      substrings[substrings.length - 1] += text.slice(offset, end);
    else substrings.push(text.slice(offset, start), text.slice(Math.max(offset, start), end));
    offset = end;
  }
  substrings.push(text.slice(offset, to) + (Math.max(offset, to) < text.length ? " …" : ""));
  if (from > 0) substrings[0] = `… ${substrings[0]}`;
  return substrings;
}

/** Returns about `length` characters of `text`, cut at word boundaries, that match the most of `clauses`. */
export function createExcerpt(
  text: string,
  marks: readonly Mark[],
  clauses: readonly number[],
  length = EXCERPT_LENGTH,
): HighlightedText {
  const anchors = marks.filter((mark) => clauses.includes(mark.clause)).slice(0, 50);
  const countClauses = ({ start }: Mark): number => {
    const visible = anchors.filter((mark) => mark.start >= start && mark.end <= start + 2 * CONTEXT_LENGTH);
    return new Set(visible.map((mark) => mark.clause)).size;
  };
  const anchor = anchors.toSorted((a, b) => countClauses(b) - countClauses(a))[0]?.start ?? 0;
  const isNearStart =
    anchor <= CONTEXT_LENGTH || (length > EXCERPT_LENGTH && anchor < length - CONTEXT_LENGTH);
  const firstSpace = text.indexOf(" ", anchor - CONTEXT_LENGTH);
  const from = isNearStart ? 0 : firstSpace >= 0 && firstSpace < anchor ? firstSpace + 1 : anchor;
  const limit = from + length;
  const lastSpace = text.lastIndexOf(" ", limit);
  const to = limit >= text.length ? text.length : lastSpace > anchor ? lastSpace : limit;
  return highlightText(text, marks, from, to);
}
