import * as fc from "fast-check";
import { expect, test } from "vitest";
import { makeRelease } from "#lib/model/testing/records.ts";
import { createRangeEvaluator, type RangeContext } from "./evaluate-ranges.ts";
import { osvRecordSchema } from "./osv-record.ts";
import { makeAffected, parseEvents } from "./testing/osv-fixtures.ts";

const TAGS = ["v0.9.0", "v1.0.0-rc.1", "v1.0.0", "v1.1.0", "v2.0.0", "v3.0.0"];
const CODES = {
  affected: "x",
  unknown: "?",
  inconclusive: "?",
  fixed: "-",
  unaffected: "-",
  inapplicable: "-",
};
const getHash = (index: number | string): string => String(index).repeat(12);

/** Returns one character for each of `TAGS`. The history is linear, and the commit of release `n` is `getHash(n)`. */
function evaluate(entries: object[], context: Partial<RangeContext> = {}): string {
  const releases = TAGS.map((tag, index) => ({ ...makeRelease(tag), date: `203${index}-01-01T00:00:00Z` }));
  const evaluateEntries = createRangeEvaluator({
    releases,
    contains: (outer, inner) => (/^\d+$/.test(inner + outer) ? outer >= inner : null),
    getCommit: ({ tag }) => getHash(TAGS.indexOf(tag)),
    hasChange: () => false,
    hasMajorSuffix: () => true,
    ...context,
  });
  const { affected } = osvRecordSchema.parse({ id: "X-1", affected: entries });
  return evaluateEntries(affected)
    .map((verdict) => CODES[verdict])
    .join("");
}

const makeGitEntry = (events: string): object => ({
  ranges: [{ type: "GIT", events: parseEvents(events.replace(/[1-9f]/g, getHash)) }],
});
const makeCustom = (events: string): object => ({
  ecosystem_specific: { custom_ranges: [{ type: "ECOSYSTEM", events: parseEvents(events) }] },
});

test.each([
  ["npm:shop", "+0 -1.0.0", "xx----"],
  ["npm:shop", "+1.0.0 =1.1.0", "--xx--"],
  ["npm:shop", "+1.1.0 =1.1.0", "---x--"],
  ["npm:shop", "+1.0.0", "--xxxx"],
  ["npm:shop", "+0 <2.0.0", "xxxx--"],
  ["npm:shop", "+0 <*", "xxxxxx"],
  ["npm:shop", "+0 -1.1.0 +1.1.0 -2.0.0", "xxxx--"],
  ["npm:shop", "+0 -soon", "??????"],
  ["npm:shop", "-1.0.0", "??????"],
  ["PyPI:shop", "+1.0a1 -1.0.post1", "-xx---"],
  ["Maven:a:shop", "+1.0.0.Final -2.0.0.RELEASE", "--xx--"],
  ["Go:x.io/shop", "+0", "xxxx--"],
  ["Go:x.io/shop/v2", "+0", "----x-"],
  ["Go:x.io/shop", "+1.1.0 -2.0.1+incompatible", "---xx-"],
  ["Go:x.io/shop", `+0 -1.0.1-0.20320601000000-${getHash("f")}`, "xxx---"],
  ["Go:x.io/shop", `+0 -0.0.0-20320601000000-${getHash(3)}`, "xxx---"],
  ["Go:x.io/shop", `+0 -0.0.0-20310601000000-${getHash("f")}`, "xx??--"],
])("%s %s", (target, events, expected) => expect(evaluate([makeAffected(target, events)])).toBe(expected));

test("the order of events changes nothing", async () => {
  const events = ["+0", "-1.0.0-rc.1", "+1.0.0", "-1.1.0", "+2.0.0", "-2.0.1"];
  const property = fc.property(fc.shuffledSubarray(events, { minLength: events.length }), (shuffled) => {
    expect(evaluate([makeAffected("npm:shop", shuffled.join(" "))])).toBe("x-x-x-");
  });
  await fc.assert(property, { seed: 20, numRuns: 50 });
});

test.each([
  ["+0 -3", "xxx---"],
  ["+1 =3", "-xxx--"],
  ["+1 <3", "-xx---"],
  ["+1 -2 +4 -5", "-x--x-"],
  ["+2 -f", "--????"],
  ["+f -4", "????--"],
])("GIT %s", (events, expected) => expect(evaluate([makeGitEntry(events)])).toBe(expected));

test("a backport of the fixing commit ends a GIT range", () => {
  expect(evaluate([makeGitEntry("+0 -4")], { hasChange: ({ tag }) => tag === "v1.1.0" })).toBe("xxx---");
});

test("a version range takes precedence over a GIT range, unless it cannot be evaluated", () => {
  expect(evaluate([makeGitEntry("+0 -5"), makeAffected("npm:shop", "+0 -1.0.0")])).toBe("xx----");
  expect(evaluate([makeGitEntry("+0 -5"), makeAffected("npm:shop", "+0 -soon")])).toBe("xxxxx-");
});

test("`versions` adds to the ranges, and an entry that matches no release is unknown", () => {
  expect(evaluate([makeAffected("PyPI:shop", "+0 -1.0rc1", { versions: ["2.0"] })])).toBe("x---x-");
  expect(evaluate([{ versions: ["v1.1.0"] }])).toBe("---x--");
  expect(evaluate([{ versions: ["nightly"] }])).toBe("??????");
  expect(evaluate([{}])).toBe("??????");
});

test("custom ranges replace a placeholder, and complete other ranges", () => {
  expect(evaluate([makeAffected("Go:x.io/shop", "+0", makeCustom("+3.0.0 -3.0.1"))])).toBe("-----x");
  expect(evaluate([makeAffected("Go:x.io/shop", "+0 -1.1.0", makeCustom("+1.0.0"))])).toBe("xxx---");
});

test("an open range of a module without a suffix is unknown for later majors that kept its path", () => {
  const context = { hasMajorSuffix: () => false };
  expect(evaluate([makeAffected("Go:x.io/shop", "+0")], context)).toBe("xxxx??");
  expect(
    evaluate([makeAffected("Go:x.io/shop", "+0"), makeAffected("Go:x.io/shop/v3", "+0 -3.0.0")], context),
  ).toBe("xxxx?-");
});

test("a bound in the series of alias tags applies to their releases", () => {
  const releases = ["2.0", "3.0", "3.1"].map((line) => ({
    ...makeRelease(`v${line}.0`),
    aliases: line === "2.0" ? [] : [`v0.${line.replace(".", "0")}.0`],
  }));
  expect(
    evaluate([makeAffected("Go:x.io/shop", "+0 -0.301.0")], { releases, hasMajorSuffix: () => false }),
  ).toBe("xx-");
});
