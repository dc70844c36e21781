import { memoize } from "#lib/model/collections.ts";
import { type AvailabilityNode, createAvailabilityIndex } from "#lib/model/releases/availability.ts";

/** For an upgrade, tests whether a release's notes belong to it. That includes an `x.y.0` that was tagged on a branch. */
export function createUpgradePredicateFactory(
  graph: readonly AvailabilityNode[],
): (from: string | null, to: string) => (tag: string) => boolean {
  const { contains, getView } = createAvailabilityIndex(graph);
  const orderByTag = new Map(graph.map(({ tag }, order) => [tag, order]));
  return (from, to) => {
    const view = getView(to, from);
    const isForward = from === null || orderByTag.get(from)! < orderByTag.get(to)!;
    return memoize((tag: string) => {
      if (!orderByTag.has(tag) || (from !== null && contains(from, tag))) return false;
      return contains(to, tag) || (isForward && view.findFirstRelease([tag]) !== undefined);
    });
  };
}
