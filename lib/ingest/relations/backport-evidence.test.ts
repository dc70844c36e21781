import { describe, expect, test } from "vitest";
import { isCollapsedBackport } from "#lib/model/backports.ts";
import {
  ADAPTED_FIX,
  createBranchedRepository,
  FIX,
  getTags,
} from "#lib/ingest/testing/branched-repository.ts";
import { formatNoteBlock, ingestAndValidate, ingestFiles } from "#lib/ingest/testing/fixtures.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";

describe("a backport", () => {
  test.each([
    ["Fix", "cherry-pick-501-to-release-1.0"],
    ["Fix", "manual-backport-501-watch"],
    ["Fix", "backport-pr501"],
    ["cherry-pick 501: close it", "x"],
    [`[tagAndIngest-1.0] ${FIX}`, "x"],
    [`[1.0] ${FIX}`, "backport-1.0"],
  ])("is identified by the title %j and the branch %s, unless the files differ", async (title, branch) => {
    for (const [files, expectedIds] of [
      [ADAPTED_FIX, ["501"]],
      [{ files: { "src/other.go": "x" } }, []],
    ] as const) {
      const { repository, tagAndIngest } = createBranchedRepository();
      repository.mergePullRequest(600, title, { from: `robot/${branch}`, ...files });
      expect((await tagAndIngest()).getChange(600).backportOf).toEqual(expectedIds);
    }
  });

  test("is only of those named changes whose files it touches", async () => {
    const { repository, tagAndIngest } = createBranchedRepository();
    repository.mergePullRequest(600, "Automated cherry pick of #501", {
      from: "bo/automated-cherry-pick-of-#501-#502-x",
      ...ADAPTED_FIX,
    });
    const history = await tagAndIngest();
    expect([history.getChange(600).backportOf, getTags(history, 502)]).toEqual([["501"], ["v1.1.0"]]);
  });

  test.each<[string, (repository: TestRepository, fix: string) => unknown]>([
    [
      "its patch",
      (repository) => repository.createCommit("Other words", { files: { "src/watch.go": "fixed\n" } }),
    ],
    [
      "a hash in its trailer",
      (repository, fix) =>
        repository.createCommit(`Other\n\n(cherry picked from commit ${fix})`, ADAPTED_FIX),
    ],
    [
      "a hash in its title",
      (repository, fix) => repository.createCommit(`Backport of ${fix.slice(0, 7)}`, ADAPTED_FIX),
    ],
    [
      "its author, date and subject",
      (repository, fix) => {
        repository.createCommit("Draft", ADAPTED_FIX);
        repository.runGit(["commit", "-q", "--amend", "-C", fix]);
      },
    ],
  ])("that names no number is identified by %s", async (_, pick) => {
    const { repository, fix, tagAndIngest } = createBranchedRepository();
    pick(repository, fix);
    const history = await tagAndIngest();
    expect(history.getChange(501).backports).toHaveLength(1);
    expect(getTags(history, 501)).toEqual(["v1.1.0", "v1.0.1"]);
  });

  test("is not made of two commits that share only a timestamp and a common subject", async () => {
    const { repository, tagAndIngest } = createBranchedRepository();
    const date = "2021-01-01T00:00:00Z";
    const onRelease = repository.createCommit("Fix typo", { date });
    repository.checkoutBranch("main");
    repository.createCommit("Fix typo", { date });
    repository.checkoutBranch("release-1.0");
    expect((await tagAndIngest()).getChange(`c${onRelease.slice(0, 12)}`).backportOf).toEqual([]);
  });

  test("on Gerrit is identified by its Change-Id, and under a trailer by the original's URL", async () => {
    const repository = new TestRepository();
    const formatReviewTrailers = (number: number) =>
      `\n\nChange-Id: I0123456789\nReviewed-on: https://r.example.com/c/tool/+/${number}`;
    const formatUrlTrailer = (number: number) => `PR-URL: https://github.com/acme/tool/pull/${number}`;
    repository.createTags("v1.0.0");
    for (const message of [
      `One${formatReviewTrailers(1)}`,
      `Two\n\n${formatUrlTrailer(2)}`,
      `Three\n\n${formatUrlTrailer(3)}`,
    ])
      repository.createCommit(message);
    repository.checkoutBranch("release", "v1.0.0");
    repository.createCommit(`[1.0] Reworded${formatReviewTrailers(11)}`);
    const copy = repository.createCommit(`Two\n\n${formatUrlTrailer(2)}`);
    repository.createCommit(`Three\n\n${formatUrlTrailer(3)}\nBackport-${formatUrlTrailer(13)}`);
    repository.createTags("v1.0.1");
    const { changes, getChange: get } = await ingestAndValidate(repository.path, {
      repo: "acme/tool",
      branch: "main",
    });
    expect(changes).toHaveLength(5);
    expect([get("[1.0] Reworded").backportOf, get(13).backportOf]).toEqual([[get("One").id], ["3"]]);
    expect(get(2)).toMatchObject({
      commits: [get(2).commit, copy],
      releases: [{ tag: "v1.0.1" }],
      awaitsRelease: true,
    });
  });

  test("of a backport releases the first original, as does a copy with the backport's number", async () => {
    const { repository, tagAndIngest } = createBranchedRepository();
    repository.createCommit("fix: port #501 to 1.0 (#600)", ADAPTED_FIX);
    repository.createTags("v1.0.1");
    repository.checkoutBranch("release-0.9", "v1.0.0");
    repository.createCommit("fix: port #501 to 1.0 (#600)", { files: { "watch.go": "older\n" } });
    expect(getTags(await tagAndIngest("v1.0.0-lts.1"), 501).sort()).toEqual([
      "v1.0.0-lts.1",
      "v1.0.1",
      "v1.1.0",
    ]);
  });

  test("that contains a fix of its own is not collapsed into the test change that it also copies", async () => {
    const { repository, tagAndIngest } = createBranchedRepository();
    const files = { "src/flaky_test.go": "mended\n", "src/api.go": "x", "src/api_test.go": "x" };
    repository.createCommit("Stop the leak (#600)\n\n* Stop the leak\n\n* Backport #502: fix a test", {
      files,
    });
    const { getChange: get } = await tagAndIngest();
    expect(isCollapsedBackport(get(600))).toBe(false);
    expect(get(502).releases[1]).toEqual({ tag: "v1.0.1", via: "600" });
  });

  test("of one commit out of several does not release the pull request", async () => {
    const repository = new TestRepository();
    repository.createTags("v1.0.0");
    const tip = repository.createSideBranch(() =>
      ["a", "b"].forEach((file) => repository.createCommit(file, { files: { [file]: file } })),
    );
    repository.mergeCommits("Merge pull request #1 from ada/x\n\nBoth", [tip]);
    repository.checkoutBranch("release", "v1.0.0");
    for (const [commit, tag] of [
      [`${tip}^`, "v1.0.1"],
      [tip, "v1.0.2"],
    ] as const) {
      repository.runGit(["cherry-pick", "-x", commit]);
      repository.createTags(tag);
    }
    const history = await ingestAndValidate(repository.path, { branch: "main" });
    expect(getTags(history, 1)).toEqual(["v1.0.2"]);
    expect(history.getChange("a").backportOf).toEqual([]);
  });

  test("that follows up on an earlier one is listed in its own release", async () => {
    const { repository, tagAndIngest } = createBranchedRepository();
    repository.mergePullRequest(600, "Backport #501", ADAPTED_FIX);
    repository.createTags("v1.0.1");
    repository.mergePullRequest(601, "Backport #501, the rest", { files: { "old/watch.go": "more\n" } });
    expect((await tagAndIngest("v1.0.2")).getChange(601).backportOf).toEqual([]);
  });

  test("inherits its original's author and note, unless it has several originals and its own note", async () => {
    const repository = new TestRepository();
    repository.createTags("v1.0.0");
    repository.mergePullRequest(1, `One\n\n${formatNoteBlock("First.")}`, {
      from: "grace/x",
      author: "Grace",
    });
    for (const number of [2, 3]) repository.mergePullRequest(number, "Silent");
    repository.checkoutBranch("release", "v1.0.0");
    repository.mergePullRequest(11, "Automated cherry pick of #1");
    repository.mergePullRequest(12, `Automated cherry pick of #2 #3\n\n${formatNoteBlock("Both.")}`);
    repository.createTags("v1.0.1");
    const { getChange: get } = await ingestAndValidate(repository.path, { branch: "main" });
    expect(get(11)).toMatchObject({
      author: "grace",
      pickedBy: "ada",
      note: { text: "First." },
      noteFrom: ["1"],
    });
    expect([isCollapsedBackport(get(11)), isCollapsedBackport(get(12))]).toEqual([true, false]);
  });

  test("in published notes is identified by the same author and note on an older line", async () => {
    const formatNotesFile = (...entries: [number, string][]) =>
      JSON.stringify(
        Object.fromEntries(
          entries.map(([number, author]) => [number, { pr_number: number, author, text: "Fixed a leak." }]),
        ),
      );
    const { getChange: get } = await ingestFiles({
      "release-notes-1.21.0.json": "{}",
      "release-notes-1.21.1.json": formatNotesFile([20, "ada"], [21, "bo"]),
      "release-notes-1.22.0.json": formatNotesFile([10, "ada"]),
    });
    expect([get(20).backportOf, get(21).backportOf]).toEqual([["10"], []]);
    expect(get(10).releases).toEqual([
      { tag: "v1.22.0", via: null },
      { tag: "v1.21.1", via: "20" },
    ]);
  });
});
