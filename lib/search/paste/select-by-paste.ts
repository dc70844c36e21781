import { buildFilters } from "#lib/search/query/filters.ts";
import { matchQuery } from "#lib/search/query/match.ts";
import { MAX_QUERY_LENGTH, parseQuery } from "#lib/search/query/parse.ts";
import { countMatches } from "#lib/search/query/scores.ts";
import type { Selection } from "#lib/search/query/selection.ts";
import type { View } from "#lib/search/query/view.ts";
import type { IndexStore } from "#lib/search/store.ts";
import { MAX_PASTE_LENGTH, type Paste, SOURCE_LOCATION, TIME_OF_DAY, parsePaste } from "./parse-paste.ts";
import { scorePaste } from "./score-paste.ts";

/** The least number of unquoted words that makes a text a paste: with a sign of program output, and without one. */
const MIN_WORD_COUNTS = { withVariableValue: 3, withErrorSign: 5, plain: 10 };
const ERROR_SIGN = /\S: |error|exception|\b(?:fail(?:ed|ure)|fatal|panic|cannot|unable|could not)\b/i;
const QUOTED_FLAG = /: -[a-z]/i;
/** A doc is listed if it has this share of the best score and is among this many, or if it changes the first file named. */
const CUTOFF = { scoreShare: 0.4, docCount: 100 };
const MAX_NAMED_VALUES = 3;

/** Whether the text is program output, and `exact`, its selection as a query, is not what the user means. */
function isProgramOutput({ body, ignored }: Paste, exact: Selection): boolean {
  const { words, orGroups } = parseQuery(body);
  const unquoted = body.slice(0, MAX_PASTE_LENGTH).replace(/["“”][^"“”]*["“”]/g, '""');
  const wordCount = unquoted.split(" ").filter((clause) => /\p{L}/u.test(clause)).length;
  if (body.length > MAX_QUERY_LENGTH) return true;
  if (TIME_OF_DAY.test(unquoted) && wordCount >= MIN_WORD_COUNTS.withErrorSign) return true;
  const hasKeyMatch = exact.match.keyMatches.length > 0 && words.some(({ keyRef }) => keyRef?.isCertain);
  if (hasKeyMatch || orGroups.length > 0) return false;
  const hasLocation = SOURCE_LOCATION.test(unquoted) || /", line \d/.test(body);
  if (wordCount >= MIN_WORD_COUNTS.withErrorSign && (hasLocation || QUOTED_FLAG.test(unquoted))) return true;
  if (countMatches(exact.scores) > 0) return false;
  if (hasLocation || (ignored.length > 0 && wordCount >= MIN_WORD_COUNTS.withVariableValue)) return true;
  return wordCount >= MIN_WORD_COUNTS[ERROR_SIGN.test(body) ? "withErrorSign" : "plain"];
}

function describeRanking({ body, ignored }: Paste): string {
  const named = ignored.slice(0, MAX_NAMED_VALUES).map((value) => `“${value}”`);
  if (ignored.length > named.length) named.push(`${ignored.length - named.length} more`);
  return [
    "This looks like pasted output, so the closest changes are listed, even if they lack some of its words.",
    ...(named.length > 0 ? [`Ignored: ${new Intl.ListFormat("en").format(named)}.`] : []),
    ...(body.length > MAX_PASTE_LENGTH ? ["Only its beginning was read."] : []),
  ].join(" ");
}

/** Ranks the docs by how much of `view.q` they have. Resolves to undefined if `exact` should be shown instead. */
export async function selectByPaste(
  store: IndexStore,
  view: View,
  exact: Selection,
): Promise<Selection | undefined> {
  const paste = parsePaste(view.q);
  if (!isProgramOutput(paste, exact)) return undefined;
  const operators = parseQuery(paste.operators);
  const [{ scores, distinctiveWords, pathMatches }, match, filters] = await Promise.all([
    scorePaste(store, paste),
    matchQuery(store, operators),
    buildFilters(store, view, operators),
  ]);
  const sorted = scores.toSorted();
  const minScore = Math.max(sorted.at(-1)! * CUTOFF.scoreShare, sorted.at(-CUTOFF.docCount) ?? 0);
  const pathDocs = new Set(
    pathMatches.flatMap(({ doc, reason }) => (reason === pathMatches[0]!.reason ? doc : [])),
  );
  // `match.scores` is 0 for the excluded docs and the collapsed backports.
  const listedScores = scores.map((score, doc) =>
    match.scores[doc]! > 0 && (score >= minScore || pathDocs.has(doc)) ? score : 0,
  );
  return {
    text: `${paste.operators} ${paste.body}`,
    query: { ...operators, words: distinctiveWords },
    match: { ...match, keyMatches: pathMatches },
    corrected: null,
    scores: listedScores,
    filters,
    looseNotice: describeRanking(paste),
  };
}
