import { describe, expect, test } from "vitest";
import {
  formatNoteBlock,
  ingestAndValidate,
  ingestFiles,
  type TestIngestResult,
} from "#lib/ingest/testing/fixtures.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";

const ORIGINAL = "Retry the watch when the server closes it";

/** #1 and #2 on the default branch, then the pull requests given, numbered from 3. */
function ingestAfterOriginals(...pulls: object[]): Promise<TestIngestResult> {
  const all = [
    { title: ORIGINAL, headRefName: "retry", mergeCommit: { oid: "abcdef0123" } },
    { title: "feat: add a flag" },
    ...pulls,
  ];
  const numbered = all.map((pull, index) => ({ number: index + 1, baseRefName: "main", ...pull }));
  return ingestFiles({ "pulls.json": JSON.stringify(numbered) }, { repo: "acme/tool" });
}

describe("reverts", () => {
  test.each([
    [{ title: `Revert "${ORIGINAL}"` }, ["1"]],
    [{ title: `Revert "${ORIGINAL.slice(0, 30)}…` }, ["1"]],
    [{ title: 'fix: revert "x (#1)"' }, ["1"]],
    [{ title: 'Revert "Merge pull request #1 from a/b"' }, ["1"]],
    [{ title: `Revert "Merge branch 'retry' into 'main'"` }, ["1"]],
    [{ title: "revert: add a flag" }, ["2"]],
    [{ title: "Manually revert #1 and #2" }, ["1", "2"]],
    [{ title: "Undo it", body: "Reverts acme/tool#1" }, ["1"]],
    [{ title: "Undo it", headRefName: "revert-2-revert-1-x" }, ["2"]],
    [{ title: "Revert that", body: "This reverts commit abcdef0." }, ["1"]],
    [{ title: "Undo it", body: "Reverts acme/other#1" }, []],
    [{ title: "Revert part of #1" }, []],
    [{ title: "Partially revert #1" }, []],
    [{ title: "Revert to version 1" }, []],
    [{ title: "Fix the flake", body: "We may have to revert #1." }, []],
  ])("%j reverts %j", async (pull, ids) => {
    const { getChange: get, changes } = await ingestAfterOriginals(pull);
    expect(get(3).reverts).toEqual(ids);
    expect(
      changes.filter(({ reverted, revertedBy }) => reverted && revertedBy[0] === "3").map(({ id }) => id),
    ).toEqual(ids);
  });

  test.each(['Revert "Revert "x (#1)" (#3)"', 'Reapply "x (#1)"', "Un-revert #1", "Revert revert of #1"])(
    "after %j the original is in effect again",
    async (title) => {
      const { getChange: get } = await ingestAfterOriginals({ title: 'Revert "x (#1)"' }, { title });
      expect(get(1)).toMatchObject({ reverted: false, revertedBy: ["3"], relandedBy: ["4"] });
      expect(get(4)).toMatchObject({ reverts: ["3"], relandOf: ["1"] });
    },
  );

  test.each([ORIGINAL, "Reland #1 with a fix"])("%j re-lands only what was reverted", async (title) => {
    expect((await ingestAfterOriginals({ title: "Revert #1" }, { title })).getChange(4).relandOf).toEqual([
      "1",
    ]);
    expect((await ingestAfterOriginals({ title })).getChange(3).relandOf).toEqual([]);
  });

  test("a revert on a release branch leaves the default branch as it is", async () => {
    expect(
      (await ingestAfterOriginals({ title: "Revert #1", baseRefName: "1.0" })).getChange(1),
    ).toMatchObject({
      reverted: false,
      revertedBy: ["3"],
    });
  });

  test("a squashed revert has its own number, and one pushed by hand has none", async () => {
    const repository = new TestRepository();
    for (const subject of ["x (#10)", "y (#11)", 'Revert "x (#10)" (#12)']) repository.createCommit(subject);
    const directCommitId = `c${repository.createCommit("revert: y (#11)").slice(0, 12)}`;
    expect((await ingestAndValidate(repository.path)).changes).toMatchObject([
      { id: "10", reverted: true, revertedBy: ["12"] },
      { id: "11", reverted: true, revertedBy: [directCommitId] },
      { id: "12", reverts: ["10"] },
      { id: directCommitId, number: null, reverts: ["11"] },
    ]);
  });
});

