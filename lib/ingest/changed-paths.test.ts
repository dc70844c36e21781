import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { readDiffCache, writeDiffCache } from "#lib/io/diff-cache.ts";
import { createTestDirectory, ingestAndValidate } from "./testing/fixtures.ts";
import { TestRepository } from "./testing/test-repository.ts";
import { createGitWrapperPath } from "./testing/wrap-git.ts";

afterEach(() => vi.unstubAllEnvs());

function createFixture() {
  const cacheHome = createTestDirectory();
  vi.stubEnv("XDG_CACHE_HOME", cacheHome);
  const repository = new TestRepository();
  const commit = repository.createCommit("One (#1)", { files: { "a.c": "1", "b.c": "1" } });
  const directory = join(cacheHome, "changelog-explorer", "paths");
  return {
    repository,
    commit,
    listCacheFiles: () => readdirSync(directory).map((name) => join(directory, name)),
    readPaths: async (cache = true) =>
      (await ingestAndValidate(repository.path, { cache })).getChange(1).paths,
  };
}

/** Makes git fail to read changed paths. Returns a function that undoes that. */
function breakPathReading(): () => void {
  const { PATH } = process.env;
  vi.stubEnv("PATH", createGitWrapperPath('case "$*" in *--name-only*) exit 128;; esac'));
  return () => vi.stubEnv("PATH", PATH);
}

test("cached paths are reused, unless `cache` is false", async () => {
  const { readPaths } = createFixture();
  await readPaths();
  breakPathReading();
  expect([await readPaths(), await readPaths(false)]).toEqual([["a.c", "b.c"], []]);
});

test("paths that git failed to read are not cached", async () => {
  const { readPaths } = createFixture();
  const restoreGit = breakPathReading();
  expect(await readPaths()).toEqual([]);
  restoreGit();
  expect(await readPaths()).toEqual(["a.c", "b.c"]);
});

test("the cache is not used for a repository with a replaced commit", async () => {
  const { repository, commit, readPaths } = createFixture();
  await readPaths();
  repository.runGit(["reset", "-q", "--hard", "HEAD^"]);
  const replacement = repository.createCommit("One (#1)", { files: { "c.c": "1" } });
  repository.runGit(["reset", "-q", "--hard", commit]);
  repository.runGit(["replace", commit, replacement]);
  expect(await readPaths()).toEqual(["c.c"]);
});

test("the cache file is private, and is rebuilt if it is corrupt", async () => {
  const { repository, readPaths, listCacheFiles } = createFixture();
  await readPaths();
  const file = listCacheFiles()[0]!;
  expect(statSync(file).mode & 0o077).toBe(0);
  writeFileSync(file, readFileSync(file).fill(0, 20, 24));
  expect(await readPaths()).toEqual(["a.c", "b.c"]);
  expect([...readDiffCache(repository.path).values()]).toEqual([["a.c", "b.c"]]);
});

test("the cache has at most 8 files", () => {
  const { listCacheFiles } = createFixture();
  for (let index = 0; index < 10; index++) writeDiffCache(`repository-${index}`, new Map([["key", ["a.c"]]]));
  expect(listCacheFiles()).toHaveLength(8);
});

test("paths are read without a usable cache directory or temporary directory", async () => {
  const { readPaths } = createFixture();
  const regularFile = join(createTestDirectory({ file: "" }), "file");
  for (const name of ["XDG_CACHE_HOME", "TMPDIR"]) vi.stubEnv(name, regularFile);
  expect(await readPaths()).toEqual(["a.c", "b.c"]);
});
