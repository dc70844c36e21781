import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { summarizeReport } from "#lib/records/report.ts";
import {
  formatNoteBlock,
  formatQueueMessage,
  ingestAndValidate,
  ingestFiles,
  createTestDirectory,
} from "./testing/fixtures.ts";
import { TestRepository } from "./testing/test-repository.ts";
import { writeRecords } from "#lib/records/write.ts";

test("sources join into one record, in any order, and a dump's permalink survives", async () => {
  const repository = new TestRepository();
  const message = formatQueueMessage("Fix typo", { body: "In the guide." });
  repository.mergePullRequest(1, formatQueueMessage("Fix typo", { body: "In the README." }));
  repository.mergePullRequest(2, message, { files: { "guide.md": "x" } });
  repository.mergePullRequest(3, "Only a title", { from: "team/x" });
  repository.createTags("1.0.0");
  const dump = createTestDirectory({ dump: `${message}Stray text.` });
  const json = createTestDirectory({
    "pulls.json": JSON.stringify([
      { number: 3, title: "Only a title", body: formatNoteBlock("Draft."), author: { login: "bo" } },
    ]),
    "release-notes-1.0.0.json": JSON.stringify({ 3: { pr_number: 3, text: "Published." } }),
  });
  const joined = await ingestAndValidate([dump, json, repository.path]);
  expect(joined.changes).toMatchObject([
    { id: "1", aliases: [] },
    { id: "2", aliases: (await ingestAndValidate(dump)).ids, body: "In the guide.", paths: ["guide.md"] },
    {
      id: "3",
      author: "bo",
      body: formatNoteBlock("Draft."),
      note: { text: "Published." },
      releases: [{ tag: "1.0.0" }],
    },
  ]);
  expect(joined.releases).toHaveLength(1);
  expect((await ingestAndValidate([repository.path, json, dump])).changes).toEqual(joined.changes);
});

test("a stated number takes precedence over one from batch order", async () => {
  const { changes } = await ingestFiles({
    dump: formatQueueMessage("B", { batch: [1, 2] }) + formatQueueMessage("A", { batch: [1, 2] }),
    "pulls.json": JSON.stringify([
      { number: 1, title: "B" },
      { number: 2, title: "A" },
    ]),
  });
  expect(changes).toMatchObject([
    { id: "1", title: "B", numberSource: "stated" },
    { id: "2", title: "A" },
  ]);
});

test("the files written are the same regardless of the sources' location", async () => {
  const writeAndReadFiles = async (): Promise<Record<string, string>> => {
    const outputDirectory = createTestDirectory();
    await writeRecords(
      await ingestFiles({ a: formatQueueMessage("One") + formatQueueMessage("Two") }),
      outputDirectory,
    );
    return Object.fromEntries(
      readdirSync(outputDirectory).map((name) => [name, readFileSync(join(outputDirectory, name), "utf8")]),
    );
  };
  const files = await writeAndReadFiles();
  expect(await writeAndReadFiles()).toEqual(files);
  expect(JSON.parse(files["changes.json"]!)).toHaveLength(2);
  expect(JSON.parse(files["releases.json"]!)).toEqual([]);
});

test("the summary says what was kept, hidden and set aside", async () => {
  const overrides = join(
    createTestDirectory({ "o.yaml": "version: 1\nchanges:\n  1: { hidden: true }\n  9: { note: New. }" }),
    "o.yaml",
  );
  const pulls = [
    { number: 1, title: "A" },
    { number: 2, title: "B" },
    { number: 3, title: "C", state: "OPEN" },
  ];
  const { report } = await ingestFiles(
    { "pulls.json": JSON.stringify(pulls) },
    { overrides, repo: "acme/tool" },
  );
  expect(summarizeReport(report).join("\n")).toMatch(/^Kept 1 change,.*Hid 1 record.*not merged \(1\)/s);
  expect(report.warnings).toEqual(["These overrides match no record: 9."]);
});
