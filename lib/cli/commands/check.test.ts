import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { serveSite } from "#lib/api/testing/site-server.ts";
import { writeStdout } from "#lib/cli/stdout.ts";
import { ingest } from "#lib/index.ts";
import { createTestDirectory, formatNoteBlock } from "#lib/ingest/testing/fixtures.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";
import { runCheck } from "./check.ts";

vi.mock(import("#lib/cli/stdout.ts"), async (importOriginal) => ({
  ...(await importOriginal()),
  writeStdout: vi.fn(),
}));
beforeEach(() => void vi.stubEnv("XDG_CACHE_HOME", createTestDirectory()));
afterEach(() => {
  vi.unstubAllEnvs();
  process.exitCode = undefined;
});

const ADVISORY = {
  id: "GO-2031-0001",
  modified: "2031-01-01T00:00:00Z",
  summary: "Carts leak to @everyone",
  affected: [
    {
      package: { ecosystem: "Go", name: "github.com/acme/shop" },
      ranges: [{ type: "SEMVER", events: [{ introduced: "0" }, { fixed: "1.1.0" }] }],
    },
  ],
};

function createShop(): string {
  const repository = new TestRepository();
  repository.createCommit("Add a module", {
    files: { "go.mod": "module github.com/acme/shop\n", "main.go": 'flag.Int("gift-limit", 1, "")\n' },
  });
  repository.createTags("v1.0.0");
  repository.mergePullRequest(2, `Carts\n\n${formatNoteBlock("`--max-carts` counts saved carts.")}`);
  repository.createTags("v1.1.0");
  repository.mergePullRequest(3, `Gifts\n\n${formatNoteBlock("ACTION REQUIRED: migrate the gifts.")}`, {
    files: { "main.go": 'flag.Int("other-limit", 1, "")\n' },
  });
  repository.mergePullRequest(4, `Colours\n\n${formatNoteBlock("Buttons are green.")}`);
  repository.createTags("v1.2.0");
  return repository.path;
}

async function captureCheck(projects: object[], flags = {}) {
  const directory = createTestDirectory({
    "check.json": JSON.stringify({ version: 1, projects }),
    "osv/GO-2031-0001.json": JSON.stringify(ADVISORY),
    "run.sh": "shop --max-carts=MARKER --gift-limit MARKER\n",
  });
  const log: string[] = [];
  const addLine = (line: string) => void log.push(line);
  process.exitCode = undefined;
  await runCheck(
    join(directory, "check.json"),
    { format: "markdown", cache: true, ...flags },
    { step: addLine, detail: addLine, info: addLine, warn: addLine },
  );
  const stdout = vi.mocked(writeStdout).mock.lastCall![0].replaceAll(`${directory}/`, "");
  return { stdout, stderr: log.join("\n"), exitCode: process.exitCode ?? 0 };
}

const createEntry = (source: string, fields = {}) => ({
  sources: [source, "osv"],
  repository: "acme/shop",
  have: "1.0.0",
  uses: ["run.sh"],
  ...fields,
});
const getTableRows = (markdown: string) =>
  markdown
    .match(/^\|.*/gm)!
    .slice(2)
    .map((row) =>
      row
        .split("|")
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );

test("the report opens with the table, and lists only urgent items, the most urgent first", async () => {
  const path = createShop();
  const { stdout, stderr, exitCode } = await captureCheck([
    createEntry(path),
    { sources: [path], title: "Current", have: "v1.2.0" },
  ]);
  expect(stdout).toMatch(/^\| Project/);
  expect(getTableRows(stdout)).toEqual([
    ["shop", "v1.0.0", "v1.2.0", "1", "v1.1.0", "2", "1"],
    ["Current", "v1.2.0", "v1.2.0", "no data", "no data", "not checked", "0"],
  ]);
  expect(stdout.match(/(?<=^- \*\*)[^:]+/gm)).toEqual([
    "Affects you",
    "No longer in the source",
    "Advisory",
    "Action required",
  ]);
  expect(stdout).toContain("`@everyone`");
  expect(stdout).toMatch(
    /The whole guide: `changelog-explorer notes .* --from v1\.0\.0 --to v1\.2\.0 --uses run\.sh`/,
  );
  expect(stdout + stderr).not.toMatch(/MARKER|green/);
  expect(exitCode).toBe(0);
});

