import { describe, expect, it } from "vitest";
import {
  createRepositoryFixture,
  getChangelogOnlyChanges,
  commitRelease,
  FIXTURE_REPO,
  getChangeTags,
} from "#lib/ingest/testing/repository-fixture.ts";
import { ingestAndValidate } from "#lib/ingest/testing/fixtures.ts";

describe("releases", () => {
  const entry = "- The handle no longer gets hot in use.\n";

  it("makes one change of an entry under a pre-release, the final release and a backport", async () => {
    const git = createRepositoryFixture();
    commitRelease(git, "v1.1.0-rc.1", { "CHANGELOG.md": `## 1.1.0-rc.1\n${entry}- Update dependencies\n` });
    commitRelease(git, "v1.1.0", { "CHANGELOG.md": `## 1.1.0\n${entry}- Update dependencies\n` });
    git.checkoutBranch("release-1.0", "v1.0.0");
    commitRelease(git, "v1.0.1", { "CHANGELOG.md": `## 1.0.1\n${entry}- Update dependencies\n` });
    git.checkoutBranch("main");
    const own = getChangelogOnlyChanges(await ingestAndValidate(git.path, { repo: FIXTURE_REPO }));
    expect(
      own.map((change) => [change.title, getChangeTags(change).sort(), change.entries.length]).sort(),
    ).toEqual([
      ["The handle no longer gets hot in use", ["v1.0.1", "v1.1.0-rc.1"], 3],
      ["Update dependencies", ["v1.0.1"], 1],
      ["Update dependencies", ["v1.1.0-rc.1"], 2],
    ]);
  });

  it("reads a section that was written on its branch after the tag, and trusts it about a manual backport", async () => {
    const git = createRepositoryFixture();
    git.checkoutBranch("release-1.0", "v1.0.0");
    commitRelease(git, "v1.0.1", { "lid.c": "by hand" });
    git.createCommit("Notes", { files: { "CHANGELOG.md": "## 1.0.1\n- Locks. #1\n" } });
    git.checkoutBranch("main");
    expect((await ingestAndValidate(git.path, { repo: FIXTURE_REPO })).getChange(1)).toMatchObject({
      releases: [{ tag: "v1.0.1" }],
      awaitsRelease: true,
    });
  });

  it("keeps an entry's permalink when it is released and the file grows", async () => {
    const git = createRepositoryFixture();
    git.createCommit("Notes", { files: { "CHANGELOG.md": `## Unreleased\n${entry}` } });
    const [pending] = getChangelogOnlyChanges(await ingestAndValidate(git.path, { repo: FIXTURE_REPO }));
    expect(pending).toMatchObject({ releases: [], awaitsRelease: true });
    commitRelease(git, "v1.1.0", { "CHANGELOG.md": `## 1.1.0\n- Red.\n${entry}` });
    const released = (await ingestAndValidate(git.path, { repo: FIXTURE_REPO })).getChange(pending!.title);
    expect(released.aliases).toContain(pending!.id);
    commitRelease(git, "v1.2.0", { "CHANGELOG.md": `## 1.2.0\n- Blue.\n## 1.1.0\n${entry}` });
    expect((await ingestAndValidate(git.path, { repo: FIXTURE_REPO })).getChange(pending!.title).id).toBe(
      released.id,
    );
  });

  it("gives an untagged version's entries to the next tag, and keeps another branch's pending notes out", async () => {
    const git = createRepositoryFixture();
    commitRelease(git, "v1.2.0", {
      "CHANGELOG.md": "## 1.2.0\n- Blue.\n## 1.1.0\n- Red.\n## 1.0.1 (TBD)\n- Green.\n## 0.9.0\n- Grey.\n",
    });
    const { getChange: get, releases } = await ingestAndValidate(git.path, { repo: FIXTURE_REPO });
    expect([get("Red"), get("Green"), get("Grey")].map(getChangeTags)).toEqual([["v1.2.0"], [], ["v0.9.0"]]);
    expect(get("Green").awaitsRelease).toBe(false);
    expect(releases[0]).toMatchObject({ tag: "v0.9.0", caveat: expect.stringContaining("no tag") });
  });

  it("reads pending fragments", async () => {
    const git = createRepositoryFixture();
    git.mergePullRequest(3, "Cord work", {
      files: { "cord.c": "1", ".changeset/a.md": '---\n"kettle": major\n---\nThe cord is gone.' },
    });
    git.createCommit("Note", {
      files: { "newsfragments/1.feature.rst": "The lid locks.", "newsfragments/README.rst": "Hi" },
    });
    const result = await ingestAndValidate(git.path, { repo: FIXTURE_REPO });
    expect(result.getChange(3)).toMatchObject({ note: { text: "The cord is gone.", actionRequired: true } });
    expect(result.getChange(1)).toMatchObject({ kinds: [{ name: "feature" }], entries: [{ release: null }] });
    expect(getChangelogOnlyChanges(result)).toEqual([]);
  });
});
