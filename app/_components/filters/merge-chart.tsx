import type { KeyboardEvent, MouseEvent, ReactNode } from "react";
import type { Bucket, Timeline } from "#lib/search/results/timeline.ts";
import { pluralize } from "#lib/model/pluralize.ts";
import { formatDay, formatMonth } from "#lib/site/wording.ts";
import type { Controls } from "#app/_components/search/controls.ts";
import { memoizeComponent } from "#app/_components/search/memoize-component.ts";

const PERIOD_FORMATTERS: Record<Timeline["unit"], (day: string) => string> = {
  day: formatDay,
  week: (day) => `Week of ${formatDay(day)}`,
  month: formatMonth,
  year: (day) => day.slice(0, 4),
};

/** The bar on which the pointer went down. A page has one chart and one drag at a time. */
const drag: { from?: Bucket } = {};

function swapDragStart(bucket: Bucket | undefined): Bucket | undefined {
  const { from } = drag;
  drag.from = bucket;
  return from;
}

function moveFocus(event: KeyboardEvent): void {
  const bar = event.target as HTMLElement;
  const next = { ArrowLeft: bar.previousElementSibling, ArrowRight: bar.nextElementSibling }[event.key];
  (next as HTMLElement | null | undefined)?.focus();
}

/** Merges over time for the current query. A click, a shift-click or a drag sets the dates. */
function MergeChartView({ controls, timeline }: { controls: Controls; timeline: Timeline }): ReactNode {
  const { view, update } = controls;
  const { buckets, unit } = timeline;
  const maxCount = Math.max(1, ...buckets.map(({ count }) => count));
  const isSelected = ({ since, until }: Bucket): boolean =>
    Boolean(view.since || view.until) && until >= view.since && (!view.until || since <= view.until);
  const selectRange = (...days: string[]): void => {
    const sortedDays = days.filter(Boolean).sort();
    update({ since: sortedDays[0], until: sortedDays.at(-1) });
  };
  const selectBucket = (event: MouseEvent, { since, until }: Bucket): void => {
    if (event.shiftKey) selectRange(since, until, view.since, view.until);
    else if (view.since === since && view.until === until) update({ since: "", until: "" });
    else selectRange(since, until);
  };
  const endDrag = (bucket: Bucket): void => {
    const from = swapDragStart(undefined);
    if (from && from.since !== bucket.since) selectRange(from.since, from.until, bucket.since, bucket.until);
  };
  // All bars are one path, which is far cheaper to redraw on each keystroke than an element for each.
  const buildPath = (isIncluded: (bucket: Bucket) => boolean): string =>
    buckets
      .map((bucket, index) =>
        bucket.count > 0 && isIncluded(bucket)
          ? `M${index}.08 100v-${Math.max(4, Math.round((bucket.count / maxCount) * 100))}h.84V100z`
          : "",
      )
      .join("");
  const tabStop = buckets.find(isSelected) ?? buckets.at(-1);
  return (
    <>
      <div className="relative isolate h-12 border-b border-line">
        <svg
          className="absolute size-full"
          viewBox={`0 0 ${buckets.length} 100`}
          preserveAspectRatio="none"
          aria-hidden
        >
          <path className="fill-accent-bar" d={buildPath(() => true)} />
          <path className="fill-accent" d={buildPath(isSelected)} />
        </svg>
        <div
          role="group"
          aria-label="Merges over time"
          className="relative flex h-full select-none"
          onKeyDown={moveFocus}
          onPointerLeave={() => swapDragStart(undefined)}
        >
          {buckets.map((bucket) => (
            <button
              key={bucket.since}
              type="button"
              className="bar"
              title={`${PERIOD_FORMATTERS[unit](bucket.since)}: ${pluralize(bucket.count, "change")}`}
              aria-pressed={isSelected(bucket)}
              tabIndex={bucket === tabStop ? 0 : -1}
              onClick={(event) => selectBucket(event, bucket)}
              onPointerDown={() => swapDragStart(bucket)}
              onPointerUp={() => endDrag(bucket)}
            />
          ))}
        </div>
      </div>
      <div className="mt-1 flex justify-between text-xs text-muted">
        <span>{formatMonth(buckets[0]!.since)}</span>
        <span>Changes by {unit}</span>
        <span>{formatMonth(buckets.at(-1)!.since)}</span>
      </div>
    </>
  );
}

export const MergeChart = memoizeComponent(
  ({ controls: { view }, timeline }) => [timeline, view.since, view.until],
  MergeChartView,
);