describe("backports", () => {
  test.each([
    [{ title: "Automated cherry pick of #1 #2 upstream release 1.8" }, ["1", "2"]],
    [{ title: "Fix", body: "Cherry-pick of https://github.com/acme/tool/pull/1" }, ["1"]],
    [{ title: "Fix", body: "This is a backport of #1 which fixes #2." }, ["1"]],
    [{ title: "Fix", headRefName: "automated-cherry-pick-of-#1-#2-upstream-release-1.8" }, ["1", "2"]],
    [{ title: "fix: backport #1, retry" }, ["1"]],
    [{ title: `${ORIGINAL} (#1)` }, ["1"]],
    [{ title: `[Cherry-pick] ${ORIGINAL}` }, ["1"]],
    [{ title: "Fix", body: "(cherry picked from commit abcdef0123)" }, ["1"]],
    [{ title: "Fix a regression (#1)" }, []],
    [{ title: "Cherry pick of #3" }, []],
    [{ title: "Show the subject on cherry-pick of #1", baseRefName: "main" }, []],
  ])("%j backports %j", async (pull, ids) => {
    expect(
      (await ingestAfterOriginals({ baseRefName: "release-1.8", ...pull })).getChange(3).backportOf,
    ).toEqual(ids);
  });

  test("a backport of a backport leads to the first original", async () => {
    const { getChange: get } = await ingestAfterOriginals(
      { title: "Backport #1", baseRefName: "1.8" },
      { title: "Backport #3", baseRefName: "1.7" },
    );
    expect(get(1).backports).toEqual(["3", "4"]);
  });

  test("add their originals to the release line", async () => {
    const repository = new TestRepository();
    repository.createTags("v1.0.0");
    repository.mergePullRequest(11, `Fix\n\n${formatNoteBlock("Fixed.")}`, { from: "grace/fix" });
    for (const number of [12, 13, 14, 15]) repository.mergePullRequest(number, `Change ${number}`);
    repository.createTags("v1.1.0");
    repository.checkoutBranch("release-1.0", "v1.0.0");
    repository.mergePullRequest(21, "Automated cherry pick of #11");
    repository.createCommit("Change 12 (#12)");
    const copies = repository.createSideBranch(() =>
      repository.createCommit("Merge pull request #13 from ada/topic\n\nChange 13"),
    );
    repository.mergeCommits("Merge pull request #22 from ada/batch\n\nA batch of picks", [copies]);
    const directCommitId = `c${repository.createCommit("fix: backport #14, by hand").slice(0, 12)}`;
    repository.mergePullRequest(23, "Automated cherry pick of #15");
    repository.mergePullRequest(24, 'Revert "Automated cherry pick of #15"');
    repository.createTags("v1.0.1");
    repository.checkoutBranch("main");

    const { getChange: get } = await ingestAndValidate(repository.path);
    const getInclusions = (number: number): string[] =>
      get(number).releases.map(({ tag, via }) => `${tag} ${via}`);
    expect([11, 12, 13, 14, 15].map(getInclusions)).toEqual([
      ["v1.1.0 null", "v1.0.1 21"],
      ["v1.1.0 null", "v1.0.1 null"],
      ["v1.1.0 null", "v1.0.1 22"],
      ["v1.1.0 null", `v1.0.1 ${directCommitId}`],
      ["v1.1.0 null"],
    ]);
    expect(get(21)).toMatchObject({
      backportOf: ["11"],
      author: "grace",
      note: { text: "Fixed." },
      releases: [{ tag: "v1.0.1" }],
    });
    expect(get(24)).toMatchObject({ backportOf: [], reverts: ["23"] });
    expect(get(15).reverted).toBe(false);
  });
});
