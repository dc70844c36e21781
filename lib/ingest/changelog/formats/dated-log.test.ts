import { expect, it } from "vitest";
import { parseSections } from "#lib/ingest/testing/parse-changelog.ts";

function summarizeLog(item: string): string[] {
  const formatBlock = (...lines: string[]): string =>
    `2031-01-01  Ada Byron <ada@example.com>\n${lines.map((line) => `\t* ${line}\n`).join("")}\n`;
  const text = ["Kettle 1.2", "Release 1.1.0", "Version 1.0 released"]
    .map((title) => formatBlock(title, item) + formatBlock(item).replace("\t", "\t  "))
    .join("");
  return parseSections(text, "ChangeLog").map(({ version, entries }) => `${version}: ${entries.length}`);
}

it("reads the blocks of a dated log as the notes of the release above them", () => {
  expect(summarizeLog("Lids lock")).toEqual(["1.2.0: 2", "1.1.0: 2", "1.0.0: 2"]);
});

it("leaves a log of edits to files unread", () => {
  expect(summarizeLog("lid.c (lock): New function.")).toEqual([]);
});
