import { abbreviateHash, formatPullNumber } from "#lib/model/forges/index.ts";
import type { Repository } from "#lib/model/records.ts";

export { FACET_TITLES, NOTE_TITLES, getFacetValueTitle, getLabelTitle } from "./facet-titles.ts";

// Not Intl, whose output differs between the export and browsers.
const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

export const formatMonth = (iso: string): string =>
  `${MONTHS[Number(iso.slice(5, 7)) - 1]} ${iso.slice(0, 4)}`;
export const formatDay = (iso: string): string => `${Number(iso.slice(8, 10))} ${formatMonth(iso)}`;

/** A change's number or, if it has no pull request, its abbreviated commit hash. */
export function formatChangeNumber(
  repository: Repository | null,
  { id = "", number, likelyNumber }: { id?: string; number?: number | null; likelyNumber?: number | null },
): string | null {
  if (number) return formatPullNumber(repository, number);
  if (likelyNumber) return `probably ${formatPullNumber(repository, likelyNumber)}`;
  return /^c[0-9a-f]{12}/.test(id) ? abbreviateHash(id.slice(1)) : null;
}

/** At most `length` characters, ending on a whole word. */
export function truncateText(text: string, length: number): string {
  if (text.length <= length) return text;
  const lastSpace = text.lastIndexOf(" ", length);
  return `${text.slice(0, lastSpace > length / 2 ? lastSpace : length)} …`;
}
