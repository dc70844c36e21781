import { describe, expect, test } from "vitest";
import type { Change, Release } from "#lib/model/records.ts";
import { addInverseLinks } from "#lib/model/testing/links.ts";
import {
  BRANCHED_RELEASES,
  makeChange,
  makeHistory,
  makeInclusions,
  makeNote,
  makeRelease,
} from "#lib/model/testing/records.ts";
import { createAvailabilityIndex } from "./availability.ts";
import { createReleaseSummarizer } from "./first-releases.ts";
import { getPreviousReleases, getReleaseGraph } from "./range.ts";

const RELEASES = [...BRANCHED_RELEASES, makeRelease("v1.1.1", "v1.1.0"), makeRelease("v1.2.0", "v1.1.1")];

const makeReleased = (number: number, tags: string, fields: Partial<Change> = {}): Change =>
  makeChange(number, "Change", { releases: makeInclusions(...tags.split(" ")), ...fields });

/** Queries the first of `changes`. */
function queryFirst(changes: Change[], releases: Release[] = RELEASES) {
  const history = makeHistory(addInverseLinks(changes), releases);
  const summarizer = createReleaseSummarizer(history);
  const index = createAvailabilityIndex(getReleaseGraph(history));
  const inclusions = summarizer.getInclusions(history.changes[0]!);
  return {
    effectiveTags: releases.map(({ tag }) => tag).filter((tag) => index.isInEffect(inclusions, tag)),
    firstReleases: summarizer.listFirstReleases(history.changes[0]!),
    getAvailability: (tag: string, from?: string) => index.getView(tag, from).getAvailability(inclusions),
    isInUpgrade: (from: string, to: string) => index.isInUpgrade(inclusions, from, to),
  };
}

describe("a reverted change", () => {
  const changes = [makeReleased(1, "v1.0.0-rc.1"), makeReleased(2, "v1.1.1", { reverts: ["1"] })];

  test("is in effect until the release of its revert, which the answer names", () => {
    const { getAvailability, firstReleases } = queryFirst(changes);
    expect(getAvailability("v1.1.0")).toEqual({ status: "in-effect", since: "v1.0.0" });
    expect(getAvailability("v1.2.0")).toEqual({ status: "reverted", since: "v1.1.1" });
    expect(firstReleases).toMatchObject([{ tag: "v1.0.0", revertedIn: "v1.1.1" }]);
  });

  test("is in effect again since its re-land", () => {
    const { getAvailability } = queryFirst([...changes, makeReleased(3, "v1.2.0", { relandOf: ["1"] })]);
    expect(getAvailability("v1.2.0")).toEqual({ status: "in-effect", since: "v1.2.0" });
  });

  test("is in an upgrade that leaves the only line that reverted it", () => {
    const { isInUpgrade } = queryFirst([changes[0]!, makeReleased(2, "v1.0.1", { reverts: ["1"] })]);
    expect([isInUpgrade("v1.0.1", "v1.1.0"), isInUpgrade("v1.0.0", "v1.1.0")]).toEqual([true, false]);
  });
});

describe("separate fixes of one advisory", () => {
  const advisories = ["CVE-2031-1000"];
  const oldLineFix = makeReleased(2, "v1.0.1", { advisories });

  test("stand for each other across lines", () => {
    const { effectiveTags, isInUpgrade } = queryFirst([
      makeReleased(1, "v1.1.1", { advisories }),
      oldLineFix,
    ]);
    expect(effectiveTags).toEqual(["v1.0.1", "v1.1.1", "v1.2.0"]);
    expect([isInUpgrade("v1.0.1", "v1.2.0"), isInUpgrade("v1.0.0", "v1.2.0")]).toEqual([false, true]);
  });

  test.each<[string, Partial<Change>]>([
    ["fixes a further advisory", { advisories: [...advisories, "CVE-2031-2000"] }],
    ["requires action", { advisories, note: makeNote("Rotate the keys.", true) }],
  ])("do not stand for one that %s", (_, fields) => {
    expect(queryFirst([makeReleased(1, "v1.1.1", fields), oldLineFix]).effectiveTags).not.toContain("v1.0.1");
  });

  test("do not stand for a follow-up to a released fix", () => {
    const fixes = [makeReleased(1, "v1.2.0", { advisories }), makeReleased(2, "v1.1.1", { advisories })];
    expect(queryFirst(fixes).effectiveTags).toEqual(["v1.2.0"]);
  });
});

test("later lines have a changelog entry of an x.y.0 on a release branch, but not one of a patch", () => {
  const queryEntry = (tag: string) => queryFirst([makeReleased(1, tag, { origin: "changelog" })]);
  expect(queryEntry("v1.0.0").getAvailability("v1.2.0", "v1.0.0-rc.1")).toEqual({
    status: "in-effect",
    since: "v1.0.0",
  });
  expect(queryEntry("v1.0.1").effectiveTags).toEqual(["v1.0.1"]);
});

