import { getEventVersion } from "./intervals.ts";
import type { OsvAffected, OsvRange } from "./osv-record.ts";

const MAJOR_SUFFIX = /(?:\/|(?<=^gopkg\.in\/.*)\.)v(\d+)$/;
const PSEUDO_VERSION = /[-.](\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)-([\da-f]{12})(?:\+incompatible)?$/;

export const removeMajorSuffix = (modulePath: string): string => modulePath.replace(MAJOR_SUFFIX, "");

/** The 2 of `example.com/app/v2`, or null for a path without a suffix. */
export function getModuleMajor(modulePath: string): number | null {
  const digits = MAJOR_SUFFIX.exec(modulePath)?.[1];
  return digits ? Number(digits) : null;
}

/** The commit that a pseudo-version names, and its commit time in milliseconds. */
export function parsePseudoVersion(version: string): { hash: string; time: number } | null {
  const [, year, month, day, hour, minute, second, hash] = PSEUDO_VERSION.exec(version) ?? [];
  return hash ? { hash, time: Date.parse(`${year}-${month}-${day}T${hour}:${minute}:${second}Z`) } : null;
}

/**
 * Go's database moves the versions that the module proxy lacks from `ranges` to `custom_ranges`. This joins the two
 * lists again. If `ranges` has no tagged version, it is only a placeholder, and the custom events replace it.
 */
export function mergeCustomRanges({ ranges, ecosystem_specific }: OsvAffected): OsvRange[] {
  const customEvents = (ecosystem_specific.custom_ranges ?? []).flatMap(({ events }) => events);
  if (customEvents.length === 0) return ranges;
  const standardEvents = ranges.flatMap(({ type, events }) => (type === "GIT" ? [] : events));
  const hasTaggedVersion = standardEvents
    .map(getEventVersion)
    .some((version) => version !== "0" && !parsePseudoVersion(version));
  const events = hasTaggedVersion ? [...standardEvents, ...customEvents] : customEvents;
  const start = events.some(({ introduced }) => introduced) ? [] : [{ introduced: "0" }];
  return [{ type: "ECOSYSTEM", events: [...start, ...events] }];
}
