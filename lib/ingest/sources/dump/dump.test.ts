import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  formatNoteBlock,
  formatQueueMessage,
  ingestAndValidate,
  ingestFiles,
} from "#lib/ingest/testing/fixtures.ts";
import { readDump } from "./reader.ts";

const createBatchRun = (batch: number[], present = batch): string[] =>
  present.toReversed().map((number) => formatQueueMessage(`PR ${number}`, { batch }));
const NEWEST_FIRST = { dumpOrder: "newest-first" } as const;
const readNumbersByTitle = async (...messages: string[]): Promise<Record<string, number | null>> =>
  Object.fromEntries(
    (await ingestFiles({ "dump.txt": messages.join("") }, NEWEST_FIRST)).changes.map(({ title, number }) => [
      title,
      number,
    ]),
  );

/** Creates `batchCount` batches, newest first. Every second one lacks its first member. */
function createHistory(batchCount: number): string[] {
  return Array.from({ length: batchCount }, (_, age) => {
    const first = 900 - age * 10;
    const batch = [first, first + 2, first + 1];
    return age % 2 === 0
      ? createBatchRun(batch)
      : [...createBatchRun(batch, batch.slice(1)), formatQueueMessage(`PR ${first}`)];
  }).flat();
}

test("the bundled sample", async () => {
  const { changes, batches, report } = await ingestAndValidate("content/sample");
  expect([changes.length, batches.length, report.totals.numberedByBatchOrder]).toEqual([129, 22, 75]);
  expect(report.sources[0]?.strayText[0]).toContain("Moves some utility functions");
});

