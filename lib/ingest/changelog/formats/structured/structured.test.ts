import * as fc from "fast-check";
import { expect, it } from "vitest";
import { PARSE_OPTIONS } from "#lib/ingest/testing/parse-changelog.ts";
import { parseChangelog } from "../index.ts";

const readEntries = (path: string, text: string) =>
  parseChangelog(path, text, PARSE_OPTIONS).flatMap(({ version, read }) =>
    read().entries.map((entry) => ({ version, ...entry, citations: entry.citations.trim() })),
  );

const CASES: [path: string, text: string, expected: object[]][] = [
  ["newsfragments/cart.total.bugfix.rst", "Locks.", [{ tags: ["bugfix"], text: "Locks.", citations: "" }]],
  [
    "newsfragments/lid/12.feature.2.md",
    "- A\n- B",
    [{ tags: ["feature"], component: "lid", citations: "#12" }],
  ],
  ["newsfragments/12.misc", "", []],
  [
    "changelogs/current/bug_fixes/lid__leak.rst",
    "Fixed ``lid``.",
    [{ headings: ["Bug fixes"], component: "lid", text: "Fixed `lid`." }],
  ],
  [
    ".changelog/12.txt",
    "```release-note:breaking-change\nNo spout.\n```\n```release-note:bug\nLocks.\n```",
    [{ headings: ["Breaking changes"], citations: "#12" }, { text: "Locks." }],
  ],
  [
    ".changeset/red.md",
    "---\n'lid': patch\n\"@acme/kettle\": major\n---\n\npr: #12\nauthor: @ada\nNo spout.",
    [{ headings: ["Major Changes"], text: "No spout.", citations: "#12 @ada" }],
  ],
  [".changeset/empty.md", "---\n---\n", []],
  [
    "releasenotes/notes/a.yaml",
    "---\nupgrade:\n  - |\n    Set ``lid``.\nfixes:\n  - lid: stops a leak\n",
    [{ headings: ["Upgrade notes"], text: "Set `lid`." }, { text: "lid: stops a leak" }],
  ],
  [
    ".changes/unreleased/Fixes-1.yaml",
    "kind: Fixes\nbody: Locks\ncomponent: lid\ncustom:\n  Issue: 12 13\n  Author: ada",
    [{ version: null, headings: ["Fixes"], text: "Locks", component: "lid", citations: "#12 #13" }],
  ],
  [
    "changelogs/1.10.0.yaml",
    "date: May 1, 2031\nnew_features:\n- area: lid\n  change: Locks.\ndeprecated:\n",
    [{ version: "1.10.0", headings: ["New features"], component: "lid", text: "Locks." }],
  ],
  [
    "changelogs/changelog.yaml",
    "releases:\n  1.10.0:\n    changes:\n      bugfixes: [Locks.]",
    [{ version: "1.10.0" }],
  ],
  [
    "src/changes/changes.xml",
    '<document><body><release version="1.1" date="2031-05-01"><action type="remove" issue="K-1">No\n   spout &amp; lid.</action></release></body></document>',
    [{ version: "1.1.0", headings: ["Removed"], text: "No spout & lid. (K-1)" }],
  ],
];

it.each(CASES)("reads %s", (path, text, expected) => {
  expect(readEntries(path, text)).toMatchObject(expected);
  expect(readEntries(path, `\uFEFF${text.replaceAll("\n", "\r\n")}`)).toMatchObject(expected);
});

it("accepts any damaged file", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...CASES),
      fc.nat(150),
      fc.string(),
      async ([path, text], offset, noise) => {
        for (const entry of readEntries(path, text.slice(0, offset) + noise + text.slice(offset)))
          expect(entry.text.trim()).not.toBe("");
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
