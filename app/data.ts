import type { IndexStore } from "#lib/search/store.ts";
import type { Navigation, StagingContext } from "#lib/site/route-definition.ts";
import { type ExplorerPage, createExplorerPage } from "#lib/site/pages/search.ts";
import { type ReleaseSummary, findLatestRelease, summarizeRelease } from "#lib/site/pages/releases.ts";

export const navigation: Navigation = { title: "Explore", order: 10 };

export interface HomePage {
  explorer: ExplorerPage;
  latest: ReleaseSummary | undefined;
}

export async function getSearchPage({ catalogue }: StagingContext, index: IndexStore): Promise<HomePage> {
  const latest = findLatestRelease(catalogue.history.releases);
  return {
    explorer: await createExplorerPage(catalogue, index),
    latest: latest && summarizeRelease(catalogue, latest),
  };
}
