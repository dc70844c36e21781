import type { View } from "#lib/search/query/view.ts";
import type { IndexStore } from "#lib/search/store.ts";
import type { Answer } from "#app/_components/search/controls.ts";

/** The code and the data load only once a query or a version needs them. A failure leaves the results valid. */
export async function* streamAdvisoryLinks(
  store: IndexStore,
  view: Pick<View, "q" | "have">,
): AsyncGenerator<Answer> {
  if (!store.manifest.advisories) return;
  const loading = view.q || view.have ? import("./advisory-answer.ts") : undefined;
  yield {
    advisoryLinks:
      (await loading?.then(({ loadAdvisoryLinks }) => loadAdvisoryLinks(store, view)).catch(() => [])) ?? [],
  };
}