describe("numbers from batch order", () => {
  test("a run that lacks one member lacks its first, which gets only a likelyNumber", async () => {
    const { getChange, batches } = await ingestFiles(
      {
        a: [
          formatQueueMessage("Newer"),
          ...createBatchRun([7, 5, 6], [5, 6]),
          formatQueueMessage("Older"),
        ].join(""),
      },
      NEWEST_FIRST,
    );
    expect(getChange("PR 6")).toMatchObject({ id: "6", numberSource: "batch-order", batch: "7-5-6" });
    expect(getChange("Older")).toMatchObject({ number: null, likelyNumber: 7, url: null });
    expect(batches[0]?.members.map(({ id }) => id)).toEqual([null, "5", "6"]);
  });

  test("a run that the end of the file truncates is numbered", async () => {
    expect(await readNumbersByTitle(formatQueueMessage("A"), ...createBatchRun([1, 2, 3, 4], [4]))).toEqual({
      A: null,
      "PR 4": 4,
    });
  });

  test.each([
    ["short at the start", [...createBatchRun([1, 2, 3], [1, 2]), formatQueueMessage("A")]],
    [
      "two short in the middle",
      [formatQueueMessage("A"), ...createBatchRun([1, 2, 3], [2]), formatQueueMessage("B")],
    ],
    [
      "split in two",
      [
        formatQueueMessage("A"),
        ...createBatchRun([1, 2], [2]),
        formatQueueMessage("B"),
        ...createBatchRun([1, 2], [1]),
        formatQueueMessage("C"),
      ],
    ],
    [
      "longer than its list",
      [formatQueueMessage("A"), ...createBatchRun([1, 2], [1, 2, 3]), formatQueueMessage("B")],
    ],
  ])("a run that is %s is not numbered", async (_, messages) => {
    const { changes, batches } = await ingestFiles({ a: messages.join("") }, NEWEST_FIRST);
    expect(changes).toHaveLength(messages.length);
    expect(changes.filter(({ number }) => number !== null)).toEqual([]);
    expect(batches[0]?.unplaced).toEqual(changes.filter(({ batch }) => batch).map(({ id }) => id));
  });

  test("a dump made with --reverse gives the same numbers", async () => {
    const forward = await readNumbersByTitle(...createHistory(8));
    expect(Object.entries(forward).filter(([title, number]) => title === `PR ${number}`)).toHaveLength(20);
    expect(await readNumbersByTitle(...createHistory(8).reverse())).toEqual(forward);
  });

  test("a dump that may be reversed gives no numbers, and a warning", async () => {
    const { report } = await ingestFiles({
      a: [...createBatchRun([1, 2]).reverse(), ...createBatchRun([3, 4]).reverse()].join(""),
    });
    expect(report.totals.unnumbered).toBe(4);
    expect(report.warnings[0]).toContain("newest or oldest first");
  });

  test("a dump too short to show its order is numbered only once that is stated", async () => {
    const files = { a: createBatchRun([1, 2]).reverse().join("") };
    expect((await ingestFiles(files)).report.totals.unnumbered).toBe(2);
    expect((await ingestFiles(files, { dumpOrder: "oldest-first" })).getChange("PR 1").number).toBe(1);
  });

  test("no slice of a history gets a wrong number, in either order", async () => {
    const slice = fc.tuple(fc.nat(40), fc.integer({ min: 1, max: 50 }), fc.boolean());
    const property = fc.property(slice, ([start, length, isReversed]) => {
      const messages = createHistory(30).slice(start, start + length);
      const source = readDump({ name: "a", text: (isReversed ? messages.reverse() : messages).join("") }, {});
      expect(source.changes).toHaveLength(messages.length);
      return source.changes.every(({ number, title }) => number === null || title === `PR ${number}`);
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe("messages", () => {
  test("an open fence does not absorb the next message, and stray text is kept but gives no relations", async () => {
    const stray = 'Revert "Add a flag"\n\nReverts acme/tool#2\n';
    const { getChange, changes } = await ingestFiles({
      a:
        formatQueueMessage("Logs", { body: `See:\n\`\`\`\npanic\n${stray}` }) +
        formatQueueMessage("Add a flag"),
    });
    expect(changes).toHaveLength(2);
    expect(getChange("Logs")).toMatchObject({ reverts: [], body: expect.stringContaining(stray.trim()) });
  });

  test("a dump that quotes `git log` is still a dump", async () => {
    const body = "commit 0123456789abcdef\nAuthor: Ada <ada@example.com>\nDate: today";
    const { getChange } = await ingestFiles({ a: formatQueueMessage("Quote", { body }) });
    expect(getChange("Quote").body).toBe("commit 0123456789abcdef\nAuthor: Ada\nDate: today");
  });

  test("a dump with subjects states its numbers", async () => {
    const { getChange } = await ingestFiles({
      a: `Merge pull request #4 from ada/x\n\n${formatQueueMessage("Four")}Merge pull request #3 from bo/y\n\nThree`,
    });
    expect(getChange(4)).toMatchObject({ title: "Four", author: "ada", numberSource: "stated" });
    expect(getChange(3).title).toBe("Three");
  });
});

describe("ids", () => {
  const [a, b, c] = ["One", "Two", "Three"].map((title) =>
    formatQueueMessage(title, { body: `About ${title}.\n\n${formatNoteBlock("Same note.")}` }),
  ) as [string, string, string];

  test("survive renaming, reordering, more files and stray text", async () => {
    const before = await ingestFiles({ "1.txt": a + b });
    const after = await ingestFiles({
      "z.txt": `${a}Stray text.\n`,
      "y.txt": c + b + formatQueueMessage("One", { body: "Another." }),
    });
    expect(after.ids).toEqual(expect.arrayContaining(before.ids));
    expect(after.ids).toHaveLength(4);
  });

  test("the same message in two files is one record, with the longer text", async () => {
    const { changes, report } = await ingestFiles({ x: a + b, y: `${b}Stray.\n${c}` });
    expect(changes.map(({ title }) => title).sort()).toEqual(["One", "Three", "Two"]);
    expect(changes.find(({ title }) => title === "Two")?.body).toContain("Stray.");
    expect(report.totals.joined).toBe(1);
  });

  test("identical messages far apart in one file are two pull requests", async () => {
    expect(
      (
        await ingestFiles({
          x: [
            a,
            formatQueueMessage("Typo"),
            b,
            c,
            formatQueueMessage("Typo"),
            formatQueueMessage("Last"),
          ].join(""),
        })
      ).changes,
    ).toHaveLength(6);
  });

  test("a message that another file numbers keeps its old permalink", async () => {
    const [cut] = (await ingestFiles({ x: createBatchRun([1, 2], [1]).join("") })).ids;
    expect(
      (
        await ingestFiles(
          { x: createBatchRun([1, 2], [1]).join(""), y: createBatchRun([1, 2]).join("") },
          NEWEST_FIRST,
        )
      ).getChange(1).aliases,
    ).toEqual([cut]);
  });
});
