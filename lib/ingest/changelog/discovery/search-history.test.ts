import { describe, expect, it } from "vitest";
import { commitRelease, ingestRepository, listEntries } from "#lib/ingest/testing/repository-fixture.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";

describe("notes that the tip lacks", () => {
  it("reads each component's changelog at a tag, and the trunk's as unreleased", async () => {
    const git = new TestRepository();
    commitRelease(git, "v1.0.0", {
      "lid/CHANGELOG.md": "## Kettle 1.0.0\n\n* Locks.\n",
      "spout/CHANGELOG.md": "## Kettle 1.0.0\n\n* Pours.\n",
    });
    git.createCommit("Begin 1.1", {
      files: { "lid/CHANGELOG.md": "* Whistles.\n", "spout/CHANGELOG.md": "\n" },
    });
    const result = await ingestRepository(git);
    expect(listEntries(result)).toEqual(["null Whistles.", "v1.0.0 Locks.", "v1.0.0 Pours."]);
    expect(result.getChange("Locks").areas).toMatchObject([{ name: "lid", basis: "declared" }]);
    expect(result.report.warnings).toEqual([]);
  });

  it("reads a section at its tag if the tip has shortened it to a summary", async () => {
    const git = new TestRepository();
    commitRelease(git, "v1.0.0", { "CHANGELOG.md": "## 1.0.0\n\n* Locks.\n* Pours.\n" });
    git.createCommit("Shorten the notes", {
      files: { "CHANGELOG.md": "## 1.0.0\n\n* New parts.\n\nThe complete notes are online.\n" },
    });
    expect(listEntries(await ingestRepository(git))).toEqual(["v1.0.0 Locks.", "v1.0.0 Pours."]);
  });

  it("does not list as unreleased what a deleted changelog had in development at a tag", async () => {
    const git = new TestRepository();
    commitRelease(git, "v1.0.0", { NEWS: "## 1.0.0-dev (unreleased)\n\n* Locks.\n" });
    git.runGit(["rm", "NEWS"]);
    commitRelease(git, "v1.1.0", { "CHANGELOG.md": "## 1.1.0\n\n* Pours.\n" });
    expect(listEntries(await ingestRepository(git))).toEqual(["v1.0.0 Locks.", "v1.1.0 Pours."]);
  });

  it("reads a file that each release replaces, and one that was renamed", async () => {
    const git = new TestRepository();
    commitRelease(git, "v0.9.0", { NEWS: "0.9.0\n\n* Boils.\n" });
    git.runGit(["rm", "NEWS"]);
    commitRelease(git, "v1.0.0", { "RELEASE_NOTES.md": "- Locks.\n" });
    commitRelease(git, "v1.1.0", { "RELEASE_NOTES.md": "- Pours.\n" });
    commitRelease(git, "v1.2.0", { "RELEASE_NOTES.md": "- Pours.\n- Cumulative.\n" });
    expect(listEntries(await ingestRepository(git))).toEqual([
      "v0.9.0 Boils.",
      "v1.0.0 Locks.",
      "v1.1.0 Pours.",
    ]);
  });

  it("reads the pre-releases of a deleted changelog at the tag of their final release", async () => {
    const git = new TestRepository();
    commitRelease(git, "v1.0.0-rc.1", { VERSION: "1" });
    commitRelease(git, "v1.0.0-rc.2", { NEWS: "1.0.0-rc.2\n\n* Pours.\n" });
    commitRelease(git, "v1.0.0", {
      NEWS: "1.0.0\n\n* Boils.\n\n1.0.0-rc.2\n\n* Pours.\n\n1.0.0-rc.1\n\n* Locks.\n",
    });
    git.runGit(["rm", "NEWS"]);
    git.createCommit("Delete the notes");
    expect(listEntries(await ingestRepository(git))).toEqual([
      "v1.0.0 Boils.",
      "v1.0.0-rc.1 Locks.",
      "v1.0.0-rc.2 Pours.",
    ]);
  });

  it("reads the pre-releases that the final release drops as the last of them has them", async () => {
    const git = new TestRepository();
    commitRelease(git, "v1.0.0-rc.1", { NEWS: "1.0.0-rc.1\n\n* Lokcs.\n" });
    commitRelease(git, "v1.0.0-rc.2", { NEWS: "1.0.0-rc.2\n\n* Pours.\n\n1.0.0-rc.1\n\n* Locks.\n" });
    commitRelease(git, "v1.0.0", { NEWS: "1.0.0\n\n* Boils.\n" });
    expect(listEntries(await ingestRepository(git))).toEqual([
      "v1.0.0 Boils.",
      "v1.0.0-rc.1 Locks.",
      "v1.0.0-rc.2 Pours.",
    ]);
  });

  it("reads a section that only the tag after its own has", async () => {
    const git = new TestRepository();
    commitRelease(git, "v1.0.0", { VERSION: "1" });
    commitRelease(git, "v1.0.1", { NEWS: "1.0.0\n\n* Locks.\n" });
    commitRelease(git, "v1.0.2", { NEWS: "1.0.2\n\n* Pours.\n" });
    expect(listEntries(await ingestRepository(git))).toEqual(["v1.0.0 Locks.", "v1.0.2 Pours."]);
  });

  it("reads a section that only the last revision of a deleted changelog has", async () => {
    const git = new TestRepository();
    commitRelease(git, "v1.0.0", { VERSION: "1" });
    commitRelease(git, "v1.1.0", { VERSION: "2" });
    git.createCommit("Write the notes", { files: { "Changes.md": "## 1.0.0\n\n* Locks.\n" } });
    git.runGit(["rm", "Changes.md"]);
    git.createCommit("Delete the notes");
    expect(listEntries(await ingestRepository(git))).toEqual(["v1.0.0 Locks."]);
  });

  it("reads the editions of an upgrade guide that is rewritten for each release", async () => {
    const git = new TestRepository();
    commitRelease(git, "v2.0.0", { "UPGRADING.md": "# Upgrading to 2.0\n\n## Lid\n\nLock it.\n" });
    commitRelease(git, "v3.0.0", {
      "UPGRADING.md":
        "# Upgrading to 3.0\n\n## Spout\n\nClean it.\n\n## Upgrading to 2.0\n\nSee the previous guide.\n",
    });
    const result = await ingestRepository(git);
    expect(listEntries(result)).toEqual([
      expect.stringMatching(/^v2.*Lock it\. !/),
      expect.stringMatching(/^v3.*Clean it\. !/),
    ]);
    expect(result.releases.map(({ hasPublishedNotes }) => hasPublishedNotes)).toEqual([false, false]);
  });
});

it("reads the removals in a file that is rewritten for each release, beside a cumulative changelog", async () => {
  const git = new TestRepository();
  let news = "";
  for (const [version, note] of [
    ["1.0.0", "Add a lid."],
    ["1.1.0", "Remove the `whistle` option."],
    ["1.2.0", "Add a spout."],
  ]) {
    news = `## ${version}\n\n- Work on ${version}\n\n${news}`;
    commitRelease(git, `v${version}`, {
      "NEWS.md": news,
      "RELEASE_NOTES.md": `## ${version}\n\n- ${note}\n`,
    });
  }
  expect(listEntries(await ingestRepository(git))).toContain("v1.1.0 Remove the `whistle` option. !");
});
