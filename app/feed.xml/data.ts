import type { StagingContext } from "#lib/site/route-definition.ts";
import { type Feed, createNoteEntries } from "#lib/site/feeds.ts";
import { paths } from "#lib/site/urls.ts";

export function* getFeeds({ catalogue }: StagingContext): Iterable<Feed> {
  yield {
    title: "changes",
    description:
      "Each release note as its change lands, before it is released. Where authors write no notes, each title but those of upkeep.",
    page: paths.explorer(),
    entries: createNoteEntries(catalogue, catalogue.listed),
  };
}
