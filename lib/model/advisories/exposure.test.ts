import * as fc from "fast-check";
import { expect, test } from "vitest";
import { makeAdvisory } from "#lib/model/testing/advisories.ts";
import { makeRelease } from "#lib/model/testing/records.ts";
import { assessExposure, getAdvisoryStatus } from "./exposure.ts";
import { packAdvisories, unpackAdvisories } from "./packed.ts";
import { describeExposure } from "./wording.ts";

const TAGS = ["v1.0.0", "v1.0.1", "v1.1.0-rc.1", "v1.1.0", "v1.1.1", "v1.2.0"];
const RELEASES = TAGS.map((tag) => ({ ...makeRelease(tag), yanked: tag === "v1.1.0" }));

/** `statuses` has one character for each of `TAGS`: `x` is affected and `?` is unknown. */
function parseAdvisory(statuses: string, index: number): ReturnType<typeof makeAdvisory> {
  const selectTags = (code: string): string[] => TAGS.filter((_, tagIndex) => statuses[tagIndex] === code);
  return makeAdvisory(`GO-2031-000${index}`, selectTags("x"), { unknownReleases: selectTags("?") });
}

test.each([
  ["the next patch", ["x-----"], "v1.0.1"],
  ["neither a pre-release nor a yanked release", ["xx----"], "v1.1.1"],
  ["a release that closes both", ["x-xxx-", "xx----"], "v1.2.0"],
  ["not blocked by an advisory without a fix", ["xxxxxx", "x-----"], "v1.0.1"],
  ["not a release of unknown status", ["x?----"], "v1.1.1"],
  ["not a release that opens an advisory with a fix", ["x-----", "-xxxx-"], "v1.2.0"],
  ["the release that closes most, if none closes all", ["x-xxxx", "xxxxx-", "xxxx--"], "v1.2.0"],
  ["null without a fix", ["xxxxxx"], null],
  ["null if the only fix is yanked", ["xxx-xx"], null],
  ["null if nothing is open", ["-xx---"], null],
])("smallestSafeUpgrade is %s", (_, rows, expected) => {
  expect(assessExposure(rows.map(parseAdvisory), RELEASES, "v1.0.0")!.smallestSafeUpgrade).toBe(expected);
});

test("nothing is assessed without advisories, or for an unknown tag", () => {
  expect(assessExposure([], RELEASES, "v1.0.0")).toBeNull();
  expect(assessExposure([parseAdvisory("x-----", 0)], RELEASES, "v9")).toBeNull();
});

test("the description counts open, remaining and unknown advisories", () => {
  const exposure = assessExposure(["xxxxxx", "x-----", "?-----"].map(parseAdvisory), RELEASES, "v1.0.0")!;
  expect(describeExposure(exposure, "v1.0.0")).toBe(
    "2 advisories are open in v1.0.0. The smallest safe upgrade is v1.0.1, which closes 1 of them. It leaves 1 advisory open. The status of 1 advisory is unknown.",
  );
});

test("any upgrade is later, stable, not yanked and closes an advisory, and packing changes no result", async () => {
  const rows = fc.array(fc.stringMatching(/^[x?-]{6}$/), { minLength: 1, maxLength: 4 });
  const property = fc.property(rows, fc.constantFrom(...TAGS), (statuses, tag) => {
    const advisories = statuses.map(parseAdvisory);
    const { smallestSafeUpgrade: upgrade, openAdvisories } = assessExposure(advisories, RELEASES, tag)!;
    const unpacked = unpackAdvisories(packAdvisories({ advisories, releases: RELEASES }));
    expect(assessExposure(unpacked.advisories, unpacked.releases, tag)!.smallestSafeUpgrade).toBe(upgrade);
    const closesAny = (other: string): boolean =>
      openAdvisories.some((item) => getAdvisoryStatus(item, other) === "unaffected");
    const eligible = ["v1.0.1", "v1.1.1", "v1.2.0"].filter(
      (other) => TAGS.indexOf(other) > TAGS.indexOf(tag) && closesAny(other),
    );
    expect(eligible.length > 0 ? eligible : [null]).toContain(upgrade);
  });
  await fc.assert(property, { seed: 20, numRuns: 200 });
});
