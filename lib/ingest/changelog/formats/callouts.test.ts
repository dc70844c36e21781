import { expect, it } from "vitest";
import { parseEntries } from "#lib/ingest/testing/parse-changelog.ts";

const CALLOUTS: [string, (text: string) => string][] = [
  ["CHANGELOG.md", (text) => `> [!WARNING]\n> ${text}`],
  ["CHANGELOG.md", (text) => `!!! warning "Lids"\n\n    ${text}`],
  ["CHANGELOG.md", (text) => `:::caution[Lids]\n${text}\n:::`],
  ["CHANGELOG.md", (text) => `:::{danger}\n${text}\n:::`],
  ["CHANGES.rst", (text) => `.. important::\n\n   ${text}`],
];

it.each([
  ["Open each lid before upgrading.", true],
  ["This release changes the size of lids.", true],
  ["Lids are known to stick now.", false],
  ["The next release requires gas.", false],
])("judges the warning %j in each syntax, and leaves the list below it alone", (text, isBreaking) => {
  for (const [path, formatCallout] of CALLOUTS) {
    const entries = parseEntries(`${formatCallout(text)}\n\n- Add a hob\n`, path);
    expect(entries.filter(({ isMarkedBreaking }) => isMarkedBreaking)).toMatchObject(
      isBreaking ? [{ text: expect.stringContaining(text) }] : [],
    );
    expect(entries.at(-1)).toMatchObject({ text: "Add a hob", headings: [] });
  }
});

it.each(["", "- Lids lock.\n\n"])("keeps a note below %j among the breaking changes", (start) => {
  expect(parseEntries(`### Breaking changes\n\n${start}:::info\nThey open left.\n:::`)).toMatchObject([
    { text: expect.stringContaining("They open left."), headings: ["Breaking changes"] },
  ]);
});
