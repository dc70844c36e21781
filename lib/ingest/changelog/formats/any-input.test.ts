import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseSections, parseEntryTexts } from "#lib/ingest/testing/parse-changelog.ts";

describe("any input", () => {
  const line = fc.constantFrom(
    ...[
      "## 1.0.0",
      "Version 2.0",
      "-----",
      "### Fixed",
      "- a (#1)",
      "* [FEATURE] b",
      "  - c",
      " - d",
      "    e",
      "",
      "",
      "```",
    ],
    ...[
      "<!--",
      "-->",
      "<details>",
      "f::",
      ".. note::",
      "[g]: https://x.example",
      "[g]",
      "> h",
      "1. i",
      "-",
      "- - -",
      "**J**",
    ],
  );
  const file = fc.tuple(
    fc.array(line, { maxLength: 30 }),
    fc.constantFrom("CHANGELOG.md", "CHANGES.rst", "NEWS"),
  );

  it("reads CRLF and a BOM as it reads LF", async () => {
    const property = fc.property(file, ([lines, path]) => {
      expect(parseSections(`\uFEFF${lines.join("\r\n")}`, path)).toEqual(
        parseSections(lines.join("\n"), path),
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 400 });
  });

  it("gives one entry for each item of a list, however the items continue", async () => {
    const rest = fc.constantFrom(
      "",
      "\n  more",
      "\nlazy",
      "\n  - sub",
      "\n\n  para",
      "\n  ```\n  - code\n  ```",
      "\n",
    );
    const property = fc.property(
      fc.array(fc.tuple(fc.constantFrom("-", "*"), rest), { minLength: 1 }),
      (items) => {
        const actual = parseEntryTexts(
          items.map(([bullet, more], n) => `${bullet} item ${n}${more}`).join("\n"),
        );
        expect(actual).toEqual(
          items.map(([, more], n) => `item ${n}${more.replaceAll("\n  ", "\n")}`.trim()),
        );
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it.each([
    "[",
    "#1 ",
    "- ",
    "> ",
    "`",
    "<!--",
    "\n- a",
    "\n",
    " ",
    "\n```",
    "\n## 1.0.0\n",
    ":a:`",
    "\na::",
  ])("terminates on %j repeated", (unit) => {
    for (const path of ["CHANGELOG.md", "CHANGES.rst"])
      expect(
        parseSections(`1.0.0\n=====\n\n- a ${unit.repeat(30_000 / unit.length)}b`, path).length,
      ).toBeGreaterThan(0);
  });
});
