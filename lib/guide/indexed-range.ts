import { memoize } from "#lib/model/collections.ts";
import type { GuideItem } from "./plan.ts";
import type { GuideFacts } from "#lib/model/guide-facts.ts";
import { createFirstReleaseFinder } from "./range.ts";
import { UNRELEASED } from "#lib/model/releases/range.ts";
import { resolveTag } from "#lib/search/query/filters.ts";
import type { View } from "#lib/search/query/view.ts";
import { loadReleaseLookup } from "#lib/search/release-lookup.ts";
import type { IndexStore } from "#lib/search/store.ts";

export interface IndexedRange {
  /** The canonical tags of the range's ends. */
  from: string | null;
  to: string;
  /** The changes in `to` but not in `from`, newest first. Each `subject` is a doc. */
  items: GuideItem<number>[];
}

/** The equivalent of `createGuideItemFinder` that reads the index's columns instead of records. */
export async function readGuideItems(
  store: IndexStore,
  view: Pick<View, "from" | "to">,
): Promise<IndexedRange> {
  const [releases, { index, findDocsInUpgrade }, folded] = await Promise.all([
    store.getReleases(),
    loadReleaseLookup(store),
    store.getColumn("folded"),
  ]);
  const from = view.from ? resolveTag(releases, view.from) : null;
  const to = resolveTag(releases, view.to || UNRELEASED);
  const findFirstRelease = memoize(createFirstReleaseFinder(releases, index)(from, to));

  const inclusionsByDoc = findDocsInUpgrade(from, to);
  for (const doc of folded.get("") ?? []) inclusionsByDoc.delete(doc);
  const items = new Map<number, GuideItem<number>>();
  for (const [subject, inclusions] of [...inclusionsByDoc].sort(([a], [b]) => b - a))
    items.set(subject, { subject, ...findFirstRelease(inclusions) });
  for (const column of await store.getGuideSlices(items.keys())) {
    for (const [json, docs] of column) {
      let facts: GuideFacts | undefined;
      for (const doc of docs)
        if (items.has(doc)) Object.assign(items.get(doc)!, (facts ??= JSON.parse(json)));
    }
  }
  return { from, to, items: [...items.values()] };
}
