import { symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { UserError } from "#lib/model/user-error.ts";
import { MAX_FILE_BYTES, MAX_MESSAGE_LENGTH } from "./limits.ts";
import {
  formatNoteBlock,
  formatQueueMessage,
  ingestAndValidate,
  ingestFiles,
  createTestDirectory,
} from "#lib/ingest/testing/fixtures.ts";

const formats = {
  dump:
    formatQueueMessage("Café", { body: `Text.\n\n${formatNoteBlock("Line one.\nLine two.")}` }) +
    formatQueueMessage("Second"),
  log: "commit abcdef0123\nAuthor: Zoë <z@example.com>\nDate:   Tue Mar 3 10:00:00 2020 +0100\n\n    Café (#1)\n    \n    Text.\n",
  export: `${JSON.stringify([{ number: 1, title: "Café", body: "a\r\nb" }], null, 2)}\n`,
  notes: `${JSON.stringify({ 1: { pr_number: 1, text: "Café.", release_version: "1.0.0" } }, null, 2)}\n`,
};
const encodings: Record<string, (text: string) => string | Buffer> = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "doubled CR": (text) => text.replaceAll("\n", "\r\r\n"),
  "CR alone": (text) => text.replaceAll("\n", "\r"),
  "a BOM": (text) => `\ufeff${text}`,
  "UTF-16": (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
  "UTF-16, big-endian": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "trailing spaces": (text) => text.replaceAll("\n", " \t\n"),
  "a title line": (text) => `[Draft] Merges of March\n\n${text}`,
  "no final newline": (text) => text.trimEnd(),
};

describe.each(Object.entries(formats))("a %s", (_, text) => {
  test.each(Object.entries(encodings))("encoded with %s gives the same records", async (_, encode) => {
    expect((await ingestFiles({ a: encode(text) })).changes).toEqual(
      (await ingestFiles({ a: text })).changes,
    );
  });
});

describe("invalid input gives a one-line error that names the file", () => {
  const getErrorMessage = async (path: string): Promise<string> => {
    const error: unknown = await ingestAndValidate(path).catch((thrown: unknown) => thrown);
    expect(error).toBeInstanceOf(UserError);
    expect((error as Error).message).not.toContain("\n");
    return (error as Error).message;
  };

  test.each([
    ["", "is empty"],
    [Buffer.from([0x89, 0x50, 0, 1]), "binary"],
    ["Just words.", "no merge messages"],
    ['[{"number": 1,\n "title": }\n]', "invalid JSON"],
    ["[]", "no merged pull requests"],
    ['{"name": "tool"}', "neither"],
    ['[{"number": 1}]', 'entry "1": title'],
    ['[{"number": 1, "title": "x", "state": "OPEN"}]', "not merged"],
    ['[{"number": 1, "title": "x", "numberSource": "stated"}]', "that `ingest` wrote"],
    ["Automatic merge from submit-queue\n", "no title"],
    [Buffer.from(formats.dump, "latin1"), "Windows-1252"],
    [Buffer.from("Café", "latin1"), "Windows-1252"],
    ["* commit abcdef0123\n| Author: A\n| \n|     Title (#1)", "--graph"],
    ["abcdef0 Merge pull request #1 from a/b\nabcdef1 Title (#2)", "--oneline"],
    ["Title (#2)\n\nBody\n\nTitle (#1)", "%B"],
    ['[{"number": 1, "title": "x", "url": "https://github.com/a/b/issues/1"}]', "lists issues"],
    ['[{"number": 1, "title": "x", "state": "closed", "repository_url": "x"}]', "lists issues"],
  ])("%j", async (content, cause) => {
    const message = await getErrorMessage(join(createTestDirectory({ input: content }), "input"));
    expect(message).toContain(cause);
    expect(message).toContain("input");
  });

  test("a missing path, an empty directory and a file over the limit", async () => {
    const directory = createTestDirectory({ big: "" });
    truncateSync(join(directory, "big"), MAX_FILE_BYTES + 1);
    expect(await getErrorMessage(join(directory, "absent"))).toContain("absent: no such file");
    expect(await getErrorMessage(createTestDirectory())).toContain("no merged pull requests");
    expect(await getErrorMessage(join(directory, "big"))).toContain("limit of 400 MB");
  });
});

test("a directory inside a repository is not read as the repository", async () => {
  const directory = createTestDirectory({ ".git/HEAD": "", "src/a.ts": "let a;" });
  await expect(ingestAndValidate(join(directory, "src"))).rejects.toThrow("inside a git repository");
});

test("a source in the wrong encoding is an error even in a directory", async () => {
  await expect(ingestFiles({ a: formats.dump, b: Buffer.from(formats.log, "latin1") })).rejects.toThrow(
    /b is not in UTF-8/,
  );
});

test("a log with signatures is read, and data missing from a log or a dump causes a warning", async () => {
  const signed = formats.log.replace(
    "\n",
    '\ngpg: Signature made today\ngpg: Good signature from "Z <z@example.com>"\n',
  );
  expect((await ingestFiles({ a: signed })).changes).toEqual((await ingestFiles({ a: formats.log })).changes);
  const getFirstWarning = async (a: string) => (await ingestFiles({ a })).report.warnings[0];
  expect(await getFirstWarning(formats.log.replace(/Date:.*/, "Date:   3 days ago"))).toContain(
    "--date=relative",
  );
  expect(await getFirstWarning("Merge pull request #1 from a/b\n\nOne\n\nTwo (#2)\n")).toContain("squashed");
});

test.each<[string, (pages: object[][]) => string]>([
  ["one array", (pages) => JSON.stringify(pages.flat())],
  ["one page after another", (pages) => pages.map((page) => JSON.stringify(page)).join("")],
  ["an array of pages", (pages) => JSON.stringify(pages)],
])("GitHub's REST JSON, as %s, gives the merged pull requests", async (_, serialize) => {
  const createPull = (number: number, merged_at: string | null) => ({
    ...{
      number,
      merged_at,
      title: 'a[0][1] "][" ',
      state: "closed",
      user: { login: "ada" },
      base: { ref: "main" },
    },
    ...{
      url: `https://api.github.com/repos/a/b/pulls/${number}`,
      html_url: `https://github.com/a/b/pull/${number}`,
      commits: 2,
    },
  });
  const { changes } = await ingestFiles({
    a: serialize([[createPull(1, null)], [createPull(2, "2020-01-01T00:00:00Z")]]),
  });
  expect(changes).toMatchObject([
    { id: "2", title: 'a[0][1] "]["', author: "ada", url: "https://github.com/a/b/pull/2" },
  ]);
});

test("a directory's other files are listed, and a link to itself is not followed twice", async () => {
  const directory = createTestDirectory({ "2020/a.txt": formats.dump, "README.md": "Hello" });
  symlinkSync(directory, join(directory, "loop"));
  const { report } = await ingestAndValidate(directory);
  expect(report.sources.map(({ name }) => name)).toEqual(["2020/a.txt"]);
  expect(report.skippedFiles.map(({ name }) => name)).toEqual(["README.md"]);
});

test("a message over the limit is truncated, and the report keeps the rest", async () => {
  const message = formatQueueMessage("Long", { body: "word ".repeat(MAX_MESSAGE_LENGTH / 4) });
  const { getChange, report } = await ingestFiles({ a: message });
  expect(getChange("Long").message + report.sources[0]?.strayText[0]).toBe(message.trim());
  expect(report.warnings[0]).toContain("limit");
});

test("any mix of message fragments gives valid records or a UserError", async () => {
  const line = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.constantFrom(
      ...[
        "",
        "Automatic merge from submit-queue",
        "Automatic merge from submit-queue (batch tested with PRs 2, 1)",
        "Automatic merge from submit-queue (batch tested with PRs 0, 3, 3, 99999999999999999999)",
      ],
      ...[
        "Merge pull request #1 from a/revert-2-x",
        "Merge #1 #2",
        "1: x r=a a=b",
        "2: ",
        "(#2)",
        'Revert "x (#1)" (#2)',
        "Automated cherry pick of #1 #2 (#1)",
      ],
      ...[
        "Auto merge of #3 - a:b, r=c",
        "Rollup of 2 pull requests",
        "Successful merges:",
        " - #1 ()",
        "See merge request a/b!1",
        "See merge request !2",
        "```release-note",
      ],
    ),
  );
  const messages = fc.array(fc.array(line, { maxLength: 6 }), { minLength: 1, maxLength: 8 });
  const formatLogEntry = (lines: string[], index: number): string =>
    `commit ${index}abcdef0\nAuthor: A <a@b.c>\n\n${lines.map((text) => `    ${text}\n`).join("")}\n`;
  let successCount = 0;
  const property = fc.asyncProperty(messages, messages, async (dump, log) => {
    await ingestFiles({ dump: dump.flat().join("\n"), log: log.map(formatLogEntry).join("") }).then(
      () => successCount++,
      (error: unknown) => {
        if (!(error instanceof UserError)) throw error;
      },
    );
  });
  await fc.assert(property, { seed: 2, numRuns: 400 });
  expect(successCount).toBeGreaterThan(50);
});
