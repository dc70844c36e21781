import { hash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import type { RequestHandler } from "express";
import * as fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { type GuideOptions, buildGuide, ingest } from "#lib/index.ts";
import { createTestDirectory, formatNoteBlock } from "#lib/ingest/testing/fixtures.ts";
import { RandomHistoryWriter } from "#lib/ingest/testing/random-history.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";
import { silentLogger } from "#lib/model/logger.ts";
import { parseSourceUrl } from "#lib/model/source-url.ts";
import { makeChange, makeHistory, makeInclusions, makeRelease } from "#lib/model/testing/records.ts";
import { loadGuide } from "./load-guide.ts";
import { openSite } from "./read-site.ts";
import { createShards, selectShards } from "./shards.ts";
import { serveSite } from "./testing/site-server.ts";

beforeEach(() => {
  vi.stubEnv("XDG_CACHE_HOME", createTestDirectory());
  vi.stubEnv("no_proxy", "127.0.0.1");
});
afterEach(() => void vi.unstubAllEnvs());

const loadFromUrl = async (url: string, options: GuideOptions = {}) =>
  (await loadGuide({ sources: [url] }, options, silentLogger)).guide;

/** `releaseCount` consecutive releases of 100 changes each. */
function createLongHistory(releaseCount: number) {
  const tags = Array.from({ length: releaseCount }, (_, index) => `v1.${index}.0`);
  const changes = tags.flatMap((tag, tagIndex) =>
    Array.from({ length: 100 }, (_, index) =>
      makeChange(tagIndex * 100 + index + 1, `Feature ${tag} ${index}`, { releases: makeInclusions(tag) }),
    ),
  );
  return makeHistory(
    changes,
    tags.map((tag, index) => ({ ...makeRelease(tag), parents: tags.slice(0, index).slice(-1) })),
  );
}

test.each([1, 2, 4])("history %i: the selected shards give the same guide as all records", async (seed) => {
  const choices = await fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 1000 });
  const { path, tags } = new RandomHistoryWriter((limit) => choices.pop()! % limit).writeHistory(50);
  const records = await ingest({ sources: [path], repo: "acme/tool" });
  const shards = createShards(records, 1);
  expect(shards.flatMap(({ indexes }) => indexes).sort((a, b) => a - b)).toEqual([...records.changes.keys()]);
  const selectedCounts: number[] = [];
  for (const from of tags)
    for (const to of [...tags, "unreleased"]) {
      const indexes = new Set(selectShards(shards, records, { from, to }).flatMap((shard) => shard.indexes));
      const partial = { ...records, changes: records.changes.filter((_, index) => indexes.has(index)) };
      const [actual, expected] = [
        await buildGuide(partial, { from, to, all: true }),
        await buildGuide(records, { from, to, all: true }),
      ];
      expect(actual.toMarkdown(), `${from} to ${to}`).toBe(expected.toMarkdown());
      if (expected.changes.length > 0) selectedCounts.push(indexes.size);
    }
  expect(Math.min(...selectedCounts)).toBeLessThan(records.changes.length / 2);
});

test("a site gives the guide of its records, and publishes no hidden text, local path or report", async () => {
  const repository = new TestRepository();
  repository.createCommit("Add flags", {
    files: { "main.go": 'flag.Int("max-carts", 1, "")\nflag.Int("gift-limit", 1, "")\n' },
  });
  repository.createTags("v1.0.0");
  repository.mergePullRequest(2, `Carts\n\n${formatNoteBlock("`--max-carts` counts saved carts.")}`, {
    files: { "main.go": 'flag.Int("max-carts", 2, "")\n' },
  });
  repository.mergePullRequest(3, "Add the MARKER valve");
  repository.createCommit("Release", {
    files: {
      "CHANGELOG.md": "## 1.1.0\n\nCheck `--max-carts` before you upgrade.\n\n- The MARKER valve (#3)\n",
    },
  });
  repository.createTags("v1.1.0");
  const overrides = join(
    createTestDirectory({ "overrides.yaml": "version: 1\nchanges: { 3: { hidden: true } }" }),
    "overrides.yaml",
  );
  const records = await ingest({ sources: [repository.path], repo: "acme/shop", overrides });
  const { url, directory } = await serveSite(records);

  const uses = [{ file: "run.sh", text: "shop --max-carts=3 --gift-limit=2" }];
  for (const options of [
    {},
    { to: "latest" },
    { to: "v1.1.0", uses },
    { to: "v1.1.0", query: "crats", group: "release" as const },
  ]) {
    const [actual, expected] = [await loadFromUrl(url, options), await buildGuide(records, options)];
    expect([actual.toMarkdown(), actual.changes, actual.affected]).toEqual([
      expected.toMarkdown(),
      expected.changes,
      expected.affected,
    ]);
  }
  expect(await loadFromUrl(url, { to: "v1.1.0", uses })).toMatchObject({
    affected: [{ id: "2", matches: [{ name: "--max-carts", file: "run.sh", line: 1 }] }],
    removedNames: [{ name: "--gift-limit" }],
  });

  const readText = (path: string) => readFileSync(join(directory, path), "utf8");
  expect(readText("release/v1.1.0/notes.md")).toBe(
    (await buildGuide(records, { to: "v1.1.0" })).toMarkdown(),
  );
  expect(JSON.parse(readText("api/releases.json"))).toEqual(records.releases);
  expect(readText("llms.txt")).toContain("[v1.1.0](/log/release/v1.1.0/notes.md)");
  const files = readdirSync(directory, { recursive: true, encoding: "utf8" }).filter((path) =>
    /\.[a-z]+$/.test(path),
  );
  const allText = files
    .map((path) => (path.endsWith(".bin") ? gunzipSync(readFileSync(join(directory, path))) : readText(path)))
    .join();
  expect(allText).toContain("saved carts");
  for (const secret of ["MARKER", repository.path, "gift-limit", "hiddenKeyDigests", "skippedFiles"])
    expect(allText).not.toContain(secret);
});

