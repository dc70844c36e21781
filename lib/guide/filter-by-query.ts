import type { Logger } from "#lib/model/logger.ts";
import type { Change, History } from "#lib/model/records.ts";
import { buildInMemoryStore } from "#lib/search/build/in-memory.ts";
import { listMatchingDocs } from "#lib/search/query/filters.ts";
import { parseQuery } from "#lib/search/query/parse.ts";
import { selectChanges } from "#lib/search/query/selection.ts";
import { parseView } from "#lib/search/query/view.ts";
import { findNotices } from "#lib/search/results/notices.ts";
import { createEntryFilter } from "./entries/entry-filter.ts";
import type { EntryOptions } from "./entries/select-entries.ts";
import type { Introduction } from "./introductions/blocks.ts";
import { searchIntroductions } from "./introductions/indexed-introductions.ts";
import type { GuideItem } from "./plan.ts";
import { createIntroductionIndex } from "./search-index.ts";

type SearchResult = { ids: string[]; corrected: string | null; notices: { text: string }[] };

interface QueryFilter extends EntryOptions<Change> {
  /** The query that was applied, in quotation marks. */
  words: string;
  introductions: Introduction[];
}

/** Filters `items` and `introductions` as the explorer's search would. */
export async function filterByQuery(
  history: History,
  items: readonly GuideItem<Change>[],
  introductions: readonly Introduction[],
  query: string,
  logger: Logger,
): Promise<QueryFilter> {
  const view = { ...parseView(""), q: query };
  const searchChanges = async (changes: Change[]): Promise<SearchResult> => {
    const store = buildInMemoryStore({ ...history, changes });
    const selection = await selectChanges(store, view);
    const ids = listMatchingDocs(selection.scores, selection.filters).map((doc) => changes[doc]!.id);
    return { ids, corrected: selection.corrected, notices: await findNotices(store, view, selection) };
  };
  // Indexing dominates the run time, so the range alone is searched first.
  let result = await searchChanges(items.map(({ subject }) => subject).reverse());
  // Only the whole history distinguishes a typo, or a backport's number, from a term that this range lacks.
  if (result.ids.length === 0 || result.corrected || result.notices.length > 0)
    result = await searchChanges(history.changes);

  const introductionIndex = createIntroductionIndex(history, introductions);
  let tags = await searchIntroductions(introductionIndex, view);
  // A word that only an introduction has is no typo.
  if (result.corrected && tags.length > 0) result = { ...result, ids: [], corrected: null };
  if (result.corrected) tags = await searchIntroductions(introductionIndex, { ...view, q: result.corrected });

  for (const { text } of result.notices) logger.warn(text);
  if (result.corrected) logger.warn(`Nothing matches “${query}”, so the filter is “${result.corrected}”.`);
  const matchedIds = new Set(result.ids);
  return {
    words: `“${result.corrected ?? query}”`,
    introductions: introductions.filter(({ id }) => tags.includes(id)),
    isSelected: ({ id }) => matchedIds.has(id),
    isEntrySelected: createEntryFilter(view, parseQuery(query)),
  };
}
