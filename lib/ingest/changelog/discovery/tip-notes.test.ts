import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import {
  commitRelease,
  createRepositoryFixture,
  FIXTURE_REPO,
  FIXTURE_URL,
  getChangelogOnlyChanges,
  ingestRepository,
  listEntries,
} from "#lib/ingest/testing/repository-fixture.ts";
import { ingestAndValidate, ingestFiles, createTestDirectory } from "#lib/ingest/testing/fixtures.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";

describe("changelog discovery", () => {
  it("puts another package's changes under that package", async () => {
    const git = new TestRepository();
    git.mergePullRequest(1, "fix!: drop the strainer", {
      files: { "packages/teapot/a.js": "1", "docs/a.md": "1" },
    });
    git.mergePullRequest(2, "Shared work", {
      files: { "packages/teapot/a.js": "2", "packages/kettle/a.js": "2" },
    });
    commitRelease(git, "teapot@3.0.0", { "packages/teapot/CHANGELOG.md": "## 3.0.0\n- No strainer (#1)\n" });
    commitRelease(git, "v1.0.0", {
      "packages/kettle/CHANGELOG.md": "## 1.0.0\n- Boils (#2)\n",
      "vendor/x/NEWS": "1.0.0\n\n- Theirs",
    });
    const result = await ingestAndValidate(git.path, { repo: FIXTURE_REPO });
    expect(result.getChange(1)).toMatchObject({ package: "teapot", entries: [{ release: "teapot@3.0.0" }] });
    expect(result.getChange(2)).toMatchObject({ package: null, note: { text: "Boils" } });
    expect(getChangelogOnlyChanges(result)).toEqual([]);
  });

  it("reads the files that the setting names, and rejects a missing one", async () => {
    const git = createRepositoryFixture();
    commitRelease(git, "v1.1.0", {
      "CHANGELOG.md": "## 1.1.0\n- Locks. #1\n",
      "notes/all.txt": "1.1.0\n\n* Pours. #2\n",
    });
    const { getChange: get } = await ingestAndValidate(git.path, {
      repo: FIXTURE_REPO,
      changelog: ["notes"],
    });
    expect([get(1).note.text, get(2).note.text]).toEqual([null, "Pours."]);
    await expect(ingestAndValidate(git.path, { changelog: ["NOTES.md"] })).rejects.toThrow(
      /names NOTES\.md.*no such file/,
    );
  });

  it("reads the default branch's changelog for a branch that has none", async () => {
    const git = new TestRepository();
    git.mergePullRequest(1, "Lid work");
    git.createTags("v1.0.0");
    git.runGit(["branch", "release-1.0"]);
    git.createCommit("Notes", {
      files: { "CHANGELOG.md": "## Unreleased\n- Red.\n## 1.0.0\n- Locks. #1\n" },
    });
    const { getChange: get } = await ingestAndValidate(git.path, {
      repo: FIXTURE_REPO,
      branch: "release-1.0",
    });
    expect([get(1).note.text, get("Red").awaitsRelease]).toEqual(["Locks.", false]);
  });

  it("warns of a changelog with no release heading or no blob, and continues", async () => {
    const git = createRepositoryFixture();
    commitRelease(git, "v1.1.0", {
      "HISTORY.md": "See our web site for news.",
      NEWS: "1.1.0\n\n* Locks. #1\n",
    });
    const blob = git.runGit(["rev-parse", "HEAD:NEWS"]);
    rmSync(join(git.path, ".git/objects", blob.slice(0, 2), blob.slice(2)));
    const { report, ids } = await ingestAndValidate(git.path, { repo: FIXTURE_REPO });
    expect(report.warnings.toSorted()).toEqual([
      expect.stringContaining("HISTORY.md is not read as a changelog"),
      expect.stringContaining("NEWS is not read, because this clone lacks"),
    ]);
    expect(ids).toContain("1");
  });
});

