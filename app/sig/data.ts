import type { Navigation, Pages, StagingContext } from "#lib/site/route-definition.ts";
import { type LabelIndexPage, createLabelIndexPage } from "#lib/site/pages/labels.ts";

export const navigation: Navigation = { title: "SIGs", order: 20, shown: (site) => site.has.sigs };

/** Few projects have SIGs, so the page is omitted if there are none. */
export function getPages({ catalogue, site }: StagingContext): Pages<LabelIndexPage> {
  return site.has.sigs ? [{ data: createLabelIndexPage(catalogue, "sig") }] : [];
}
