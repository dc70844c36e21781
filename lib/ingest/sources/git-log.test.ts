import { expect, test } from "vitest";
import { formatNoteBlock, formatQueueMessage, ingestFiles } from "#lib/ingest/testing/fixtures.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";

test("plain `git log` states number, author and date, whatever its options", async () => {
  const repository = new TestRepository();
  repository.mergePullRequest(
    1,
    formatQueueMessage("First", {
      body: `It said:\n\nAutomatic merge from submit-queue\n\n${formatNoteBlock("A note.")}`,
    }),
    {
      date: "2020-01-02T01:00:00+02:00",
      files: { "a.txt": "a" },
    },
  );
  repository.createCommit("Second (#2)\n\nSigned-off-by: Bo <bo@example.com>", {
    author: "Bo",
    date: "2020-02-01T00:00:00Z",
  });
  const variants = [
    [],
    ["--reverse"],
    ["--stat", "--decorate"],
    ["-p"],
    ["--format=fuller", "--date=iso"],
    ["--date=raw"],
    ["--color=always"],
  ];
  for (const options of variants) {
    const { changes } = await ingestFiles({ log: repository.runGit(["log", ...options]) });
    expect(changes, options.join()).toMatchObject([
      {
        number: 1,
        numberSource: "stated",
        title: "First",
        author: "ada",
        mergedAt: "2020-01-01T23:00:00Z",
        note: { text: "A note." },
      },
      { number: 2, title: "Second", author: "Bo", body: "", message: "Second (#2)\n\nSigned-off-by: Bo" },
    ]);
  }
});

test("among many merges, a fork's #1 and a commit that names an issue are not pull requests", async () => {
  const subjects = Array.from({ length: 14 }, (_, index) => `Merge pull request #${5000 + index} from a/b`);
  subjects.splice(7, 0, "Merge pull request #1 from fork/patch", "Fix the crash (#4000)");
  const log = subjects
    .map((subject, index) => `commit ${1000000 + index}\nAuthor: A <a@b.c>\n\n    ${subject}\n\n`)
    .join("");
  const numbers = (await ingestFiles({ log })).changes.flatMap(({ number }) => number ?? []);
  expect(numbers.toSorted()).toEqual(Array.from({ length: 14 }, (_, index) => 5000 + index));
});
