import { expect, test } from "vitest";
import { parseEntryTexts, parseSections } from "#lib/ingest/testing/parse-changelog.ts";

const ITEMS = ["The cart needs a session.", "`--old-cart` was removed.", "Totals are rounded once."];

const parseTexts = (body: string): string[] =>
  parseSections(`## 1.1.0\n\n${body}`, "CHANGELOG.md")[0]!.entries.map(({ text }) => text);
const formatList = (marker: string): string => ITEMS.map((item) => `${marker} ${item}`).join("\n");

test.each(["Before upgrading", "Before you upgrade", "Read this when upgrading"])(
  "each item under %j is an entry, so that it can join its own change",
  (title) =>
    expect(parseTexts(`### ${title}\n\nConsider these points:\n\n${formatList("-")}`)).toEqual(ITEMS),
);

test("numbered steps under such a heading are one entry", () => {
  expect(parseTexts(`### Before upgrading\n\nDo this in order:\n\n${formatList("1.")}`)).toHaveLength(1);
});

test("a link to another release's heading is no entry", () => {
  const links = ["v1.1.0-rc.1", "1.0.9"].map((tag) => `- [${tag}](https://example.org/CHANGELOG.md#${tag})`);
  expect(parseTexts(`### Fixed\n\n${formatList("-")}\n${links.join("\n")}`)).toEqual(ITEMS);
});

test.each([true, false])("makes the supported versions an entry only in a guide (%s)", (isUpgradeGuide) => {
  const text = "## 2.0\n\n### Gas version support\n\nUse gas 3.\n\n### Changed\n\n- Lock it.";
  const [section] = parseSections(text, "NOTES.md", { isUpgradeGuide });
  expect(section!.entries).toHaveLength(isUpgradeGuide ? 2 : 1);
});

test.each([
  ["Lid", "New things", 1],
  ["Lid", "Performance", 1],
  ["Lid", "Other changes", 2],
  ["Breaking changes", "Other changes", 1],
  ["Breaking changes", "Better errors", 1],
  ["Breaking changes", "New requirements", 2],
])("beside %j, a guide's part %j gives %i entries in all", (first, second, entryCount) => {
  const text = `## 2.0\n\n### ${first}\n\n- Lock it.\n\n### ${second}\n\n- It pours.`;
  expect(parseSections(text, "UPGRADING.md", { isUpgradeGuide: true })[0]!.entries).toHaveLength(entryCount);
});

test("keeps a summary and its steps under the title of their topic", () => {
  const body =
    "### Loose lids removed\n\n#### Summary\n\nThey no longer load.\n\n#### What to do\n\nLock them.";
  expect(parseEntryTexts(body)).toEqual([
    "**Loose lids removed**\n\n**Summary**\n\nThey no longer load.\n\n**What to do**\n\nLock them.",
  ]);
});

test.each([
  ["New whistle", "It sounds when the water boils.", false],
  ["Whistles", "Kettle 2.1 adds support for whistles.", false],
  ["Add a whistle", "It sounds when the water boils.", true],
  ["New form", "```\nboil(100)\n```", true],
  ["New whistle", "It replaces the bell.", true],
  ["Whistles", "Kettle 2.1 introduces whistles. You must fit one.", true],
])("the topic %j, %j is a step of its guide: %j", (title, text, expected) => {
  const [section] = parseSections(`## ${title}\n\n${text}`, "UPGRADE-2.1.md", { isUpgradeGuide: true });
  expect(section!.entries.map(({ headings }) => headings.includes("Upgrade guide"))).toEqual([expected]);
});

test("keeps the parts of a topic, and their subheadings, in one entry", () => {
  const parts = ["#### Detection", "#### Remediation", "##### Users of carts", "#### Opting out"];
  const topic = `### Carts expire\n\nThey last a day.\n\n${parts.map((part) => `${part}\n\nText.`).join("\n\n")}`;
  const texts = parseEntryTexts(
    `### Breaking changes\n\n${topic.replaceAll("### ", "#### ")}\n\n#### Lids are square\n\nAll of them.`,
  );
  expect(texts.map((text) => text.split("\n", 1)[0])).toEqual(["**Carts expire**", "**Lids are square**"]);
});
