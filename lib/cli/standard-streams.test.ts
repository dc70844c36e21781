import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { createTestDirectory } from "#lib/ingest/testing/fixtures.ts";

const BIN = resolve("bin/changelog-explorer.js");

test.runIf(existsSync("/dev/full")).each(["markdown", "json"])(
  "notes --format %s reports a stdout that cannot be written",
  (format) => {
    const { status, stderr } = spawnSync(process.execPath, [BIN, "notes", "--format", format], {
      stdio: ["ignore", openSync("/dev/full", "w"), "pipe"],
      encoding: "utf8",
    });
    expect(stderr).toContain("Error: Cannot write to stdout: ENOSPC");
    expect(status).toBe(1);
  },
);

test.skipIf(process.platform === "win32")("notes reports a file that takes only part of the output", () => {
  const { status, stderr } = spawnSync(
    "sh",
    ["-c", 'ulimit -f 1; exec "$0" "$1" notes', process.execPath, BIN],
    {
      stdio: ["ignore", openSync(join(createTestDirectory(), "notes.md"), "w"), "pipe"],
      env: { ...process.env, XDG_CACHE_HOME: createTestDirectory() },
      encoding: "utf8",
    },
  );
  expect(stderr).toContain("Error: Cannot write to stdout: EFBIG");
  expect(status).toBe(1);
});

test("notes succeeds when the consumer closes stdout early", async () => {
  const child = spawn(process.execPath, [BIN, "notes"]);
  child.stdout.destroy();
  expect(await once(child, "close")).toEqual([0, null]);
});

test.each([
  ["ingest", "changes.json"],
  ["build", "index.html"],
])("%s finishes when stderr is closed", async (command, expectedFile) => {
  const outputDirectory = join(createTestDirectory(), "output");
  const child = spawn(process.execPath, [BIN, command, "--out", outputDirectory]);
  child.stderr.destroy();
  expect(await once(child, "close")).toEqual([0, null]);
  expect(existsSync(join(outputDirectory, expectedFile))).toBe(true);
});
