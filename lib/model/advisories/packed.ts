import type { Advisory, History, Release } from "#lib/model/records.ts";
import { getAdvisoryStatus, type AdvisoryRanges, type UpgradeCandidate } from "./exposure.ts";

type Description = Pick<
  Advisory,
  "id" | "aliases" | "recordIds" | "summary" | "severity" | "url" | "fixedIn"
>;

/** What guides, the search and the browser need of an advisory. */
export type AdvisorySummary = Description & AdvisoryRanges;

export interface AdvisorySet {
  /** In version order. */
  releases: readonly (UpgradeCandidate & Pick<Release, "aliases">)[];
  advisories: readonly AdvisorySummary[];
}

/** An `AdvisorySet` for the browser. `statuses` has one character for each release in place of the lists of tags. */
export interface PackedAdvisories extends Pick<AdvisorySet, "releases"> {
  advisories: (Description & Pick<Advisory, "unreleasedStatus"> & { statuses: string })[];
}

const STATUS_CODES = { affected: "x", unknown: "?", unaffected: "-" };

export function packAdvisories({
  releases,
  advisories,
}: Pick<History, "releases" | "advisories">): PackedAdvisories {
  return {
    releases: releases.map(({ tag, aliases, prerelease, yanked }) => ({ tag, aliases, prerelease, yanked })),
    advisories: advisories.map((advisory) => {
      const { id, aliases, recordIds, summary, severity, url, fixedIn, unreleasedStatus } = advisory;
      const statuses = releases.map(({ tag }) => STATUS_CODES[getAdvisoryStatus(advisory, tag)]).join("");
      return { id, aliases, recordIds, summary, severity, url, fixedIn, unreleasedStatus, statuses };
    }),
  };
}

export function unpackAdvisories({ releases, advisories }: PackedAdvisories): AdvisorySet {
  const selectTags = (statuses: string, code: string): string[] =>
    releases.filter((_, index) => statuses[index] === code).map(({ tag }) => tag);
  return {
    releases,
    advisories: advisories.map(({ statuses, ...fields }) => ({
      ...fields,
      affectedReleases: selectTags(statuses, STATUS_CODES.affected),
      unknownReleases: selectTags(statuses, STATUS_CODES.unknown),
    })),
  };
}

const SEVERITY_RANKS = { critical: 0, high: 1, medium: 2, low: 3 };

/** The most severe first, then the highest id, which is the newest in most databases. */
export function sortAdvisories<Item extends Pick<Advisory, "id" | "severity">>(
  advisories: readonly Item[],
): Item[] {
  const getRank = ({ severity }: Item): number => (severity ? SEVERITY_RANKS[severity] : 4);
  const { compare } = new Intl.Collator("en", { numeric: true });
  return advisories.toSorted((a, b) => getRank(a) - getRank(b) || compare(b.id, a.id));
}
