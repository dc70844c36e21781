import type { AdvisoryList } from "#lib/guide/advisories/advisory-list.ts";
import { listDatabases } from "#lib/model/advisories/databases.ts";
import { type PackedAdvisories, packAdvisories, sortAdvisories } from "#lib/model/advisories/packed.ts";
import { describeFixes, listDisplayIds } from "#lib/model/advisories/wording.ts";
import type { Navigation, Pages, StagingContext } from "#lib/site/route-definition.ts";

export const navigation: Navigation = {
  title: "Advisories",
  order: 60,
  shown: (site) => site.has.advisories === true,
};

export interface AdvisoriesPage extends AdvisoryList {
  packed: PackedAdvisories;
}

export function getPages({ catalogue: { history } }: StagingContext): Pages<AdvisoriesPage> {
  const lines = sortAdvisories(history.advisories).map((advisory) => {
    const { summary, severity, url } = advisory;
    return { ids: listDisplayIds(advisory), summary, severity, url, remark: describeFixes(advisory) };
  });
  return [{ data: { lines, databases: listDatabases(history.advisories), packed: packAdvisories(history) } }];
}
