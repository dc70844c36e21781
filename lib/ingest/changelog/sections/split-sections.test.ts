import { describe, expect, it } from "vitest";
import { parseSections } from "#lib/ingest/testing/parse-changelog.ts";

const summarizeSections = (text: string, path?: string): string[] =>
  parseSections(text, path).map(
    ({ version, entries }) => `${version}: ${entries.map((entry) => entry.text).join("|")}`,
  );

describe("release headings", () => {
  it.each([
    "## 1.1.0 Hotfix\n",
    '<h2 id="new">Version 1.1.0</h2>\n',
    "## What's Changed in v1.1.0\n",
    "## Town Shop 1.1.0\n",
    "## Changes between 1.0.0 and 1.1.0\n",
    "### 1.1.0\n\n## Bug Fixes\n",
  ])("reads the entries under %j", (heading) => {
    expect(summarizeSections(`${heading}\n- New\n\n## 1.0.0\n\n- Old`)).toEqual(["1.1.0: New", "1.0.0: Old"]);
  });

  it.each([
    "* 1.1.0 (2031-01-01)\n    * New\n* 1.0.0\n    * Old",
    "Version 1.1.0\n- New\nVersion 1.0.0\n- Old",
    "Changes with kettle 1.1.0    24 Oct 2031\n\n    *) New\n\nChanges with kettle 1.0.0\n\n    *) Old",
    "24 Oct 2031, Kettle 1.1.0\n\n  . New\n\n01 Jan 2031, Kettle 1.0.0\n\n  . Old",
  ])("reads the unmarked headings of %j", (text) => {
    expect(summarizeSections(text, "CHANGES")).toEqual(["1.1.0: New", "1.0.0: Old"]);
  });

  it("does not take a topic that names a version for a release", () => {
    const text = "## 1.1.0\n### Apache Kafka 3.0\n- A\n### 2.0 Preview\n- B\n### What's new in 1.1.0\n- C";
    expect(summarizeSections(text)).toEqual(["1.1.0: A|B|C"]);
  });

  it("ends a section at a heading about other releases", () => {
    expect(summarizeSections("## 1.1.0\n- A\n## Previous releases\n- See the archive")).toEqual(["1.1.0: A"]);
  });

  it("marks a yanked release", () => {
    const sections = parseSections("## [1.1.0] - 2031-01-01 [YANKED]\n- A\n## [1.0.0] - 2030-01-01\n- B");
    expect(sections.map(({ yanked }) => yanked)).toEqual([true, false]);
  });

  it.each(["2024-31-05", "2023-02-29"])("ignores the date %s, with a warning", (date) => {
    expect(parseSections(`## 1.1.0 - ${date}\n- A`)).toMatchObject([
      { date: null, warnings: [expect.stringContaining(date)] },
    ]);
  });

  it("reads a date from a list of metadata", () => {
    expect(parseSections("## 1.1.0\n- Tag: v1.1.0\n- Release date: 2031-01-01\n- A")[0]!.date).toBe(
      "2031-01-01T00:00:00Z",
    );
  });
});

describe("the release of an upgrade guide", () => {
  it.each([
    ["UPGRADING.md", "## 6.0 to 7.0", "7.0.0"],
    ["UPGRADING.md", "## Upgrading from Kettle 7.0 to Kettle 7.1", "7.1.0"],
    ["UPGRADING.md", "## v2.x → v3.x", "3.0.0"],
    ["UPGRADING.md", "## Upgrading to v3", "3.0.0"],
    ["UPGRADING.md", "## Migrating from 1.x", "2.0.0"],
    ["UPGRADING.md", "## Version 4", "4.0.0"],
    ["migrate/v3.md", "## v3.1.2", "3.1.2"],
    ["migrate/v2-to-v3.md", "## Upgrade to Node 18", "3.0.0"],
    ["UPGRADE-2.1.md", "## 1. Update the imports", "2.1.0"],
    ["docs/migrating-to-2-1.md", "## Lid", "2.1.0"],
    ["MIGRATION.md", "## Migrating from Kettle 4/5", "6.0.0"],
    ["docs/migration_to_2xx.md", "## Lid", "2.0.0"],
    ["docs/migration/v3/cli.md", "## Lid", "3.0.0"],
    ["docs/migrating-to-0.4.0/README.md", "## Lid", "0.4.0"],
  ])("%s with %j is about %s", (path, heading, version) => {
    const sections = parseSections(`# Guide\n\n${heading}\n\nLatch the lid.`, path, { isUpgradeGuide: true });
    expect(sections).toMatchObject([
      { version, entries: [{ text: expect.stringContaining("Latch the lid.") }] },
    ]);
  });
});

