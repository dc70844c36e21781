import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { formatQueueMessage, ingestAndValidate, createTestDirectory } from "#lib/ingest/testing/fixtures.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";

describe("a repository", () => {
  test("gives each pull request's fields, and no e-mail address or credential", async () => {
    const repository = new TestRepository();
    repository.runGit(["remote", "add", "origin", "https://user:secret@github.com/acme/tool.git"]);
    const text = "Add it\n\nAutomatic merge from submit-queue\n\nCo-authored-by: Bo <bo@example.com>";
    const commit = repository.mergePullRequest(7, text, {
      files: { "src/é a.ts": "x" },
      date: "2021-05-01T12:00:00+02:00",
    });
    const result = await ingestAndValidate(repository.path);
    expect(result.changes).toMatchObject([
      {
        id: "7",
        title: "Add it",
        author: "ada",
        commit,
        mergedAt: "2021-05-01T10:00:00Z",
        paths: ["src/é a.ts"],
        url: "https://github.com/acme/tool/pull/7",
      },
    ]);
    expect(JSON.stringify(result)).not.toMatch(/secret|example\.com/);
    expect(result.report.sources[0]?.setAside).toContainEqual({
      reason: "commits inside a pull request",
      count: 1,
      examples: [result.getChange(7).commits[0]!.slice(0, 12)],
    });
  });

  test("reads the same when bare, on a feature branch, or with non-default git settings", async () => {
    const repository = new TestRepository();
    repository.mergePullRequest(1, "One", { files: { "ü.txt": "x" } });
    const { changes } = await ingestAndValidate(repository.path);
    const bare = join(createTestDirectory(), "tool.git");
    repository.runGit(["clone", "-q", "--bare", ".", bare]);
    repository.checkoutBranch("feature", "main");
    repository.mergePullRequest(2, "Two");
    const settings =
      "[log]\nshowSignature=true\n[color]\nui=always\n[i18n]\nlogOutputEncoding=UTF-16\n[format]\npretty=oneline\n";
    appendFileSync(join(repository.path, ".git/config"), settings);
    expect((await ingestAndValidate(bare)).changes).toEqual(changes);
    expect((await ingestAndValidate(repository.path)).changes).toEqual(changes);
    expect((await ingestAndValidate(repository.path, { branch: "feature" })).ids).toEqual(["1", "2"]);
    await expect(ingestAndValidate(repository.path, { branch: "--all" })).rejects.toThrow(
      'no branch is named "--all"',
    );
  });

  test("gives a warning if it is shallow, and an error if it has no commits", async () => {
    const repository = new TestRepository();
    repository.mergePullRequest(1, "One");
    repository.mergePullRequest(2, "Two");
    const [shallow, empty] = [createTestDirectory(), createTestDirectory()];
    repository.runGit(["clone", "-q", "--depth=1", `file://${repository.path}`, shallow]);
    repository.runGit(["init", "-q", empty]);
    const { changes, report } = await ingestAndValidate(shallow);
    expect(changes).toMatchObject([{ id: "2", paths: [] }]);
    expect(report.warnings[0]).toContain("git fetch --unshallow");
    await expect(ingestAndValidate(empty)).rejects.toThrow("has no commits");
  });

  test("takes labels from OWNERS files", async () => {
    const repository = new TestRepository();
    repository.createCommit("Owners", {
      files: { "zone/OWNERS": "labels:\n- sig/storage\n", "other/OWNERS": "labels: [: not YAML" },
    });
    repository.mergePullRequest(1, "Tweak", { files: { "zone/a.go": "x" } });
    expect(
      (await ingestAndValidate(repository.path, { repo: "kubernetes/kubernetes" })).getChange(1).sigs[0]
        ?.name,
    ).toBe("storage");
  });

  test("uses the commit author where the project owns the branch, and finds a title where the message has none", async () => {
    const repository = new TestRepository();
    repository.mergePullRequest(1, "Auto commit by PR queue bot", {
      from: "acme/topic",
      author: "Grace Hopper",
    });
    expect((await ingestAndValidate(repository.path, { repo: "acme/tool" })).getChange(1)).toMatchObject({
      title: "Work for 1",
      author: "Grace Hopper",
    });
  });

  test("completes a batch with the member that merged alone", async () => {
    const repository = new TestRepository();
    repository.mergePullRequest(9, formatQueueMessage("Nine"));
    repository.mergePullRequest(4, formatQueueMessage("Four", { batch: [9, 4] }));
    const { batches, getChange } = await ingestAndValidate(repository.path);
    expect(batches).toMatchObject([
      { id: "9-4", members: [{ id: "9" }, { id: "4" }], mergedAt: getChange(4).mergedAt },
    ]);
    expect(getChange(9).batch).toBe("9-4");
  });
});

