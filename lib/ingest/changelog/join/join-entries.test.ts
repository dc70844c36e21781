import { join } from "node:path";
import { describe, expect, it } from "vitest";
import {
  getJoinedByValues,
  createRepositoryFixture,
  getChangelogOnlyChanges,
  commitRelease,
  FIXTURE_REPO,
} from "#lib/ingest/testing/repository-fixture.ts";
import { ingestAndValidate, createTestDirectory } from "#lib/ingest/testing/fixtures.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";

describe("joinEntries", () => {
  it("makes the cited pull request's note, kind and flags from the entry", async () => {
    const git = createRepositoryFixture();
    const text =
      "## 1.1.0\n\nA calmer kettle.\n\n* [CHANGE] The lid locks. #1\n* [BUGFIX] No drips, see CVE-2031-1234. #2\n";
    commitRelease(git, "v1.1.0", { "CHANGELOG.md": text });
    const { getChange: get, releases } = await ingestAndValidate(git.path, { repo: FIXTURE_REPO });
    expect(get(1)).toMatchObject({
      title: "Lid work",
      note: { text: "The lid locks.", actionRequired: true },
      noteSource: "published",
      entries: [{ file: "CHANGELOG.md", release: "v1.1.0", heading: "CHANGE", joinedBy: "pull-request" }],
    });
    expect(get(2)).toMatchObject({
      kinds: [{ name: "bug", basis: "declared" }],
      advisories: ["CVE-2031-1234"],
    });
    expect(releases.map(({ introduction, hasPublishedNotes }) => [introduction, hasPublishedNotes])).toEqual([
      [null, false],
      ["A calmer kettle.", true],
    ]);
    expect(
      (await ingestAndValidate(git.path, { repo: FIXTURE_REPO, changelog: false })).getChange(1).entries,
    ).toEqual([]);
  });

  it("joins by commit, title, line and issue, and never to the release's bulk edit", async () => {
    const git = createRepositoryFixture();
    const hash = git.createCommit("Shorter cord", { files: { "cord.c": "3" } });
    git.createCommit("base: add rubber feet", { files: { "base.c": "4" } });
    const written = "- The whistle is quieter at night.\n";
    git.mergePullRequest(3, "Whistle work", {
      files: { "whistle.c": "5", "CHANGELOG.md": `## Unreleased\n${written}## 1.0.0\n` },
    });
    const rest = `- Trips nobody (${hash.slice(0, 8)})\n- base: add rubber feet (Ada)\n- Pours straight. #40\n- Comes in red.\n`;
    git.createCommit("Odds and ends", {
      files: { "CHANGELOG.md": `## 1.1.0\n${written}${rest}## 1.0.0\n`, VERSION: "1.1.0" },
    });
    git.createTags("v1.1.0");
    const result = await ingestAndValidate(git.path, { repo: FIXTURE_REPO });
    const { getChange: get } = result;
    expect(
      [get("Shorter cord"), get("base: add rubber feet"), get(3), get(2), get("Odds and ends")].map(
        getJoinedByValues,
      ),
    ).toEqual([["commit"], ["title"], ["line"], ["issue"], []]);
    expect(getChangelogOnlyChanges(result)).toMatchObject([
      { title: "Comes in red", number: null, releases: [{ tag: "v1.1.0" }], awaitsRelease: false },
    ]);
  });

  it("does not join by a cause or another project's number", async () => {
    const git = createRepositoryFixture();
    const text = "## 1.1.0\n- Mend a leak introduced in #1 last year.\n- Use the new coil (acme/coil#2)\n";
    commitRelease(git, "v1.1.0", { "CHANGELOG.md": text });
    const result = await ingestAndValidate(git.path, { repo: FIXTURE_REPO });
    expect([1, 2].flatMap((id) => result.getChange(id).entries)).toEqual([]);
    expect(getChangelogOnlyChanges(result)).toHaveLength(2);
  });

  it.each([
    "Paint the base",
    "Bump the version",
    "Version bump",
    "Bump revision for the whistle",
    "Add the whistle to CHANGES",
  ])("does not blame an entry on %j", async (title) => {
    const git = createRepositoryFixture();
    git.createCommit(title, {
      files: { "base.c": "1", "CHANGELOG.md": "## 1.1.0\n- The whistle is quieter in this version.\n" },
    });
    git.createTags("v1.1.0");
    expect((await ingestAndValidate(git.path, { repo: FIXTURE_REPO })).getChange(title).entries).toEqual([]);
  });

  it("keeps each of a change's entries, and gives an entry to each change that it cites", async () => {
    const git = createRepositoryFixture();
    commitRelease(git, "v1.1.0", { "CHANGELOG.md": "## 1.1.0\n- Locks. #1\n- Seals. #1 #2\n" });
    const { getChange: get } = await ingestAndValidate(git.path, { repo: FIXTURE_REPO });
    expect([get(1).note.text, get(2).note.text]).toEqual(["Locks.\n\nSeals.", "Seals."]);
  });

  it("prefers the entry to the merge message, and an override to both", async () => {
    const git = new TestRepository();
    for (const number of [1, 2]) git.mergePullRequest(number, "Work\n\n```release-note\nDraft words\n```");
    commitRelease(git, "v1.0.0", { "CHANGELOG.md": "## 1.0.0\n- Final words (#1, #2)\n" });
    const overrides = join(
      createTestDirectory({ "o.yaml": "version: 1\nchanges: {2: {note: Last words}}" }),
      "o.yaml",
    );
    const { getChange: get } = await ingestAndValidate(git.path, { repo: FIXTURE_REPO, overrides });
    expect([get(1).note.text, get(2).note.text]).toEqual(["Final words", "Last words"]);
  });
});
