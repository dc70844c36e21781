import { getMedian } from "#lib/model/collections.ts";
import { compareText } from "#lib/model/message-text.ts";
import type { JoinedChange } from "#lib/ingest/source-change.ts";

type ChangeList = readonly JoinedChange[];

const getMedianNumber = (list: ChangeList): number => getMedian(list.flatMap(({ number }) => number ?? []));
const hasDates = (list: ChangeList): boolean => list.some(({ mergedAt }) => mergedAt !== null);

/**
 * Interleaves lists that are each oldest first, and preserves the order within each regardless of its dates.
 * A list without dates goes before or after the dated ones, by its median number.
 */
export function mergeChronologically(lists: readonly ChangeList[]): JoinedChange[] {
  if (lists.length === 1) return [...lists[0]!];
  const timed = lists.filter(hasDates).flatMap((list) => {
    let time = "";
    return list.map((change) => {
      if (change.mergedAt && change.mergedAt > time) time = change.mergedAt;
      return { change, time };
    });
  });
  const dated = timed.sort((a, b) => compareText(a.time, b.time)).map(({ change }) => change);
  return [dated, ...lists.filter((list) => !hasDates(list))]
    .map((list) => ({ list, median: getMedianNumber(list) }))
    .sort((a, b) => a.median - b.median)
    .flatMap(({ list }) => list);
}
