import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { BRANCHED_RELEASES, makeChange, makeInclusions } from "#lib/model/testing/records.ts";
import { getPrefetchFiles } from "./prefetch-files.ts";
import { selectChanges } from "./query/selection.ts";
import { formatView, parseView } from "./query/view.ts";
import { IndexStore } from "./store.ts";
import { createIndexFixture } from "./testing/index-fixture.ts";

const makeWord = (seed: number) =>
  (Math.imul(seed + 1, 2654435761) >>> 12).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[+digit]!);
const makeChanges = (count: number) =>
  Array.from({ length: count }, (_, doc) =>
    makeChange(doc + 1, `Change ${makeWord(doc % 150)}`, {
      author: `User${doc % 40}`,
      releases: makeInclusions(doc < 4100 ? "v1.0.0" : "v1.1.0"),
      body: Array.from({ length: 30 }, (_, index) => makeWord((doc * 31 + index * 977) % 9000)).join(" "),
    }),
  );
const { files, requestedFiles, runSearch, store } = createIndexFixture(makeChanges(4200), BRANCHED_RELEASES);

test("a query fetches a small part of the index, and nothing twice", async () => {
  expect((await runSearch(makeWord(7))).hits).toHaveLength(20);
  await runSearch(makeWord(7));
  expect(new Set(requestedFiles).size).toBe(requestedFiles.length);
  expect(requestedFiles.reduce((sum, name) => sum + gzipSync(files.get(name)!).length, 0)).toBeLessThan(
    25_000,
  );
});

test("new merges leave most files unchanged, and a name's content never changes", () => {
  const laterFiles = createIndexFixture(makeChanges(4230), BRANCHED_RELEASES).files;
  const sharedNames = [...laterFiles.keys()].filter((name) => files.has(name));
  expect(sharedNames.length).toBeGreaterThan(laterFiles.size * 0.85);
  for (const name of sharedNames) expect(Buffer.compare(laterFiles.get(name)!, files.get(name)!)).toBe(0);
});

test("a failed fetch is retried", async () => {
  let isOnline = false;
  const flakyStore = new IndexStore(store.manifest, async (name) =>
    isOnline ? files.get(name)! : Promise.reject(new Error("offline")),
  );
  await expect(flakyStore.getRows([0])).rejects.toThrow("offline");
  isOnline = true;
  expect(await flakyStore.getRows([0])).toMatchObject([{ id: "1" }]);
});

describe("the prefetched files", () => {
  test.each([`?q=${makeWord(7)}&author=user7`, "?from=v1.0.0&note=missing"])(
    "are those that the engine requests for %s",
    async (queryString) => {
      const names: string[] = [];
      const coldStore = new IndexStore(store.manifest, async (name) => {
        names.push(name);
        return files.get(name)!;
      });
      await selectChanges(coldStore, parseView(queryString));
      expect(names.length).toBeGreaterThan(2);
      expect(getPrefetchFiles(store.manifest, queryString).toSorted()).toEqual(names.toSorted());
    },
  );

  test.each(["v1.0.0", "v1.0.1"])(
    "of a guide from %s to a minor release omit the slices of that release's patches",
    (from) => {
      const guideSlices: [string, number[], number[]][] = [
        ["1.0", [0], [1]],
        ["1.1", [1], [2]],
      ];
      const getSlicesTo = (to: string) =>
        getPrefetchFiles(store.manifest, formatView({ from, to }), { latest: null, guideSlices })
          .filter((name) => name.startsWith(store.manifest.columns.guide))
          .map((name) => /-(\d)/.exec(name)![1]);
      expect(getSlicesTo("v1.1.0")).toEqual(["1"]);
      expect(getSlicesTo("v1.1.2")).toEqual(["1", "2"]);
    },
  );
});

test("one slice of a large facet gives the same results as the full column", async () => {
  expect((await runSearch({ author: ["user7"] })).total).toBe(105);
  expect((await runSearch({ author: ["user-7"] })).total).toBe(105);
});
