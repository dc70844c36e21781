import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  BRANCHED_RELEASES,
  makeChange,
  makeHistory,
  makeInclusions,
  makeRelease,
} from "#lib/model/testing/records.ts";
import { getGuideSlicesByBranch } from "#lib/search/build/columns.ts";
import { GUIDE_SLICE } from "#lib/search/format.ts";
import { getPrefetchFiles } from "#lib/search/prefetch-files.ts";
import { formatView } from "#lib/search/query/view.ts";
import { createIndexFixture } from "#lib/search/testing/index-fixture.ts";
import { readGuideItems } from "./indexed-range.ts";

const TAGS = ["v1.0.0-rc.1", "v1.0.0", "v1.0.1", "v1.0.2", "v1.1.0-rc.1", "v1.1.0", "v1.1.1", "v2.0.0-rc.1"];
const graphs = fc
  .tuple(...TAGS.map((_, index) => fc.subarray(TAGS.slice(0, index), { maxLength: Math.min(index, 2) })))
  .map((parents) => TAGS.map((tag, index) => makeRelease(tag, ...parents[index]!)));
const histories = fc
  .array(fc.subarray(TAGS, { maxLength: 3 }), { minLength: 20, maxLength: 20 })
  .map((tagLists) =>
    tagLists.map((tags, index) => makeChange(index + 1, "Change", { releases: makeInclusions(...tags) })),
  );

test("a hit's availability agrees with the guide, for every change and tag", async () => {
  const kinds = new Set<string>();
  const property = fc.asyncProperty(graphs, histories, async (releases, changes) => {
    const { store, runSearch } = createIndexFixture(changes, releases);
    const listRange = async (from: string, to: string) =>
      (await readGuideItems(store, { from, to })).items.map(({ subject }) => subject);
    for (const [haveIndex, have] of TAGS.entries()) {
      const includedDocs = await listRange("", have);
      const newer = TAGS.slice(haveIndex + 1).sort((a, b) => +a.includes("-") - +b.includes("-"));
      const upgrades = await Promise.all(newer.map((to) => listRange(have, to)));
      for (const { doc, availability } of (await runSearch({ have })).hits) {
        const smallest = newer.find((_, index) => upgrades[index]!.includes(doc));
        if (includedDocs.includes(doc)) expect(availability?.kind).toBe("has");
        else if (smallest) expect(availability).toEqual({ kind: "upgrade", tag: smallest });
        else expect(availability?.kind).toBe(changes[doc]!.awaitsRelease ? "unreleased" : "older");
        kinds.add(availability!.kind);
      }
    }
  });
  await fc.assert(property, { seed: 5, numRuns: 40 });
  expect(kinds.size).toBe(4);
});

test("the files that a guide prefetches are those that readGuideItems requests", async () => {
  const changes = Array.from({ length: GUIDE_SLICE + 100 }, (_, doc) =>
    makeChange(doc + 1, "Change", { releases: makeInclusions(doc < GUIDE_SLICE ? "v1.0.0" : "v1.1.0") }),
  );
  const { store, requestedFiles } = createIndexFixture(changes, BRANCHED_RELEASES);
  const guideSlices = getGuideSlicesByBranch(makeHistory(changes, BRANCHED_RELEASES));
  const range = { from: "v1.0.1", to: "v1.1.0" };
  expect((await readGuideItems(store, range)).items).toHaveLength(100);
  const prefetchFiles = getPrefetchFiles(store.manifest, formatView(range), { latest: null, guideSlices });
  expect(prefetchFiles.toSorted()).toEqual(requestedFiles.toSorted());
});