test("a changelog entry of an x.y.0 that follows a higher release stays in its line", () => {
  const releases = [
    { ...makeRelease("v1.0.0"), date: "2024-01-01T00:00:00Z" },
    { ...makeRelease("v1.1.0", "v1.0.0"), date: "2024-03-01T00:00:00Z" },
    { ...makeRelease("v2.0.0", "v1.0.0"), date: "2024-02-01T00:00:00Z" },
    { ...makeRelease("v2.1.0", "v2.0.0"), date: "2024-04-01T00:00:00Z" },
  ];
  const query = queryFirst([makeReleased(1, "v1.1.0", { origin: "changelog" })], releases);
  expect(query.effectiveTags).toEqual(["v1.1.0"]);
  expect(query.isInUpgrade("v2.1.0", "unreleased")).toBe(false);
});

test("a changelog entry of an experimental line is not in the successor of a later, lower release", () => {
  const releases = [
    { ...makeRelease("v1.0.0"), date: "2024-01-01T00:00:00Z" },
    { ...makeRelease("v1.1.0", "v1.0.0"), date: "2024-03-01T00:00:00Z" },
    { ...makeRelease("v2.0.0-alpha.1", "v1.0.0"), date: "2024-02-01T00:00:00Z" },
    { ...makeRelease("v3.0.0", "v1.1.0"), date: "2024-04-01T00:00:00Z" },
  ];
  const query = queryFirst([makeReleased(1, "v2.0.0-alpha.1", { origin: "changelog" })], releases);
  expect(query.effectiveTags).toEqual(["v2.0.0-alpha.1"]);
});

test("where no tag contains another, a changelog entry is in each later release of its line", () => {
  const tags = ["v1.0.0", "v1.0.1", "v1.0.2", "v1.1.0", "v1.1.1"];
  const releases = tags.map((tag) => makeRelease(tag));
  const listReleases = (tag: string) =>
    queryFirst([makeReleased(1, tag, { origin: "changelog" })], releases).effectiveTags;
  expect(listReleases("v1.0.0")).toEqual(tags);
  expect(listReleases("v1.0.1")).toEqual(["v1.0.1", "v1.0.2"]);
});

test("an upgrade names the release that brings a change, and not the older line's that was merged into it", () => {
  const releases = [
    makeRelease("v1.0.0"),
    makeRelease("v1.0.1", "v1.0.0"),
    makeRelease("v2.0.0", "v1.0.0"),
    makeRelease("v2.0.1", "v1.0.1", "v2.0.0"),
    makeRelease("v2.1.0", "v2.0.1"),
  ];
  const { getAvailability } = queryFirst([makeReleased(1, "v1.0.1")], releases);
  expect(getAvailability("v2.1.0", "v2.0.0")).toEqual({ status: "in-effect", since: "v2.0.1" });
});

test("a commit that is new to two tags has one first release, with a pre-release of that release's own line", () => {
  const releases = [
    makeRelease("v1.8.0-beta.1", "v1.9.0-alpha.0"),
    makeRelease("v1.8.0", "v1.8.0-beta.1"),
    makeRelease("v1.9.0-alpha.0"),
    makeRelease("v1.9.0-alpha.1"),
    makeRelease("v1.9.0", "v1.9.0-alpha.1"),
  ];
  expect(queryFirst([makeReleased(1, "v1.9.0-alpha.0 v1.9.0-alpha.1")], releases).firstReleases).toEqual([
    { tag: "v1.8.0", via: null, firstIn: "v1.8.0-beta.1", revertedIn: null },
  ]);
});

test.each([[["v1.0.0"]], [[]]])(
  "a pre-release on a rebased branch, with the parents %j, follows the one before it",
  (parents) => {
    const releases = [
      makeRelease("v1.0.0"),
      makeRelease("v1.1.0-beta.1", ...parents),
      makeRelease("v1.1.0-beta.2", ...parents),
    ];
    expect([...getPreviousReleases(releases).values()]).toEqual([null, "v1.0.0", "v1.1.0-beta.1"]);
  },
);

test("a backport that an earlier x.y.0 builds on is in effect since its own patch", () => {
  const releases = [
    makeRelease("v1.0.0"),
    makeRelease("v1.0.1", "v1.0.0"),
    makeRelease("v1.1.0", "v1.0.1"),
    makeRelease("v2.0.0", "v1.0.0"),
  ];
  const { getAvailability } = queryFirst([makeReleased(1, "v2.0.0 v1.0.1")], releases);
  expect(getAvailability("v2.0.0")).toEqual({ status: "in-effect", since: "v1.0.1" });
});
