import { spawnSync } from "node:child_process";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { formatNoteBlock, createTestDirectory } from "#lib/ingest/testing/fixtures.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";

function createShopRepository(): string {
  const repository = new TestRepository();
  repository.mergePullRequest(1, "Sign the carta");
  repository.createTags("v1.0.0");
  repository.mergePullRequest(2, `New\n\n${formatNoteBlock("ACTION REQUIRED: migrate.")}`);
  repository.mergePullRequest(3, `Quiet\n\n${formatNoteBlock("NONE")}`);
  repository.createTags("v1.1.0");
  repository.mergePullRequest(4, `Carts\n\n${formatNoteBlock("`--max-carts` counts saved carts too.")}`);
  repository.createTags("v1.2.0");
  repository.mergePullRequest(5, "Wrap gifts", { from: "grace/gifts" });
  return repository.path;
}
const runCli = (...args: string[]) =>
  spawnSync(process.execPath, [resolve("bin/changelog-explorer.js"), ...args], { encoding: "utf8" });
const runNotes = (...args: string[]) =>
  runCli("notes", createShopRepository(), "--repo", "acme/shop", ...args);
const getListedNumbers = (...args: string[]): number[] =>
  JSON.parse(runNotes(...args, "--format", "json").stdout).map(({ number }: { number: number }) => number);
const getHeadings = (markdown: string) => markdown.match(/^#.*/gm)!.slice(1);

test("it prints Markdown, for tags as people type them, and counts the collapsed changes", () => {
  expect(runNotes("--from", "1.0", "--to", "1.1.0").stdout).toContain(
    "## Action required\n\n- ACTION REQUIRED: migrate. ([#2](https://github.com/acme/shop/pull/2), ada)\n\nNot listed: 1 change without a release note.\n",
  );
});

test("JSON has every change, and an open end is the tip or the release before", () => {
  expect(getListedNumbers("--from", "v1.0.0")).toEqual([5, 4, 3, 2]);
  expect(getListedNumbers("--to", "v1.1.0")).toEqual([3, 2]);
});

test("with no tags it drafts the next release", () => {
  expect(runNotes().stdout).toMatch(
    /: v1\.2\.0 to unreleased\n\n## .*\n\n- Wrap gifts .*\n\n## Contributors\n\ngrace\n$/,
  );
});

test("it groups by release", () => {
  expect(getHeadings(runNotes("--from", "v1.0.0", "--to", "v1.2.0", "--group", "release").stdout)).toEqual([
    "## v1.2.0",
    "## v1.1.0",
  ]);
});

test("--query filters, and says what that hides", () => {
  const { stdout, stderr } = runNotes("--from", "v1.0.0", "--query", "carts OR gifts");
  expect(stdout.match(/(?<=\[#)\d/g)).toContain("4");
  expect(stdout).not.toContain("migrate");
  for (const output of [stdout, stderr])
    expect(output).toMatch(/iltered by “carts OR gifts”[^]*leaves out 2 changes .* 1 that requires action/);
});

test("--query corrects a typo, but not a word that the history has outside the range", () => {
  expect(getListedNumbers("--from", "v1.0.0", "--query", "migrte")).toEqual([2]);
  expect(getListedNumbers("--from", "v1.1.0", "--query", "carta")).toEqual([]);
});

test("the records that ingest wrote give the same guide as their repository", () => {
  const [repository, records] = [createShopRepository(), join(createTestDirectory(), "records")];
  runCli("ingest", repository, "--repo", "acme/shop", "--out", records);
  const { stdout } = runCli("notes", records, "--from", "v1.0.0");
  expect(stdout).toContain("migrate");
  expect(stdout).toBe(runCli("notes", repository, "--repo", "acme/shop", "--from", "v1.0.0").stdout);
});

test("--uses reads files and directories, in any encoding, and still lists urgent changes", () => {
  const directory = createTestDirectory({
    "deploy/run.ps1": Buffer.from("\ufeff# Start\r\nshop --max-carts=3\r\n", "utf16le"),
    "deploy/logo.png": Buffer.from([0, 1, 2]),
    "other.yaml": "name: shop",
  });
  const flags = [
    "--from",
    "v1.0.0",
    "--uses",
    join(directory, "deploy"),
    "--uses",
    join(directory, "other.yaml"),
  ];
  const { stdout, stderr } = runNotes(...flags);
  expect(getHeadings(stdout).slice(0, 3)).toEqual([
    "## Affects you",
    "## No longer in the source",
    "## Action required",
  ]);
  expect(stdout).toMatch(/Mentions `--max-carts`, at .*run\.ps1:2$/m);
  expect(stderr).toContain("skipped 1 binary file");
  expect(getListedNumbers(...flags)).toEqual([4]);
});

test.each([
  [["--to", "v1.3.0"], "nearest are v1.2.0"],
  [["--uses", "absent.yaml"], "--uses absent.yaml: no such file"],
])("%j is an error", (args, message) => {
  expect(runNotes(...args)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
