import type { ValueCounts } from "#lib/search/query/selection.ts";

export interface Bucket {
  /** Inclusive dates, as `YYYY-MM-DD`. */
  since: string;
  until: string;
  count: number;
}

export interface Timeline {
  unit: "day" | "week" | "month" | "year";
  buckets: Bucket[];
}

const DAY_MS = 86_400_000;
const MAX_BUCKETS = 150;
const formatIsoDate = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** Each function returns the start time of the period that is `step` periods after the one containing `date`. */
const PERIOD_START_GETTERS: Record<Timeline["unit"], (date: Date, step: number) => number> = {
  day: (date, step) => date.getTime() + step * DAY_MS,
  week: (date, step) => date.getTime() + (step * 7 - ((date.getUTCDay() + 6) % 7)) * DAY_MS,
  month: (date, step) => Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + step),
  year: (date, step) => Date.UTC(date.getUTCFullYear() + step, 0),
};

/** `days` is ascending and includes every merge date in the history, so the axis does not depend on the query. */
export function buildTimeline(days: ValueCounts): Timeline {
  const [first, last] = [days[0]?.[0], days.at(-1)?.[0]];
  if (!first || !last) return { unit: "day", buckets: [] };
  const dayCount = (Date.parse(last) - Date.parse(first)) / DAY_MS;
  const unit =
    dayCount < 70 ? "day" : dayCount < 500 ? "week" : dayCount < MAX_BUCKETS * 30 ? "month" : "year";
  const getStart = (step: number): number => PERIOD_START_GETTERS[unit](new Date(first), step);
  const buckets: Bucket[] = [];
  for (let step = 0, index = 0; index < days.length; step++) {
    const [since, until] = [formatIsoDate(getStart(step)), formatIsoDate(getStart(step + 1) - DAY_MS)];
    let count = 0;
    for (; index < days.length && days[index]![0] <= until; index++) count += days[index]![1];
    buckets.push({ since, until, count });
  }
  return { unit, buckets };
}
