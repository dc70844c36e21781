import { describe, expect, it } from "vitest";
import { PARSE_OPTIONS, parseSections, parseEntryTexts } from "#lib/ingest/testing/parse-changelog.ts";
import { parseChangelog } from "./index.ts";

describe.each([
  "<!-- MARKER -->",
  "<!-- MARKER\n\n  MARKER\n\n  MARKER -->",
  "<!-- MARKER\n\nMARKER\n\nMARKER -->",
  "<!--\n\n- MARKER (#9)\n\n### MARKER\n\n-->",
  "<!-- MARKER\n\n```\nMARKER\n```\n\n## 0.9.0\n\nMARKER\n-->",
])("the comment %j", (comment) => {
  it.each([" ", "\n", "\n  ", "\n\n", "\n\n  "])("is removed after the separator %j", (separator) => {
    const suffix = separator + comment;
    const sections = parseSections(
      `## 1.0.0\n\nIntroduction.${suffix}\n\n- First (#1)${suffix}\n- Second (#2)`,
    );
    expect(sections).toMatchObject([
      { introduction: "Introduction.", entries: [{ written: "First (#1)" }, { written: "Second (#2)" }] },
    ]);
  });

  it.each([
    [".changeset/a.md", '---\n"app": patch\n---\n\n'],
    ["changelog.d/1.bugfix.md", ""],
  ])("is removed from the fragment %s", (path, frontMatter) => {
    const { entries } = parseChangelog(path, `${frontMatter}First. ${comment}`, PARSE_OPTIONS)[0]!.read();
    expect(entries.map(({ text }) => text)).toEqual(["First."]);
  });
});

it("keeps the entries after a literal comment opener", () => {
  expect(parseEntryTexts("- Escape <!-- in HTML\n- Rename a --> b\n- Third <!-- MARKER -->")).toEqual([
    "Escape &lt;!-- in HTML",
    "Rename a --> b",
    "Third",
  ]);
});

it("keeps a comment in code", () => {
  const example = "```html\n<!-- a\n\nb -->\n```";
  expect(parseEntryTexts(`- Use \`<!-- a -->\`\n\n${example}`)).toEqual([`Use \`<!-- a -->\`\n\n${example}`]);
});
