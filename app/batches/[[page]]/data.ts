import type { ChangeLink } from "#lib/site/catalogue.ts";
import type { Navigation, Pages, StagingContext } from "#lib/site/route-definition.ts";

export const navigation: Navigation = { title: "Batches", order: 60, shown: (site) => site.has.batches };

export interface BatchListPage {
  /** Null on the index page, which lists the newest batches. */
  page: number | null;
  total: number | null;
  batches: {
    id: string;
    mergedAt: string | null;
    members: { number: number; change: ChangeLink | null }[];
  }[];
  older: number | null;
  /** 0 means the index page. */
  newer: number | null;
}

const BATCHES_PER_PAGE = 50;

/** Pages are numbered from the oldest, so their URLs and content are stable as the history grows. */
export function* getPages({ catalogue }: StagingContext): Pages<BatchListPage> {
  const { batches } = catalogue.history;
  if (batches.length === 0) return;
  const lastIndex = Math.max(0, Math.floor(batches.length / BATCHES_PER_PAGE) - 1);
  for (let index = 0; index <= lastIndex; index++) {
    const isIndexPage = index === lastIndex;
    const start = index * BATCHES_PER_PAGE;
    const pageBatches = batches.slice(start, isIndexPage ? undefined : start + BATCHES_PER_PAGE);
    const data = {
      page: isIndexPage ? null : index + 1,
      total: isIndexPage ? batches.length : null,
      batches: pageBatches.reverse().map(({ id, mergedAt, members }) => ({
        id,
        mergedAt,
        members: members.map(({ number, id }) => ({ number, change: catalogue.getLink(id) })),
      })),
      older: index || null,
      newer: isIndexPage ? null : index + 1 === lastIndex ? 0 : index + 2,
    };
    yield { key: data.page?.toString(), data };
  }
}
