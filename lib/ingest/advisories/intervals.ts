import type { OsvEvent } from "./osv-record.ts";

/** A span of affected versions. A missing bound is open. */
export interface Interval {
  readonly introduced?: string;
  /** Exclusive. */
  readonly fixed?: string;
  /** Inclusive. */
  readonly lastAffected?: string;
}

/** Null if either argument is not a version. */
export type CompareVersions = (a: string, b: string) => number | null;

export const getEventVersion = (event: OsvEvent): string =>
  event.introduced ?? event.fixed ?? event.last_affected ?? event.limit ?? "";

/**
 * Converts the `events` of one range, in any order, to intervals. `limit` events are ignored.
 *
 * @returns Null if a version cannot be ordered, or if no event is `introduced`.
 */
export function toIntervals(events: readonly OsvEvent[], compare: CompareVersions): Interval[] | null {
  const isFromStart = events.some(({ introduced }) => introduced === "0");
  const bounded = events.filter(({ introduced, limit }) => introduced !== "0" && limit === undefined);
  const isInvalid = bounded.map(getEventVersion).some((version) => compare(version, version) === null);
  if (isInvalid || !events.some(({ introduced }) => introduced !== undefined)) return null;
  // At one version, `fixed` ends the previous interval and `last_affected` ends the one that starts there.
  const getRank = ({ fixed, introduced }: OsvEvent): number => (fixed ? 0 : introduced ? 1 : 2);
  bounded.sort((a, b) => compare(getEventVersion(a), getEventVersion(b)) || getRank(a) - getRank(b));

  const intervals: Interval[] = [];
  let open: Interval | null = isFromStart ? {} : null;
  for (const { introduced, fixed, last_affected: lastAffected } of bounded) {
    if (introduced) open ??= { introduced };
    else if (open) {
      intervals.push({ ...open, fixed, lastAffected });
      open = null;
    }
  }
  return open ? [...intervals, open] : intervals;
}
