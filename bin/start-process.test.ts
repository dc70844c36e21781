import { execFileSync } from "node:child_process";
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createTestDirectory } from "#lib/ingest/testing/fixtures.ts";

/** Sources that were saved in the last seconds are not cached, so the clock is advanced. */
const ADVANCE_CLOCK = "data:text/javascript,const{now}=Date;Date.now=()=>now()+60000";

test("a command runs when its bundle or V8's compile cache is corrupt", () => {
  const cacheDirectory = createTestDirectory();
  const printHelp = () =>
    execFileSync(process.execPath, ["--import", ADVANCE_CLOCK, "bin/changelog-explorer.js", "--help"], {
      env: { ...process.env, XDG_CACHE_HOME: cacheDirectory },
      encoding: "utf8",
    });
  const expectedHelp = printHelp();
  expect(expectedHelp).toContain("Usage: changelog-explorer");
  expect(printHelp()).toBe(expectedHelp);

  for (const pattern of ["*/code/*/v*/*", "*/code/*/entry"]) {
    const files = globSync(join(cacheDirectory, pattern));
    expect(files).not.toEqual([]);
    for (const file of files) {
      const bytes = readFileSync(file);
      writeFileSync(file, bytes.fill(0xff, (bytes.length / 2) >>> 0));
    }
    expect(printHelp()).toBe(expectedHelp);
  }
});

test("the first argument that names a command selects the bundle", () => {
  const env = { ...process.env, XDG_CACHE_HOME: createTestDirectory() };
  const args = ["bin/changelog-explorer.js", "notes", "--title", "build"];
  expect(execFileSync(process.execPath, args, { env, encoding: "utf8", stdio: "pipe" })).toMatch(
    /^# build: /,
  );
});
