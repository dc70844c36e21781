import { type Overview, type Results, findOverview, findResults } from "#lib/search/results/results.ts";
import { getGuideSlicesByBranch } from "#lib/search/build/columns.ts";
import type { GuideHints } from "#lib/search/prefetch-files.ts";
import { type WriteFile, writeJsonFile } from "#lib/search/build/hashed-files.ts";
import { type Manifest, getFileName } from "#lib/search/format.ts";
import { selectChanges } from "#lib/search/query/selection.ts";
import type { IndexStore } from "#lib/search/store.ts";
import { parseView } from "#lib/search/query/view.ts";
import type { Catalogue } from "#lib/site/catalogue.ts";
import { findLatestRelease } from "./releases.ts";

export interface SearchPage {
  manifest: Manifest;
  /** The changes were merged on more than one day, so a date filter is useful. */
  hasDates: boolean;
  /** Newest first, by line. */
  tags: [line: string, tags: string[]][];
  /** The alias tags of the releases that have any. */
  aliases: Record<string, string[]>;
}

export interface ExplorerPage extends SearchPage {
  /** The result of the empty query, so that the page has content before any script runs. */
  answer: Overview & { results: Results };
}

export interface ComparePage extends SearchPage, GuideHints {
  /** The file of the search index's directory that holds the `NameIndex`. It is not in the manifest, which the explorer loads. */
  nameIndexFile: string;
}

function createSearchPage({ history }: Catalogue, { manifest }: IndexStore): SearchPage {
  const tags: SearchPage["tags"] = [];
  for (const { line, tag } of history.releases.toReversed()) {
    if (tags.at(-1)?.[0] !== line) tags.push([line, []]);
    tags.at(-1)![1].push(tag);
  }
  const days = new Set(history.changes.flatMap(({ mergedAt }) => mergedAt?.slice(0, 10) ?? []));
  const aliased = history.releases.filter(({ aliases }) => aliases.length > 0);
  const aliases = Object.fromEntries(aliased.map(({ tag, aliases }) => [tag, aliases]));
  return { manifest, hasDates: days.size > 1, tags, aliases };
}

export async function createExplorerPage(catalogue: Catalogue, store: IndexStore): Promise<ExplorerPage> {
  const view = parseView("");
  const selection = await selectChanges(store, view);
  const results = await findResults(store, view, selection);
  const answer = { results, ...(await findOverview(store, view, selection)) };
  return { ...createSearchPage(catalogue, store), answer };
}

export async function createComparePage(
  catalogue: Catalogue,
  store: IndexStore,
  writeIndexFile: WriteFile,
): Promise<ComparePage> {
  const to = findLatestRelease(catalogue.history.releases)?.tag;
  const latest = to ? { from: catalogue.previousRelease.get(to) ?? "", to } : null;
  const guideSlices = getGuideSlicesByBranch(catalogue.history);
  const nameIndexFile = getFileName(writeJsonFile(writeIndexFile, await catalogue.facts.getNameIndex()));
  return { ...createSearchPage(catalogue, store), latest, guideSlices, nameIndexFile };
}
