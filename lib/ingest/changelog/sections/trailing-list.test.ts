import { expect, it } from "vitest";
import { parseEntries } from "#lib/ingest/testing/parse-changelog.ts";

const FULL_LIST = "- Add a lid\n- Fix the spout\n- Boil faster\n- Pour slowly\n- Update the manual";
const countHeadedEntries = (body: string): number =>
  parseEntries(body).filter(({ headings }) => headings.length > 0).length;

it.each([
  "**Breaking changes**\n\n- Totals are integers\n",
  "### Breaking changes\n\n- Totals are integers\n\n  Round them first.\n",
  "IMPORTANT:\n- Totals are integers\n\n(All changes since 0.9 follow.)\n",
])("ends the heading of %j at the full list", (start) => {
  expect(countHeadedEntries(`${start}\n${FULL_LIST}`)).toBe(1);
  expect(parseEntries(`${start}\n${FULL_LIST}`)).toHaveLength(6);
});

it.each([
  ["has no gap", `- Totals are integers\n${FULL_LIST}`],
  ["has a gap after each item", `- Totals are integers\n${FULL_LIST}`.replaceAll("\n", "\n\n")],
  ["has no additions or fixes", `- Totals are integers\n\n${FULL_LIST.replace(/Add|Fix/g, "Rework")}`],
])("keeps a list that %s under its heading", (_, list) =>
  expect(countHeadedEntries(`### Breaking changes\n\n${list}`)).toBe(6),
);

it("keeps the list if the other changes have a heading of their own", () => {
  const body = `### Breaking changes\n\n- Totals are integers\n\n${FULL_LIST}\n\n### Fixed\n\n- Round totals`;
  expect(countHeadedEntries(body)).toBe(7);
});

it.each(["*$:*", "**$**", "$:"])(
  "ends a breaking heading that has every item at a label such as %s",
  (style) => {
    const formatList = (label: string): string => `${style.replace("$", label)}\n\n- The ${label} item\n\n`;
    const body = `### Breaking changes\n\n${["Removed", "New", "Bug fixes"].map(formatList).join("")}`;
    expect(parseEntries(body).map(({ headings }) => headings)).toEqual([
      ["Breaking changes", "Removed"],
      ["New"],
      ["Bug fixes"],
    ]);
    expect(parseEntries(`${body}### Other\n\n- Pour`)[1]!.headings).toEqual(["Breaking changes", "New"]);
  },
);

it.each([
  ["prose that describes the change", `${"Totals are integers, so round them first. ".repeat(6)}\n`, 1],
  ["prose that introduces the list", `${"Read this with care. ".repeat(12)}The changes are:\n`, 5],
  ["two labelled lists", "- Totals are integers\n\nOther breaking changes:\n\n- Lids lock\n", 2],
])("judges a list below %s", (_, start, expected) =>
  expect(countHeadedEntries(`**Breaking changes**\n\n${start}\n${FULL_LIST}`)).toBe(expected),
);

it.each(["Other improvements:", "It also has these small fixes:"])(
  "ends a breaking heading's own list at %j",
  (leadIn) => {
    const body = `### Breaking changes\n\n- Totals are integers\n\n${leadIn}\n\n- Blue lids\n\n### Docs\n\n- Pour`;
    expect(parseEntries(body).map(({ headings }) => headings.includes("Breaking changes"))).toEqual([
      true,
      false,
      false,
    ]);
  },
);

it("takes a table of commits out from under the breaking changes above it", () => {
  const table = "| Commit | Type | Description |\n| -- | -- | -- |\n| #1 | feat | Blue lids |";
  const body = `## Breaking changes\n### lid\n- It locks\n### lid\n${table}`;
  expect(parseEntries(body).map(({ headings }) => headings)).toEqual([["Breaking changes", "lid"], ["lid"]]);
});

it("does not extend a breaking heading over the lists that follow the full list", () => {
  const prose = "Totals are integers, so the dashboards that divide them show other numbers. ".repeat(3);
  const list = ["lid", "spout", "hob", "base", "cord"].map((part) => `- Fix the ${part}`).join("\n");
  const body = `BREAKING CHANGES:\n\n${prose}\n\n${list}\n\nshop.yml changes:\n- Add a coupon`;
  expect(parseEntries(body).at(-1)).toMatchObject({ text: "Add a coupon", headings: [] });
});

it.each([
  ["- Totals are integers\n\n", ["Fixed"]],
  ["", ["Breaking changes", "Fixed"]],
])("reads a category below a breaking heading whose own list is %j", (list, headings) => {
  const body = `### Breaking changes\n\n${list}#### Fixed\n\n- Fix the lid`;
  expect(parseEntries(body).at(-1)).toMatchObject({ headings });
});
