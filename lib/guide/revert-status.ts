import type { GuideFacts } from "#lib/model/guide-facts.ts";
import type { FirstRelease } from "./range.ts";

/**
 * `reverted`: it has no effect at the end of the range. `relanded`: it was reverted and re-landed.
 * `superseded`: a revert or another attempt of a `relanded` change.
 */
export type RevertStatus = "reverted" | "relanded" | "superseded";

const getImportance = ({ security, actionRequired, note }: GuideFacts): number =>
  (security ? 8 : 0) + (actionRequired ? 4 : 0) + (note === "maintainers" ? 2 : note === "author" ? 1 : 0);

/**
 * The status of each item that is involved in a revert. `items` must be newest first. Of the attempts at a
 * re-landed change, the most important one is `relanded`.
 */
export function getRevertStatuses<Item extends GuideFacts & Pick<FirstRelease, "isReverted">>(
  items: readonly Item[],
): Map<Item, RevertStatus> {
  const linked = items.filter(({ links }) => links).reverse();
  const byId = new Map(linked.map((item) => [item.links!.id, item]));
  const revertTargets = new Set(linked.flatMap(({ links }) => links!.reverts));

  const statuses = new Map<Item, RevertStatus>();
  /** The changes that end up reverted, with the reverts and re-lands that concern nothing else. */
  const cancelledIds = new Set<string>();
  for (const item of items.toReversed()) {
    const { id = "", reverts = [] } = item.links ?? {};
    // A revert of a change from before the range is an ordinary change for the reader.
    if (reverts.length > 0 ? reverts.every((target) => cancelledIds.has(target)) : item.isReverted) {
      cancelledIds.add(id);
      statuses.set(item, "reverted");
      // Any other revert that is not in effect was undone by a re-land, perhaps on another line.
    } else if (item.isReverted) statuses.set(item, "superseded");
  }

  const firstAttempt = new Map<string, string>();
  const attempts = new Map<string, Set<string>>();
  for (const { links } of linked) {
    const { id, reverts, relandOf } = links!;
    if (reverts.length > 0 && cancelledIds.has(id)) continue;
    // A re-land of a change that was reverted before the range is an ordinary change too.
    for (const earlier of relandOf.filter((target) => revertTargets.has(target))) {
      const first = firstAttempt.get(earlier) ?? earlier;
      firstAttempt.set(id, first);
      attempts.set(first, (attempts.get(first) ?? new Set([first])).add(id));
    }
  }

  const relandedAttempts = new Map(
    [...attempts].filter(([, ids]) => !byId.get([...ids].at(-1)!)!.isReverted),
  );
  const relandedIds = new Set([...relandedAttempts.values()].flatMap((ids) => [...ids]));
  for (const item of linked) {
    const { id, reverts: targets } = item.links!;
    if (relandedIds.has(id) || (targets.length > 0 && targets.every((target) => relandedIds.has(target))))
      statuses.set(item, "superseded");
  }
  for (const [first, ids] of relandedAttempts) {
    // The reader already has a change whose first attempt is before the range.
    if (!byId.has(first)) continue;
    const candidates = [...ids].map((id) => byId.get(id)!);
    const listed = candidates.reduce((best, next) =>
      getImportance(next) > getImportance(best) ? next : best,
    );
    statuses.set(listed, "relanded");
  }
  return statuses;
}
