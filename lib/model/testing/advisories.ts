import type { Advisory } from "#lib/model/records.ts";

export function makeAdvisory(
  id: string,
  affectedReleases: string[],
  fields: Partial<Advisory> = {},
): Advisory {
  return {
    ...{
      id,
      aliases: [],
      recordIds: [id],
      summary: `Flaw ${id}`,
      details: null,
      severity: null,
      score: null,
    },
    ...{ publishedAt: null, url: null, affectedReleases, unknownReleases: [], fixedIn: [], fixedBy: [] },
    unreleasedStatus: "unaffected",
    ...fields,
  };
}
