import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { splitPassages } from "./passages.ts";

describe("splitPassages", () => {
  it.each([
    ["## [1.2.0](https://example.com/1.1.0...1.2.0)", ["1.2.0"]],
    ["Kettle 1.2\r\n==========", ["1.2.0"]],
    ["2031-01-02 Kettle 1.2.3 is out", ["1.2.3"]],
    ["# Upgrading from 1.1 to 1.2", ["1.2.0"]],
    ["## v1.2.0/v0.9.0", ["1.2.0", "0.9.0"]],
    ["## Migrating from 1.x to v2", ["2.0.0"]],
    ["## _From_ v1 _to_ v2", ["2.0.0"]],
    ["## Changes between Kettle 1.1.0 and 1.2.0", ["1.2.0"]],
    ["[[v1.2.0-lid]]", []],
    ["## Changes since 1.1", []],
    ["## Support Python 3.1", []],
    ["- Use libboil 1.2", []],
    ["1. Disable TLS 1.0", []],
    ["<!--\n## 1.2.0\n-->", []],
  ])("reads the title %j", (title, expected) => {
    expect(splitPassages("NEWS", `${title}\n\nText\n`).map(({ version }) => version)).toEqual(expected);
  });

  it.each([
    ["## 1.2.0", "## v1 - 2030-01"],
    ["Changes in 1.2.0", "Changes in 1.1.0.1"],
  ])("ends the passage of %j at %j", (title, next) => {
    expect(splitPassages("NEWS", `${title}\n- New\n\n${next}\n- Old`)).toMatchObject([
      { lines: ["- New", ""] },
    ]);
  });

  it("ends a passage at a title of the same form that follows no blank line", () => {
    expect(splitPassages("NEWS", "1.1 -> 1.2:\n  - New\n1.0 -> 1.1:\n  - Old")).toMatchObject([
      { lines: ["  - New"] },
    ]);
  });

  it("ignores another product's version in a file about one release", () => {
    expect(splitPassages("notes/2.0.0.md", "## Teapot Platform 6.1\n\nText\n")).toMatchObject([
      { version: "2.0.0", lineNumber: 1 },
    ]);
  });

  it("reads a major version alone only in an upgrade guide", () => {
    const text = "## Kettle 2\n\nText\n### Step 3\n\n## Moving from Kettle 2 to Kettle 3\n";
    expect(
      ["MIGRATION.md", "NEWS"].map((path) => splitPassages(path, text).map(({ version }) => version)),
    ).toEqual([["2.0.0", "3.0.0"], []]);
  });

  it("gives each line of a passage its number in the file", async () => {
    const lines = fc.array(fc.constantFrom("## 1.0", "## 2.0.1", "- An item", "", "Text", "<!-- a -->"));
    const property = fc.property(lines, (all) => {
      for (const passage of splitPassages("NEWS", all.join("\n")))
        for (const [index, line] of passage.lines.entries())
          expect(line).toBe(all[passage.lineNumber + index - 1]!.replace(/<!--.*/, ""));
    });
    await fc.assert(property, { seed: 1 });
  });
});

it("ends a guide's passage at another subject of the same level", () => {
  const text = "## 1.1 to 1.2\nLock it.\n### Lid\n## For users of Teapot\nPour.";
  expect(splitPassages("MIGRATION.md", text)).toMatchObject([{ lines: ["Lock it.", "### Lid"] }]);
});
