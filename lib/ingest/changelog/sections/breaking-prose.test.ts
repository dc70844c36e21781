import { expect, it } from "vitest";
import { createLabeller } from "#lib/ingest/labels/index.ts";
import { parseSections } from "#lib/ingest/testing/parse-changelog.ts";

const labeller = createLabeller({ taxonomy: null, owners: new Map(), subjects: [] });
const findFlaggedTexts = (changelog: string): string[] =>
  parseSections(changelog)[0]!
    .entries.filter((entry) => labeller.classifyEntry(entry).actionRequired)
    .map(({ text }) => text);
const FIXES = "### Fixed\n\n- Round totals\n";

it.each([
  "This release drops support for Node.js 20.",
  "This update includes a few breaking changes which remove the `coupon` module.",
  "Carts are faster. The `coupon` option has been removed.",
  "Totals are now integers. This is a breaking change for plugins.",
  ":warning: There is a breaking change for gift cards :warning:\n\nThey are opt-in.\n\nEnable them first.",
  "There are incompatible changes to the API. `Cart.total` takes a currency.",
  "If you are using gift cards, you will need to export them.",
  "When upgrading from 1.0, make sure to restart the shop.",
  "Kettle now requires Java 11.",
  "**Migration:** Call `total` with a currency.",
  "**Update note 1**: Point `cart.url` at the new endpoint. See the manual.",
  "**MAJOR CHANGE** - Totals are rounded. For example:\n\n`1.5` is 2.",
  "Migrating `Cart` usage:\n\nExport them, and import them again.",
  "> [!WARNING]\n> You must rebuild the index.",
  "`Cart.sum` was renamed to `Cart.total`:\n\n```js\ncart.total();\n```",
])("the introduction's statement %j becomes a flagged entry", (statement) => {
  const changelog = `## 1.1.0\n\nA spring release.\n\n${statement}\n\n${FIXES}`;
  expect(findFlaggedTexts(changelog)).toEqual([statement]);
  expect(parseSections(changelog)[0]!.introduction).toBe("A spring release.");
});

it.each([
  "This release contains breaking changes.",
  "There is one breaking change, see below.",
  "This release has no breaking change.",
  "**Upgrading from 1.0**: No steps are needed.",
  "**Upgrading:** See the guide.",
  "**Important:** The installer is slow on Windows.",
  "Kettle requires at least Java 8.",
  "Java 8 or later is required.",
  "Version `1.1.0` has breaking changes, which `UPGRADING.md` lists.",
  "Be sure to read these notes before upgrading.",
  "If you are using gift cards, you do not need to export them.",
  "The `coupon` option will be removed in 2.0.",
  "> [!WARNING]\n> The installer is slow on Windows.",
])("%j stays in the introduction", (statement) => {
  const changelog = `## 1.1.0\n\n${statement}\n\n${FIXES}`;
  expect(findFlaggedTexts(changelog)).toEqual([]);
  expect(parseSections(changelog)[0]!.introduction).toBe(statement);
});

it.each([
  [
    "a highlight that an entry repeats",
    "### Highlights\n\n- Dropped Node.js 20\n\n### Changed\n\n- Drop support for Node.js 20",
    ["Drop support for Node.js 20"],
  ],
  [
    "a list of highlights that is introduced as breaking",
    `### Highlights\n\nTwo breaking changes affect plugins:\n\n- Totals are integers\n\n${FIXES}`,
    ["Totals are integers"],
  ],
  [
    "a list that completes a removal",
    `These options have been removed from the cart:\n\n- coupon\n- voucher\n\n${FIXES}`,
    ["These options have been removed from the cart:\n\n- coupon\n- voucher"],
  ],
  [
    "a topic without a category",
    `### Cart API changes\n\nSums were inexact.\n\nTo retain the old behavior:\n\n- Call a\n- Call b\n- Call c\n\n${FIXES}`,
    [
      "**Cart API changes**\n\nSums were inexact.\n\nTo retain the old behavior:\n\n- Call a\n- Call b\n- Call c",
    ],
  ],
  [
    "a statement above a component's other changes",
    "### Cart\n\nThe `coupon` option has been removed.\n\n- Add receipts\n- Round totals",
    ["The `coupon` option has been removed."],
  ],
  [
    "a list of removals below a heading that also has deprecations",
    "### Deprecations and removals\n\n- Deprecate `count`\n\nThese APIs have been removed, including:\n\n- Old sums, deprecated since 1.0 (#7)",
    ["Old sums, deprecated since 1.0"],
  ],
  [
    "a statement that only an unflagged entry resembles",
    "This release drops Node.js 20 and adds gift cards.\n\n- Add gift cards",
    ["This release drops Node.js 20 and adds gift cards."],
  ],
  [
    "a statement above a list of breaking changes",
    "### Breaking changes\n\nEvery stored cart is converted at the first start, which takes minutes.\n\n- Totals are integers",
    ["Every stored cart is converted at the first start, which takes minutes.", "Totals are integers"],
  ],
])("flags %s once", (_, body, expected) => expect(findFlaggedTexts(`## 1.1.0\n\n${body}`)).toEqual(expected));

