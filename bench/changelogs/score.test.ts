import { describe, expect, it } from "vitest";
import { changesSchema } from "./duplicates.ts";
import { extractEntries } from "./published-entries.ts";
import { type CommandOutput, type Score, scoreGuide } from "./score.ts";
import { readSpecifications, sourceSchema } from "./specification.ts";

const REMOVAL = "- The coupon table is removed from the schema (#2)";
const FEATURE = "- Invoices can be exported as CSV files (#3)";
const FIX = "- Totals no longer overflow on large carts (#4)";
const entries = extractEntries(
  [REMOVAL, FEATURE, FIX].join("\n"),
  sourceSchema.parse({ path: "CHANGELOG.md", items: "1-3", breaking: 1 }),
);
const CORRECT_GUIDE = ["## Action required", REMOVAL, "## Features", FEATURE, FIX];

const scoreLines = (lines: string[], output: Partial<CommandOutput> = {}): Score =>
  scoreGuide(entries, { markdown: lines.join("\n\n"), stderr: "", changes: [], ...output });
const getFailedMeasures = ({ measures }: Score): string[] =>
  Object.entries(measures).flatMap(([name, { passes }]) => (passes ? [] : name));

describe("scoreGuide", () => {
  it.each([
    ["a correct guide", CORRECT_GUIDE, []],
    ["an entry that is only counted", [...CORRECT_GUIDE.slice(0, 4), "Not listed: 1 change."], ["shown"]],
    ["an entry in an introduction", [...CORRECT_GUIDE.slice(0, 4), "## v1.1.0", FIX.slice(2)], []],
    ["a breaking entry under Security", ["## Security", REMOVAL, FEATURE, FIX], ["breakingFlagged"]],
    ["a marked entry", ["## Security", REMOVAL.replace("-", "- **Action required:**"), FEATURE, FIX], []],
    ["a flagged feature", ["## Action required", REMOVAL, FEATURE, "## Fixes", FIX], ["othersFlagged"]],
    [
      "an entry whose words are scattered",
      [...CORRECT_GUIDE.slice(0, 4), FIX.replaceAll(" ", " filler ".repeat(20)).replace(/^- +/, "- ")],
      ["shown"],
    ],
  ])("scores %s", (_name, lines, expected) => {
    const score = scoreLines(lines);
    expect(getFailedMeasures(score)).toEqual(expected);
    expect(score.passes).toBe(expected.length === 0);
  });

  it.each([
    ["a similar title", "Exported invoices as CSV", { title: "feat: export invoices as CSV" }, true],
    ["a cited number", "New export (#3)", { title: "Add a writer", number: 3 }, true],
    ["a closed issue", "New export (#9)", { title: "Add a writer", message: "Fixes #9" }, true],
    ["another title", "Export invoices as CSV", { title: "Import customers from CSV" }, false],
    ["another version", "Update left-pad to 1.3.1", { title: "Update left-pad to 1.1.3" }, false],
    ["an entry of its own", "New export (#3)", { title: "Add", number: 3, entries: [{ text: "A" }] }, false],
  ])("tests a changelog-only change against a commit with %s", (_name, title, commit, isDuplicate) => {
    const changes = changesSchema.parse([
      { id: "e1", origin: "changelog", title },
      { id: "c1", origin: "commit", ...commit },
    ]);
    const score = scoreLines(CORRECT_GUIDE, { changes });
    expect(getFailedMeasures(score)).toEqual(isDuplicate ? ["listedTwice"] : []);
  });

  it.each([
    ["each nested item", ["## Action required", REMOVAL, FIX], []],
    ["one of the nested items", ["## Action required", REMOVAL], ["shown", "breakingFlagged"]],
    [
      "a nested item that is not flagged",
      ["## Action required", REMOVAL, "## Fixes", FIX],
      ["breakingFlagged"],
    ],
  ])("scores a guide that lists %s of a breaking entry", (_name, lines, expected) => {
    const source = sourceSchema.parse({ path: "CHANGELOG.md", items: "1-3", breaking: 1 });
    const nested = extractEntries(`- Cart:\n  ${REMOVAL}\n  ${FIX}`, source);
    const score = scoreGuide(nested, { markdown: lines.join("\n\n"), stderr: "", changes: [] });
    expect(getFailedMeasures(score)).toEqual(expected);
  });

  it("reports warnings, and fails on a command error", () => {
    const score = scoreLines(CORRECT_GUIDE, { stderr: "Reading…\nWarning: unread file\n", error: "exit 1" });
    expect(score).toMatchObject({ passes: false, warnings: ["Warning: unread file"] });
    expect(scoreLines(CORRECT_GUIDE, { stderr: "Reading…\n" }).warnings).toEqual([]);
  });
});

describe("extractEntries", () => {
  const content = "- one\n  - nested\n\nProse\n\n## Group\n\n### Topic\n\ntwo\nlines\n\nMore";

  it("splits items and topics", () => {
    const source = sourceSchema.parse({ path: "NEWS", items: "1-4", topics: "6-13", breakingPattern: "two" });
    expect(extractEntries(content, source)).toEqual([
      { location: "NEWS:1", text: "- one\n  - nested", label: "other" },
      { location: "NEWS:10", text: "two\nlines", label: "breaking" },
    ]);
  });

  it("removes the text that ignorePattern matches", () => {
    const source = sourceSchema.parse({ path: "NEWS", items: 1, ignorePattern: " by .*" });
    expect(extractEntries("- Faster totals by Ada", source)[0]?.text).toBe("- Faster totals");
  });

  it.each([
    ["1-99", "Line 99 is past the end of NEWS"],
    ["4-6", "itemPattern matches no line in NEWS:4-6"],
  ])("rejects the range %s", (items, message) => {
    expect(() => extractEntries(content, sourceSchema.parse({ path: "NEWS", items }))).toThrow(message);
  });
});

it("specifies ten distinct projects in each batch", () => {
  const projects = readSpecifications();
  expect(new Set(projects.map(({ repo }) => repo)).size).toBe(projects.length);
  for (const batch of Map.groupBy(projects, ({ batch }) => batch).values()) expect(batch).toHaveLength(10);
});
