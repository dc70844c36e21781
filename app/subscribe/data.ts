import type { Pages, StagingContext } from "#lib/site/route-definition.ts";

export function getPages({ site }: StagingContext): Pages<null> {
  return site.siteUrl === null ? [] : [{ data: null }];
}
