import { type Completion, completeQuery } from "#lib/search/query/completion.ts";
import { getFacetValueTitle } from "#lib/site/facet-titles.ts";
import type { IndexStore } from "#lib/search/store.ts";
import type { ClientData } from "#app/_components/search/client-data.ts";

export interface TaskContext {
  store: IndexStore;
  data: ClientData;
}

/** The tasks that any page with a search box runs through `callTask`. */
export const searchTasks = {
  completeQuery: ({ store, data }: TaskContext, query: string): Promise<Completion[]> =>
    completeQuery(store, query, (facet, value) => getFacetValueTitle(data.site, facet, value)),
};
