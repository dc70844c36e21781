import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseEntries, parseEntryTexts, parseSections } from "#lib/ingest/testing/parse-changelog.ts";

describe("every block under a release's heading", () => {
  const createBlock = fc.constantFrom<(id: string) => string>(
    ...[
      "Fixed",
      "Breaking changes",
      "Highlights",
      "Downloads",
      "Contributors",
      "Before",
      "Dependencies",
    ].flatMap((title) => [() => `### ${title}`, () => `#### ${title}`, () => `**${title}**`]),
    (id) => `### The ${id} option is gone`,
    (id) => `Prose about ${id}.`,
    (id) => `We thank the following people for ${id}:`,
    (id) => `These names of ${id} were removed:`,
    (id) => `Full changelog of ${id} is shown.`,
    (id) => `- Change ${id} (#1)`,
    (id) => `- Updated dependencies for ${id}`,
    (id) => `- \`${id}\``,
    (id) => `- [${id}](#anchor)`,
    (id) => `- Features\n  - Add ${id}`,
    (id) => `- **cart:**\n  - Add ${id} (#2)`,
    (id) => `1. **BREAKING** Step ${id}`,
    (id) => `> Quote ${id}`,
    (id) => `\`\`\`\n${id}\n\`\`\``,
    (id) => `| File | sha256 |\n| - | - |\n| ${id} | 0a |`,
    (id) => `| Old | New |\n| - | - |\n| ${id} | b |`,
    (id) => `<details>\n<summary>More</summary>\n\n${id}\n\n</details>`,
    () => "None.",
  );

  it.each([false, true])(
    "is an entry, introduction or skipped (upgrade guide: %s)",
    async (isUpgradeGuide) => {
      const property = fc.property(fc.array(createBlock, { maxLength: 12 }), (creators) => {
        const body = creators.map((create, index) => create(`id${index}x`)).join("\n\n");
        const [section] = parseSections(`## 1.0.0\n\n${body}`, "CHANGELOG.md", { isUpgradeGuide });
        const { introduction, entries, skipped } = section!;
        const output = JSON.stringify([introduction, entries, skipped]);
        // A heading whose only content is other headings, or is skipped, is not a block.
        const ids = body.replace(/^#.*/gm, "").match(/id\d+x/g) ?? [];
        expect(ids.filter((id) => !output.includes(id))).toEqual([]);
      });
      await fc.assert(property, { seed: 1, numRuns: 500 });
    },
  );
});

describe("skipped blocks", () => {
  it.each([
    "- Updated dependencies to fix CVE-2031-1234.",
    "- Full changelog is now shown in the admin page.",
    "### Download manager\n\n- Resume after a timeout.",
    "### Assets\n\n- Compress images.",
    "### Credits\n\n- Round the balance of an account to whole cents.",
  ])("keeps %j as an entry", (body) => expect(parseEntries(body)).toHaveLength(1));

  it.each([
    ["- Release date: 2031-01-01\n- Tag: v1.1.0", "states the release's date or tag"],
    ["### Urgent upgrade notes\n\nThere are no urgent upgrade notes.", "says that a section is empty"],
    [
      "### Contributors\n\n- Ann Lee\n- @bob made their first contribution in #3",
      "is a list of contributors",
    ],
    ["- Updated dependencies [0a1b2c3]\n  - coil@1.0.0", "is a list of dependency versions"],
    ["**Full Changelog**: https://x.example/a/b/compare/v1...v2", "is a link to a comparison of two tags"],
    ["### Other\n\n<hr>", "has no text"],
    ["- [Fixes](#fixes)\n  - [Cart](#cart)", "is a table of contents"],
  ])("counts %j under its reason", (body, reason) => {
    const [section] = parseSections(`## 1.0.0\n\n${body}`);
    expect(section).toMatchObject({ entries: [], introduction: null });
    expect(new Set(section!.skipped.map((block) => block.reason))).toEqual(new Set([reason]));
  });
});

describe("entries", () => {
  it.each([
    "* Breaking Changes\n  * Drop the lid",
    "- breaking changes:\n  - Drop the lid",
    "UPGRADE NOTES AND BREAKING CHANGES:\n\n* Drop the lid",
    "Breaking changes\n\n* Drop the lid",
    "Note the following incompatible changes.\n\n* Drop the lid",
    "This release has the following breaking changes:\n\n* Drop the lid",
    "### Highlights\n\n#### Breaking changes\n\n- Drop the lid",
    "<details>\n<summary>Breaking changes</summary>\n\n- Drop the lid\n\n</details>",
  ])("reads the heading in %j", (body) => {
    const [entry] = parseEntries(`${body}\n\n### Fixed\n\n- Drips`);
    expect(entry!.text).toBe("Drop the lid");
    expect(entry!.headings.at(-1)).toMatch(/^(?:upgrade notes and )?breaking changes$/i);
  });

  it("keeps a list of names in the sentence that introduces it", () => {
    const entry =
      "These rules are now stable:\n\n- [`no-drip`](https://x.example/a) (`K001`)\n- `no-leak` (`K002`)";
    expect(parseEntryTexts(`### Stabilization\n\n${entry}`)).toEqual([entry]);
  });

  it.each([
    ["#1: Lock the lid\n (by Ann)\nCART-2: Pour", ["Lock the lid\n (by Ann)", "CART-2: Pour"]],
    [
      "| PR | Type | Text |\n| - | - | - |\n| #1 | fix | Lock |\n| #2 | feat | Pour |",
      ["fix: Lock", "feat: Pour"],
    ],
    [
      "### Breaking changes\n\n**The lid locks.**\n\nUnlock it.\n\n**It pours.**\n\nStand back.",
      ["**The lid locks.**\n\nUnlock it.", "**It pours.**\n\nStand back."],
    ],
  ])("reads the changes of %j, which has no bullets", (body, expected) => {
    expect(parseEntryTexts(body)).toEqual(expected);
  });

  it("reads a list with a column of ticket numbers", () => {
    const text = "Release 1.0.0\n        Bug fixes:\n            #7  Lock\n       #8 #9  Pour\n";
    expect(parseSections(text, "Changes")[0]!.entries).toMatchObject([
      { text: "Lock", headings: ["Bug fixes"] },
      { text: "Pour" },
    ]);
  });

  it("reads the directives of Sphinx's changelog extension", () => {
    const change = ".. change::\n        :tags: bug\n        :tickets: 12\n\n        Lock the lid.";
    const text = `.. changelog::\n    :version: 2.0.0\n    :released: May 1, 2031\n\n    ${change}\n`;
    expect(parseSections(text, "docs/changelog.rst")).toMatchObject([
      { version: "2.0.0", entries: [{ text: "[bug] Lock the lid.", citations: "(#12)" }] },
    ]);
  });

  it("moves a breaking change out of the highlights", () => {
    const [section] = parseSections(
      "## 1.0.0\n### Highlights\n- Faster\n- **Breaking:** No lid\n### Fixed\n- Drips",
    );
    expect(section).toMatchObject({
      introduction: "### Highlights\n\n- Faster",
      entries: [{ text: "**Breaking:** No lid" }, { text: "Drips" }],
    });
  });

  it("joins a paragraph that is only a citation to the entry above it", () => {
    expect(parseEntries("### Breaking changes\n\n* No lid.\n\n (#4)")).toMatchObject([
      { text: "No lid.", citations: "(#4)" },
    ]);
  });

  it("reads the entries after an open fence and after a no-break space", () => {
    const sections = parseSections(
      "## 1.1.0\n\n- First\n\n```sh\nboil\n-\u00A0Second\n\n## 1.0.0\n\n- Third",
    );
    expect(sections.map(({ entries }) => entries.map(({ text }) => text))).toEqual([
      ["First\n\n```sh\nboil\n```", "Second"],
      ["Third"],
    ]);
  });
});

describe("topics", () => {
  it("makes one entry of a heading with its prose, code and remediation", () => {
    const guide =
      "# Upgrading\n\n## 1.x to 2.0\n\n### Lid\n\n#### `hinge`\n\nIt is gone.\n\n##### Remediation\n\n```\nlatch\n```\n\n## What's new\n\nSpeed.";
    expect(parseSections(guide, "UPGRADING.md", { isUpgradeGuide: true })).toMatchObject([
      {
        version: "2.0.0",
        entries: [
          {
            headings: ["Upgrade guide", "Lid", "hinge"],
            text: "**Lid: `hinge`**\n\nIt is gone.\n\n**Remediation**\n\n```\nlatch\n```",
          },
        ],
      },
    ]);
  });

  it.each([
    ["Read this first.\n\n- No lid\n- No spout", ["No lid", "No spout"]],
    ["It requires gas.\n\nPlease check:\n\n- the hose", ["It requires gas.\n\nPlease check:\n\n- the hose"]],
    ["Read this first.\n\n1. Upgrade\n2. Deploy", ["Read this first.\n\n1. Upgrade\n2. Deploy"]],
    ["Read this first.", []],
  ])("reads the preface %j of a guide", (preface, expected) => {
    const [section] = parseSections(`## 2.0\n\n${preface}\n\n### Timer\n\nSet it.`, "UPGRADING.md", {
      isUpgradeGuide: true,
    });
    expect(section!.entries.map(({ text }) => text)).toEqual([...expected, "**Timer**\n\nSet it."]);
  });

  it("keeps a guide's new features in the introduction", () => {
    const guide = "# Kettle 2\n\n## What's new\n\n### Speed\n\nIt is faster.\n\n## Lid\n\nLatch it.";
    expect(parseSections(guide, "docs/2.0-upgrade.md", { isUpgradeGuide: true })).toMatchObject([
      { introduction: "### Speed\n\nIt is faster.", entries: [{ text: "**Lid**\n\nLatch it." }] },
    ]);
  });

  it("reads a guide's changes below its new features, and names the subject of a step", () => {
    const guide =
      "## 2.0\n### What's new\n#### Data model changes\n- No lid\n### CartHandler\n- `reset()` is void";
    const [section] = parseSections(guide, "UPGRADING.md", { isUpgradeGuide: true });
    expect(section!.entries.map(({ text }) => text)).toEqual([
      "No lid",
      "**CartHandler:** `reset()` is void",
    ]);
  });

  it("reads a release's page whose last topics list its patch releases", () => {
    const text =
      "# Version 2.8 release notes\n## Breaking changes\n- No lid\n## Fixes [2-8-fixes]\n### 2.8.1\n- Drips\n### 2.8.0\n- Leaks";
    expect(parseSections(text, "docs/release-notes/v2-8.md")).toMatchObject([
      { version: "2.8.0", entries: [{ text: "No lid" }] },
      { version: "2.8.1", entries: [{ text: "Drips" }] },
      { version: "2.8.0", entries: [{ text: "Leaks" }] },
    ]);
  });

  it.each([
    ["## 4.3.3 and 3.12.4 / 2031-05-01\n- Drips", "CHANGELOG.md", ["4.3.3", "3.12.4"]],
    ["## v1.36.0/v0.130.0\n- Drips", "CHANGELOG.md", ["1.36.0", "0.130.0"]],
    ["## 4.3.3 / 2031.5.1\n- Drips", "CHANGELOG.md", ["4.3.3"]],
    ["## Release Notes - Kettle - Version 4.3.3\n- Drips", "CHANGELOG.md", ["4.3.3"]],
    ["- Drips", "docs/7_1_release_notes.md", ["7.1.0"]],
    ["- Drips", "news/2031-05-01.md", []],
    ["Lid\n===\n\n.. versionchanged:: 5.0\n\n    It locks.", "docs/upgrading.rst", []],
  ])("finds the releases of %j in %s", (text, path, expected) => {
    expect(parseSections(text, path).map(({ version }) => version)).toEqual(expected);
  });

  it("reads a file of prose about one release", () => {
    const createTitle = (title: string, mark: string): string => `${title}\n${mark.repeat(title.length)}\n\n`;
    const text = [
      `${"=".repeat(24)}\n${createTitle("Kettle 5.0 release notes", "=")}*May 1, 2031*\n\n`,
      `${createTitle("What's new in Kettle 5.0", "=")}${createTitle("Timer", "-")}It has a timer.\n\n`,
      `${createTitle("Backwards incompatible changes in 5.0", "=")}${createTitle("Lid", "-")}Call::\n\n    latch()\n`,
    ].join("");
    expect(parseSections(text, "docs/releases/5.0.txt")).toMatchObject([
      {
        date: "2031-05-01T00:00:00Z",
        entries: [
          { text: "**Timer**\n\nIt has a timer." },
          {
            headings: ["Backwards incompatible changes in 5.0", "Lid"],
            text: "**Lid**\n\nCall:\n\n```\nlatch()\n```",
          },
        ],
      },
    ]);
  });
});

it.each(["#12 -- Lock the lid", "#12:\n  Lock the lid", "Lock the lid by @ann with @bob in #12"])(
  "takes the citation and the credits off %j",
  (item) => expect(parseEntryTexts(`- ${item}`)).toEqual(["Lock the lid"]),
);

it.each(["`cart`/`1.0.0-rc.1`: 2031-01-01", "v1.0.0-beta.2 (2031-01-01)", "cart-core 0.4.0 - 2031-01-01"])(
  "skips the published version %j",
  (item) => expect(parseEntryTexts(`### Versions\n\n- ${item}\n- Add a lid`)).toEqual(["Add a lid"]),
);

it("keeps a category with a list of bare names as one entry", () => {
  expect(parseEntries("- Fix the lid.\n- New API:\n  - lock_lid()\n  - `open_lid`")).toMatchObject([
    { text: "Fix the lid." },
    { text: "New API:\n- lock_lid()\n- `open_lid`", headings: ["New API"] },
  ]);
});

it.each([
  ["[#1](https://x.example/pull/1) `lid` Lock it", ["`lid` Lock it"]],
  ["[#1](https://x.example/pull/1) Lock it", ["Lock it"]],
  ["[#1](https://x.example/pull/1) locks it", ["[#1](https://x.example/pull/1) locks it"]],
  ["Old parts:\n  - [#1](https://x.example/pull/1) Lid\n  - #2: Hob", ["Old parts: Lid", "Old parts: Hob"]],
])("takes the opening citation off %j unless it is the subject", (item, expected) => {
  expect(parseEntryTexts(`- ${item}`)).toEqual(expected);
});

it.each([
  [
    "It boils faster.\n\nStop order:\n\n1. the hob\n2. the lid",
    ["It boils faster.", "**Stop order**\n\n1. the hob\n2. the lid"],
  ],
  ["It boils faster.\n\n## Lid\n\nLock it.", ["**Lid**\n\nLock it."]],
  ["The whistle is on by default.\n\n## Lid\n\n*No new steps yet*", ["The whistle is on by default."]],
])("finds the steps of the guide %j", (text, expected) => {
  const [section] = parseSections(text, "UPGRADE-2.0.md", { isUpgradeGuide: true });
  expect(section!.entries.map((entry) => entry.text)).toEqual(expected);
});

it.each([
  ["- Lid:\n  - Remove the old latch\n  - Fix the new latch\n- Pour\n- Boil", 4],
  ["- Example:\n  - the old latch\n  - the new latch\n- Pour\n- Boil", 3],
])("splits the nested list of %j only if each item states a change", (body, count) => {
  expect(parseEntries(body)).toHaveLength(count);
});

it("ends an item at a category that has no colon and no blank line", () => {
  expect(parseEntries("- Lids lock\nBug fixes\n- Spouts pour")).toMatchObject([
    { text: "Lids lock" },
    { headings: ["Bug fixes"] },
  ]);
});

it.each([
  "Install the new package, then restart.",
  "| Old | New |\n| --- | --- |\n| lid | top |",
  "## Summary\n\n- Lids are larger",
])("reads %j at the top of a guide as a step", (start) => {
  const [section] = parseSections(`${start}\n\n## Hob\n\nLight it.`, "UPGRADE-2.0.md", {
    isUpgradeGuide: true,
  });
  expect(section).toMatchObject({ introduction: null, entries: { length: 2 } });
});

it("links to a file of the repository, but not to a label of its documentation", () => {
  expect(parseEntryTexts("- Add [lids](adding_lids) under the [terms](LICENSE)")).toEqual([
    "Add lids under the [terms](https://github.com/acme/kettle/blob/HEAD/LICENSE)",
  ]);
});
