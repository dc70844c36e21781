import { expect, test } from "vitest";
import { makeChange, makeLabels, makeNote } from "#lib/model/testing/records.ts";
import { explainQuery } from "#lib/search/results/notices.ts";
import { createIndexFixture } from "#lib/search/testing/index-fixture.ts";
import { selectChanges } from "./selection.ts";
import { parseView } from "./view.ts";

test("a typo is corrected in an alternative and in a phrase", async () => {
  const { runSearch } = createIndexFixture([
    makeChange(1, "Support memcached"),
    makeChange(2, "Support redis"),
    makeChange(3, "Fix the shop copy crash"),
  ]);
  expect((await runSearch("memcahced OR redis")).respelled).toEqual({ text: "memcached OR redis", total: 2 });
  expect(await runSearch("memcahced OR rdeis")).toMatchObject({ corrected: "memcached OR redis", total: 2 });
  expect(await runSearch('fix "shop copy crsh"')).toMatchObject({
    corrected: 'fix "shop copy crash"',
    ids: ["3"],
  });
  expect((await runSearch('"crsh shop copy"')).hits).toMatchObject([
    { row: { id: "3" }, missingWords: ["the exact phrase"] },
  ]);
  expect((await runSearch('"crash shop copy"')).hits).toEqual([]);
});

test.each([
  ["PR58144", ["58144"]],
  ["mr58144", ["58144"]],
  ["(path:a/ OR path:b/)", ["2", "1"]],
  ["(path:a/)", ["1"]],
  ["second (path:a/ OR path:b/)", ["2"]],
])("%s finds %j", async (query, expectedIds) => {
  const { runSearch } = createIndexFixture([
    makeChange(1, "First", { paths: ["a/x"] }),
    makeChange(2, "Second", { paths: ["b/x"] }),
    makeChange(58144, "Third", { paths: ["c/x"] }),
  ]);
  expect((await runSearch(query)).ids).toEqual(expectedIds);
});

test.each([
  {
    flag: "--cart.max-age",
    spellings: ["--cart.max-age=1h", "cart.max-age.", "-cart.max-age", "CART_MAX_AGE", "--cart-max-age"],
    others: ["--cart.max-age.days", "cart.max-age-days", "--old.cart.max-age", "cart max age"],
  },
  {
    flag: "--max-carts",
    spellings: ["--max-carts", "max-carts", "maxCarts", "MAX_CARTS"],
    others: ["--max-carts-per-user", "--old-max-carts", "max carts", "maxcarts"],
  },
  { flag: "--port", spellings: ["--port"], others: ["port", "--port-range"] },
])("the quoted flag $flag finds its spellings and no other name", async ({ flag, spellings, others }) => {
  const names = [...spellings, ...others];
  const { runSearch } = createIndexFixture(
    names.map((name, index) => makeChange(index + 1, `Remove ${name}`)),
  );
  const { ids } = await runSearch({ q: `"${flag}"`, sort: "oldest" });
  expect(ids.map((id) => names[Number(id) - 1])).toEqual(spellings);
});

test("path: omits merges that only synchronize branches", async () => {
  const syncTitles = [
    "Merge branch 'main' into carts",
    "Merge back release 2.25",
    "Merge the 2.13 release branch",
    "Merge remote-tracking branch 'origin/master'",
    "[carts] Merge main",
    "Merge release-3.2 to main",
  ];
  const otherTitles = [
    "Merge branch 'gift-cards'",
    "Merge carts into main",
    "Merge main and fallback settings",
  ];
  const changes = [...otherTitles, ...syncTitles].map((title, index) =>
    makeChange(index + 1, title, { paths: ["a/x"] }),
  );
  const withNote = makeChange(20, syncTitles[0]!, { paths: ["a/x"], note: makeNote("Carts are kept.") });
  expect((await createIndexFixture([...changes, withNote]).runSearch("path:a/")).ids).toEqual([
    "20",
    "3",
    "2",
    "1",
  ]);
});

test("a typed filter reports its canonical value, and an author matches without accents", async () => {
  const { store } = createIndexFixture([makeChange(1, "First", { sigs: makeLabels("node"), author: "Zoë" })]);
  const view = parseView("?q=first sig:NODE author:zoe -sig:other");
  expect((await explainQuery(store, view, await selectChanges(store, view))).typedValues).toEqual([
    { facet: "sig", value: "node", removalPatch: { q: "first author:zoe -sig:other" } },
    { facet: "author", value: "Zoë", removalPatch: { q: "first sig:NODE -sig:other" } },
  ]);
});
