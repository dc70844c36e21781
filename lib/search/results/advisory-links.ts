import { assessExposure } from "#lib/model/advisories/exposure.ts";
import { sortAdvisories, unpackAdvisories, type PackedAdvisories } from "#lib/model/advisories/packed.ts";
import { countAdvisories, describeExposure, listDisplayIds } from "#lib/model/advisories/wording.ts";
import { findRelease } from "#lib/model/releases/find-tag.ts";
import type { View } from "#lib/search/query/view.ts";

const MAX_MATCHES = 3;
const MAX_QUERY_LENGTH = 300;

/** A line above the results, which links to the advisory `id` or, without one, to the list of advisories. */
export interface AdvisoryLink {
  id?: string;
  label: string;
  text: string;
}

const splitWords = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/** Finds the advisories that `q` names by an id or whose summary has all of its words, and assesses the version `have`. */
export function findAdvisoryLinks(
  packed: PackedAdvisories,
  { q, have }: Pick<View, "q" | "have">,
): AdvisoryLink[] {
  const { releases, advisories } = unpackAdvisories(packed);
  const query = q.slice(0, MAX_QUERY_LENGTH).toLowerCase();
  const tokens = new Set(query.match(/[\w:-]+(?:\.[\w:-]+)*/g));
  const named = advisories.filter(({ id, aliases }) =>
    [id, ...aliases].some((name) => tokens.has(name.toLowerCase())),
  );
  // A summary cannot satisfy a qualifier, an exclusion or a number.
  const words = /(?:^|\s)(?:[-#]|\w+:)|^[\d\s]*$/.test(query) ? [] : splitWords(query);
  const hasAllWords = ({ summary }: (typeof advisories)[number]): boolean =>
    words.length > 0 && new Set(words).isSubsetOf(new Set(splitWords(summary ?? "")));
  const matches = sortAdvisories(named.length > 0 ? named : advisories.filter(hasAllWords));

  const links = matches.slice(0, MAX_MATCHES).map((advisory): AdvisoryLink => {
    const fixes = advisory.fixedIn.length > 0 ? ` (fixed in ${advisory.fixedIn.join(", ")})` : "";
    return {
      id: advisory.id,
      label: listDisplayIds(advisory).join(", "),
      text: (advisory.summary ?? "") + fixes,
    };
  });
  if (matches.length > MAX_MATCHES)
    links.push({
      label: "All advisories",
      text: `The query matches ${countAdvisories(matches.length)} in all.`,
    });
  const tag = have && findRelease(releases, have);
  const exposure = tag && assessExposure(advisories, releases, tag);
  return exposure ? [{ label: "Advisories", text: describeExposure(exposure, tag) }, ...links] : links;
}
