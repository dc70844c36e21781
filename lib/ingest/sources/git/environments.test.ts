import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { createTestDirectory, ingestAndValidate } from "#lib/ingest/testing/fixtures.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";

afterEach(() => void vi.unstubAllEnvs());

const createExport = (json: unknown) =>
  join(createTestDirectory({ "pulls.json": JSON.stringify(json) }), "pulls.json");

/** As actions/checkout leaves a repository: every remote branch, one local branch and no origin/HEAD. */
function createCiCheckout(branch: string): TestRepository {
  const repository = new TestRepository();
  repository.runGit(["branch", "-m", branch]);
  repository.runGit(["update-ref", "refs/remotes/origin/master", "HEAD"]);
  repository.mergePullRequest(1, "Add a cart");
  repository.runGit(["update-ref", `refs/remotes/origin/${branch}`, "HEAD"]);
  return repository;
}

test.each(["main", "production", "v2", "3.x"])(
  "a CI checkout of %s is read, although a stale master exists",
  async (branch) => {
    const { ids, project } = await ingestAndValidate(createCiCheckout(branch).path);
    expect([project.branch.name, ids]).toEqual([branch, ["1"]]);
  },
);

test("a feature branch beside a local main is not read", async () => {
  const repository = new TestRepository();
  repository.mergePullRequest(1, "Add a cart");
  repository.checkoutBranch("experiment", "main");
  repository.mergePullRequest(2, "Try gifts");
  expect((await ingestAndValidate(repository.path)).ids).toEqual(["1"]);
});

test("an empty export is valid beside a repository, and an error alone", async () => {
  const emptyExport = createExport([]);
  expect((await ingestAndValidate([createCiCheckout("main").path, emptyExport])).ids).toEqual(["1"]);
  await expect(ingestAndValidate(emptyExport)).rejects.toThrow("pulls.json: no merged pull requests");
});

test("a REST export without merge_commit_sha joins merged, squashed and rebased pull requests", async () => {
  const repository = new TestRepository();
  repository.mergePullRequest(1, "Add a cart");
  repository.createCommit("Wrap gifts (#2)");
  const rebased = repository.createCommit("Round totals", { date: "2020-02-01T10:00:00Z" });
  repository.createCommit("Pushed directly", { date: "2020-02-01T11:00:00Z" });
  const pulls = ["2020-01-01T00:00:00Z", "2020-01-02T00:00:00Z", "2020-02-01T10:00:01Z"].map(
    (time, index) => ({
      number: index + 1,
      title: `Title ${index + 1}`,
      merged_at: time,
      html_url: `https://github.com/acme/tool/pull/${index + 1}`,
    }),
  );
  const { changes, getChange } = await ingestAndValidate([repository.path, createExport(pulls)]);
  expect(changes.map(({ title }) => title)).toEqual(["Title 1", "Title 2", "Title 3", "Pushed directly"]);
  expect(getChange(3).commit).toBe(rebased);
});

test("a bare repository is read with safe.bareRepository=explicit", async () => {
  const clone = createTestDirectory();
  createCiCheckout("main").runGit(["clone", "-q", "--bare", ".", clone]);
  const directory = createTestDirectory({ config: "[safe]\nbareRepository = explicit\n" });
  vi.stubEnv("GIT_CONFIG_GLOBAL", join(directory, "config"));
  expect((await ingestAndValidate(clone)).ids).toEqual(["1"]);
});

test("in a SHA-256 repository, full hashes link reverts and changelog entries", async () => {
  vi.stubEnv("GIT_DEFAULT_HASH", "sha256");
  const repository = new TestRepository();
  const [cart, gifts] = ["cart", "gifts"].map((name) =>
    repository.createCommit(`Add ${name}`, { files: { [name]: name } }),
  );
  repository.createCommit(`Undo that\n\nThis reverts commit ${gifts}.`, { files: { gifts: "" } });
  repository.createCommit("Release", {
    files: { "CHANGELOG.md": `## 1.0.0\n\n- Shoppers can save things (${cart})\n` },
  });
  repository.createTags("v1.0.0");
  const { getChange } = await ingestAndValidate(repository.path, { repo: "acme/tool" });
  expect(cart).toHaveLength(64);
  expect(getChange("Add gifts").revertedBy).toEqual([getChange("Undo that").id]);
});
