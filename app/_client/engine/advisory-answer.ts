import { findAdvisoryLinks } from "#lib/search/results/advisory-links.ts";
import type { View } from "#lib/search/query/view.ts";
import type { IndexStore } from "#lib/search/store.ts";
import { getAdvisoryPath } from "#lib/site/pages/advisory-paths.ts";
import type { Answer } from "#app/_components/search/controls.ts";

/** Requires an index with advisories. */
export async function loadAdvisoryLinks(
  store: IndexStore,
  view: Pick<View, "q" | "have">,
): Promise<Answer["advisoryLinks"]> {
  const links = findAdvisoryLinks(await store.getAdvisories(), view);
  return links.map(({ id, ...link }) => ({ ...link, path: getAdvisoryPath(id) }));
}
