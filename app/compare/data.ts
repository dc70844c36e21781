import type { WriteFile } from "#lib/search/build/hashed-files.ts";
import type { IndexStore } from "#lib/search/store.ts";
import type { Navigation, StagingContext } from "#lib/site/route-definition.ts";
import { type ComparePage, createComparePage } from "#lib/site/pages/search.ts";

export const navigation: Navigation = { title: "Compare", order: 50, shown: (site) => site.has.releases };

export function getSearchPage(
  { catalogue }: StagingContext,
  index: IndexStore,
  writeIndexFile: WriteFile,
): Promise<ComparePage> {
  return createComparePage(catalogue, index, writeIndexFile);
}
