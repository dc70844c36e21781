import { expect, test } from "vitest";
import { ingestAndValidate, writeFiles } from "#lib/ingest/testing/fixtures.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";

const [WATCH_FIX, CACHE_FIX] = ["Close the watch when the server hangs up", "Expire the cache after an hour"];

/** v1.0.0, then what `addToTrunk` adds as v1.1.0, then what `addToBranch` adds to v1.0.0 as v1.0.1. */
async function ingestLines(
  addToTrunk: (repository: TestRepository) => unknown,
  addToBranch: typeof addToTrunk,
) {
  const repository = new TestRepository();
  repository.createTags("v1.0.0");
  addToTrunk(repository);
  repository.createTags("v1.1.0");
  repository.checkoutBranch("release-1.0", "v1.0.0");
  addToBranch(repository);
  repository.createTags("v1.0.1");
  return ingestAndValidate(repository.path, { repo: "acme/tool" });
}

function addTwoFixes(repository: TestRepository): void {
  repository.createCommit(`${WATCH_FIX} (#501)`, { author: "Ada", files: { "watch.go": "fixed\n" } });
  repository.createCommit(`${CACHE_FIX} (#502)`, { author: "Ada", files: { "cache.go": "expires\n" } });
}

test.each([
  ["its author", "Ada", "", ["501"]],
  ["the original's title", "Bo", `\n\n#501: ${WATCH_FIX}`, ["501"]],
  ["nothing", "Bo", "", []],
])("a stated backport in other files, which %s confirms", async (_, author, body, expectedIds) => {
  const { getChange } = await ingestLines(addTwoFixes, (repository) =>
    repository.createCommit(`Cherry pick of #501 (#600)${body}`, { author, files: { "stream.go": "x\n" } }),
  );
  expect(getChange(600).backportOf).toEqual(expectedIds);
});

test.each([
  ["its patches", "Prepare a patch (#600)", { "watch.go": "fixed\n", "cache.go": "expires\n" }, "backportOf"],
  [
    "its list",
    `Backport fixes (#600)\n\n* ${WATCH_FIX} (#501)\n* ${CACHE_FIX} (#502)`,
    { "watch.go": "a\n", "cache.go": "b\n" },
    "backportOf",
  ],
  [
    "its patches, beside work of its own",
    "Prepare a patch (#600)",
    { "watch.go": "fixed\n", "cache.go": "expires\n", "new.go": "x\n" },
    "cherryPicks",
  ],
] as const)("a squash of backports is identified by %s", async (_, message, files, field) => {
  const { getChange } = await ingestLines(addTwoFixes, (repository) =>
    repository.createCommit(message, { files }),
  );
  expect(getChange(600)[field].toSorted()).toEqual(["501", "502"]);
  expect(getChange(502)[field === "backportOf" ? "backports" : "cherryPickedBy"]).toEqual(["600"]);
  expect(getChange(502).releases).toContainEqual({ tag: "v1.0.1", via: "600" });
});

test.each([
  ["CHANGELOG.md", ["v1.1.0", "v1.0.1"]],
  ["other.go", ["v1.1.0"]],
])("a backport that leaves out the commit to %s puts its original in %j", async (file, expectedTags) => {
  const { getChange } = await ingestLines(
    (repository) => {
      const tip = repository.createSideBranch(() => {
        repository.createCommit(WATCH_FIX, { files: { "watch.go": "fixed\n" } });
        repository.createCommit("Describe the fix", { files: { [file]: "Text\n" } });
      });
      repository.mergeCommits(`Merge pull request #501 from ada/watch\n\n${WATCH_FIX}`, [tip]);
    },
    (repository) => repository.createCommit("Other words", { files: { "watch.go": "fixed\n" } }),
  );
  expect(getChange(501).releases.map(({ tag }) => tag)).toEqual(expectedTags);
});

test("a cherry-pick that is merged before its original is not that original's original", async () => {
  const repository = new TestRepository();
  repository.createTags("v1.0.0");
  const options = { date: "2020-02-01T00:00:00Z", files: { "watch.go": "fixed\n" } };
  for (const [line, title] of [
    ["1.0", "Cherry pick of #501 (#502)"],
    ["1.1", `${WATCH_FIX} (#501)`],
  ]) {
    repository.checkoutBranch(`release-${line}`, "v1.0.0");
    repository.createCommit(title!, {
      ...options,
      date: line === "1.0" ? options.date : "2020-02-02T00:00:00Z",
    });
    repository.createTags(`v${line}.1`);
  }
  repository.checkoutBranch("main");
  repository.createCommit("Go on", { files: { "other.go": "x\n" } });
  const { getChange } = await ingestAndValidate(repository.path, { repo: "acme/tool" });
  expect([getChange(502).backportOf, getChange(501).backportOf]).toEqual([["501"], []]);
});

test("a tagged commit that was then amended and reworded is one change, in that release", async () => {
  const repository = new TestRepository();
  repository.createTags("v1.0.0");
  repository.createCommit("Add coupons", { files: { "cart.go": "coupons\n" } });
  repository.createTags("v1.1.0");
  writeFiles(repository.path, { "cart.go": "coupons, corrected\n" });
  repository.runGit(["commit", "-q", "-a", "--amend", "-m", "Support discount codes"]);
  const { changes } = await ingestAndValidate(repository.path, { repo: "acme/tool" });
  const amended = changes.find(({ title }) => title === "Support discount codes")!;
  expect([amended.releases.map(({ tag }) => tag), amended.backports.length]).toEqual([["v1.1.0"], 1]);
});

test.each([
  ["fix: revert close the watch #501, fix #9", ["501"]],
  ["fix: revert the timeout that broke after #501", []],
])("the title %j reverts %j", async (title, expectedIds) => {
  const repository = new TestRepository();
  addTwoFixes(repository);
  repository.createCommit(`${title} (#600)`, { files: { "watch.go": "as before\n" } });
  expect((await ingestAndValidate(repository.path)).getChange(600).reverts).toEqual(expectedIds);
});

test.each([
  ["both files", { "go.mod": "v2\n", "go.sum": "2" }, ["501"]],
  ["both files, in a squash", { "go.mod": "v2\n", "go.sum": "2", "CHANGELOG.md": "Text\n" }, ["501"]],
  ["only the small file", { "go.mod": "v2\n", "go.sum": "3" }, []],
  ["only the large file", { "go.mod": "v3\n", "go.sum": "2" }, []],
])("a commit with the size changes of another, and its patch in %s", async (_, files, expectedIds) => {
  const enlarge = (edits: { "go.mod": string; "go.sum": string }) => ({
    ...edits,
    "go.sum": `${edits["go.sum"]}\n`.repeat(20_000),
  });
  const { getChange } = await ingestLines(
    (repository) =>
      repository.createCommit("Update the parser (#501)", {
        files: enlarge({ "go.mod": "v2\n", "go.sum": "2" }),
      }),
    (repository) => repository.createCommit("Other words (#600)", { author: "Bo", files: enlarge(files) }),
  );
  expect(getChange(600).backportOf).toEqual(expectedIds);
});
