import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { PARSE_OPTIONS } from "#lib/ingest/testing/parse-changelog.ts";
import { parseChangelog } from "./index.ts";

const VERSIONS = ["2.0.0", "1.2.0", "1.1.0"];

function listSections(text: string, path = "NEWS", tagged: readonly string[] = VERSIONS): string[] {
  const isRelease = tagged.length > 0 ? (version: string): boolean => tagged.includes(version) : undefined;
  return parseChangelog(path, text, { ...PARSE_OPTIONS, isRelease }).map(
    ({ version, read }) =>
      `${version}: ${read().introduction ?? ""}${read()
        .entries.map((entry) => entry.text)
        .join("|")}`,
  );
}

const createChangelog = (template: string): string =>
  VERSIONS.map((version, index) => `${template.replace("VERSION", version)}\n\n- Fix leak ${index}.\n`).join(
    "\n",
  );
const EXPECTED_SECTIONS = VERSIONS.map((version, index) => `${version}: Fix leak ${index}.`);

describe("release headings that the tags confirm", () => {
  it.each([
    "* kettle-VERSION",
    "* VERSION (May 1, 2031)",
    "# Release kettle VERSION / kettle-core 7.0.0 (2031-05-01)",
    "### Shipped on the first of May: VERSION is out",
    "4T version VERSION stable, released on 2031/05/01\n====================",
    "Monday, May 5, 2031 / The Kettle Group\n  Digest for VERSION kettle release",
    "<<< kettle VERSION >>>",
    "## ver.VERSION",
  ])("reads a series of %j", (template) => {
    expect(listSections(createChangelog(template))).toEqual(EXPECTED_SECTIONS);
  });

  it("reads a series in which most releases precede the first tag", () => {
    const versions = [...VERSIONS, ...Array.from({ length: 9 }, (_, index) => `0.${9 - index}.0`)];
    const text = versions.map((version) => `## Changes to version ${version}\n\n- Fix a leak.\n`).join("\n");
    expect(listSections(text)).toEqual(versions.map((version) => `${version}: Fix a leak.`));
  });

  it("reads a series of single numbers", () => {
    const text = [9, 8, 7].map((number) => `## r${number}\n\n- Fix leak ${number}.\n`).join("\n");
    expect(listSections(text, "NEWS", ["9.0.0", "8.0.0", "7.0.0"])).toEqual(
      [9, 8, 7].map((number) => `${number}.0.0: Fix leak ${number}.`),
    );
  });

  it("prefers the tagged versions to the dates below them", () => {
    const text = VERSIONS.map(
      (version, index) => `kettle v${version} Blue Moon\n2031-05-0${9 - index}\n\n- Fix leak ${index}.\n`,
    ).join("\n");
    expect(listSections(text)).toEqual(EXPECTED_SECTIONS);
  });

  it("reads a series of any wording", async () => {
    const words = fc.array(fc.constantFrom("kettle", "Hot", "build", "is", "out", "~", "|", "of"), {
      maxLength: 5,
    });
    const property = fc.asyncProperty(
      fc.constantFrom("", "* ", "## "),
      words,
      words,
      (marker, before, after) => {
        const template = marker + ["kettle", ...before, "VERSION", ...after].join(" ");
        expect(listSections(createChangelog(template))).toEqual(EXPECTED_SECTIONS);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it("reads the date and the yanked marker of an inferred heading", () => {
    const sections = parseChangelog(
      "NEWS",
      createChangelog("* kettle-VERSION of 01-May-2031, yanked"),
      PARSE_OPTIONS,
    );
    expect(sections[0]).toMatchObject({ version: "2.0.0", date: "2031-05-01T00:00:00Z", yanked: true });
  });

  it("reads a single heading whose wording differs from that of its siblings", () => {
    const text = createChangelog("## VERSION").replace("## 1.2.0", "## ~~1.1.9~~ and at last 1.2.0");
    expect(listSections(text)).toEqual(EXPECTED_SECTIONS);
  });

  it("reads a range of versions as its last", () => {
    const text = createChangelog("## VERSION").replace("## 1.2.0", "## 1.1.1 to 1.2.0");
    expect(listSections(text)).toEqual(EXPECTED_SECTIONS);
  });

  it("reads a dated heading that lacks the marks of its siblings", () => {
    const text = createChangelog("## VERSION (2031-05-01)").replace("## 1.2.0", "1.2.0");
    expect(listSections(text)).toEqual(EXPECTED_SECTIONS);
  });

  it("reads the heading of a line or a major version as that of its first release", () => {
    const text = createChangelog("## VERSION").replace("2.0.0", "2").replace("1.2.0", "Kettle 1.2.x");
    expect(listSections(text)).toEqual(EXPECTED_SECTIONS);
  });

  it("reads underlined titles in a file that has a shell comment", () => {
    const text = `${createChangelog("Changes in VERSION\n~~~~~~~~~~~~~~~~")}\n..\n  Run:\n\n# make\n`;
    expect(listSections(text).slice(0, 2)).toEqual(EXPECTED_SECTIONS.slice(0, 2));
  });

  it.each([
    ["versions that have no tag", createChangelog("* kettle-VERSION"), ["7.0.0"]],
    ["versions that have no date, without tags", createChangelog("* kettle-VERSION"), []],
    ["the versions before the releases", createChangelog("* Work done since VERSION"), VERSIONS],
    ["an index", VERSIONS.map((version) => `* Read about ${version}`).join("\n"), VERSIONS],
  ])("does not read %s", (_, text, tagged) => expect(listSections(text, "NEWS", tagged)).toEqual([]));

  it("does not split a release at topics that name other releases", () => {
    const text = `## 3.0.0\n\n- Boil.\n\n${createChangelog("### Notes for users of VERSION")}`;
    expect(listSections(text, "CHANGELOG.md")).toHaveLength(1);
  });
});
