import type { Pages } from "#lib/site/route-definition.ts";

export function getPages(): Pages<null> {
  return [{ data: null, unlisted: true }];
}
