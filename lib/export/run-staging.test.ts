import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { open } from "node:fs/promises";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createTestDirectory } from "#lib/ingest/testing/fixtures.ts";

test.skipIf(process.platform === "win32")(
  "Ctrl-C ends a build that is blocked in synchronous work, and removes its temporary directories",
  async () => {
    const [directory, tempDirectory] = [createTestDirectory(), createTestDirectory()];
    // Reading a pipe that nobody writes to blocks for ever, as an endless loop would.
    execFileSync("mkfifo", [join(directory, "taxonomy.yaml")]);
    const args = [
      resolve("bin/changelog-explorer.js"),
      "build",
      "--out",
      "site",
      "--taxonomy",
      "taxonomy.yaml",
    ];
    const build = spawn(process.execPath, args, {
      cwd: directory,
      env: { ...process.env, TMPDIR: tempDirectory },
    });
    onTestFinished(() => void build.kill());
    const pipe = await open(join(directory, "taxonomy.yaml"), "w"); // Opens once the build is reading.
    onTestFinished(() => pipe.close());

    build.kill("SIGINT");
    expect(await once(build, "close")).toEqual([null, "SIGINT"]);
    expect(readdirSync(directory)).toEqual(["taxonomy.yaml"]);
    expect(readdirSync(tempDirectory).filter((name) => name.startsWith("changelog-explorer"))).toEqual([]);
  },
);
