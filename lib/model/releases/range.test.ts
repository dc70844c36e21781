import { expect, test } from "vitest";
import { findRelease, findTag } from "./find-tag.ts";
import { findNearestTags } from "./nearest-tags.ts";
import { getFirstStableReleases, getPreviousReleases, createRangePredicate } from "./range.ts";
import { BRANCHED_RELEASES, makeRelease } from "#lib/model/testing/records.ts";

test("a backport that the old release has keeps the change out of the upgrade", () => {
  const inclusionTags = ["v1.1.0-rc.1", "v1.0.1"];
  expect(createRangePredicate(BRANCHED_RELEASES, "v1.0.0", "v1.1.0")(inclusionTags)).toBe(true);
  expect(createRangePredicate(BRANCHED_RELEASES, "v1.0.1", "v1.1.0")(inclusionTags)).toBe(false);
  const graph = [...BRANCHED_RELEASES, { tag: "unreleased", parents: ["v1.1.0"] }];
  expect(createRangePredicate(graph, "v1.1.0", "unreleased")(["unreleased"])).toBe(true);
  expect(createRangePredicate(graph, "v1.1.0", "unreleased")(["v1.0.1"])).toBe(false);
});

test("a minor release follows the last line's first release, or the last patch that it contains", () => {
  expect([...getPreviousReleases(BRANCHED_RELEASES).values()]).toEqual([
    null,
    null,
    "v1.0.0",
    "v1.0.0-rc.1",
    "v1.0.0",
  ]);
  const linear = [
    makeRelease("v1.0.0"),
    makeRelease("v1.0.1", "v1.0.0"),
    makeRelease("v1.0.2", "v1.0.1"),
    makeRelease("v1.1.0", "v1.0.1"),
  ];
  expect(getPreviousReleases(linear).get("v1.1.0")).toBe("v1.0.1");
});

test("a pre-release belongs to the first stable release that contains it", () => {
  const firstStable = getFirstStableReleases([...BRANCHED_RELEASES, makeRelease("v1.2.0-rc.1", "v1.1.0")]);
  expect(["v1.0.0-rc.1", "v1.1.0-rc.1", "v1.2.0-rc.1"].map((tag) => firstStable.get(tag))).toEqual([
    "v1.0.0",
    "v1.1.0",
    undefined,
  ]);
});

test("tags match loosely, and near matches are suggested", () => {
  const tags = ["v1.8.0", "v1.8.4", "v1.9.0-rc.1", "v1.9.0", "v2.0.0"];
  expect(["1.9", "V1.8.4", "1.7"].map((input) => findTag(tags, input))).toEqual([
    "v1.9.0",
    "v1.8.4",
    undefined,
  ]);
  expect(["v1.8.9", "v1.10.0", "v1.9.0-rc1"].map((input) => findNearestTags(tags, input)[0])).toEqual([
    "v1.8.4",
    "v1.9.0",
    "v1.9.0-rc.1",
  ]);
});

const createDatedRelease = (tag: string, year: number, ...parents: string[]) => ({
  ...makeRelease(tag, ...parents),
  date: `${year}-01-01T00:00:00Z`,
});

test("the previous release is never a build variant, a misplaced tag or a later version", () => {
  const previous = getPreviousReleases([
    createDatedRelease("v1.8.0", 2017),
    createDatedRelease("v1.9.0", 2020, "v1.8.0"),
    createDatedRelease("v1.99.0", 2022, "v2.0.0"),
    createDatedRelease("v2.0.0", 2018, "v1.8.0"),
    createDatedRelease("v2.0.0+debug", 2018, "v2.0.0"),
    createDatedRelease("v2.0.1", 2019, "v2.0.0"),
    createDatedRelease("v2.0.1+post1", 2019, "v2.0.1"),
    createDatedRelease("v2.0.2", 2019, "v2.0.1+post1"),
  ]);
  const tags = ["v1.99.0", "v2.0.0", "v2.0.0+debug", "v2.0.1", "v2.0.2"];
  expect(tags.map((tag) => previous.get(tag))).toEqual([
    "v2.0.0",
    "v1.8.0",
    "v2.0.0",
    "v2.0.0",
    "v2.0.1+post1",
  ]);
});

test.each([
  [["v1.1.0-rc.1"], "v1.1.0"],
  [["v1.0.1"], "v1.0.1"],
  [["v1.2.0-alpha.0"], "v1.1.0"],
])("a branch that contains %j has %s as its previous release", (parents, expected) => {
  expect(
    getPreviousReleases([...BRANCHED_RELEASES, makeRelease("v1.2.0-alpha.0", "v1.1.0-rc.1")], {
      name: "x",
      parents,
    }).get("unreleased"),
  ).toBe(expected);
});

test("a tag alias resolves to its release", () => {
  expect(findRelease([{ tag: "v3.7.3", aliases: ["v0.307.3"] }], "0.307.3")).toBe("v3.7.3");
});