describe("a changelog as a source", () => {
  const formatEntry = (number: number, text: string): string =>
    `- ${text} ([#${number}](${FIXTURE_URL}/pull/${number}), [@ada](https://github.com/ada)) [SIG API Machinery and Node]\n`;
  const formatJson = (text: string): string =>
    JSON.stringify({ 7: { pr_number: 7, text, pr_url: `${FIXTURE_URL}/pull/7` } });

  it("needs no repository", async () => {
    const text = `## 1.1.0 (2031-05-01)\n### Urgent Upgrade Notes\n${formatEntry(7, "Descale first.")}## 1.0.0\n- Boils.\n`;
    const {
      getChange: get,
      releases,
      project,
    } = await ingestAndValidate(join(createTestDirectory({ "anything.md": text }), "anything.md"));
    expect(project.repository?.url).toBe(FIXTURE_URL);
    expect(releases).toMatchObject([
      { tag: "v1.0.0" },
      { tag: "v1.1.0", parents: ["v1.0.0"], date: "2031-05-01T00:00:00Z" },
    ]);
    expect(get(7)).toMatchObject({
      author: "ada",
      url: `${FIXTURE_URL}/pull/7`,
      note: { text: "Descale first.", actionRequired: true },
      sigs: [{ name: "api-machinery", basis: "declared" }, { name: "node" }],
      releases: [{ tag: "v1.1.0" }],
    });
  });

  it("joins a repository's changes", async () => {
    const git = createRepositoryFixture();
    git.createTags("v1.1.0");
    const { getChange: get } = await ingestAndValidate(
      [git.path, createTestDirectory({ "v1.1.0.md": "- Locks (#1)" })],
      { repo: FIXTURE_REPO },
    );
    expect(get(1).note.text).toBe("Locks");
  });

  it("takes a draft's release from its directory, marks it, and prefers a published file", async () => {
    const draft = {
      "release-1.33/release-notes/release-notes-draft.json": formatJson("Draft words."),
      "release-1.33/release-notes/release-notes-draft.md": formatEntry(7, "Draft words."),
      "release-1.33/README.md": "- Meet on Monday.",
    };
    const drafted = await ingestFiles(draft);
    expect(drafted.ids).toEqual(["7"]);
    expect(drafted.releases).toMatchObject([
      { tag: "v1.33.0", hasPublishedNotes: true, caveat: expect.stringContaining("draft") },
    ]);
    const published = await ingestFiles({
      ...draft,
      "release-notes-1.33.0.json": formatJson("Final words."),
    });
    expect([published.getChange(7).note.text, published.releases[0]!.caveat]).toEqual(["Final words.", null]);
  });

  it("adds a caveat to a release whose file duplicates another's", async () => {
    const notes = [1, 2, 3, 4, 5].map((number) => ({
      pr_number: number,
      text: `Note ${number}`,
      commit: `c${number}`,
    }));
    const files = {
      "release-notes-1.0.1.json": JSON.stringify(notes),
      "release-notes-1.1.0.json": JSON.stringify(notes),
    };
    const { releases } = await ingestFiles(files);
    expect(releases.map(({ caveat }) => caveat)).toEqual([expect.stringContaining("1.1.0"), null]);
  });
});

it.each([
  ["names releases", "## 1.1.0\n\nCall `pour`.\n\n## 1.0.0\n\nCall `boil`.\n", 2],
  ["is about a feature", "## Running\n\nCall `pour`.\n\n## Since 1.1.0\n\nCall `boil`.\n", 0],
])("a page named migrations that %s", async (_, text, entryCount) => {
  const git = new TestRepository();
  commitRelease(git, "v1.0.0", { VERSION: "1" });
  commitRelease(git, "v1.1.0", { "docs/migrations.md": `# Migrations\n\n${text}` });
  const result = await ingestRepository(git);
  expect(listEntries(result).filter((entry) => entry.endsWith(" !"))).toHaveLength(entryCount);
  expect(result.report.doubts).toEqual([]);
});

it.each([
  ["1.1.0", 0],
  ["0.9.0", 1],
])("warns of an invalid date of %s only if no tag gives the date", async (version, count) => {
  const git = createRepositoryFixture();
  commitRelease(git, "v1.1.0", { "CHANGELOG.md": `## ${version} - 2031-02-30\n- Locks\n` });
  expect((await ingestRepository(git)).report.warnings).toEqual(
    Array(count).fill(expect.stringContaining("is not a valid date")),
  );
});
