import { memoize } from "#lib/model/collections.ts";
import {
  type AvailabilityIndex,
  type Inclusion,
  createAvailabilityIndex,
} from "#lib/model/releases/availability.ts";
import type { IndexStore } from "./store.ts";

/** The index's data on which releases have each doc. */
interface ReleaseLookup {
  index: AvailabilityIndex;
  getInclusions(doc: number): readonly Inclusion[];
  /** The docs that the upgrade from `from` to `to` lists, each with its inclusions, in no particular order. */
  findDocsInUpgrade(from: string | null, to: string): Map<number, Inclusion[]>;
}

export function loadReleaseLookup(store: IndexStore): Promise<ReleaseLookup> {
  return store.getCached("releases", async () => {
    const [graph, docsByTag, docsByInclusions] = await Promise.all([
      store.getReleases(),
      store.getColumn("release"),
      store.getColumn("inclusions"),
    ]);
    const index = createAvailabilityIndex(graph);
    // Most docs have one tag, and share one array with the other docs of that tag.
    const inclusionsByDoc = new Array<Inclusion[] | undefined>(store.manifest.docs);
    for (const [tag, docs] of docsByTag) {
      const shared = [{ tag }];
      for (const doc of docs) inclusionsByDoc[doc] = inclusionsByDoc[doc]?.concat(shared) ?? shared;
    }
    for (const [json, docs] of docsByInclusions)
      for (const doc of docs) inclusionsByDoc[doc] = JSON.parse(json) as Inclusion[];

    const findDocsInUpgrade: ReleaseLookup["findDocsInUpgrade"] = (from, to) => {
      const found = new Map<number, Inclusion[]>();
      const isInUpgrade = memoize((inclusions: Inclusion[]) => index.isInUpgrade(inclusions, from, to));
      const added = index.listUpgradeTags(from, to).map((tag) => docsByTag.get(tag) ?? []);
      for (const docs of [...added, ...docsByInclusions.values()])
        for (const doc of docs) if (isInUpgrade(inclusionsByDoc[doc]!)) found.set(doc, inclusionsByDoc[doc]!);
      return found;
    };
    return { index, getInclusions: (doc) => inclusionsByDoc[doc] ?? [], findDocsInUpgrade };
  });
}
