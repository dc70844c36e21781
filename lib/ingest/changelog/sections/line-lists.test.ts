import { expect, it } from "vitest";
import { parseEntryTexts, parseSections } from "#lib/ingest/testing/parse-changelog.ts";

/** Each entry as its headings and its text. */
function listEntries(body: string, path = "NEWS"): string[] {
  const [section] = parseSections(`Version 1.0\n===========\n\n${body}`, path);
  return section!.entries.map(({ headings, text }) => [...headings, text.replace(/\s+/g, " ")].join(" > "));
}

it.each([
  ["bold prefixes", "**Fixed** - a leak\n**Fixed** - a drip", ["**Fixed** - a leak", "**Fixed** - a drip"]],
  [
    "some labels",
    "Boil faster\nLid:\n  Lock it\nSpout:\n  Seal it",
    ["Boil faster", "Lid > Lock it", "Spout > Seal it"],
  ],
  [
    "prefixes",
    "cli : new flag\nperf: faster\n\nbuild - smaller",
    ["cli : new flag", "perf: faster", "build - smaller"],
  ],
  [
    "sentences",
    "Lock the lid.\nPour slowly.\nBoil faster.",
    ["Lock the lid.", "Pour slowly.", "Boil faster."],
  ],
  [
    "hanging indentation",
    "  Lock the lid when\n    it boils.\n  Pour slowly.",
    ["Lock the lid when it boils.", "Pour slowly."],
  ],
  [
    "indented labels",
    "  Lid:\n    Lock it when\n      it boils.\n    Seal it.\n  Build and test:\n    Use less gas.",
    ["Lid > Lock it when it boils.", "Lid > Seal it.", "Build and test > Use less gas."],
  ],
])("reads one entry from each line of a list with %s", (_, body, expected) => {
  expect(listEntries(body)).toEqual(expected);
});

it.each([
  "The lid locks as soon as the\nwater boils, and opens when\nit has cooled.",
  "This is a small release.\nWe hope that you like it.\nPlease upgrade.",
  "Call it in three ways:\n\n  Lid.lock()\n  Lid.seal()\n  Lid.open()",
  "Note: the lid locks when the\nwater boils.",
])("keeps the prose %j in the introduction", (body) => expect(listEntries(body)).toEqual([]));

it("reads the items of an outline as headings and scopes", () => {
  const body =
    "* Notable visible changes\n  * Locks.\n  * Seals.\n* Spout and lid\n  * Pours.\n  * Drips less.";
  expect(listEntries(body, "NEWS.md")).toEqual([
    "Notable visible changes > Locks.",
    "Notable visible changes > Seals.",
    "Spout and lid: Pours.",
    "Spout and lid: Drips less.",
  ]);
});

it("keeps nested items that complete a sentence", () => {
  const body = "* Add two parts\n  * a lid\n  * a spout\n* Remove two parts\n  * a hob\n  * a flue";
  expect(listEntries(body, "NEWS.md")).toHaveLength(2);
});

it("reads the items of an outline whose labels are components with a colon", () => {
  const body = "- cart-api:\n  - Remove the coupons\n  - Round the totals\n- shop:\n  - Open earlier";
  expect(listEntries(body)).toEqual([
    "cart-api: Remove the coupons",
    "cart-api: Round the totals",
    "shop: Open earlier",
  ]);
});

it("keeps wrapped prose together although most of its lines start a sentence", () => {
  const prose = "Lids lock when hot. The\n`latch` holds them.\nSpouts stay open.\nHobs stay on.";
  expect(parseEntryTexts(`### Fixed\n\n${prose}`)).toEqual([prose]);
});
