import { FACETS } from "#lib/search/format.ts";
import { type Span, type Token, tokenize } from "#lib/search/tokenize.ts";
import { type KeyReference, parseKeyReference } from "./key-reference.ts";

export const QUALIFIERS = [...FACETS, "release", "path", "is"] as const;
export type Qualifier = (typeof QUALIFIERS)[number];

export interface Word extends Token {
  /** Terms that start with `term` match too. */
  asPrefix?: boolean;
  /** The referenced change matches regardless of its text. */
  keyRef?: KeyReference;
}

/** Offsets refer to the query's text. */
export interface Query {
  words: Word[];
  phrases: Token[][];
  /** The alternatives of each `a OR b`. */
  orGroups: Query[][];
  excluded: (Span & { tokens: Token[] })[];
  qualifiers: (Span & { name: Qualifier; value: string; negated: boolean })[];
  /** Each `name` of a `name:value` that is not in `QUALIFIERS`. Such a clause is parsed as words. */
  unknownQualifiers: string[];
}

/** Further characters are ignored, since each word costs a request. */
export const MAX_QUERY_LENGTH = 500;
/** An unterminated quote extends to the end, but excludes the number that a forge appends to a title. */
const QUOTED = String.raw`["“”]([^"“”]*?)(?:["“”]|$|(?=\s\([#!]\d+\)\s*$))`;
const CLAUSE = new RegExp(`(?=\\S)(-(?!-))?(?:(${QUALIFIERS.join("|")}):)?(?:${QUOTED}|(\\S*))`, "gi");
/** After one dash, these are command-line options and not exclusions: `-o`, `-v=2`, `-1`. */
const SHORT_OPTION = /^(?:\w\W*$|\d+\W*$|\w+=)/;
/** Parentheses around alternatives or a filter. They have no effect, since `OR` joins only its neighbours. */
const PARENTHESIZED = new RegExp(
  String.raw`(?<!\S)\((?=[^()]*\sOR\s|-?(?:${QUALIFIERS.join("|")}):)([^()]*)\)(?!\S)`,
  "g",
);
const COMPOUND_FLAG = /^--[a-z\d]+(?:[-_.][a-z\d]+)+$/i;
const QUALIFIER_LIKE = /^([a-z]{2,}):[\w"“@]/i;

const createEmptyQuery = (): Query => ({
  words: [],
  phrases: [],
  orGroups: [],
  excluded: [],
  qualifiers: [],
  unknownQualifiers: [],
});

/** Parses a `clause` without whitespace. A link contributes only its text and its key reference. */
function parseWords(
  clause: string,
  clauseStart: number,
  previousClause: string,
  queryLength: number,
): Word[] {
  const parseSlice = (from: number, to?: number): Word[] =>
    tokenize(clause.slice(from, to)).map((token) => {
      const [start, end] = [clauseStart + from + token.start, clauseStart + from + token.end];
      const asPrefix = token.term.length >= (end === queryLength ? 2 : 3) && !/^\d+$/.test(token.term);
      return { ...token, start, end, asPrefix };
    });
  const keyRef = parseKeyReference(clause, previousClause);
  if (!keyRef) return parseSlice(0);
  const word = parseSlice(keyRef.start, keyRef.end)[0]!;
  const linkWords = parseSlice(0, clause.lastIndexOf("](", keyRef.start) + 1);
  return [...linkWords.filter(({ term }) => term !== word.term), { ...word, keyRef }];
}

function parsePhrase(phrase: string, offset: number): Token[] {
  const tokens = tokenize(phrase).map((token) => ({
    ...token,
    start: offset + token.start,
    end: offset + token.end,
  }));
  if (tokens[0]?.isFlag && COMPOUND_FLAG.test(phrase))
    tokens[0].flagName = tokens.map(({ term }) => term).join("");
  return tokens;
}

/** Returns one query for each clause, and null for each `OR`. */
function parseClauses(text: string, isLiteral: boolean): (Query | null)[] {
  const clauses: (Query | null)[] = [];
  let previousClause = "";
  for (const match of text.matchAll(isLiteral ? /\S+/g : CLAUSE)) {
    const [source, minus, qualifier, quoted, unquoted = ""] = match;
    const [start, end] = [match.index, match.index + source.length];
    const [value, clause] = [quoted ?? unquoted, createEmptyQuery()];
    if (source === "OR" && !isLiteral && clauses.length > 0) clauses.push(null);
    else if (qualifier && value) {
      const name = qualifier.toLowerCase() as Qualifier;
      const bareValue = name === "path" ? value : value.replace(/^@(?=.)/, "");
      clause.qualifiers.push({ name, value: bareValue, negated: Boolean(minus), start, end });
    } else if (qualifier && end === text.length)
      continue; // The user has not typed the value yet.
    else if (minus && !qualifier && !SHORT_OPTION.test(unquoted)) {
      const tokens = tokenize(value);
      if (tokens.length > 0) clause.excluded.push({ tokens, start, end });
    } else if (quoted)
      clause.phrases = [parsePhrase(quoted, start + source.search(/["“”]/) + 1)].filter(
        (tokens) => tokens.length > 0,
      );
    // A trailing single letter after other words is skipped, or the results would be empty for one keystroke.
    else if (end < text.length || !/^[a-z]$/i.test(source) || !clauses.some((other) => other?.words.length)) {
      clause.words = parseWords(source, start, previousClause, text.length);
      clause.unknownQualifiers = QUALIFIER_LIKE.exec(unquoted)?.slice(1) ?? [];
    }
    if (hasText(clause) || hasOperators(clause)) clauses.push(clause);
    previousClause = source;
  }
  return clauses;
}

const canBeAlternative = (clause: Query): boolean =>
  clause.excluded.length === 0 && !clause.qualifiers[0]?.negated;

/** With `isLiteral`, all of `text` is parsed as words, with no operators. */
export function parseQuery(text: string, isLiteral = false): Query {
  const groups: Query[][] = [];
  let isAfterOr = false;
  for (const clause of parseClauses(
    text.slice(0, MAX_QUERY_LENGTH).replace(PARENTHESIZED, " $1 "),
    isLiteral,
  )) {
    const last = groups.at(-1);
    if (clause && isAfterOr && canBeAlternative(clause) && canBeAlternative(last![0]!)) last!.push(clause);
    else if (clause) groups.push([clause]);
    isAfterOr = clause === null;
  }
  const conjuncts = groups.filter((group) => group.length === 1).flat();
  return {
    words: conjuncts.flatMap((clause) => clause.words),
    phrases: conjuncts.flatMap((clause) => clause.phrases),
    orGroups: groups.filter((group) => group.length > 1),
    excluded: conjuncts.flatMap((clause) => clause.excluded),
    qualifiers: conjuncts.flatMap((clause) => clause.qualifiers),
    unknownQualifiers: groups.flat().flatMap((clause) => clause.unknownQualifiers),
  };
}

export function hasText(query: Query): boolean {
  return query.words.length + query.phrases.length + query.orGroups.length > 0;
}

export function hasOperators(query: Query): boolean {
  return query.excluded.length + query.qualifiers.length + query.orGroups.length > 0;
}

/** Without `replacement`, removes the span and collapses the whitespace around it. */
export function replaceSpan(text: string, { start, end }: Span, replacement = ""): string {
  return replacement
    ? text.slice(0, start) + replacement + text.slice(end)
    : `${text.slice(0, start).trimEnd()} ${text.slice(end).trimStart()}`.trim();
}
