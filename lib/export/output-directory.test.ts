import { accessSync, existsSync, readFileSync, readdirSync, renameSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { type FileContents, createTestDirectory, writeFiles } from "#lib/ingest/testing/fixtures.ts";
import { MARKER_FILE, replaceOutput } from "./output-directory.ts";

// Permissions cannot simulate these errors, since tests may run as root.
vi.mock("node:fs", async (original) => {
  const fs = await original<typeof import("node:fs")>();
  return { ...fs, accessSync: vi.fn(fs.accessSync), renameSync: vi.fn(fs.renameSync) };
});
afterEach(() => void vi.resetAllMocks());

function failRenames(shouldFail: (count: number) => boolean) {
  const rename = vi.mocked(renameSync).getMockImplementation()!;
  let count = 0;
  vi.mocked(renameSync).mockImplementation((from, to) => {
    if (shouldFail(++count)) throw new Error("EBUSY");
    rename(from, to);
  });
}

const publishFiles = (outputDirectory: string, files: FileContents, holds: "site" | "records" = "site") =>
  replaceOutput(outputDirectory, { holds }, async (contentDirectory) => writeFiles(contentDirectory, files));
const listFiles = (directory: string) => readdirSync(directory, { recursive: true }).sort();

test("a new run replaces our files, keeps the user's, and leaves nothing beside the directory", async () => {
  const parent = createTestDirectory();
  const outputDirectory = join(parent, "deep", "site");
  await publishFiles(outputDirectory, { "pr/1.html": "", "old.html": "" });
  writeFiles(outputDirectory, { CNAME: "example.org" });
  await publishFiles(outputDirectory, { "pr/2.html": "" });
  expect(listFiles(outputDirectory)).toEqual([MARKER_FILE, "CNAME", "pr", "pr/2.html"]);
  expect([readdirSync(parent), readdirSync(join(parent, "deep"))]).toEqual([["deep"], ["site"]]);
});

test("a failed run leaves the previous output whole, and a first one no directory", async () => {
  const outputDirectory = join(createTestDirectory(), "site");
  const runFailingWrite = () =>
    replaceOutput(outputDirectory, { holds: "site" }, async (contentDirectory) => {
      writeFiles(contentDirectory, { "index.html": "half" });
      throw new Error("failed");
    });
  await expect(runFailingWrite()).rejects.toThrow("failed");
  expect(existsSync(outputDirectory)).toBe(false);
  await publishFiles(outputDirectory, { "index.html": "whole" });
  await expect(runFailingWrite()).rejects.toThrow("failed");
  expect(readFileSync(join(outputDirectory, "index.html"), "utf8")).toBe("whole");
});

test.each([
  ["the user's directory", "mine", /did not write/],
  ["a link to the user's directory", "link", /did not write/],
  ["a file", "mine/index.html", /is a file/],
  ["another command's output", "records", /another command/],
])("%s is rejected", async (_, name, message) => {
  const parent = createTestDirectory({ "mine/index.html": "mine" });
  symlinkSync(join(parent, "mine"), join(parent, "link"));
  await publishFiles(join(parent, "records"), { "changes.json": "[]" }, "records");
  const before = listFiles(parent);
  await expect(publishFiles(join(parent, name), { "index.html": "ours" })).rejects.toThrow(message);
  expect(listFiles(parent)).toEqual(before);
});

test("the user's file is not overwritten when a later build needs its name", async () => {
  const outputDirectory = createTestDirectory();
  await publishFiles(outputDirectory, { "index.html": "" });
  writeFiles(outputDirectory, { "feed.xml": "mine" });
  await expect(publishFiles(outputDirectory, { "feed.xml": "ours" })).rejects.toThrow("feed.xml");
  expect(readFileSync(join(outputDirectory, "feed.xml"), "utf8")).toBe("mine");
});

test("a marker cannot name anything outside its directory", async () => {
  const parent = createTestDirectory({
    mine: "",
    [`site/${MARKER_FILE}`]: '{"holds":"site","entries":["../mine"]}',
  });
  await publishFiles(join(parent, "site"), { "index.html": "" });
  expect(readdirSync(parent)).toEqual(["mine", "site"]);
});

test.each([1, 2, 3, 4, 5, 6])(
  "if rename %i of the swap fails, the previous output is whole",
  async (failing) => {
    const parent = createTestDirectory();
    const outputDirectory = join(parent, "site");
    await publishFiles(outputDirectory, { "index.html": "old", "pr/1.html": "old" });
    const readState = () => [
      listFiles(parent),
      ...["index.html", MARKER_FILE].map((name) => readFileSync(join(outputDirectory, name), "utf8")),
    ];
    const before = readState();
    failRenames((count) => count === failing);
    await expect(
      publishFiles(outputDirectory, { "index.html": "new", "release/1.html": "new" }),
    ).rejects.toThrow(/EBUSY.*unchanged/);
    expect(readState()).toEqual(before);
  },
);

test("if the rollback fails too, nothing of the previous output is deleted, and the error says where it is", async () => {
  const outputDirectory = join(createTestDirectory(), "site");
  await publishFiles(outputDirectory, { "a.html": "old", "b.html": "old" });
  failRenames((count) => count >= 3);
  const error = await publishFiles(outputDirectory, { "a.html": "new" }).catch(String);
  const [, backupDirectory] = /output is in (.+); move it back/.exec(String(error))!;
  expect([...listFiles(outputDirectory), ...listFiles(backupDirectory!)].sort()).toEqual([
    MARKER_FILE,
    "a.html",
    "b.html",
  ]);
});

test("a writable directory in an unwritable parent is filled from inside", async () => {
  const outputDirectory = createTestDirectory();
  vi.mocked(accessSync).mockImplementation(() => {
    throw new Error("EACCES");
  });
  await replaceOutput(outputDirectory, { holds: "site" }, async (contentDirectory, tempDirectory) => {
    expect(dirname(tempDirectory)).toBe(outputDirectory);
    writeFiles(contentDirectory, { "index.html": "" });
  });
  expect(listFiles(outputDirectory)).toEqual([MARKER_FILE, "index.html"]);
});
