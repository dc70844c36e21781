import { renderMarkdown } from "#lib/markdown/html.ts";
import { type AdvisoryDatabase, listDatabases } from "#lib/model/advisories/databases.ts";
import { type AdvisoryStatus, getAdvisoryStatus } from "#lib/model/advisories/exposure.ts";
import { type PackedAdvisories, packAdvisories } from "#lib/model/advisories/packed.ts";
import type { Advisory } from "#lib/model/records.ts";
import type { Catalogue, ChangeLink } from "#lib/site/catalogue.ts";
import { getAdvisoryPath } from "#lib/site/pages/advisory-paths.ts";
import type { Pages, StagingContext } from "#lib/site/route-definition.ts";
import { toSlug } from "#lib/site/urls.ts";
import type { RedirectPage } from "#app/_components/shell/redirect.tsx";

export interface ReleaseLine {
  line: string;
  /** In version order. */
  releases: { tag: string; prerelease: boolean; status: AdvisoryStatus }[];
}

export interface AdvisoryPage {
  advisory: Omit<Advisory, "details" | "affectedReleases" | "unknownReleases" | "fixedBy">;
  detailsHtml: string | null;
  fixes: ChangeLink[];
  /** Newest first. */
  lines: ReleaseLine[];
  databases: AdvisoryDatabase[];
  packed: PackedAdvisories;
}

function buildAdvisoryPage(catalogue: Catalogue, record: Advisory): AdvisoryPage {
  const { releases } = catalogue.history;
  const { details, fixedBy, affectedReleases: _affected, unknownReleases: _unknown, ...advisory } = record;
  const lines = Array.from(
    Map.groupBy(releases, ({ line }) => line),
    ([line, members]) => ({
      line,
      releases: members.map(({ tag, prerelease }) => ({
        tag,
        prerelease,
        status: getAdvisoryStatus(record, tag),
      })),
    }),
  );
  const repeatsSummary = details?.replace(/\s+/g, " ") === record.summary;
  return {
    advisory,
    // A number in a database's text need not belong to this repository.
    detailsHtml:
      details && !repeatsSummary ? renderMarkdown(details, { repository: null, hardWrapped: true }) : null,
    fixes: catalogue.getLinks(fixedBy),
    lines: lines.reverse(),
    databases: listDatabases([record]),
    packed: packAdvisories({ releases, advisories: [record] }),
  };
}

export function* getPages({ catalogue }: StagingContext): Pages<AdvisoryPage | RedirectPage> {
  for (const advisory of catalogue.history.advisories) {
    const { id, aliases } = advisory;
    yield { key: toSlug(id), data: buildAdvisoryPage(catalogue, advisory) };
    // Two names that differ only in case would be one directory on some file systems.
    const aliasByKey = new Map(aliases.map((alias) => [alias.toLowerCase(), alias]));
    aliasByKey.delete(id.toLowerCase());
    for (const alias of aliasByKey.values()) {
      const data = { redirectTo: getAdvisoryPath(id), title: id, reason: `${alias} is another id for ${id}` };
      yield { key: toSlug(alias), data, unlisted: true };
    }
  }
}