describe("pull request ownership", () => {
  test("pull requests of a subtree or a fork are foreign, but those merged into a side branch are not", async () => {
    const repository = new TestRepository();
    repository.mergePullRequest(100, "Ours");
    repository.runGit(["checkout", "-q", "--orphan", "library"]);
    repository.createCommit("Library");
    repository.mergePullRequest(1, "Theirs");
    repository.mergePullRequest(500, "Theirs too");
    repository.checkoutBranch("main");
    repository.mergeCommits("Add the library as a subtree", ["library"]);
    const develop = repository.createSideBranch(() => {
      repository.mergePullRequest(101, "Into develop");
      repository.mergePullRequest(2, "In a fork");
      repository.createCommit("Fix the issue (#90)");
      repository.createCommit("Squashed into develop (#102)", { committer: "GitHub" });
    });
    repository.mergeCommits("Merge pull request #103 from acme/develop\n\nRelease", [develop]);
    const { changes, getChange } = await ingestAndValidate(repository.path, { repo: "acme/tool" });
    expect(changes.flatMap(({ number }) => number ?? [])).toEqual([100, 101, 102, 103]);
    for (const title of ["Library", "Theirs", "Theirs too"])
      expect(getChange(title)).toMatchObject({
        origin: "commit",
        url: null,
        syncedFrom: { repository: null },
      });
    expect(getChange(103).innerCommits.map(({ title }) => title)).toEqual([
      "Work for 2",
      "Fix the issue (#90)",
    ]);
  });

  test("a number merged twice gives two records", async () => {
    const repository = new TestRepository();
    repository.mergePullRequest(5, "First");
    repository.mergePullRequest(5, "Second");
    expect((await ingestAndValidate(repository.path)).changes).toMatchObject([
      { id: "5", title: "First" },
      { id: "5-2", number: 5, title: "Second" },
    ]);
  });
});

describe("releases", () => {
  test("follow the graph, never the dates", async () => {
    const repository = new TestRepository();
    repository.mergePullRequest(1, "One", { date: "2030-01-01T00:00:00Z" });
    repository.createTags("v1.0.0-rc1", "v1.0.0", "plugin@9.0.0", "nightly");
    repository.mergePullRequest(2, "Two", { date: "2001-01-01T00:00:00Z" });
    repository.runGit(["tag", "-a", "-m", "Notes", "v1.1"], { date: "2022-02-02T00:00:00Z" });
    repository.mergePullRequest(3, "Three");
    const { changes, releases, report } = await ingestAndValidate(repository.path);
    expect(changes.map((change) => change.releases[0]?.tag)).toEqual(["v1.0.0-rc1", "v1.1", undefined]);
    expect(releases).toMatchObject([
      { tag: "v1.0.0-rc1", prerelease: true, parents: [] },
      { tag: "v1.0.0", parents: ["v1.0.0-rc1"] },
      { tag: "v1.1", version: "1.1.0", line: "1.1", date: "2022-02-02T00:00:00Z", parents: ["v1.0.0"] },
    ]);
    expect(report.sources[0]?.ignoredTags).toEqual(["nightly", "plugin@9.0.0"]);
    expect((await ingestAndValidate(repository.path, { tagPattern: "^plugin@" })).releases).toMatchObject([
      { version: "9.0.0" },
    ]);
    await expect(ingestAndValidate(repository.path, { tagPattern: "(" })).rejects.toThrow("tag pattern");
  });

  test("a release branch that is merged back is a parent", async () => {
    const repository = new TestRepository();
    repository.createTags("v1.0.0");
    const patch = repository.createSideBranch(() => {
      repository.mergePullRequest(1, "Hotfix");
      repository.createTags("v1.0.1");
    });
    repository.mergeCommits("Merge the release branch", [patch]);
    repository.createTags("v1.1.0");
    const { releases, getChange } = await ingestAndValidate(repository.path);
    expect(releases.at(-1)?.parents).toEqual(["v1.0.1"]);
    expect(getChange(1).releases).toEqual([{ tag: "v1.0.1", via: null }]);
  });
});