test("a path, a file: URL and a site, with or without its own advisories, give the same JSON", async () => {
  const path = createShop();
  const osvDirectory = createTestDirectory({ "GO-2031-0001.json": JSON.stringify(ADVISORY) });
  const plainSite = await serveSite(await ingest({ sources: [path], repo: "acme/shop" }));
  const fullSite = await serveSite(await ingest({ sources: [path, osvDirectory], repo: "acme/shop" }));
  const projects = [
    ...[path, pathToFileURL(path).href].map((source) => createEntry(source)),
    createEntry(plainSite.url),
    createEntry("", { sources: [fullSite.url] }),
  ];
  const [first, ...others] = JSON.parse((await captureCheck(projects, { format: "json" })).stdout);
  expect(first).toMatchObject({
    ...{
      title: "shop",
      have: "v1.0.0",
      to: "v1.2.0",
      openAdvisories: ["GO-2031-0001"],
      smallestSafeUpgrade: "v1.1.0",
    },
    affected: [{ id: "2", matches: [{ name: "--max-carts", file: "run.sh", line: 1 }] }],
    actionRequired: [{ id: "3" }],
    removedNames: [{ name: "--gift-limit" }],
  });
  expect(others).toEqual([first, first, first]);
});

test.each([
  [{ have: "v1.0.0" }, "advisories", 2],
  [{ have: "v1.1.0" }, "advisories", 0],
  [{ have: "v1.1.0" }, "affected", 2],
  [{ have: "v1.2.0" }, "affected", 0],
  [{ have: "v1.1.0" }, "action-required", 2],
  [{ to: "v1.1.0" }, "action-required", 0],
])("with %j, --fail-on %s exits with %i", async (fields, condition, expectedCode) => {
  expect((await captureCheck([createEntry(createShop(), fields)], { failOn: [condition] })).exitCode).toBe(
    expectedCode,
  );
});

test("a failed project does not hide the others, shows no credentials, and gives exit code 1", async () => {
  const path = createShop();
  const site = await serveSite(await ingest({ sources: [path] }), (_, response) => response.sendStatus(500));
  const projects = [
    { sources: [site.url.replace("//", "//ada:MARKER@")], have: "v1" },
    createEntry(path, { have: "v9" }),
    createEntry(path),
  ];
  const { stdout, stderr, exitCode } = await captureCheck(projects, { failOn: ["advisories"] });
  expect(getTableRows(stdout).map((cells) => cells[2])).toEqual(["failed", "failed", "v1.2.0"]);
  expect(stdout).toMatch(/HTTP status 500[^]*have: v9: no such release[^]*migrate the gifts/);
  expect(stdout + stderr).not.toContain("MARKER");
  expect(exitCode).toBe(1);
});

test("--max-bytes keeps the table and counts the dropped items", async () => {
  const projects = [createEntry(createShop())];
  // The size includes the path of the temporary directory, which captureCheck removes.
  const maxBytes = (await captureCheck(projects)).stdout.length;
  const { stdout } = await captureCheck(projects, { maxBytes });
  expect(Buffer.byteLength(stdout)).toBeLessThanOrEqual(maxBytes);
  expect(stdout).toMatch(/^\| Project[^]*Dropped to fit the size limit: \d lines?[^]*Affects you/);
  expect(stdout).not.toContain("migrate the gifts");
});

test.each([
  [{ sources: ["."], have: 1.1 }, /check\.json: .*"projects\.0\.have".*in quotes/],
  [{ sources: ["."], have: "v1", use: ["a"] }, /check\.json: unknown key "projects\.0\.use"/],
])("the project %j is rejected by key", async (project, expectedMessage) => {
  await expect(captureCheck([project])).rejects.toThrow(expectedMessage);
});
