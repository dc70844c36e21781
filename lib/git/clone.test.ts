import { execFile, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, readdirSync, rmSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import express from "express";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { createTestDirectory, ingestAndValidate } from "#lib/ingest/testing/fixtures.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";
import { parseSourceUrl } from "#lib/model/source-url.ts";

const BIN = resolve("bin/changelog-explorer.js");
const PASSWORD = "s3cret marker";
let homeDirectory: string;

beforeEach(() => {
  homeDirectory = createTestDirectory({ config: "" });
  vi.stubEnv("XDG_CACHE_HOME", homeDirectory);
  vi.stubEnv("GIT_CONFIG_GLOBAL", join(homeDirectory, "config"));
  vi.stubEnv("GIT_TERMINAL_PROMPT", "0");
  vi.stubEnv("no_proxy", "127.0.0.1");
});
afterEach(() => void vi.unstubAllEnvs());

function createOrigin() {
  const origin = new TestRepository();
  origin.mergePullRequest(1, "Add a cart");
  origin.createTags("v1.0.0");
  return { origin, url: pathToFileURL(origin.path).href };
}

/** Serves git's static HTTP protocol on loopback, behind basic authentication. */
async function serveRepository(origin: TestRepository): Promise<string> {
  origin.runGit(["update-server-info"]);
  const expectedHeader = `Basic ${btoa(`ada:${PASSWORD}`)}`;
  const server = express()
    .use(({ headers: { authorization = "" } }, response, next) => {
      if (authorization === expectedHeader) return next();
      response
        .status(401)
        .set("WWW-Authenticate", "Basic")
        .type("text")
        .send(`Denied: ${atob(authorization.slice(6))}`);
    })
    .use("/shop.git", express.static(join(origin.path, ".git"), { dotfiles: "allow" }))
    .listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return `127.0.0.1:${(server.address() as AddressInfo).port}/shop.git`;
}

test("a later run fetches new commits, deleted tags and a new default branch", async () => {
  const { origin, url } = createOrigin();
  const expected = await ingestAndValidate(origin.path);
  expect((await ingestAndValidate(url)).changes).toEqual(expected.changes);
  origin.runGit(["tag", "-d", "v1.0.0"]);
  origin.runGit(["branch", "-m", "production"]);
  origin.mergePullRequest(2, "Wrap gifts");
  origin.createTags("v1.1.0");
  const { ids, releases, project } = await ingestAndValidate(url);
  expect([ids, releases.map(({ tag }) => tag), project.branch.name]).toEqual([
    ["1", "2"],
    ["v1.1.0"],
    "production",
  ]);
  expect(project.title).toBe(expected.project.title);
});

test("a failed fetch is an error, although a clone is cached", async () => {
  const { origin, url } = createOrigin();
  await ingestAndValidate(url);
  rmSync(join(origin.path, ".git"), { recursive: true });
  await expect(ingestAndValidate(url)).rejects.toThrow(`${url}: git fetch failed`);
});

test("concurrent processes share one clone", async () => {
  const { origin, url } = createOrigin();
  const runNotes = () => promisify(execFile)(process.execPath, [BIN, "notes", url, "--from", "v1.0.0"]);
  for (const number of [2, 3]) {
    origin.mergePullRequest(number, `Feature ${number}`);
    const results = await Promise.all([runNotes(), runNotes(), runNotes()]);
    expect(results.map(({ stdout }) => stdout)).toEqual(
      Array(3).fill(expect.stringContaining(`Feature ${number}`)),
    );
    expect(results.filter(({ stderr }) => stderr.includes("Cloning"))).toHaveLength(number === 2 ? 1 : 0);
  }
}, 180_000);

test("without the cache, no clone remains", async () => {
  const temporaryDirectory = createTestDirectory();
  const { url } = createOrigin();
  vi.stubEnv("TMPDIR", temporaryDirectory);
  expect((await ingestAndValidate(url, { cache: false })).ids).toEqual(["1"]);
  expect([readdirSync(temporaryDirectory), readdirSync(homeDirectory)]).toEqual([[], ["config"]]);
});

test("credentials are used, and are neither printed nor stored", async () => {
  const address = await serveRepository(createOrigin().origin);
  spawnSync("git", [
    "config",
    "--global",
    "credential.helper",
    `store --file ${join(homeDirectory, "stored")}`,
  ]);
  const runIngest = (password: string) =>
    promisify(execFile)(process.execPath, [
      BIN,
      "ingest",
      `http://ada:${encodeURIComponent(password)}@${address}`,
      "--out",
      join(homeDirectory, "records"),
    ]).catch((error) => error);
  const results = [
    await runIngest(PASSWORD),
    await runIngest(PASSWORD),
    await runIngest(`other ${PASSWORD}`),
  ];
  expect(results.map(({ stderr }) => /Kept 2 changes|Authentication failed/.exec(stderr)?.[0])).toEqual([
    "Kept 2 changes",
    "Kept 2 changes",
    "Authentication failed",
  ]);
  const files = readdirSync(homeDirectory, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const contents = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), "latin1"));
  expect(
    [...contents, ...results.map(({ stderr }) => stderr)].filter((text) => text.includes("s3cret")),
  ).toEqual([]);
}, 180_000);

test.each([
  "https://ada:s3cret#x@example.invalid/a/b",
  "https://ada:s3cret/x@example.invalid/a/b",
  "https://s3cret/x@example.invalid/a/b",
  "https://example.invalid/a/b?token=s3cret",
  "https://ada:s3cret%0Ahost=x@example.invalid/a/b",
  "ssh://-oProxyCommand=s3cret/a/b",
  "ssh://-s3cret@example.invalid/a/b",
])("%s is rejected without being quoted", (source) => {
  expect(() => parseSourceUrl(source)).toThrow(/^A source URL (?!.*s3cret)/);
});

test.each([
  ["git@example.invalid:acme/shop.git", "git@example.invalid:acme/shop.git", null],
  ["ssh://git:s3cret@example.invalid/shop", "ssh://git@example.invalid/shop", null],
  [
    "https://to+k&en%@example.invalid/shop/",
    "https://example.invalid/shop",
    { username: "to+k&en%", password: "" },
  ],
])("%s is the URL %s", (source, url, credentials) => {
  expect(parseSourceUrl(source)).toMatchObject({ url, credentials });
});

test.each(["ext::touch %s", "--upload-pack=touch %s", "file:///absent/$(touch %s)"])(
  "%s runs no command",
  async (template) => {
    const markerFile = join(homeDirectory, "marker");
    await expect(ingestAndValidate(template.replace("%s", markerFile))).rejects.toThrow(
      /no such file|git clone failed/,
    );
    expect(existsSync(markerFile)).toBe(false);
  },
);