it.each([
  ["Breaking changes are marked with †.", "† Totals are integers"],
  ["Entries prefixed with `!` are incompatible.", "! Totals are integers"],
  ["- 🔥 = breaking change\n- 🐛 = fix", "Totals are integers 🔥"],
  ["[B] denotes a breaking change.", "[B] Totals are integers"],
  ["**Breaking changes are written in bold.**", "**Totals are integers**"],
])("the legend %j flags %j", (legend, entry) => {
  const items = `- ${entry}\n- **cart:** Faster totals!\n- Round totals`;
  expect(findFlaggedTexts(`# Changelog\n\n${legend}\n\n## 1.1.0\n\n${items}`)).toEqual([entry]);
  expect(findFlaggedTexts(`# Changelog\n\n## 1.1.0\n\n${items}`)).toEqual([]);
});

it.each([
  ["The following changes are not backward compatible:", true],
  ["List of incompatible ABI changes:", true],
  ["These changes may break your application:", true],
  ["Note the following before upgrading:", true],
  ["Action required if you run version 1.0:", true],
  ["Check these points when you upgrade from 1.0:", true],
  ["No action is required for the changes to the cart:", false],
  ["!!! BEWARE: BREAKING CHANGES !!!", true],
  ["NO BREAKING CHANGES", false],
  ["There are also some non-breaking changes:", false],
])("the lead-in %j flags its list: %s", (leadIn, expected) =>
  expect(findFlaggedTexts(`## 1.1.0\n\n${leadIn}\n\n- Totals are integers`)).toEqual(
    expected ? ["Totals are integers"] : [],
  ),
);

it("reads a legend in a release's introduction", () => {
  const changelog =
    "## 1.1.0\n\nBreaking changes are marked with †.\n\n- † Totals are integers\n- Round totals";
  expect(findFlaggedTexts(changelog)).toEqual(["† Totals are integers"]);
});

it.each([
  ["**Removal of the coupon plugin**\nIt was an experiment.", true],
  ["**Removal of the coupon plugin** Export your data.\n\nMigration path\n\n```sh\ncart export\n```", true],
  ["This release removes the coupon plugin.", false],
  ["We removed the coupon plugin. Its discounts stay in old receipts, and gift cards replace it.", true],
])("the statement %j is flagged beside an entry for the same removal: %s", (statement, expected) => {
  const changelog = `## 1.1.0\n\n${statement}\n\n### Changed\n\n- Remove the coupon plugin\n`;
  expect(findFlaggedTexts(changelog).includes(statement)).toBe(expected);
});

it.each([
  ["Cart", false],
  ["Simpler carts", true],
])("a removal below the heading %j is flagged with the other paragraphs: %s", (heading, expected) => {
  const prose = "Carts can be shared.\n\nThe `coupon` option has been removed.\n\nTotals are cached.";
  const flaggedTexts = findFlaggedTexts(`## 1.1.0\n\n### ${heading}\n\n${prose}\n\n${FIXES}`);
  expect(flaggedTexts).toEqual([expect.stringContaining("`coupon`")]);
  expect(flaggedTexts[0]!.includes("Totals are cached.")).toBe(expected);
});

it.each([
  "BREAKING CHANGES:\n* Totals are integers\nFEATURES:\n* Gift cards",
  "**Breaking**\n- Totals are integers\n**Fixes**\n- Gift cards",
  "**Breaking**\n\n- Totals are integers\n\n**Shop 2 (beta)**\n\n- Gift cards",
  "Breaking changes:\n\n- Totals are integers\n\nAnd here are the new features:\n\n- Gift cards",
  "<h3>Breaking changes</h3>\n\n- Totals are integers\n\n<h3>Fixes</h3>\n\n- Gift cards",
  "### Breaking changes and new features\n\n- Totals are integers\n- Add gift cards",
  "This release has some breaking changes:\n\n- Gift cards\n- BC break: Totals are integers",
  "* Breaking changes:\n  * None\n* Fixes:\n  * Gift cards\n* BREAKING: Totals are integers",
  "[Documentation](https://x.example)\n\n- Gift cards\n- BREAKING: Totals are integers",
])("flags only the breaking entry of %j", (body) =>
  expect(findFlaggedTexts(`## 1.1.0\n\n${body}`)).toEqual([expect.stringMatching(/Totals are integers$/)]),
);

it.each([
  ["This release has breaking changes.", "", ["Carts no longer expire"]],
  ["This release has no breaking changes.", "", []],
  ["This release has breaking changes.", "\n- BREAKING: Totals", ["BREAKING: Totals"]],
])("after %j and before %j, a change of behavior flags %j", (introduction, rest, expected) =>
  expect(findFlaggedTexts(`## 0.2.0\n\n${introduction}\n\n- Carts no longer expire${rest}`)).toEqual(
    expected,
  ),
);
