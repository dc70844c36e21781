import { describe, expect, it } from "vitest";
import {
  commitRelease,
  createRepositoryFixture,
  FIXTURE_URL,
  getChangelogOnlyChanges,
  ingestRepository,
} from "#lib/ingest/testing/repository-fixture.ts";
import type { TestRepository } from "#lib/ingest/testing/test-repository.ts";

const formatSection = (entries: readonly string[]): string =>
  `## 1.1.0\n${entries.map((entry) => `- ${entry}\n`).join("")}`;

/** Releases `entries`, and returns the titles of the changes that have one, sorted. */
async function findJoinedTitles(git: TestRepository, entries: readonly string[]): Promise<string[]> {
  commitRelease(git, "v1.1.0", { "CHANGELOG.md": formatSection(entries) });
  const { changes } = await ingestRepository(git);
  return changes
    .filter((change) => change.origin !== "changelog" && change.entries.length > 0)
    .map(({ title }) => title)
    .sort();
}

function createCommits(titles: readonly string[]): TestRepository {
  const git = createRepositoryFixture();
  for (const title of titles) git.createCommit(title, { files: { "kettle.c": title } });
  return git;
}

describe("similar wording", () => {
  it("joins an entry that extends, shortens or respells its title", async () => {
    const pairs = [
      [
        "Add a `descale` command",
        "Add a `descale` command. `descale` runs vinegar through the coil twice a year.",
      ],
      ["Fix tealeaf counter overflow", "Fix the TeaLeaf counter overflow on refill"],
      ["Update libboil to 4.22", "Update libboil to version 4.22.0 (was 4.20)"],
      ["Issue #77. Added a rubber foot to the base", "Added a rubber base foot"],
      ["Add keepwarm mode and tests", "Add keepwarm mode"],
      ["Quieter steam valve", "Quieter steam valve ([ada](https://github.com/ada))"],
    ] as const;
    const titles = pairs.map(([title]) => title);
    const entries = pairs.map(([, entry]) => entry);
    expect(await findJoinedTitles(createCommits(titles), entries)).toEqual(titles.toSorted());
  });

  it("joins one of several commits that an entry describes equally well", async () => {
    const git = createCommits(["lid: tighten hinge screws", "base: tighten hinge screws"]);
    expect(await findJoinedTitles(git, ["Tighten hinge screws"])).toHaveLength(1);
  });

  it("prefers the change that an entry resembles to an unrelated one that wrote it", async () => {
    const git = createCommits(["Add a limescale filter gauge"]);
    const entries = ["Added the limescale filter gauge"];
    git.createCommit("Paint the base\n\nAnd the gauge.", {
      files: { "base.c": "1", "CHANGELOG.md": formatSection(entries) },
    });
    expect(await findJoinedTitles(git, entries)).toEqual(["Add a limescale filter gauge"]);
  });
});

describe("numbers", () => {
  it.each([
    ["under the repository's former owner", "Rattles less ([#1](https://github.com/old/kettle/pull/1))", 1],
    ["under its former name", "The lid rattles less ([#1](https://github.com/old/pot/pull/1))", 1],
    ["in emphasis", "Rattles less (__#1__) at last.", 1],
    ["in code", "The lid rattles less, see `#1`.", 1],
    ["of another project", "Rattles less ([#1](https://github.com/old/pot/pull/1))", 0],
  ])("reads a number %s", async (_, entry, expectedCount) => {
    expect(await findJoinedTitles(createRepositoryFixture(), [entry])).toHaveLength(expectedCount);
  });

  it("joins an issue to the change whose fragment has its number, even if it is linked as a pull request", async () => {
    const git = createRepositoryFixture();
    git.mergePullRequest(3, "Rework", { files: { "cord.c": "1", "changes/71-ada.md": "Longer." } });
    const entry = `The cord reaches the wall ([#71](${FIXTURE_URL}/pull/71))`;
    expect(await findJoinedTitles(git, [entry])).toEqual(["Rework"]);
  });

  it("joins the entries of a merged branch to their own commits", async () => {
    const titles = ["Bend the spout", "Darken the glass", "Lengthen the cord", "Widen the handle"];
    const git = createCommits(titles);
    const entries = titles.map((title) => `${title} ([#90](${FIXTURE_URL}/pull/90))`);
    expect(await findJoinedTitles(git, entries)).toEqual(titles);
    expect(getChangelogOnlyChanges(await ingestRepository(git))).toEqual([]);
  });
});

describe("ticket keys", () => {
  it.each([
    ["TEA-41: Ground the chassis", "[TEA-41](https://tracker.example/TEA-41) - Users get a shock"],
    ["[TEA-41] Ground the chassis", "Users get a shock (TEA-41)"],
    ["TEA-41 Ground the chassis", "TEA-41: Users get a shock"],
    ["Ground the chassis (TEA-41)", "Users get a shock ([TEA-41](https://tracker.example/TEA-41))."],
  ])("joins %j to %j", async (title, entry) => {
    const git = createCommits([title, "TEA-410: Polish the lid"]);
    expect(await findJoinedTitles(git, [entry])).toEqual([title]);
  });

  it("joins the most similar of a ticket's commits", async () => {
    const git = createCommits(["TEA-41: Ground the chassis", "TEA-41: Rename a flaky test"]);
    expect(await findJoinedTitles(git, ["TEA-41: The chassis gives users a shock"])).toEqual([
      "TEA-41: Ground the chassis",
    ]);
  });

  it("does not treat a name such as UTF-8 as a key", async () => {
    const git = createCommits(["UTF-8 names overflow the display buffer"]);
    expect(await findJoinedTitles(git, ["UTF-8 recipes can be imported from a card"])).toEqual([]);
  });
});
