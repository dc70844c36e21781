import { spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { createTestDirectory } from "#lib/ingest/testing/fixtures.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";
import { createGitWrapperPath } from "#lib/ingest/testing/wrap-git.ts";
import { readBlobs } from "./files.ts";
import { withProcessPool } from "./process-pool.ts";
import { readGitFields, readGitLines } from "./run-git.ts";

afterEach(() => vi.unstubAllEnvs());

const FILES = { "empty.txt": "", "large.txt": "end- missing\n".repeat(50_000), "small.txt": "no line end" };
const DIFF_TREE = ["diff-tree", "--stdin", "-r", "-p"];

function createFixture() {
  const repository = new TestRepository();
  const hashes = Object.entries(FILES).map(([path, text]) =>
    repository.createCommit(`Add ${path}`, { files: { [path]: text } }),
  );
  const log = join(createTestDirectory({ "pids.txt": "" }), "pids.txt");
  vi.stubEnv("PATH", createGitWrapperPath(`echo $$ >> "${log}"`));
  const listProcessIds = () => readFileSync(log, "utf8").match(/\d+/g)!.map(Number);
  const readText = async (path: string) =>
    (await readBlobs(repository.path, [`HEAD:${path}`]))[0]?.toString();
  const readPatch = (hash: string) => readGitLines(repository.path, DIFF_TREE, `${hash}\n`);
  return { repository, hashes, listProcessIds, readText, readPatch };
}

test("one process for each command answers consecutive requests as new ones would, and exits with the pool", async () => {
  const { hashes, listProcessIds, readText, readPatch } = createFixture();
  const patches = await Promise.all(hashes.map(readPatch));
  await withProcessPool(async () => {
    for (const [index, [path, text]] of Object.entries(FILES).entries()) {
      expect([await readText(path), await readText("absent.txt")]).toEqual([text, undefined]);
      expect(await readPatch(hashes[index]!)).toEqual(patches[index]);
    }
  });
  expect(listProcessIds()).toHaveLength(hashes.length + 2);
  for (const id of listProcessIds())
    await vi.waitFor(() => expect(() => process.kill(id, 0)).toThrow(), 10_000);
});

test("a process exits with the pool while this thread is busy, and right after a long request", async () => {
  const { repository, listProcessIds, readText } = createFixture();
  // A process that has exited stays a zombie until the event loop runs.
  const isRunning = (id: number) =>
    /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", String(id)], { encoding: "utf8" }).stdout);
  const blockUntilExit = (id: number) => {
    for (let attempt = 0; attempt < 1000 && isRunning(id); attempt++);
    expect(isRunning(id)).toBe(false);
  };
  await withProcessPool(async () => {
    await readBlobs(repository.path, Array(2000).fill("HEAD:empty.txt"));
    blockUntilExit(listProcessIds()[0]!);
    await readText("small.txt");
    expect(isRunning(listProcessIds()[1]!)).toBe(true);
  });
  blockUntilExit(listProcessIds()[1]!);
});

test("concurrent requests get their own responses", async () => {
  const { readText } = createFixture();
  const texts = await withProcessPool(() => Promise.all(Object.keys(FILES).map(readText)));
  expect(texts).toEqual(Object.values(FILES));
});

test("a request that failed or was abandoned leaves nothing in the next response", async () => {
  const { repository, hashes, readPatch } = createFixture();
  const expected = await readPatch(hashes[0]!);
  const blob = repository.runGit(["rev-parse", "HEAD:small.txt"]);
  for (const path of ["small.txt", join(".git/objects", blob.slice(0, 2), blob.slice(2))])
    rmSync(join(repository.path, path));
  await withProcessPool(async () => {
    await expect(readPatch(hashes[2]!)).rejects.toThrow(/git diff-tree failed: unable to read/);
    expect(await readPatch(hashes[0]!)).toEqual(expected);

    const args = ["cat-file", "--batch=%(rest)"];
    repository.createCommit("Add NULs", { files: { "nul.bin": "a\0".repeat(500_000) } });
    const abandoned = readGitFields(repository.path, args, "HEAD:nul.bin\n", () => {
      throw new RangeError("Limit exceeded");
    });
    await expect(abandoned).rejects.toThrow(RangeError);
    expect(await readGitLines(repository.path, args, "HEAD:empty.txt next\n")).toEqual(["next"]);
  });
});
