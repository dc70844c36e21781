import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createTestDirectory } from "#lib/ingest/testing/fixtures.ts";
import { parseSiteAddress } from "#lib/export/site-address.ts";
import { resolveOptions } from "./config.ts";
import { generateJsonSchemas } from "./json-schemas.ts";
import { createTerminal } from "./terminal.ts";

const createConfigFile = (text: string) => join(createTestDirectory({ "config.yaml": text }), "config.yaml");

test("a config file's paths are relative to it, and arguments take precedence", () => {
  const config = createConfigFile(
    "version: 1\ntitle: Shop\nrepository: acme/shop\nsources: [history]\noverrides: fixes.yaml",
  );
  expect(resolveOptions([], { config })).toMatchObject({
    sources: [join(config, "../history")],
    overrides: join(config, "../fixes.yaml"),
    repo: "acme/shop",
  });
  expect(resolveOptions(["other"], { config, repo: "a/b" })).toMatchObject({
    sources: ["other"],
    repo: "a/b",
    title: "Shop",
  });
});

test("only the bundled sample is taken to be Kubernetes", () => {
  expect([resolveOptions([], {}).repo, resolveOptions(["."], {}).repo]).toEqual([
    "kubernetes/kubernetes",
    undefined,
  ]);
});

test.each([
  ["version: 1\ntitel: Shop", 'unknown key "titel"'],
  ["version: 2", '"version"'],
  ["version: 1\nsources: history", '"sources"'],
  ["version: 1\ntagPattern: '('", '"tagPattern"'],
])("%j is rejected by name", (text, message) => {
  expect(() => resolveOptions([], { config: createConfigFile(text) })).toThrow(message);
});

test.each([
  [{ basePath: "log/" }, { basePath: "/log", siteUrl: null }],
  [{ basePath: "/" }, { basePath: "", siteUrl: null }],
  [
    { siteUrl: "https://me:secret@example.org/log/" },
    { basePath: "/log", siteUrl: "https://example.org/log" },
  ],
  [
    { siteUrl: "https://example.org", basePath: "/log" },
    { basePath: "/log", siteUrl: "https://example.org/log" },
  ],
  [
    { siteUrl: "https://example.org/log", basePath: "/log" },
    { basePath: "/log", siteUrl: "https://example.org/log" },
  ],
])("the address %j", (flags, address) => {
  expect(parseSiteAddress(flags)).toEqual(address);
});

test.each([
  { basePath: "/../x" },
  { basePath: '/"x' },
  { siteUrl: "example.org" },
  { siteUrl: "javascript:x" },
  { siteUrl: "https://example.org/a", basePath: "/b" },
])("the address %j is rejected", (flags) => {
  expect(() => parseSiteAddress(flags)).toThrow(/--base-path|--site-url/);
});

test.each(generateJsonSchemas())("schemas/%s is current (npm run schemas)", (name, json) => {
  expect(readFileSync(join("schemas", name), "utf8")).toBe(json);
});

test("a log gets plain lines, with no control characters from the history", () => {
  let log = "";
  const terminal = createTerminal({ write: (text: string) => (log += text) } as never);
  terminal.step("Reading");
  terminal.detail("1/2");
  terminal.warn("odd \u001b[2J tag");
  expect(log).toBe("Reading…\nWarning: odd  [2J tag\n");
});