it("reads the topics above a heading that repeats the version of the path", () => {
  const text = "# It is here!\n\n## Lid\n\n- Locks\n\n## What's new in 1.2\n\n- Pours\n";
  expect(summarizeSections(text, "notes/v1.2.0.md")).toEqual(["1.2.0: Locks|Pours"]);
});

describe("syntaxes", () => {
  const rule = "=".repeat(40);
  it.each([
    [
      "CHANGELOG.adoc",
      "= Log\n:url: https://x.example\n\n== 1.1.0 (2031-05-01)\n\nBug Fixes::\n\n  * Shut the {url}[lid]\n  * Pour",
    ],
    [
      "NEWS",
      "* Noteworthy changes in release 1.1 (2031-05-01) [stable]\n\n** Bug Fixes\n\n  Shut the [lid](https://x.example)\n\n  Pour",
    ],
    [
      "00-RELEASENOTES",
      `Kettle 1.1 release notes\n========\n\n${rule}\nKettle 1.1.0 GA  Released Thu May 01 12:00:00 IDT 2031\n${rule}\n\nBug Fixes\n========\n\n* Shut the [lid](https://x.example)\n* Pour`,
    ],
    [
      "CHANGES.rst",
      "1.1.0 (2031-05-01)\n=====\n\nBug Fixes\n-----\n\n.. container::\n   :class: wide\n\n   - Shut the `lid <https://x.example>`_\n   - Pour",
    ],
  ])("%s gives the same section as the others", (path, text) => {
    const section = parseSections(text, path).at(-1);
    expect(section).toMatchObject({
      version: "1.1.0",
      date: "2031-05-01T00:00:00Z",
      entries: ["Shut the [lid](https://x.example)", "Pour"].map((entry) => ({
        headings: ["Bug Fixes"],
        text: entry,
      })),
    });
  });
});

it.each([
  ["Migrating from v1 to v2", ["Lids are required"]],
  ["Upgrading to 2.0", ["Lids are required"]],
  ["How to upgrade", []],
])("reads %s above a changelog's releases as a guide if it names a release", (heading, expected) => {
  const text = `# Changelog\n\n## ${heading}\n\n- Lids are required\n\n## 2.0.1\n\n- Fix\n\n## 2.0.0\n\n- Boil`;
  const { guides = [], releases = [] } = Object.groupBy(parseSections(text), ({ isUpgradeGuide }) =>
    isUpgradeGuide ? "guides" : "releases",
  );
  expect(guides.flatMap(({ version, entries }) => entries.map(({ text }) => [version, text]))).toEqual(
    expected.map((text) => ["2.0.0", text]),
  );
  expect(releases.map(({ entries }) => entries.map(({ text }) => text))).toEqual([["Fix"], ["Boil"]]);
});

it.each(["## Spout", "# Spout"])(
  "keeps the items below the misplaced heading %j between two releases",
  (heading) => {
    const text = `## 1.1.0\n\n### Lid\n\n- Locks\n\n${heading}\n\n- Pours\n\n## 1.0.0\n\n### Hob\n\n- Old\n\n## License\n\n- Free`;
    expect(summarizeSections(text)).toEqual(["1.1.0: Locks|Pours", "1.0.0: Old"]);
  },
);

it("gives a section to each dated version of its heading", () => {
  expect(summarizeSections("# 1.1.0 (2031-01-01), 1.1.1 (2031-02-01)\n\n- New")).toEqual([
    "1.1.0: New",
    "1.1.1: New",
  ]);
});

it("ends an item at a line that starts with a ticket", () => {
  expect(summarizeSections("## 1.1.0\n\n- Locks\n  when hot\n#12: Pours\n#13: Drips\n- Boils")).toEqual([
    "1.1.0: Locks\nwhen hot|Pours|Drips|Boils",
  ]);
});

it("continues a release's section under a heading about the changes since the last one", () => {
  const text =
    "# Release notes for 2.0.0\n\n## Notes\n\n- Lock it\n\n# Changelog since 1.3.0\n\n## Other\n\n- Pour it\n";
  expect(parseSections(text).map(({ entries }) => entries.length)).toEqual([2]);
});
