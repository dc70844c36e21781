import { toPlainText } from "#lib/markdown/plain-text.ts";
import type { AdvisoryStatus } from "#lib/model/advisories/exposure.ts";
import { getAdvisoryUrl } from "#lib/model/advisory.ts";
import { deduplicate } from "#lib/model/collections.ts";
import { formatTimestamp, normalizeLines } from "#lib/model/message-text.ts";
import type { Advisory, Change, History } from "#lib/model/records.ts";
import type { Verdict } from "./evaluate-ranges.ts";
import type { OsvRecord } from "./osv-record.ts";
import { getSeverity } from "./severity.ts";

const MAX_SUMMARY_LENGTH = 200;
const MAX_DETAILS_LENGTH = 20_000;

const toStatus = (verdict: Verdict): AdvisoryStatus =>
  verdict === "affected" || verdict === "unknown" ? verdict : "unaffected";
const removeControls = (text: string): string => normalizeLines(text).replace(/[^\P{Cc}\n\t]/gu, "");

function truncate(text: string, length: number): string {
  return text.length > length
    ? `${text
        .slice(0, length)
        .replace(/\s\S{0,30}$/, "")
        .toWellFormed()}…`
    : text;
}

/** PyPA's records have no summary, so the start of the details stands for one. */
function getSummary(records: readonly OsvRecord[], details: string): string | null {
  const stated = records.find(({ summary }) => summary?.trim())?.summary;
  const text = stated ?? toPlainText(details.slice(0, 2000).replace(/^#.*\n/gm, ""));
  return truncate(removeControls(text).replace(/\s+/g, " ").trim(), MAX_SUMMARY_LENGTH) || null;
}

/** No range covers the branch's tip, so its status follows from the releases on either side and from the fixes. */
function getUnreleasedStatus(
  { project, releases }: History,
  verdicts: readonly Verdict[],
  fixes: readonly Change[],
): AdvisoryStatus {
  const parentIndex = releases.findLastIndex(({ tag }) => project.branch.parents.includes(tag));
  const [inParent, inHighest] = [verdicts[parentIndex], verdicts.at(-1)].map(
    (verdict) => verdict && toStatus(verdict),
  );
  if (fixes.some(({ awaitsRelease, reverted }) => awaitsRelease && !reverted))
    return inHighest === "unaffected" ? "unaffected" : "unknown";
  return inHighest && (inParent ?? inHighest) === inHighest ? inHighest : "unknown";
}

/**
 * @param records Aliases of each other, sorted by id.
 * @param verdicts One for each of `history.releases`.
 */
export function createAdvisory(
  records: readonly OsvRecord[],
  verdicts: readonly Verdict[],
  fixes: readonly Change[],
  history: History,
): Advisory {
  const selectTags = (isSelected: (verdict: Verdict, index: number) => boolean): string[] =>
    history.releases.filter((_, index) => isSelected(verdicts[index]!, index)).map(({ tag }) => tag);
  const recordIds = records.map(({ id }) => id);
  const id = recordIds[0]!;
  const details = removeControls(records.find((record) => record.details?.trim())?.details ?? "");
  // Go's repository has the year 1 for an unset date.
  const times = records.map(({ published }) => Date.parse(published ?? "")).filter((time) => time > 0);
  const ownUrl = records[0]!.references.find(
    ({ type, url }) => type === "ADVISORY" && url.endsWith(`/${id}`),
  )?.url;
  const [affectedReleases, unknownReleases] = [
    selectTags((verdict) => verdict === "affected"),
    selectTags((verdict) => verdict === "unknown"),
  ];
  return {
    id,
    aliases: deduplicate([...recordIds, ...records.flatMap(({ aliases }) => aliases)])
      .slice(1)
      .sort(),
    recordIds,
    summary: getSummary(records, details),
    details: truncate(details, MAX_DETAILS_LENGTH) || null,
    ...getSeverity(
      records,
      records.flatMap(({ affected }) => affected),
    ),
    publishedAt: times.length > 0 ? formatTimestamp(times.reduce((a, b) => Math.min(a, b))) : null,
    // An id with the prefix `x_` belongs to a private database.
    url: /^https:\/\/\S+$/.test(ownUrl ?? "") ? ownUrl! : id.startsWith("x_") ? null : getAdvisoryUrl(id),
    affectedReleases,
    unknownReleases,
    unreleasedStatus: getUnreleasedStatus(history, verdicts, fixes),
    fixedIn: selectTags(
      (verdict, index) => verdict === "fixed" && ["affected", "unknown"].includes(verdicts[index - 1]!),
    ),
    fixedBy: fixes.map((change) => change.id),
  };
}
