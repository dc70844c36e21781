import { expect, it } from "vitest";
import { parseSections } from "#lib/ingest/testing/parse-changelog.ts";
import { parseCitations } from "./join/citations.ts";

// At this length, a pattern that takes quadratic time exceeds the test timeout.
const INPUT_LENGTH = 1_000_000;

it.each([
  ["- a: 1 → ", "](a"],
  ["- a: 1", "](a"],
  ["- [a", " b"],
  ["- ", "1"],
  ["- ", "https://a/pull/1,"],
  ["- a\n\n", "`"],
  ["- a ", "<!-- "],
])("parses %j followed by repeated %j in linear time", (prefix, unit) => {
  const sections = parseSections(
    `## 1.0.0\n\n- First (#1)\n${prefix}${unit.repeat(INPUT_LENGTH / unit.length)} x \` -1 y`,
  );
  const citations = sections.flatMap(({ entries }) => entries.map((entry) => parseCitations(entry, null)));
  expect(citations).toHaveLength(2);
  expect(citations[0]?.own.items).toMatchObject([{ number: 1 }]);
});

it.each([
  ["CHANGELOG.md", ":::warning\nText\n"],
  ["CHANGELOG.md", "{ref}`a` `"],
  ["CHANGES.rst", "+-----+\n| a |\n"],
  ["CHANGES.rst", "=== ===\na   b\n=== ===\n"],
  ["CHANGELOG.adoc", "Text\n-------------\n"],
])("parses %s with repeated %j in linear time", (path, unit) => {
  const heading = path.endsWith("adoc") ? "== 1.0.0" : "1.0.0\n=====";
  const [section] = parseSections(
    `${heading}\n\n- First\n\n${unit.repeat(INPUT_LENGTH / 4 / unit.length)}`,
    path,
  );
  expect(section!.entries[0]!.text).toMatch(/^First/);
});
