import { describe, expect, it } from "vitest";
import { parseEntries, parseEntryTexts, parseSections } from "#lib/ingest/testing/parse-changelog.ts";

const CHANGE = "Fix the lid";

describe("text that describes no change", () => {
  it.each([
    ["a date", `- 8/11/2031\n- ${CHANGE}`],
    ["a linked tag", `- Tag: [v1.0.0](https://x.example/v1.0.0)\n- ${CHANGE}`],
    ["a count", `- Total contributors: **2**\n- Total issues resolved: **0**\n- ${CHANGE}`],
    [
      "an index of release lines",
      `- ${CHANGE}\n\nOlder notes are on their branches.\n\n- [0.9.x](https://x.example/9)\n- [0.8.x (and prior)](https://x.example/8)`,
    ],
    [
      "further reading",
      `### Breaking changes\n\n- ${CHANGE}\n\nFor details, see:\n\n- [Notes of release 0.9](https://x.example/9)`,
    ],
    ["thanks", `- ${CHANGE}\n\nA thank-you to everyone who helped:\n\n- Ada Lee @ada\n- bo`],
    ["credits", `### Fixed\n\n- ${CHANGE}\n\n### Docs contributors\n\n- @ada`],
    ["an address", `### Upgrading\n\nhttps://x.example/upgrade\n\n### Fixed\n\n- ${CHANGE}`],
    ["a legend", `**The changes marked with :warning: are not backward compatible.**\n\n- ${CHANGE}`],
    [
      "the lead-in of a heading",
      `### Breaking changes\n\nEach of them is explained here:\n\n### Fixed\n\n- ${CHANGE}`,
    ],
  ])("is no entry: %s", (_, body) => {
    expect(parseEntryTexts(body)).toEqual([CHANGE]);
  });

  it("does not hide an outline", () => {
    const outline = "- Lid\n  - Add a hinge\n  - Fix a squeak\n- Spout\n  - Add a filter";
    const names = ["Ada", "Bo", "Cy", "Di"].map((name) => `- ${name}`).join("\n");
    expect(parseEntryTexts(`${outline}\n\nThanks to these people:\n\n${names}`)).toHaveLength(3);
  });

  it("is no step of an upgrade guide if it is about troubleshooting", () => {
    const guide = "# 2.0\n\n## Rename `boil`\n\nCall `heat`.\n\n## Troubleshooting\n\nAsk on the forum.";
    const [section] = parseSections(guide, "UPGRADING.md", { isUpgradeGuide: true });
    expect(section!.entries.map(({ text }) => text)).toEqual(["**Rename `boil`**\n\nCall `heat`."]);
  });
});

describe("the structure around a release's changes", () => {
  it("reads a topic that cites its issue in a line of its own as one entry", () => {
    const entries = parseEntries("### Kettles whistle on time\n\nThe timer was late.\n\nGitHub issue: #12");
    expect(entries).toMatchObject([{ text: expect.stringContaining("timer was late"), citations: "#12" }]);
  });

  it("ends a breaking heading at a full list whose items have labels", () => {
    const items = [1, 2, 3, 4, 5].map((number) => `* BUGFIX: properly close valve ${number}`).join("\n");
    const entries = parseEntries(`### Breaking changes\n\n- Lids are square\n\n---\n\n${items}`);
    expect(entries.map(({ headings }) => headings.length)).toEqual([1, 0, 0, 0, 0, 0]);
  });

  it("keeps the highlights between a series' title and its releases", () => {
    const page =
      "# What's new in Kettle 4.0\n\n## Highlights\n\nIt boils faster.\n\n## 4.0.1\n\n- Fix the lid\n\n## 4.0.0\n\n- Add a lid";
    const sections = parseSections(page).filter(({ version }) => version === "4.0.0");
    expect(sections.map(({ introduction }) => introduction).join()).toContain("It boils faster.");
    expect(sections.flatMap(({ entries }) => entries.map(({ text }) => text))).toEqual(["Add a lid"]);
  });

  it("takes a citation with an escaped number sign off the text", () => {
    expect(parseEntryTexts(`- ${CHANGE}. ([\\#12](https://x.example/issues/12))`)).toEqual([`${CHANGE}.`]);
  });
});
