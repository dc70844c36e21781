import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { silentProgress } from "#lib/model/progress.ts";
import type { Change } from "#lib/model/records.ts";
import { GROUPS } from "#lib/search/query/view.ts";
import { ingest } from "#lib/ingest/index.ts";
import {
  createRepositoryFixture,
  commitRelease,
  FIXTURE_REPO,
} from "#lib/ingest/testing/repository-fixture.ts";
import { RandomHistoryWriter } from "#lib/ingest/testing/random-history.ts";
import { formatNoteBlock, createTestDirectory } from "#lib/ingest/testing/fixtures.ts";
import { writeRecords } from "#lib/records/write.ts";
import { writeStdout } from "#lib/cli/stdout.ts";
import { type NotesFlags, runNotes } from "./notes.ts";

vi.mock(import("#lib/cli/stdout.ts"), async (importOriginal) => ({
  ...(await importOriginal()),
  writeStdout: vi.fn(),
}));

type Flags = Partial<NotesFlags>;

/** Runs `notes` in this process, and returns its standard output. */
async function captureNotes(source: string, flags: Flags): Promise<string> {
  const logger = { step() {}, detail() {}, info() {}, warn() {} };
  await runNotes([source], { repo: FIXTURE_REPO, format: "markdown", group: "kind", ...flags }, logger);
  return vi.mocked(writeStdout).mock.lastCall![0];
}

/** Returns a function that asserts the same output for the repository and for its records, and returns that output. */
async function createComparison(path: string, overrides?: string) {
  const recordsDirectory = createTestDirectory();
  await writeRecords(
    await ingest({ sources: [path], repo: FIXTURE_REPO, overrides }, silentProgress),
    recordsDirectory,
  );
  return async (flags: Flags): Promise<string> => {
    const output = await captureNotes(path, { overrides, ...flags });
    expect(output).toBe(await captureNotes(recordsDirectory, flags));
    return output;
  };
}

async function getNotesById(path: string, from: string, to: string) {
  const compareNotes = await createComparison(path);
  await compareNotes({ from, to });
  const changes: Change[] = JSON.parse(await compareNotes({ from, to, format: "json" }));
  return new Map(changes.map(({ id, note }) => [id, note.text]));
}

test.each([1, 2, 3])("history %i: a repository and its records print the same notes", async (seed) => {
  const choices = await fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 1000 });
  const { path, tags } = new RandomHistoryWriter((limit) => choices.pop()! % limit).writeHistory(40);
  const compareNotes = await createComparison(path);
  const flagsArbitrary = fc.record({
    from: fc.constantFrom(...tags, undefined),
    to: fc.constantFrom(...tags, undefined),
    format: fc.constantFrom("markdown", "json"),
    group: fc.constantFrom(...GROUPS),
    query: fc.constantFrom(undefined, undefined, "part", "chnage"),
    all: fc.boolean(),
  });
  const outputs: string[] = [];
  await fc.assert(
    fc.asyncProperty(fc.noBias(flagsArbitrary), async (flags) => {
      outputs.push(await compareNotes(flags));
    }),
    { seed, numRuns: 8 },
  );
  expect(outputs.join("")).toMatch(/Change \d/);
});

test.each([60, 400])("a hidden change's backport is hidden when it merges %i days later", async (days) => {
  const git = createRepositoryFixture();
  git.mergePullRequest(3, "Add the MARKER valve", { files: { "valve.c": "3" } });
  commitRelease(git, "v1.1.0", { VERSION: "1.1.0" });
  git.checkoutBranch("release-1.0", "v1.0.0");
  const date = new Date(Date.UTC(2020, 0, days)).toISOString();
  git.createCommit("Add the MARKER valve here too", { files: { "valve.c": "3" }, date });
  git.mergePullRequest(9, "Fix the base", { files: { "base.c": "9" }, date });
  git.createTags("v1.0.1");
  git.checkoutBranch("main");
  const directory = createTestDirectory({ "overrides.yaml": "version: 1\nchanges: { 3: { hidden: true } }" });
  const compareNotes = await createComparison(git.path, join(directory, "overrides.yaml"));
  for (const format of ["markdown", "json"] as const) {
    const output = await compareNotes({ from: "v1.0.0", to: "v1.0.1", all: true, format });
    expect(output).toContain("Fix the base");
    expect(output).not.toContain("MARKER");
  }
});

test.each([60, 400])("a fix has the note of an original that merges %i days later", async (days) => {
  const git = createRepositoryFixture();
  git.checkoutBranch("release-1.0", "v1.0.0");
  git.mergePullRequest(9, "Seal the lid", { files: { "gasket.c": "sealed" } });
  git.createTags("v1.0.1");
  git.checkoutBranch("main");
  git.mergePullRequest(10, `Gasket work\n\n${formatNoteBlock("ACTION REQUIRED: replace the gasket.")}`, {
    files: { "gasket.c": "sealed" },
    date: new Date(Date.UTC(2020, 0, days)).toISOString(),
  });
  const compareNotes = await createComparison(git.path);
  expect(await compareNotes({ from: "v1.0.0", to: "v1.0.1" })).toMatch(
    /## Action required\n\n- .*replace the gasket/,
  );
});

