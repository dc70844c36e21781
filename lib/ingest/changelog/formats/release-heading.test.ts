import { describe, expect, it } from "vitest";
import { parseSections } from "#lib/ingest/testing/parse-changelog.ts";
import { parseReleaseHeading, findVersionInPath } from "./release-heading.ts";

describe("release headings", () => {
  it.each([
    ["[1.2.0] - 2031-05-01", "1.2.0", "2031-05-01"],
    ["1.2.0 / 2031-05-01", "1.2.0", "2031-05-01"],
    ["<small>[1.2.1](https://x.example/a...b) (2031-05-01)</small>", "1.2.1", "2031-05-01"],
    ["v1.2.0-rc.1", "1.2.0-rc.1", null],
    ["Version 1.2", "1.2.0", null],
    ["30/11/31 1.2.0", "1.2.0", null],
    ["Kettle 1.2.0b1 (May 1st, 2031)", "1.2.0-b1", "2031-05-01"],
    ["2031.05.01, Version 1.2.0 (Stable), 0a1b2c3d", "1.2.0", "2031-05-01"],
    ["@acme/kettle@1.2.0", "1.2.0", null],
    ["🎉 Release v1.2.0: the quiet one", "1.2.0", null],
    ["Noteworthy changes in release 1.2 (2031-05-01) [stable]", "1.2.0", "2031-05-01"],
    ["2031-05-01", "2031.5.1", "2031-05-01"],
    ["🆕 What's New in v3", "3.0.0", null],
    ["01.05.2031 Release V1.2.0", "1.2.0", "2031-05-01"],
    ["1.2.0 (1.5.2031)", "1.2.0", "2031-05-01"],
    ["Changes between Kettle 1.1.0 and 1.2.0 (May 1, 2031)", "1.2.0", "2031-05-01"],
    ["1.1 -> 1.2:", "1.2.0", null],
    ["_Version_ 1.2", "1.2.0", null],
    ["tea POT 1.2.0 released 2031-05-01", "1.2.0", "2031-05-01"],
    ["[Unreleased]", null, null],
  ])("reads %s", (heading, version, day) => {
    expect(parseReleaseHeading(heading)).toMatchObject({ version, date: day && `${day}T00:00:00Z` });
  });

  it.each([
    "Changes since v1.2.0",
    "Downloads for v1.2.0",
    "v1.2 data loss",
    "1.2.x (2031)",
    "Upgrading to 2.0",
    "Next steps",
    "3",
  ])("does not parse %j as a release", (heading) => expect(parseReleaseHeading(heading)).toBeNull());

  it("finds a version in a path", () => {
    expect(
      ["CHANGELOG/v1.2.0-rc.1.md", "release-1.33/notes/draft.md", "NEWS"].map(findVersionInPath),
    ).toEqual(["1.2.0-rc.1", "1.33.0", null]);
  });

  it("ignores versions in code, comments and topics, and recovers from an unclosed fence", () => {
    const text = [
      "<!--\n## 9.0.0\n-->\n## 2.0.0\n### Go 1.30\n- Boil.\n  ```\n  # a comment\n  ```\n- Cool.\n```sh\n# 8.0.0\n```\n```\nopen",
      "## 1.0.0 (2031-01-01)\n### Fixed\n- Pour.\n## Older releases\n- See the attic.",
    ].join("\n");
    expect(parseSections(text).map(({ version, entries }) => [version, entries.length])).toEqual([
      ["2.0.0", 2],
      ["1.0.0", 1],
    ]);
  });
});
