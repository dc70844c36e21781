import { join } from "node:path";
import { expect, test } from "vitest";
import { ingest } from "#lib/ingest/index.ts";
import { createTestDirectory } from "#lib/ingest/testing/fixtures.ts";
import { writeRecords } from "#lib/records/write.ts";

type Records = Awaited<ReturnType<typeof ingest>>;

function ingestWithHiddenKeys(source: string, ...keys: string[]): Promise<Records> {
  const changes = Object.fromEntries(keys.map((key) => [key, { hidden: true }]));
  const overrides = join(
    createTestDirectory({ "o.json": JSON.stringify({ version: 1, changes }) }),
    "o.json",
  );
  return ingest({ sources: [source], repo: "acme/shop", overrides }, { step() {}, warn() {} });
}

async function storeRecords(records: Records): Promise<string> {
  const directory = createTestDirectory();
  await writeRecords(records, directory);
  return directory;
}

function createSource(): string {
  const pulls = [1, 2, 3].map((number) => ({ number, title: `Title ${number}` }));
  return createTestDirectory({ "pulls.json": JSON.stringify(pulls) });
}

test("a mistyped hidden key is the same error with records as with their sources", async () => {
  const source = createSource();
  const complete = await storeRecords(await ingestWithHiddenKeys(source));
  const redacted = await storeRecords(await ingestWithHiddenKeys(source, "3"));
  for (const path of [source, complete, redacted])
    await expect(ingestWithHiddenKeys(path, "33")).rejects.toThrow("no record has the id 33");
});

test("the keys of earlier runs stay valid for the records that they wrote", async () => {
  const first = await storeRecords(await ingestWithHiddenKeys(createSource(), "3"));
  const second = await ingestWithHiddenKeys(first, "#3", "2");
  expect(second.changes.map(({ id }) => id)).toEqual(["1"]);
  expect(second.report.warnings).toEqual([]);
  expect(await ingestWithHiddenKeys(await storeRecords(second), "3", "2")).toEqual(second);
});

test("records without key digests accept as many unmatched keys as they hid", async () => {
  const records = await ingestWithHiddenKeys(createSource(), "3");
  const path = await storeRecords({ ...records, report: { ...records.report, hiddenKeyDigests: undefined } });
  const { report } = await ingestWithHiddenKeys(path, "3");
  expect(report.warnings).toEqual(["These overrides match no record: 3."]);
  await expect(ingestWithHiddenKeys(path, "3", "33")).rejects.toThrow("no record has the id");
});
