import { listDatabases } from "#lib/model/advisories/databases.ts";
import { getAdvisoryStatus } from "#lib/model/advisories/exposure.ts";
import { sortAdvisories, type AdvisorySet, type AdvisorySummary } from "#lib/model/advisories/packed.ts";
import { listDisplayIds } from "#lib/model/advisories/wording.ts";
import type { GuideSection } from "#lib/guide/plan.ts";
import { SECTIONS, type SectionHeading } from "#lib/guide/sections.ts";
import type { GuideRow } from "#lib/guide/wording.ts";
import type { AdvisoryLine } from "./advisory-list.ts";

type Section = GuideSection<GuideRow>;

export const OPEN_ADVISORIES_KEY = "open-advisories";

function appendLines(section: Section | SectionHeading, pairs: [AdvisorySummary, remark: string][]): Section {
  const lines = pairs.map(([advisory, remark]): AdvisoryLine => {
    const { summary, severity, url } = advisory;
    return { ids: listDisplayIds(advisory), summary, severity, url, remark };
  });
  const base = { count: 0, lines: [], omittedLineCount: 0, ...section };
  const databases = listDatabases(pairs.map(([advisory]) => advisory));
  return { ...base, count: base.count + lines.length, advisories: { lines, databases } };
}

/**
 * Adds to Security each advisory that the upgrade closes and no listed change names. Adds a section for the advisories
 * that are open, or of unknown status, in `to`.
 */
export function addAdvisoryLines(
  sections: readonly Section[],
  { advisories, releases }: AdvisorySet,
  from: string | null,
  to: string,
): Section[] {
  const result = [...sections];
  if (advisories.length === 0) return result;
  const orderByTag = new Map(releases.map(({ tag }, order) => [tag, order]));
  const getOrder = (tag: string): number => orderByTag.get(tag) ?? Infinity;
  const findNextFix = ({ fixedIn }: AdvisorySummary, after: string): string | undefined =>
    fixedIn.find((tag) => getOrder(tag) > getOrder(after));
  const wasAffected = (advisory: AdvisorySummary): boolean =>
    from !== null && getAdvisoryStatus(advisory, from) === "affected";
  const {
    affected = [],
    unknown = [],
    unaffected = [],
  } = Object.groupBy(sortAdvisories(advisories), (advisory) => getAdvisoryStatus(advisory, to));

  const namedIds = new Set(
    sections
      .filter(({ key }) => key === SECTIONS.security.key || key === SECTIONS.affected.key)
      .flatMap(({ lines }) => lines.flatMap(({ subject }) => subject.advisories ?? [])),
  );
  const closed = unaffected
    .filter(
      (advisory) =>
        wasAffected(advisory) && ![advisory.id, ...advisory.aliases].some((id) => namedIds.has(id)),
    )
    .map((advisory): [AdvisorySummary, string] => {
      const fix = findNextFix(advisory, from!);
      return [advisory, fix && getOrder(fix) <= getOrder(to) ? `fixed in ${fix}` : `does not affect ${to}`];
    });
  if (closed.length > 0) {
    const index = result.findIndex(({ key }) => key === SECTIONS.security.key);
    if (index >= 0) result[index] = appendLines(result[index]!, closed);
    else
      result.splice(
        Number(result[0]?.key === SECTIONS.affected.key),
        0,
        appendLines(SECTIONS.security, closed),
      );
  }

  const describeOpen = (advisory: AdvisorySummary): string => {
    const fix = findNextFix(advisory, to);
    const prefix =
      from === null || getAdvisoryStatus(advisory, from) !== "unaffected" ? "" : `not in ${from}; `;
    return prefix + (fix ? `fixed in ${fix}` : "no later fix is known");
  };
  const open = [
    ...affected.map((advisory): [AdvisorySummary, string] => [advisory, describeOpen(advisory)]),
    ...unknown.map((advisory): [AdvisorySummary, string] => [advisory, `unknown whether it affects ${to}`]),
  ];
  if (open.length > 0) {
    const heading = { key: OPEN_ADVISORIES_KEY, title: `Advisories still open in ${to}`, folded: false };
    result.splice(result.findLastIndex(({ folded }) => !folded) + 1, 0, appendLines(heading, open));
  }
  return result;
}
