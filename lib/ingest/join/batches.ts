import { createLazyValue } from "#lib/model/collections.ts";
import type { Batch } from "#lib/model/records.ts";
import type { MergeBatch } from "#lib/ingest/merge-styles/stated-merge.ts";
import type { JoinedChange } from "#lib/ingest/source-change.ts";

/** Returns the batches that `changes` state, oldest first. A member that states no batch gets the one that lists it. */
export function collectBatches(changes: readonly JoinedChange[]): {
  changes: JoinedChange[];
  batches: Batch[];
} {
  const getNumberIndex = createLazyValue(() => Map.groupBy(changes, ({ number }) => number));
  const batched = changes.filter(({ batch }) => batch);
  const byBatchId = Map.groupBy(batched, ({ batch }) => batch!.id);
  const listedIn = new Map<JoinedChange, MergeBatch>();
  const batches = Array.from(byBatchId, ([id, group]): Batch => {
    const stated = group[0]!.batch!;
    const groupByNumber = Map.groupBy(group, ({ number }) => number);
    const members = stated.numbers.map((number) => {
      const member = (groupByNumber.get(number) ?? getNumberIndex().get(number))?.[0];
      // A pull request that two batches list merged with the later one.
      if (member && !member.batch) listedIn.set(member, stated);
      return { number, id: member?.id ?? null };
    });
    const memberIds = new Set(members.map((member) => member.id));
    return {
      id,
      mergedAt: group.findLast(({ mergedAt }) => mergedAt)?.mergedAt ?? null,
      members,
      unplaced: group.map((change) => change.id).filter((changeId) => !memberIds.has(changeId)),
    };
  });
  const assignBatch = (change: JoinedChange): JoinedChange =>
    listedIn.has(change) ? { ...change, batch: listedIn.get(change)! } : change;
  return { changes: changes.map(assignBatch), batches };
}
