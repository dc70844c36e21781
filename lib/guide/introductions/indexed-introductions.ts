import { buildFilters, listMatchingDocs } from "#lib/search/query/filters.ts";
import { matchQuery } from "#lib/search/query/match.ts";
import { hasText, parseQuery } from "#lib/search/query/parse.ts";
import type { View } from "#lib/search/query/view.ts";
import { type HighlightedText, Highlighter, createExcerpt } from "#lib/search/results/highlight.ts";
import type { IndexStore } from "#lib/search/store.ts";
import { toPlainText } from "#lib/markdown/plain-text.ts";
import type { Introduction } from "./blocks.ts";

export interface IntroductionHits {
  total: number;
  /** The first `MAX_HIT_COUNT`, newest first. */
  hits: { tag: string; excerpt: HighlightedText }[];
}

const MAX_HIT_COUNT = 5;

/** The introductions of the releases that pass `isIncluded`, in version order. */
export async function loadIntroductions(
  store: IndexStore,
  isIncluded: (tag: string) => boolean,
): Promise<Introduction[]> {
  const index = await store.getIntroductions();
  const docs = index?.tags.flatMap((tag, doc) => (isIncluded(tag) ? doc : [])) ?? [];
  return ((await index?.store.getRows(docs)) ?? []) as Introduction[];
}

/** The tags of the introductions that `view` selects, in version order. The query's spelling is not corrected. */
export async function searchIntroductions(store: IndexStore, view: View): Promise<string[]> {
  const index = await store.getIntroductions();
  if (!index) return [];
  const query = parseQuery(view.q);
  const [{ scores }, filters] = await Promise.all([
    matchQuery(index.store, query),
    buildFilters(index.store, view, query),
  ]);
  return listMatchingDocs(scores, filters).map((doc) => index.tags[doc]!);
}

/** The explorer's matches among the introductions. Of a version and its pre-releases, only the last is listed. */
export async function findIntroductionHits(
  store: IndexStore,
  view: View,
): Promise<IntroductionHits | undefined> {
  const query = parseQuery(view.q);
  const tags = new Set(hasText(query) ? await searchIntroductions(store, view) : []);
  if (tags.size === 0) return undefined;
  const matches = await loadIntroductions(store, (tag) => tags.has(tag));
  const byVersion = new Map(matches.map((introduction) => [introduction.baseVersion, introduction]));
  const highlighter = new Highlighter(query);
  const hits = [...byVersion.values()]
    .slice(-MAX_HIT_COUNT)
    .reverse()
    .map(({ id, note }) => {
      const text = toPlainText(note);
      return {
        tag: id,
        excerpt: createExcerpt(text, highlighter.findMarks(text), highlighter.findUnmatched([])),
      };
    });
  return { total: byVersion.size, hits };
}
