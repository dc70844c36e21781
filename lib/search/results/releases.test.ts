import { describe, expect, test } from "vitest";
import { UNRELEASED } from "#lib/model/releases/range.ts";
import { BRANCHED_RELEASES, makeChange, makeInclusions, makeRelease } from "#lib/model/testing/records.ts";
import type { Change } from "#lib/model/records.ts";
import { addInverseLinks } from "#lib/model/testing/links.ts";
import { describeAvailability } from "./version-availability.ts";
import { createIndexFixture } from "#lib/search/testing/index-fixture.ts";

const { runSearch } = createIndexFixture(
  [
    makeChange(1, "Add a cache", { releases: makeInclusions("v1.0.0-rc.1") }),
    makeChange(2, "Fix the cache", { releases: makeInclusions("v1.1.0-rc.1", "v1.0.1") }),
    makeChange(3, "Drop the cache"),
    makeChange(4, "Mend the old cache", { releases: makeInclusions("v1.0.1") }),
    makeChange(5, "Grow the cache", { releases: makeInclusions("v1.1.0") }),
  ],
  BRANCHED_RELEASES.map((release) => ({ ...release, aliases: release.tag === "v1.0.1" ? ["v0.100.1"] : [] })),
);
const listGroups = async (view: object) =>
  (await runSearch({ q: "cache", group: "release", ...view })).hits.flatMap(({ group, row }) => [
    ...(group ? [`${group.tag}: ${group.count}`] : []),
    row.id,
  ]);

test("groups by the stable release that introduced each change, within the range", async () => {
  expect(await listGroups({})).toEqual([
    `${UNRELEASED}: 1`,
    "3",
    "v1.1.0: 2",
    "5",
    "2",
    "v1.0.1: 1",
    "4",
    "v1.0.0: 1",
    "1",
  ]);
  expect(await listGroups({ to: "v1.0.1", sort: "oldest" })).toEqual([
    "v1.0.0: 1",
    "1",
    "v1.0.1: 2",
    "2",
    "4",
  ]);
  expect(await listGroups({ from: "v1.0.0", to: "v1.1.0-rc.1" })).toEqual(["v1.1.0-rc.1: 1", "2"]);
});

test("a tag alias is accepted wherever a tag is", async () => {
  expect((await runSearch("release:v0.100.1")).ids).toEqual(["4", "2"]);
  expect((await runSearch({ to: "0.100.1" })).ids).toEqual(["4", "2", "1"]);
  expect((await runSearch({ q: "fix", have: "v0.100.1" })).hits[0]!.availability).toEqual({
    kind: "has",
    tag: "v1.0.1",
  });
});

test("a change is grouped under the first release that has it, and `release:` groups as `release=` does", async () => {
  const releases = [
    makeRelease("v1.0.0"),
    makeRelease("v1.0.1", "v1.0.0"),
    makeRelease("v2.0.0-alpha.1", "v1.0.0"),
    makeRelease("v2.0.0", "v1.0.1", "v2.0.0-alpha.1"),
  ];
  const fixture = createIndexFixture(
    [makeChange(1, "Fix", { releases: makeInclusions("v1.0.1", "v2.0.0-alpha.1") })],
    releases,
  );
  const getGroup = async (view: object) =>
    (await fixture.runSearch({ group: "release", ...view })).hits[0]!.group!.tag;
  expect(await getGroup({})).toBe("v1.0.1");
  for (const tag of ["v1.0.1", "v2.0.0-alpha.1"])
    expect([await getGroup({ q: `release:${tag}` }), await getGroup({ release: tag })]).toEqual([tag, tag]);
});

describe("the answer for a version", () => {
  const releases = ["v1.0.0", "v1.0.1", "v1.0.2", "v1.0.3", "v1.1.0"].map((tag, index, tags) => ({
    ...makeRelease(tag, ...tags.slice(0, index).slice(-1)),
    yanked: tag === "v1.0.2",
  }));
  const listAnswers = async (changes: Change[], q: string, have: string) =>
    (
      await createIndexFixture(addInverseLinks(changes), releases).runSearch({ q, have, sort: "oldest" })
    ).hits.map(({ availability }) => availability && describeAvailability(availability));
  const makeReleased = (number: number, title: string, tag: string, fields?: Partial<Change>): Change =>
    makeChange(number, title, { releases: makeInclusions(tag), ...fields });

  test("is never a yanked release", async () => {
    expect(await listAnswers([makeReleased(1, "Fix", "v1.0.2")], "", "v1.0.0")).toEqual([
      "Upgrade to v1.0.3",
    ]);
  });

  test.each([
    ["v1.0.0", "Reverted in v1.0.3"],
    ["v1.0.1", "In your version"],
    ["v1.1.0", "Reverted in v1.0.3"],
  ])("%s, for a reverted change, is %j", async (have, expected) => {
    const changes = [
      makeReleased(1, "Cache", "v1.0.1"),
      makeReleased(2, "Undo", "v1.0.3", { reverts: ["1"] }),
    ];
    expect(await listAnswers(changes, "cache", have)).toEqual([expected]);
  });

  test.each([
    ["Complete the fix of CVE-2031-1000", "Upgrade to v1.1.0"],
    ["Merge the release branch", "In your version"],
  ])("is the same for an advisory's fix and a later %j", async (title, expected) => {
    const fields = { advisories: ["CVE-2031-1000"] };
    const changes = [
      makeReleased(1, "Check the token", "v1.0.1", fields),
      makeReleased(2, title, "v1.1.0", fields),
      makeReleased(3, "Document CVE-2031-1000", "v1.1.0"),
    ];
    expect(await listAnswers(changes, "CVE-2031-1000", "v1.0.1")).toEqual([expected, expected, undefined]);
  });
});
