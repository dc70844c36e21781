import type { Navigation, Pages, StagingContext } from "#lib/site/route-definition.ts";
import { type LabelIndexPage, createLabelIndexPage } from "#lib/site/pages/labels.ts";

export const navigation: Navigation = { title: "Areas", order: 30, shown: (site) => site.has.areas };

export function getPages({ catalogue }: StagingContext): Pages<LabelIndexPage> {
  return [{ data: createLabelIndexPage(catalogue, "area") }];
}
