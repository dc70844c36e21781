import { describe, expect, it } from "vitest";
import { FIXTURE_URL } from "#lib/ingest/testing/repository-fixture.ts";
import {
  parseEntries,
  PARSE_OPTIONS,
  parseSections,
  parseEntryTexts,
} from "#lib/ingest/testing/parse-changelog.ts";
import { parseChangelog } from "./index.ts";

describe("formats", () => {
  it("reads Keep a Changelog, with each entry whole", () => {
    const entry = "Boil in [stages][guide]:\n- warm\n- hot\n\n```sh\nkettle --stages\n\n- not a bullet\n```";
    const [pending, release] = parseSections(
      `# Changelog\n\n## [Unreleased]\n### Fixed\n- Drips.\n\n## [1.0.0] - 2031-05-01\n\nThe first [cup](docs/cup.md).\n\n` +
        `### Added\n\n- ${entry.replace(/\n(?=.)/g, "\n  ")}\n- A lid.\n\n[guide]: https://x.example/g\n`,
    );
    expect(pending).toMatchObject({ version: null, entries: [{ headings: ["Fixed"], text: "Drips." }] });
    expect(release!.introduction).toBe(`The first [cup](${FIXTURE_URL}/blob/HEAD/docs/cup.md).`);
    expect(release!.entries.map(({ text }) => text)).toEqual([
      entry.replace("[guide]", "(https://x.example/g)"),
      "A lid.",
    ]);
  });

  it.each([
    [
      `**lid:** close ([#7](${FIXTURE_URL}/issues/7)) ([0a1b2c3](${FIXTURE_URL}/commit/0a1b2c3)), closes [#5](${FIXTURE_URL}/issues/5)`,
      "**lid:** close",
    ],
    [
      `[#7](${FIXTURE_URL}/pull/7) [\`0a1b2c3\`](${FIXTURE_URL}/commit/0a1b2c3) Thanks [@ann](https://github.com/ann)! - Close the lid`,
      "Close the lid",
    ],
    ["0a1b2c3: Close the lid", "Close the lid"],
    [`Close the lid by @ann in ${FIXTURE_URL}/pull/7`, "Close the lid"],
    ["Close the lid. #7, #8", "Close the lid."],
    ["Close the lid (!7)", "Close the lid"],
    ["Close the lid (#5) (#7, @ann)", "Close the lid (#5)"],
    [`Close the lid, ref: ${FIXTURE_URL}/issues/5`, `Close the lid, ref: ${FIXTURE_URL}/issues/5`],
    ["Close the lid (#7)\n  - gently", "Close the lid\n- gently"],
    ["Undo the damage of #7", "Undo the damage of #7"],
    ["Close the lid (as in #7)", "Close the lid (as in #7)"],
    [`Close [the lid](${FIXTURE_URL}/pull/7).`, `Close [the lid](${FIXTURE_URL}/pull/7).`],
  ])("separates %j from its citations", (written, text) => {
    expect(parseEntryTexts(`- ${written}`)).toEqual([text]);
  });

  it("reads tags only in a list that uses them", () => {
    expect(parseEntries("* [CHANGE/BUGFIX] Lid: shut. #7")).toMatchObject([
      { tags: ["CHANGE", "BUGFIX"], text: "Lid: shut." },
    ]);
    expect(parseEntryTexts("- [USB] Charge.\n- Boil.\n- Pour.")[0]).toBe("[USB] Charge.");
  });

  it("reads Kubernetes' format, without its tables, contents and dependency list", () => {
    const [release] = parseSections(`- [v1.2.0](#v120)

# v1.2.0

## Downloads for v1.2.0

### Source Code

filename | sha512 hash
--- | ---
[a.tar.gz](https://x.example/a) | 0a1b

## Changelog since v1.1.0

## Important Security Information

### CVE-2031-1234: Scalding

The spout leaks.

- kettle v1.1.0

## Urgent Upgrade Notes

### (No, really, you MUST read this before you upgrade)

 - Descale first.

  Then rinse. ([#7](${FIXTURE_URL}/pull/7), [@ann](https://github.com/ann)) [SIG API Machinery, Node and Testing]

## Dependencies

### Added
_Nothing has changed._

### Changed
- x.example/coil: [v1.0.0 → v1.1.0](https://x.example/compare)
- x.example/wire: 0a1b2c3 → v2.0.0
`);
    expect(release).toMatchObject({
      introduction: null,
      entries: [
        { text: "**CVE-2031-1234: Scalding**\n\nThe spout leaks.\n\n- kettle v1.1.0" },
        {
          headings: ["Urgent Upgrade Notes"],
          text: "Descale first.\n\nThen rinse.",
          sigs: ["API Machinery", "Node", "Testing"],
          author: "ann",
        },
      ],
    });
  });

  it("takes a file that is named for a release as its section, and highlights as its introduction", () => {
    expect(
      parseSections("## Highlights\n- Faster (#7)\n## :bug: Bug Fixes\n- Drips (#8)", "CHANGELOG/v1.2.3.md"),
    ).toMatchObject([
      { version: "1.2.3", introduction: "### Highlights\n\n- Faster (#7)", entries: [{ text: "Drips" }] },
    ]);
  });

  it("splits a group whose items cite their own changes, and drops changesets' dependency lines", () => {
    expect(
      parseEntryTexts(
        "* **lid:**\n  * shut (#1)\n  * open (#2)\n* Updated dependencies [0a1b2c3]\n  - coil@1.0.0",
      ),
    ).toEqual(["**lid:** shut", "**lid:** open"]);
  });

  it("makes no entries from a list of credits", () => {
    expect(
      parseEntryTexts("We thank the following people:\n\n- Ann, for the leak.\n\n* [SECURITY] Seal it. #7"),
    ).toEqual(["Seal it."]);
  });

  it.each(["_Nothing has changed._", "None.", "- example.org/coil: v1.0.0"])(
    "does not take the prose after %j for a removal",
    (list) => {
      const closing = "**A preview, for testing.**\n\n_Thanks to all our contributors!_ 😊";
      expect(parseSections(`## 1.0.0\n### Dependencies\n#### Removed\n${list}\n\n${closing}`)).toMatchObject([
        { entries: [], introduction: closing },
      ]);
    },
  );

  it("keeps a list of navigation links in the introduction, and a list of linked changes as entries", () => {
    const links = "- [Docs](https://x.example)\n- [Migration guide](https://x.example/m) (new)";
    expect(parseSections(`## 1.0.0\n### Links\n${links}`)).toMatchObject([
      { entries: [], introduction: `### Links\n\n${links}` },
    ]);
    expect(
      parseEntryTexts(`### Fixed\n- [Drips](${FIXTURE_URL}/pull/1)\n- [Leaks](${FIXTURE_URL}/pull/2)`),
    ).toHaveLength(2);
    expect(
      parseEntryTexts("### Added\n- [Boil in stages](https://x.example/a)\n- [Lid](https://x.example/b)"),
    ).toHaveLength(2);
  });

  it("makes an entry of an advisory that only the introduction names", () => {
    expect(parseEntryTexts("This mends CVE-2031-1234.\n\n- Boil.")).toEqual([
      "Boil.",
      "This mends CVE-2031-1234.",
    ]);
  });

  it("reads reStructuredText", () => {
    const rst = `=======
Changes
=======

Version 1.1
-----------

Unreleased

-   \`\`boil()\`\` takes a :class:\`~kettle.Cup\`, see \`the guide <https://x.example>\`_.
    :pr:\`7\`

Version 1.0
-----------

Released 2031-05-01

Bugfixes
~~~~~~~~

-   Pour safely. :ghsa:\`2c4f-6g8h-9jmp\` Like so::

        pour(\`\`x\`\`)

.. a comment
`;
    expect(parseSections(rst, "CHANGES.rst")).toMatchObject([
      {
        pending: true,
        entries: [
          {
            text: "`boil()` takes a `Cup`, see [the guide](https://x.example).",
            citations: `[#7](${FIXTURE_URL}/pull/7)`,
          },
        ],
      },
      {
        date: "2031-05-01T00:00:00Z",
        introduction: null,
        entries: [
          {
            headings: ["Bugfixes"],
            text: "Pour safely. GHSA-2c4f-6g8h-9jmp Like so:\n```\npour(``x``)\n```",
          },
        ],
      },
    ]);
  });

  it("reads plain text", () => {
    const text =
      "2031.05.01, Version 1.1.0 (Stable)\n\nChanges since version 1.0.0:\n\n* lid: shut\n  well (Ann)\n\n\nVersion 1.0:\n\to Boil.\n\to Pour.\n";
    expect(parseSections(text, "ChangeLog").map(({ entries }) => entries.map(({ text }) => text))).toEqual([
      ["lid: shut\nwell (Ann)"],
      ["Boil.", "Pour."],
    ]);
  });

  it.each([
    [
      ".changeset/red-cups.md",
      '---\n"kettle": major\n---\n\nDrop the lid.',
      { headings: ["Major Changes"], text: "Drop the lid." },
    ],
    [
      "newsfragments/12.bugfix.rst",
      "Mend ``pour``.",
      { tags: ["bugfix"], text: "Mend `pour`.", citations: "#12 " },
    ],
    [
      "changelog.d/20310501_ann.md",
      "### Added\n\n- A lid.",
      { headings: ["Added"], text: "A lid.", citations: "" },
    ],
  ])("reads the fragment %s", (path, text, entry) => {
    expect(parseChangelog(path, text, PARSE_OPTIONS)[0]!.read().entries).toMatchObject([entry]);
  });

  it("keeps a table whole in the introduction", () => {
    const table = "| Model | Volume |\n| --- | --- |\n| A | 1 l |";
    expect(parseSections(`## 1.0.0\n\n${table}\n\n- Locks (#1)\n`)).toMatchObject([
      { introduction: table, entries: [{ text: "Locks" }] },
    ]);
  });
});
