import { FACETS, type Facet } from "#lib/search/format.ts";
import { encodeTitleKey } from "#lib/search/keys.ts";
import type { IndexStore } from "#lib/search/store.ts";
import { type Filter, type Mask, buildFilters, countByValue, createResultMask } from "./filters.ts";
import { lookUpKey } from "./key-lookup.ts";
import { type Match, matchQuery } from "./match.ts";
import { type Query, hasOperators, hasText, parseQuery } from "./parse.ts";
import { type Scores, countMatches } from "./scores.ts";
import { correctSpelling } from "./spelling.ts";
import { MAX_FACET_VALUES, type View } from "./view.ts";

/** The docs that a view selects, before sorting. */
export interface Selection {
  /** The text that was parsed into `query`. */
  text: string;
  query: Query;
  match: Match;
  /** Equal to `text` if that is a correction of `view.q`, which matched nothing. */
  corrected: string | null;
  /** The second most likely correction. */
  alternative?: string;
  scores: Scores;
  filters: Filter[];
  /** Set if `text` was ranked as pasted output, and so a selected doc may lack words. It explains that to the user. */
  looseNotice?: string;
}

export type ValueCounts = [value: string, count: number][];
export type FacetCounts = Record<Facet, ValueCounts>;

async function selectByQuery(store: IndexStore, view: View, text: string, query: Query): Promise<Selection> {
  const [match, filters] = await Promise.all([matchQuery(store, query), buildFilters(store, view, query)]);
  return { text, query, match, filters, scores: match.scores, corrected: text === view.q ? null : text };
}

/** Parses `view.q` as plain words if it is a title. Otherwise "Pass -race to the tests" would exclude its own change. */
async function selectByTitle(store: IndexStore, view: View, query: Query): Promise<Selection | undefined> {
  const isAmbiguous = hasOperators(query) ? hasText(query) : !hasText(query) && view.q.trim() !== "";
  if (!isAmbiguous) return undefined;
  const keyMatches = await lookUpKey(store, { key: encodeTitleKey(view.q), name: view.q, isIssue: false });
  if (keyMatches.length === 0) return undefined;
  const selection = await selectByQuery(store, view, view.q, parseQuery(view.q, true));
  for (const { doc, score } of keyMatches) selection.scores[doc]! += score;
  selection.match.keyMatches.push(...keyMatches);
  return selection;
}

export async function selectChanges(store: IndexStore, view: View): Promise<Selection> {
  const query = parseQuery(view.q);
  const querySelection = selectByQuery(store, view, view.q, query);
  // Both selections load concurrently. If the title matches, a rejection of `querySelection` is irrelevant.
  querySelection.catch(() => {});
  const selection = (await selectByTitle(store, view, query)) ?? (await querySelection);
  if (countMatches(selection.scores) > 0) return selection;
  const [correction, alternative] = await correctSpelling(store, { ...selection, query });
  if (correction === undefined) return selection;
  const corrected = await selectByQuery(store, view, correction, parseQuery(correction));
  return countMatches(corrected.scores) > 0 ? { ...corrected, alternative } : selection;
}

/** A value's count ignores its own facet's filter, so it equals the result count with only that value selected. */
export async function countFacets(
  store: IndexStore,
  view: View,
  { scores, filters, query }: Selection,
): Promise<FacetCounts> {
  const resultMask = createResultMask(scores, filters);
  const getMask = (facet: Facet): Mask =>
    filters.some(({ name }) => name === facet) ? createResultMask(scores, filters, facet) : resultMask;
  const counts = FACETS.map(async (facet) => {
    const typedValues = query.qualifiers.flatMap(({ name, value }) => (name === facet ? value : []));
    const selected = [...view[facet], ...typedValues].map((value) => value.toLowerCase());
    const listed = countByValue(await store.getColumn(facet), getMask(facet))
      .filter(([, count]) => count > 0)
      .sort((a, b) => b[1] - a[1])
      .filter(([value], rank) => rank < MAX_FACET_VALUES[facet] || selected.includes(value.toLowerCase()));
    return [facet, listed];
  });
  return Object.fromEntries(await Promise.all(counts));
}
