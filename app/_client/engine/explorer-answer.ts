import { findOverview, findResults, findSnippets } from "#lib/search/results/results.ts";
import { explainQuery, findReleaseNotices } from "#lib/search/results/notices.ts";
import { searchChanges } from "#lib/search/paste/search-changes.ts";
import type { IndexStore } from "#lib/search/store.ts";
import type { View } from "#lib/search/query/view.ts";
import type { Answer } from "#app/_components/search/controls.ts";
import { streamAdvisoryLinks } from "./advisory-stream.ts";

/** Counts and snippets are debounced, because they would delay the next keystroke's results. */
const TYPING_PAUSE_MS = 100;

/** The empty part lets the request handler discard this answer if a newer request arrived during the delay. */
async function* waitForTypingPause(): AsyncGenerator<Answer> {
  await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
  yield {};
}

let lastCountedQuery: string | undefined;

/** Each part is computed lazily, so a superseded answer stops fetching. */
export async function* streamExplorerAnswer(store: IndexStore, view: View): AsyncGenerator<Answer> {
  const selection = await searchChanges(store, view);
  const [results, explanation, releaseNotices] = await Promise.all([
    findResults(store, view, selection),
    explainQuery(store, view, selection),
    findReleaseNotices(store, view),
  ]);
  const firstPart: Answer = {
    ...explanation,
    notices: [...explanation.notices, ...releaseNotices],
    results,
    snippets: {},
    introductions: undefined,
  };
  // A new query sends its results first. A filter change sends results and counts together, for one paint.
  const isSameQuery = view.q === lastCountedQuery;
  if (!isSameQuery) yield { ...firstPart, countsStale: true };
  if (!isSameQuery && lastCountedQuery !== undefined) yield* waitForTypingPause();
  const overview = await findOverview(store, view, selection);
  lastCountedQuery = view.q;
  yield { ...(isSameQuery && firstPart), ...overview, countsStale: false };
  yield* streamAdvisoryLinks(store, view);

  if (store.manifest.introductions && view.q.trim() && results.page === 1) {
    const { findIntroductionHits } = await import("#lib/guide/introductions/indexed-introductions.ts");
    const introductions = await findIntroductionHits(store, view);
    if (introductions) yield { introductions };
  }

  if (results.hits.every((hit) => hit.inBody.length === 0)) return;
  yield* waitForTypingPause();
  // A failure to load snippets does not invalidate the results.
  yield { snippets: await findSnippets(store, selection, results.hits).catch(() => ({})) };
}