test("one release of a long history needs at most two shards", async () => {
  const { url, requestedPaths } = await serveSite(createLongHistory(30));
  expect((await loadFromUrl(url, { to: "v1.12.0" })).changes).toHaveLength(100);
  // The manifest and the overview are the other two.
  expect(requestedPaths.length).toBeLessThanOrEqual(4);
});

const isShardRequest = (path: string) => path.endsWith(".bin");
test.each<[string, RequestHandler, RegExp]>([
  ["fails", (_, response) => response.sendStatus(503), /manifest\.json: HTTP status 503/],
  [
    "answers with its index page",
    (_, response) => response.send("<!doctype html><p>Home"),
    /neither a site .* HTML page\..* git clone found no branch/,
  ],
  ["has no such files", (_, response) => response.sendStatus(404), /neither a site .* HTTP status 404/],
  [
    "redirects for ever",
    (request, response) => response.redirect(request.url),
    /redirects more than 5 times/,
  ],
  ["drops the connection", (request) => request.socket.destroy(), /cannot be fetched/],
  ["sends invalid JSON", (_, response) => response.send("{"), /manifest\.json: invalid JSON/],
  ["has a newer version", (_, response) => response.json({ version: 2 }), /version 2.*upgrade it/],
  [
    "names a file outside its directory",
    (_, response) => response.json({ version: 1, overview: "../x" }),
    /wrong value.*"overview"/i,
  ],
  [
    "lacks a file",
    ({ path }, response, next) => (isShardRequest(path) ? response.send("<html>") : next()),
    /middle of a deploy/,
  ],
  [
    "alters a file",
    ({ path }, response, next) => (isShardRequest(path) ? response.send("x") : next()),
    /does not match its hash/,
  ],
])("a host that %s is an error that names the cause", async (_, intercept, expectedMessage) => {
  await expect(loadFromUrl((await serveSite(createLongHistory(2), intercept)).url)).rejects.toThrow(
    expectedMessage,
  );
});

test("a redirect is followed on the same host, and not to another", async () => {
  const other = await serveSite(createLongHistory(2));
  const { url } = await serveSite(createLongHistory(2), ({ path }, response, next) => {
    if (path.startsWith("/old/")) return response.redirect(path.replace("/old/", "/log/"));
    return path.startsWith("/away/") ? response.redirect(other.url + path.slice("/away".length)) : next();
  });
  expect((await loadFromUrl(url.replace("/log", "/old"), { to: "v1.1.0" })).changes).toHaveLength(100);
  await expect(openSite(parseSourceUrl(url.replace("/log", "/away")))).rejects.toThrow(
    `redirects to ${new URL(other.url).origin}`,
  );
  expect(other.requestedPaths).toEqual([]);
});

const LIMITS = { timeoutMs: 60_000, maxFileBytes: 1e6, maxTotalBytes: 1e7 };
test.each<[string, RequestHandler | undefined, Partial<typeof LIMITS>, RegExp]>([
  ["never answers", () => {}, { timeoutMs: 50 }, /no complete response within 0\.05 s/],
  ["stalls in the body", (_, response) => response.write("{"), { timeoutMs: 50 }, /no complete response/],
  [
    "sends too large a file",
    (_, response) => response.send(" ".repeat(2e6)),
    {},
    /larger than the limit of 1 MB/,
  ],
  ["sends too much compressed data", undefined, { maxTotalBytes: 300 }, /decompressed data exceeds/],
])("a host that %s reaches a limit", async (_, intercept, limits, expectedMessage) => {
  const { url } = await serveSite(createLongHistory(2), intercept);
  await expect(openSite(parseSourceUrl(url), { ...LIMITS, ...limits })).rejects.toThrow(expectedMessage);
});

test("a cyclic release graph is rejected", async () => {
  const { url, directory } = await serveSite(createLongHistory(2));
  const getPath = (name: string) => join(directory, "api/guide", name);
  const manifest = JSON.parse(readFileSync(getPath("manifest.json"), "utf8"));
  const overview = JSON.parse(gunzipSync(readFileSync(getPath(manifest.overview))).toString());
  overview.releases[0].parents = ["v1.1.0"];
  const content = gzipSync(JSON.stringify(overview));
  manifest.overview = `${hash("sha256", content).slice(0, 20)}.bin`;
  writeFileSync(getPath(manifest.overview), content);
  writeFileSync(getPath("manifest.json"), JSON.stringify(manifest));
  await expect(loadFromUrl(url)).rejects.toThrow("form a cycle");
});
