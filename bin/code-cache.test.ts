import { globSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { createTestDirectory } from "#lib/ingest/testing/fixtures.ts";
import { getOrCompile } from "./code-cache.js";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

function createFixture({ sourceAgeMs = 60_000 } = {}) {
  const directory = createTestDirectory({ "source.txt": "old" });
  const sourceFile = join(directory, "source.txt");
  utimesSync(sourceFile, 0, 0);
  vi.stubEnv("XDG_CACHE_HOME", join(directory, "cache"));
  vi.setSystemTime(Date.now() + sourceAgeMs);
  const compile = vi.fn(async () => ({ value: readFileSync(sourceFile, "utf8"), inputPaths: [sourceFile] }));
  const listEntries = () => globSync(join(directory, "cache/**/entry"));
  return { sourceFile, compile, listEntries, load: (name = "test") => getOrCompile(name, compile) };
}

test("an entry is private, and is reused while its sources are unchanged", async () => {
  const { compile, load, listEntries } = createFixture();
  expect([await load(), await load()]).toEqual(["old", "old"]);
  expect(compile).toHaveBeenCalledOnce();
  expect(listEntries().map((file) => statSync(file).mode & 0o077)).toEqual([0]);
});

test("a source with the same size and mtime, as npm writes it, invalidates the entry", async () => {
  const { sourceFile, load } = createFixture();
  await load();
  const { ctimeMs } = statSync(sourceFile);
  while (statSync(sourceFile).ctimeMs === ctimeMs) writeFileSync(sourceFile, "new");
  utimesSync(sourceFile, 0, 0);
  expect(await load()).toBe("new");
});

test("a source that was saved during compilation is not cached", async () => {
  const { load, listEntries } = createFixture({ sourceAgeMs: 0 });
  expect(await load()).toBe("old");
  expect(listEntries()).toEqual([]);
});

test("an entry with any corrupt byte, or a truncated one, is rebuilt", async () => {
  const { compile, load, listEntries } = createFixture();
  await load();
  const [entryFile] = listEntries();
  const bytes = readFileSync(entryFile);
  await fc.assert(
    fc.asyncProperty(fc.nat(bytes.length - 1), fc.boolean(), async (offset, isTruncated) => {
      writeFileSync(
        entryFile,
        isTruncated ? bytes.subarray(0, offset) : bytes.with(offset, bytes[offset] ^ 1),
      );
      compile.mockClear();
      expect([await load(), await load()]).toEqual(["old", "old"]);
      expect(compile).toHaveBeenCalledOnce();
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("an unwritable cache directory does not change the result", async () => {
  const { sourceFile, load } = createFixture();
  vi.stubEnv("XDG_CACHE_HOME", sourceFile);
  expect(await load()).toBe("old");
});

test("the number of entries is bounded", async () => {
  const { load, listEntries } = createFixture();
  for (let index = 0; index < 60; index++) await load(`entry-${index}`);
  expect(listEntries()).toHaveLength(48);
});
