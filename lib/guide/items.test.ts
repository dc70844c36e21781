import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isCollapsedBackport } from "#lib/model/backports.ts";
import { getRangeCaveats } from "./range.ts";
import {
  UNRELEASED,
  getInclusionTags,
  createRangePredicate,
  getReleaseGraph,
} from "#lib/model/releases/range.ts";
import type { History } from "#lib/model/records.ts";
import {
  BRANCHED_RELEASES,
  makeChange,
  makeLabels,
  makeHistory,
  makeInclusions,
  makeNote,
  makeRelease,
} from "#lib/model/testing/records.ts";
import { readGuideItems } from "./indexed-range.ts";
import { createInMemoryIndex } from "./search-index.ts";
import { getContributors, createGuideItemFinder } from "./items.ts";

const anyHistory: fc.Arbitrary<History> = fc
  .tuple(
    fc.array(fc.record({ parents: fc.array(fc.nat(), { maxLength: 2 }), isCandidate: fc.boolean() }), {
      minLength: 1,
      maxLength: 7,
    }),
    fc.array(fc.record({ tagIndexes: fc.array(fc.nat(), { maxLength: 3 }), variant: fc.nat(6) }), {
      maxLength: 12,
    }),
  )
  .map(([nodes, changeSpecs]) => {
    const tags = nodes.map(({ isCandidate }, index) => `v1.${index}.0${isCandidate ? "-rc.1" : ""}`);
    const selectTags = (choices: number[], tagCount: number) =>
      tagCount === 0 ? [] : [...new Set(choices.map((choice) => tags[choice % tagCount]!))];
    const variants = [
      { security: true, kinds: makeLabels("bug", "feature") },
      { note: makeNote("Act.", true), sigs: makeLabels("web") },
      { maintenance: true, dependency: { name: "qs", from: null, to: "2" } },
      { package: "cli", origin: "commit" as const },
      { reverts: ["1"], relandOf: ["2"] },
      { backportOf: ["1"] },
    ];
    return makeHistory(
      changeSpecs.map(({ tagIndexes, variant }, index) =>
        makeChange(index + 1, "Title", {
          releases: makeInclusions(...selectTags(tagIndexes, tags.length)),
          ...variants[variant],
        }),
      ),
      nodes.map(({ parents }, index) => ({
        ...makeRelease(tags[index]!, ...selectTags(parents, index)),
        hasPublishedNotes: index % 2 === 0,
      })),
    );
  });

test("records and the index give the same items: what `to` has and `from` lacks", async () => {
  let itemCount = 0;
  const property = fc.asyncProperty(anyHistory, async (history) => {
    const [findItems, store] = [createGuideItemFinder(history), createInMemoryIndex(history)];
    const tags = history.releases.map(({ tag }) => tag);
    for (const from of [null, ...tags]) {
      for (const to of [...tags, UNRELEASED]) {
        const items = findItems(from, to);
        itemCount += items.length;
        const isInRange = createRangePredicate(getReleaseGraph(history), from, to);
        expect(items.map(({ subject }) => subject).reverse()).toEqual(
          history.changes.filter((item) => !isCollapsedBackport(item) && isInRange(getInclusionTags(item))),
        );
        const indexed = await readGuideItems(store, { from: from ?? "", to });
        expect(indexed.items.map((item) => ({ ...item, subject: history.changes[item.subject] }))).toEqual(
          items,
        );
      }
    }
  });
  await fc.assert(property, { seed: 9, numRuns: 60 });
  expect(itemCount).toBeGreaterThan(100);
});

test("a change is listed under the first stable release that includes it, unless the range ends before that", () => {
  const findItems = createGuideItemFinder(
    makeHistory([makeChange(1, "Fix", { releases: makeInclusions("v1.0.0-rc.1") })], BRANCHED_RELEASES),
  );
  expect(["v1.0.0-rc.1", "v1.0.1", "v1.1.0"].map((to) => findItems(null, to)[0]!.release)).toEqual([
    "v1.0.0-rc.1",
    "v1.0.0",
    "v1.0.0",
  ]);
});

test("a tag alias resolves to its release", async () => {
  const releases = [makeRelease("v3.0.0"), { ...makeRelease("v3.1.0", "v3.0.0"), aliases: ["v0.301.0"] }];
  const range = await readGuideItems(createInMemoryIndex(makeHistory([], releases)), {
    from: "3.0",
    to: "0.301.0",
  });
  expect(range).toMatchObject({ from: "v3.0.0", to: "v3.1.0" });
});

test("a guide has only the caveats of the releases in its range", async () => {
  const releases = BRANCHED_RELEASES.map((item) => ({
    ...item,
    caveat: item.prerelease ? null : "A draft.",
  }));
  const indexed = await createInMemoryIndex(makeHistory([], releases)).getReleases();
  expect(getRangeCaveats(indexed, "v1.0.0-rc.1", "v1.0.1")).toEqual(["v1.0.0, v1.0.1: A draft."]);
  expect(getRangeCaveats(indexed, "v1.1.0", UNRELEASED)).toEqual([]);
});

test("contributors are distinct and exclude bots", () => {
  const authors = ["grace", "Ada", "renovate[bot]", "merge-robot", "grace", "talbot", null];
  expect(getContributors(authors.map((author) => makeChange(1, "Title", { author })))).toEqual([
    "Ada",
    "grace",
    "talbot",
  ]);
});