test("an entry counts although it is listed one release early or late", async () => {
  const git = createRepositoryFixture();
  commitRelease(git, "v1.1.0", { "CHANGELOG.md": "## 1.1.0\n- Early. #3\n" });
  git.mergePullRequest(3, "Cord work", { files: { "cord.c": "3" } });
  git.mergePullRequest(4, "Base work", { files: { "base.c": "4" } });
  commitRelease(git, "v1.2.0", { VERSION: "1.2.0" });
  commitRelease(git, "v1.3.0", { "CHANGELOG.md": "## 1.3.0\n- Late. #4\n## 1.1.0\n- Early. #3\n" });
  const notes = await getNotesById(git.path, "v1.1.0", "v1.2.0");
  expect([notes.get("3"), notes.get("4")]).toEqual(["Early.", "Late."]);
});

test.each([
  ["a changelog", "Seal the lid", "## 1.0.1\n- The lid seals. #9\n"],
  ["its own note", `Seal the lid\n\n${formatNoteBlock("The lid seals.")}`, "## 1.0.1\n"],
])("an original inherits the note of an unmarked cherry-pick, from %s", async (_, text, changelog) => {
  const git = createRepositoryFixture();
  commitRelease(git, "v1.1.0", { VERSION: "1.1.0" });
  git.mergePullRequest(3, "Gasket work", { files: { "gasket.c": "sealed" } });
  commitRelease(git, "v1.2.0", { VERSION: "1.2.0" });
  git.checkoutBranch("release-1.0", "v1.0.0");
  git.mergePullRequest(9, text, { files: { "gasket.c": "sealed" } });
  commitRelease(git, "v1.0.1", { "CHANGELOG.md": changelog });
  git.checkoutBranch("main");
  git.createCommit("Write up 1.0.1", { files: { "CHANGELOG.md": changelog } });
  expect((await getNotesById(git.path, "v1.1.0", "v1.2.0")).get("3")).toBe("The lid seals.");
});

test("a branch that is merged back does not repeat its earlier cherry-picks", async () => {
  const git = createRepositoryFixture();
  git.mergePullRequest(3, "Gasket work", { files: { "gasket.c": "sealed" } });
  commitRelease(git, "v1.1.0", { VERSION: "1.1.0" });
  git.mergePullRequest(4, "Base work", { files: { "base.c": "4" } });
  git.checkoutBranch("release-1.0", "v1.0.0");
  git.mergePullRequest(9, "Seal the lid", { files: { "gasket.c": "sealed" } });
  git.createTags("v1.0.1");
  git.checkoutBranch("main");
  git.mergeCommits("Merge branch 'release-1.0'", ["release-1.0"]);
  git.createTags("v1.2.0");
  expect([...(await getNotesById(git.path, "v1.1.0", "v1.2.0")).keys()]).toEqual(["4"]);
});

test("JSON output escapes control characters, line separators and bidirectional controls", async () => {
  const unsafe = [
    ..."\u001b\u007f\u0080\u0085\u009b\u009f\u061c\u200e\u200f\u2028\u2029\u202a\u202e\u2066\u2069",
  ];
  const body = `Before ${unsafe.join("x")} after, é 😀`;
  const directory = createTestDirectory({
    "pulls.json": JSON.stringify([{ number: 1, title: "Title", body }]),
  });
  const output = await captureNotes(directory, { format: "json" });
  expect(unsafe.filter((character) => output.includes(character))).toEqual([]);
  expect(output).toContain("é 😀");
  expect(JSON.parse(output)).toMatchObject([{ body }]);
});

test("a fix is omitted if a change outside the range fixed its advisory in the older release", async () => {
  const git = createRepositoryFixture();
  git.checkoutBranch("release-1.0", "v1.0.0");
  git.mergePullRequest(9, "Guard the lid\n\nFixes CVE-2031-1234.", { files: { "lid.c": "9" } });
  git.createTags("v1.0.1");
  git.checkoutBranch("main");
  git.mergePullRequest(3, "Rewrite the hinge for CVE-2031-1234", { files: { "hinge.c": "3" } });
  git.mergePullRequest(4, "Base work", { files: { "base.c": "4" } });
  git.createTags("v1.1.0");
  expect([...(await getNotesById(git.path, "v1.0.1", "v1.1.0")).keys()]).toEqual(["4", "2", "1"]);
});

test("a doubt about a release counts the changes of its pre-releases outside the range", async () => {
  const git = createRepositoryFixture();
  git.mergePullRequest(3, "feat!: drop the cord", { files: { "cord.c": "3" } });
  git.createTags("v2.0.0-rc.1");
  git.mergePullRequest(4, "Base work", { files: { "base.c": "4" } });
  commitRelease(git, "v2.0.0", { "CHANGELOG.md": "## 2.0.0\n- A base. #4\n## 1.0.0\n- A kettle.\n" });
  const compareNotes = await createComparison(git.path);
  expect(await compareNotes({ from: "v2.0.0-rc.1", to: "v2.0.0" })).not.toContain("major release");
});

test("an author and an area have the spelling that is commonest outside the range", async () => {
  const git = createRepositoryFixture();
  for (const number of [11, 12, 13, 14, 15, 16])
    git.createCommit(`fix(queries): case ${number} (#${number})`, { author: "Jose" });
  git.createTags("v1.1.0");
  for (const number of [21, 22, 23])
    git.createCommit(`fix(query): case ${number} (#${number})`, { author: "José" });
  git.createTags("v1.2.0");
  const compareNotes = await createComparison(git.path);
  expect(await compareNotes({ to: "v1.2.0", all: true })).toContain("Jose");
  const changes: Change[] = JSON.parse(await compareNotes({ to: "v1.2.0", format: "json" }));
  expect(changes[0]).toMatchObject({ author: "Jose", areas: [{ name: "queries" }] });
});
