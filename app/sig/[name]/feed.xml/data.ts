import type { StagingContext } from "#lib/site/route-definition.ts";
import { type Feed, createNoteEntries } from "#lib/site/feeds.ts";
import { groupByValue } from "#lib/site/pages/labels.ts";
import { paths, toSlug } from "#lib/site/urls.ts";

export function* getFeeds({ catalogue, site }: StagingContext): Iterable<Feed & { key: string }> {
  const bySig = groupByValue(catalogue.listed, "sig");
  for (const { name, title } of site.labels.sigs) {
    yield {
      key: toSlug(name),
      title: `changes: ${title}`,
      description: `The release notes of SIG ${title}, as its changes land.`,
      page: paths.label("sig", name),
      entries: createNoteEntries(catalogue, bySig.get(name) ?? []),
    };
  }
}
