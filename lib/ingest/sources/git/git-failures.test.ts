import { rmSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { ingestAndValidate, writeFiles, type FileContents } from "#lib/ingest/testing/fixtures.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";
import { createGitWrapperPath } from "#lib/ingest/testing/wrap-git.ts";

afterEach(() => vi.unstubAllEnvs());

/** One fix is known as a backport only by its patch, and one entry's change only by the edit that wrote it. */
function createPatchIdFixture(extra: FileContents = {}) {
  const repository = new TestRepository();
  repository.runGit(["remote", "add", "origin", "https://github.com/acme/tool"]);
  const [first, older] = ["## 1.0.0\n\n- First release.\n", "one\n\n\n\n\n\n\nlast\n"];
  repository.createCommit("Begin", { files: { "CHANGELOG.md": first, "watch.go": older } });
  repository.createTags("v1.0.0");
  repository.checkoutBranch("release-1.0", "v1.0.0");
  repository.createCommit("Other words", { files: { "watch.go": `${older}closed\n` } });
  repository.createTags("v1.0.1");
  repository.checkoutBranch("main");
  repository.mergePullRequest(1, "Reword", { files: { "watch.go": older.replace("one", "two") } });
  repository.mergePullRequest(2, "Close the watch", {
    files: { "watch.go": `${older.replace("one", "two")}closed\n` },
  });
  const entry = "## 1.1.0\n\n- A kettle no longer boils dry when left alone.\n\n";
  repository.mergePullRequest(3, "Add a kettle guard", {
    files: {
      "CHANGELOG.md": entry + first,
      ...extra,
      "kettle.go": "guard\n",
    },
  });
  repository.createTags("v1.1.0");
  return repository;
}

test.each([".gitattributes", ".git/info/attributes"])("%s cannot hide a patch", async (file) => {
  const repository = createPatchIdFixture({
    "CHANGELOG.gif": `${"- A line of a picture\n".repeat(9)}\0\n\0`,
  });
  const plain = await ingestAndValidate(repository.path);
  expect(plain.getChange(2).backports).toHaveLength(1);
  expect(plain.getChange(3).note.text).toContain("boils dry");
  writeFiles(repository.path, { [file]: "* -diff\n" });
  expect((await ingestAndValidate(repository.path)).changes).toEqual(plain.changes);
});

test("patches that git printed before it failed on a missing blob are used", async () => {
  const repository = createPatchIdFixture();
  const changelog = repository.runGit(["show", "HEAD:CHANGELOG.md"]);
  const entry = "## 1.2.0\n\n- The spout keeps from dripping after a pour.\n\n";
  repository.mergePullRequest(4, "Reshape that spout", {
    files: { "CHANGELOG.md": `${entry}${changelog}\n`, "spout.go": "x\n" },
  });
  repository.createTags("v1.2.0");
  const blob = repository.runGit(["rev-parse", "v1.0.0:CHANGELOG.md"]);
  rmSync(join(repository.path, ".git/objects", blob.slice(0, 2), blob.slice(2)));
  const { getChange } = await ingestAndValidate(repository.path);
  expect([getChange(4).note.text, getChange(3).note.text]).toEqual([
    expect.stringContaining("dripping"),
    null,
  ]);
});

test.each(["ls-tree", "--batch", "--name-only", "--raw", "--format=%x00%H", "-U0", "--get-regexp"])(
  "a git that is killed during %s fails the run, and is not treated as a partial clone",
  async (argument) => {
    const repository = createPatchIdFixture();
    vi.stubEnv("PATH", createGitWrapperPath(`case " $* " in *" ${argument} "*) kill -KILL $$;; esac`));
    await expect(ingestAndValidate(repository.path)).rejects.toThrow(/git \S+ was stopped by SIGKILL/);
  },
);
