import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, readdirSync, symlinkSync } from "node:fs";
import { get } from "node:http";
import { devNull } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createTestDirectory } from "#lib/ingest/testing/fixtures.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";
import { MARKER_FILE } from "#lib/export/output-directory.ts";

const BIN = resolve("bin/changelog-explorer.js");
const runCli = (cwd: string, ...args: string[]) =>
  spawnSync(process.execPath, [BIN, ...args], { cwd, encoding: "utf8" });
function spawnCli(cwd: string, ...args: string[]) {
  const child = spawn(process.execPath, [BIN, ...args], { cwd });
  onTestFinished(() => void child.kill());
  return child;
}

test.each(["ingest", "build", "serve", "notes"])("%s --help has an example", (command) => {
  expect(runCli(".", command, "--help").stdout).toContain(`Example:\n  changelog-explorer ${command} `);
});

test("ingest writes the same bytes each time, and nothing to stdout", () => {
  const directory = createTestDirectory();
  const contents = ["a", "b"].map((out) => {
    expect(runCli(directory, "ingest", "--out", out)).toMatchObject({
      status: 0,
      stdout: "",
      stderr: expect.stringContaining("Kept 129 changes"),
    });
    return readdirSync(join(directory, out)).map((name) => readFileSync(join(directory, out, name), "utf8"));
  });
  expect(contents[1]).toEqual(contents[0]);
});

test.each(["missing", "empty.txt", "binary.txt", "broken.json", "directory", "unborn"])(
  "the source %s gets one line, a failure and no site",
  (source) => {
    const directory = createTestDirectory({
      "empty.txt": "",
      "binary.txt": Buffer.from([0, 1, 2, 255]),
      "broken.json": '[{"number": 1',
      "directory/a.txt": "Hello",
    });
    execFileSync("git", ["init", "-q", join(directory, "unborn")]);
    const { status, stderr } = runCli(directory, "build", source, "--out", "site");
    expect(status).toBe(1);
    expect(stderr.split("\n").filter((line) => line && !line.endsWith("…"))).toEqual([
      expect.stringMatching(new RegExp(`^Error: .*${source}`)),
    ]);
    expect(existsSync(join(directory, "site"))).toBe(false);
  },
);

test("an interrupted build leaves the previous site, and nothing else", async () => {
  const directory = createTestDirectory({
    "site/index.html": "previous",
    [`site/${MARKER_FILE}`]: '{"holds":"site","entries":["index.html"]}',
  });
  const build = spawnCli(directory, "build", "--out", "site");
  build.stderr.on("data", (chunk) => String(chunk).includes("Exporting") && build.kill("SIGINT"));
  expect(await once(build, "close")).toEqual([null, "SIGINT"]);
  expect(readdirSync(directory, { recursive: true }).sort()).toEqual([
    "site",
    `site/${MARKER_FILE}`,
    "site/index.html",
  ]);
  expect(readFileSync(join(directory, "site/index.html"), "utf8")).toBe("previous");
});

test("a build ignores the project around it, and to special characters in its path", () => {
  const name = "node_modules/my [pro]ject é #1";
  const settings = {
    "tsconfig.json": "{broken",
    ".babelrc": '{"presets":["absent"]}',
    "postcss.config.js": "throw 1",
  };
  const directory = join(
    createTestDirectory(
      Object.fromEntries(Object.entries(settings).map(([file, text]) => [join(name, file), text])),
    ),
    name,
  );
  expect(runCli(directory, "build", "--out", "site")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("Built site"),
  });
  expect(readdirSync(directory).sort()).toEqual([...Object.keys(settings), "site"].sort());
}, 180_000);

test("a repository with dubious ownership gives a one-line error with git's advice", () => {
  const { path } = new TestRepository();
  const env = {
    ...process.env,
    GIT_TEST_ASSUME_DIFFERENT_OWNER: "1",
    GIT_CONFIG_GLOBAL: devNull,
    GIT_CONFIG_NOSYSTEM: "1",
  };
  const { stderr } = spawnSync(process.execPath, [BIN, "notes", path], { env, encoding: "utf8" });
  expect(stderr).toMatch(/^Error: .*dubious ownership.*git config --global --add safe\.directory .*\n$/m);
});

test("serve acts as a static host, and gives nothing from outside its directory", async () => {
  const directory = createTestDirectory({
    "secret.txt": "secret",
    "site/index.html": "home",
    "site/404.html": "lost",
    "site/pr/1/index.html": "one",
  });
  symlinkSync(join(directory, "secret.txt"), join(directory, "site/link.txt"));
  symlinkSync(directory, join(directory, "site/up"));
  const [address] = await once(
    spawnCli(directory, "serve", "site", "--port", "0", "--base-path", "/log").stdout,
    "data",
  );
  const { hostname, port } = new URL(String(address));
  // Not fetch, which would normalise the paths before sending them.
  const sendRequest = async (path: string) => {
    const [response] = await once(get({ hostname, port, path }), "response");
    return `${response.statusCode} ${response.headers.location ?? (await response.toArray()).join("")}`;
  };
  expect(hostname).toBe("127.0.0.1");
  expect(await Promise.all(["/", "/log/pr/1", "/log/pr/1/", "/log/pr/2/"].map(sendRequest))).toEqual([
    "302 /log/",
    "301 /log/pr/1/",
    "200 one",
    "404 lost",
  ]);
  for (const path of [
    "../secret.txt",
    "%2e%2e/secret.txt",
    "..%2fsecret.txt",
    "link.txt",
    "up/secret.txt",
    "%00",
    "%zz",
  ]) {
    expect(await sendRequest(`/log/${path}`)).toMatch(/^4\d\d (?!.*secret)/);
  }
});
