import { expect, it } from "vitest";
import { parseSections } from "#lib/ingest/testing/parse-changelog.ts";

it("assigns the paragraphs of an upgrade part with no version to the major versions that they name", () => {
  const text =
    "# Kettle\n\n## Upgrading\n\nVersion 3 needs gas.\n\nLight it first.\n\nLids were removed in v2.\n\n```\nboil\n\nv1 lid\n```\n\n## Usage\n\nv4 is planned.\n";
  const sections = parseSections(text, "README.md", { isUpgradeGuide: true });
  expect(sections.map(({ version, entries }) => [version, ...entries.map((entry) => entry.text)])).toEqual([
    ["3.0.0", "Version 3 needs gas.\n\nLight it first."],
    ["2.0.0", "Lids were removed in v2.\n\n```\nboil\n\nv1 lid\n```"],
  ]);
});
