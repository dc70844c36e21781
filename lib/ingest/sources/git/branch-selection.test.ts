import { execFileSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { getInclusionTags, createRangePredicate, getReleaseGraph } from "#lib/model/releases/range.ts";
import {
  ingestAndValidate,
  createTestDirectory,
  type TestIngestResult,
} from "#lib/ingest/testing/fixtures.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";

function getUnreleasedSince(history: TestIngestResult, from: string): string[] {
  const isInRange = createRangePredicate(getReleaseGraph(history), from, "unreleased");
  return history.changes.filter((change) => isInRange(getInclusionTags(change))).map(({ id }) => id);
}

test("unreleased is what the tip of one branch has", async () => {
  const repository = new TestRepository();
  repository.createTags("v1.0.0");
  repository.checkoutBranch("release-1.0", "v1.0.0");
  repository.mergePullRequest(1, "Patch");
  repository.createTags("v1.0.1");
  repository.mergePullRequest(2, "Next patch");
  repository.checkoutBranch("main");
  repository.mergePullRequest(3, "Feature");
  repository.createTags("v1.1.0");
  repository.mergePullRequest(4, "Next feature");
  expect(getUnreleasedSince(await ingestAndValidate(repository.path), "v1.1.0")).toEqual(["4"]);
  expect(
    getUnreleasedSince(await ingestAndValidate(repository.path, { branch: "release-1.0" }), "v1.0.1"),
  ).toEqual(["2"]);
});

test("a checked-out develop is read, and nothing on main is lost", async () => {
  const repository = new TestRepository();
  repository.runGit(["branch", "develop"]);
  repository.mergePullRequest(1, "On main");
  repository.checkoutBranch("develop");
  repository.mergePullRequest(2, "On develop");
  const { ids, project } = await ingestAndValidate(repository.path);
  expect([ids, project.branch.name]).toEqual([["1", "2"], "develop"]);
});

test("of a local branch and its remote, the one that is ahead is read", async () => {
  const repository = new TestRepository();
  repository.runGit([
    "update-ref",
    "refs/remotes/origin/main",
    repository.createSideBranch(() => repository.mergePullRequest(1, "Fetched")),
  ]);
  expect((await ingestAndValidate(repository.path)).ids).toEqual(["1"]);
  repository.runGit(["merge", "--ff-only", "origin/main"]);
  repository.mergePullRequest(2, "Not pushed");
  expect((await ingestAndValidate(repository.path)).ids).toEqual(["1", "2"]);
});

function createUnmarkedCherryPicks(): TestRepository {
  const repository = new TestRepository();
  repository.createTags("v1.0.0");
  for (const file of ["a", "b"]) repository.createCommit(`Fix ${file}`, { files: { [file]: `${file}\n` } });
  repository.createCommit("Move on", { files: { a: "later", b: "later" } });
  repository.createSideBranch(() => {
    repository.runGit(["reset", "-q", "--hard", "v1.0.0"]);
    for (const file of ["a", "b"])
      repository.createCommit(`Patch ${file}`, { files: { [file]: `${file}\n` } });
    repository.createTags("v1.0.1");
  });
  return repository;
}

test.each(["blob:none", "tree:0"])(
  "a clone made with --filter=%s is read, and fetches nothing",
  async (filter) => {
    const repository = createUnmarkedCherryPicks();
    repository.runGit(["config", "uploadpack.allowFilter", "true"]);
    const clone = createTestDirectory();
    repository.runGit(["clone", "-q", "--bare", `--filter=${filter}`, `file://${repository.path}`, clone]);
    const listPacks = () => readdirSync(join(clone, "objects/pack"));
    const before = listPacks();
    const { changes, report } = await ingestAndValidate(clone, { repo: "acme/tool" });
    expect(changes).toHaveLength(5);
    expect(report.warnings.join()).toContain("--filter");
    expect(listPacks()).toEqual(before);
  },
);

test("a missing blob affects only the patch ids of its own commits", async () => {
  const repository = createUnmarkedCherryPicks();
  const blob = repository.runGit(["rev-parse", "v1.0.1:a"]);
  rmSync(join(repository.path, ".git/objects", blob.slice(0, 2), blob.slice(2)));
  const { getChange } = await ingestAndValidate(repository.path);
  expect([getChange("Patch a").backportOf, getChange("Patch b").backportOf]).toEqual([
    [],
    [getChange("Fix b").id],
  ]);
});

test("a commit whose bytes are not UTF-8 is read, and counted in the report", async () => {
  const repository = new TestRepository();
  const [tree, parent] = repository.runGit(["rev-parse", "HEAD^{tree}", "HEAD"]).split("\n");
  const identity = "A <a@example.com> 1600000000 +0000";
  const input = Buffer.from(
    `tree ${tree}\nparent ${parent}\nauthor ${identity}\ncommitter ${identity}\n\nCafé (#1)\n`,
    "latin1",
  );
  const hash = execFileSync("git", ["-C", repository.path, "hash-object", "-w", "-t", "commit", "--stdin"], {
    input,
  });
  repository.runGit(["update-ref", "HEAD", hash.toString().trim()]);
  const { ids, report } = await ingestAndValidate(repository.path, { repo: "acme/shop" });
  expect(ids).toEqual(["1"]);
  expect(report.warnings).toEqual([]);
  expect(report.sources[0].setAside).toMatchObject([
    { reason: expect.stringContaining("not UTF-8"), count: 1 },
  ]);
});
