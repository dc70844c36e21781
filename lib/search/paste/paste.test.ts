import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { Change } from "#lib/model/records.ts";
import { makeChange, makeLabels } from "#lib/model/testing/records.ts";
import { selectChanges } from "#lib/search/query/selection.ts";
import { parseView } from "#lib/search/query/view.ts";
import { explainQuery } from "#lib/search/results/notices.ts";
import { findResults } from "#lib/search/results/results.ts";
import { createIndexFixture } from "#lib/search/testing/index-fixture.ts";
import { parsePaste } from "./parse-paste.ts";
import { searchChanges } from "./search-changes.ts";

const withBody = (text: string): Partial<Change> => ({ sections: [{ heading: null, text }] });
const manyPaths = Array.from({ length: 200 }, (_, index) => `web/page${index}.go`);
const { store } = createIndexFixture([
  makeChange(1, "Stop the worker once", {
    ...withBody("panic: close of closed channel"),
    sigs: makeLabels("queue"),
  }),
  makeChange(2, "Rename a test option", withBody("flag provided but not defined: -check-basket-size")),
  makeChange(3, "Answer 404 and not 504 for an outdated price list"),
  makeChange(4, "Track running orders", { paths: ["orders/order_log.go", "src/shop/cart.py"] }),
  makeChange(5, "Reformat everything", { paths: ["orders/order_log.go", ...manyPaths] }),
  makeChange(6, "Close the closed channel of a slow client", { commit: "abc1234".padEnd(40, "0") }),
  ...Array.from({ length: 60 }, (_, index) =>
    makeChange(100 + index, "The server failed to load a resource with the status of a flag", {
      paths: ["main.go"],
    }),
  ),
]);

async function runSearch(q: string) {
  const view = { ...parseView(""), q };
  const selection = await searchChanges(store, view);
  const { hits } = await findResults(store, view, selection);
  const explanation = await explainQuery(store, view, selection);
  return { ...explanation, hits, ids: hits.map(({ row }) => row.id) };
}

test.each([
  "5d8f7c9b4",
  "2031-04-17T10:22:31.412Z",
  "E0417 10:22:31.118203",
  "Apr 17 10:22:31",
  "10.4.3.2:8443",
  "fe80::1c2a:9f:4e01",
  "0xc000a1b2c0",
  "7f3e0a52-91bc-4d0e-a1f7-3b9c2d5e6f70",
  "5d8f7c9b4-xk2pq",
  "48213",
])("%s is ignored, and the notice says so", async (value) => {
  for (const query of [
    `panic: close of closed channel ${value}`,
    `${value} panic: close of closed channel`,
  ]) {
    const { ids, notices } = await runSearch(query);
    expect(ids[0]).toBe("1");
    expect(notices.map(({ text }) => text)).toEqual([expect.stringContaining(`Ignored: “${value}”.`)]);
  }
});

test("a flag after a colon is a word, not an exclusion", async () => {
  const { ids, exclusions } = await runSearch("flag provided but not defined: -check-basket-size");
  expect([ids[0], exclusions]).toEqual(["2", []]);
});

test("a few rare words outrank many common ones", async () => {
  const { ids } = await runSearch(
    "Failed to load resource: the server responded with a status of 504 (Outdated Price List)",
  );
  expect(ids[0]).toBe("3");
});

test.each([
  ["/app/orders/order_log.go:109", ["4", "5"]],
  [
    "goroutine 1 [running]: C:\\build\\orders\\order_log.go:109 +0x4cd /usr/go/src/runtime/main.go:250",
    ["4", "5"],
  ],
  ['File "/usr/lib/site-packages/shop/cart.py", line 12, in total', ["4"]],
])("the path in %s finds the changes to that file, the smallest first", async (query, expectedIds) => {
  const { ids, hits } = await runSearch(query);
  expect(ids).toEqual(expectedIds);
  expect(hits[0]!.reason).toMatch(/^Changes (?:orders|src)\//);
});

test("filters and exclusions around a paste apply", async () => {
  const line = "10:22:31 panic: close of closed channel";
  expect((await runSearch(line)).ids).toEqual(["1", "6"]);
  expect((await runSearch(`sig:queue ${line}`)).ids).toEqual(["1"]);
  const { ids, exclusions } = await runSearch(`${line} -worker`);
  expect([ids, exclusions]).toEqual([["6"], [{ words: "worker", without: line }]]);
});

test("evidence beyond the length limit of a query counts", async () => {
  expect((await runSearch(`${"0xc000a1b2c0 ".repeat(60)}close of closed channel`)).ids[0]).toBe("1");
});

test.each([
  "closed channel",
  "panic: close of closed channel",
  "close closed channel zzyzx",
  "close of closed channel -worker",
  '"panic: close of the closed channel at 10:22:31"',
  "panic: close of closed channel OR zzyzx qqq",
  "what broke in the commit abc1234",
  "fix: a title that no longer exists (#6)",
  "panic: close of closed chanel",
])("%s stays an ordinary query", async (q) => {
  const view = { ...parseView(""), q };
  expect(await searchChanges(store, view)).toEqual(await selectChanges(store, view));
});

test("no text makes a search fail, and no ignored value remains a word", async () => {
  const fragment = fc.oneof(
    fc.string(),
    fc.constantFrom("a/b.go:1", "10:22:31", "-x", "sig:queue", '"', "close", "5d8f7c9b4"),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(fragment, { maxLength: 20 }), async (fragments) => {
      const text = fragments.join(" ");
      await runSearch(text);
      expect(
        parsePaste(text)
          .runs.flat()
          .map(({ term }) => term),
      ).not.toContain("5d8f7c9b4");
    }),
    { seed: 1, numRuns: 200 },
  );
});
