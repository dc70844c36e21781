import { expect, it } from "vitest";
import { PARSE_OPTIONS } from "#lib/ingest/testing/parse-changelog.ts";
import { parseChangelog } from "./index.ts";

const summarizeSections = (template: string): string[] => {
  const text = ["1.2.0", "1.1.0", "1.0.0"].map((version) => template.replace("@", version)).join("\n");
  return parseChangelog("CHANGELOG.md", text, { ...PARSE_OPTIONS, isRelease: () => true }).map(
    ({ version, read }) =>
      `${version}: ${read()
        .entries.map((entry) => entry.text)
        .join("|")}`,
  );
};

it.each([
  "- @: Lock the lid",
  "* **v@** - Lock the lid",
  "@ (2031-01-01): Lock the lid\n",
  "@    Lock the lid",
  "| @ | 2031-01-01 | Lock the lid |",
  "@ - The quiet one\n- Lock the lid\n",
  '<Update label="v@">\n\n- Lock the lid\n\n</Update>\n',
])("reads releases of the form %j", (template) => {
  expect(summarizeSections(template)).toEqual([
    "1.2.0: Lock the lid",
    "1.1.0: Lock the lid",
    "1.0.0: Lock the lid",
  ]);
});
