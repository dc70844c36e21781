import { expect, it } from "vitest";
import { parseEntries } from "#lib/ingest/testing/parse-changelog.ts";

it.each([
  ["a list of breaking changes", "### Breaking changes\n\n- No lid.\n\n#### Added", ["Added"]],
  [
    "a part for breaking changes",
    "### Upgrading\n\n#### Breaking changes\n\n- No lid.\n\n#### Other",
    ["Other"],
  ],
  [
    "an empty heading of breaking changes",
    "### Breaking changes\n\n#### Added",
    ["Breaking changes", "Added"],
  ],
  [
    "a list of breaking changes, for a component",
    "### Breaking changes\n\n- No lid.\n\n#### Spout",
    ["Breaking changes", "Spout"],
  ],
  ["a phrase that titles the list", "A few small breaking changes to obscure parts", ["Breaking changes"]],
  ["a sentence about the release", "This release contains breaking changes", []],
])("gives the headings of an entry after %s", (_, start, expectedHeadings) => {
  expect(parseEntries(`${start}\n\n- A whistle.\n`).at(-1)!.headings).toEqual(expectedHeadings);
});

it.each(["issues", "regressions", "bugs", "limitations"])("makes no entries of known %s", (noun) => {
  const entries = parseEntries(`### Known ${noun}\n\n- The lid sticks (#9).\n\n### Added\n\n- A whistle.\n`);
  expect(entries.map(({ text }) => text)).toEqual(["A whistle."]);
});
