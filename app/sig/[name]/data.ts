import type { Pages, StagingContext } from "#lib/site/route-definition.ts";
import { type LabelPage, createLabelPages } from "#lib/site/pages/labels.ts";

export function getPages({ catalogue }: StagingContext): Pages<LabelPage> {
  return createLabelPages(catalogue, "sig");
}
