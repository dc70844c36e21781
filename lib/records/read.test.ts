import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { silentProgress } from "#lib/model/progress.ts";
import { buildGuide } from "#lib/index.ts";
import { ingest } from "#lib/ingest/index.ts";
import { ingestAndValidate, createTestDirectory } from "#lib/ingest/testing/fixtures.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";
import { writeRecords } from "./write.ts";

/** As version 0.1.0 wrote them. */
const FORMAT_1 = fileURLToPath(new URL("fixtures/records-format-1", import.meta.url));
/** As the last version with format 2 wrote them. `guide-format-2.md` is what it printed for v1.1.0. */
const FORMAT_2 = join(FORMAT_1, "../records-format-2");
const readFixture = (name: string, directory = FORMAT_1) =>
  JSON.parse(readFileSync(join(directory, name), "utf8"));

function createEditedCopy(name: string, edit: (text: string) => string): string {
  const directory = createTestDirectory();
  cpSync(FORMAT_1, directory, { recursive: true });
  writeFileSync(join(directory, name), edit(readFileSync(join(directory, name), "utf8")));
  return directory;
}

test("what `ingest` wrote reads back the same", async () => {
  const repository = new TestRepository();
  repository.mergePullRequest(1, "One\n\nWith a line\u2028separator.", { files: { a: "x" } });
  repository.createTags("v1.0.0");
  repository.createCommit("Direct");
  const records = await ingest({ sources: [repository.path], repo: "acme/tool" }, silentProgress);
  const directory = createTestDirectory();
  await writeRecords(records, directory);
  expect(await ingest({ sources: [directory] }, silentProgress)).toEqual(records);
});

test("records in format 1 are read completely, and an original gets the note that only its backport had", async () => {
  const { changes, batches, releases, project, getChange: get } = await ingestAndValidate(FORMAT_1);
  expect(changes).toMatchObject(
    readFixture("changes.json").map((change: { id: string }) =>
      change.id === "2" ? { ...change, note: {} } : change,
    ),
  );
  expect([batches, releases]).toMatchObject([readFixture("batches.json"), readFixture("releases.json")]);
  expect(project).toMatchObject({ ...readFixture("project.json"), formatVersion: 3 });
  expect(get(2)).toMatchObject({ note: { text: "Totals are rounded." }, noteFrom: ["4"] });
  expect(get(5).awaitsRelease).toBe(true);
});

test("records in format 2 are read completely, and their guide has every line that it had", async () => {
  const records = await ingest({ sources: [FORMAT_2] }, silentProgress);
  for (const name of ["changes", "batches", "releases"] as const)
    expect(records[name]).toMatchObject(readFixture(`${name}.json`, FORMAT_2));
  expect(records).toMatchObject({
    project: { ...readFixture("project.json", FORMAT_2), formatVersion: 3 },
    releases: [{ yanked: false }, { yanked: false }],
    advisories: [],
  });
  expect(records.changes[3]!.entries).toMatchObject([{ security: true, actionRequired: false }]);
  const guide = await buildGuide(records, { to: "v1.1.0" }, { ...silentProgress, info() {} });
  const expectedLines = readFileSync(join(FORMAT_2, "../guide-format-2.md"), "utf8").match(/^[-#].*/gm)!;
  expect(
    guide
      .toMarkdown()
      .split("\n")
      .filter((line) => expectedLines.includes(line)),
  ).toEqual(expectedLines);
});

test.each<[string, (text: string) => string]>([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["a BOM", (text) => `\ufeff${text}`],
  ["indentation", (text) => JSON.stringify(JSON.parse(text), null, 2)],
  ["one line", (text) => JSON.stringify(JSON.parse(text))],
])("records saved with %s are the same", async (_, reformat) => {
  expect((await ingestAndValidate(createEditedCopy("changes.json", reformat))).changes).toEqual(
    (await ingestAndValidate(FORMAT_1)).changes,
  );
});

test.each<[string, (text: string) => string, RegExp]>([
  ["changes.json", (text) => text.slice(0, text.lastIndexOf(",\n")), /changes.json: not readable as JSON/],
  [
    "changes.json",
    (text) => text.replace('"id":"2"', '"id":"../2"'),
    /changes.json, record \d: wrong value "..\/2" for "id"/,
  ],
  [
    "project.json",
    (text) => text.replace('"formatVersion": 1', '"formatVersion": 9'),
    /formatVersion is 9, but .* up to 3/,
  ],
])("an error in %s is reported with its location", async (name, edit, message) => {
  await expect(ingestAndValidate(createEditedCopy(name, edit))).rejects.toThrow(message);
});

test("overrides apply to records too, but other sources do not join them", async () => {
  const overrides = join(
    createTestDirectory({ "o.yaml": "version: 1\nchanges:\n  3: { hidden: true }" }),
    "o.yaml",
  );
  expect(JSON.stringify(await ingestAndValidate(FORMAT_1, { overrides }))).not.toContain("coupons");
  await expect(ingestAndValidate([FORMAT_1, createTestDirectory()])).rejects.toThrow("cannot be joined");
});
