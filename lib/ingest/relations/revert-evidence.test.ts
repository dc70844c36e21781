import { describe, expect, test } from "vitest";
import {
  ADAPTED_FIX,
  createBranchedRepository,
  FIX,
  getTags,
} from "#lib/ingest/testing/branched-repository.ts";
import { type FileContents } from "#lib/ingest/testing/fixtures.ts";

describe("a revert", () => {
  const createRepositoryOnMain = () => {
    const fixture = createBranchedRepository();
    fixture.repository.checkoutBranch("main");
    return fixture;
  };

  test.each([
    ["Revert 501 manually", ""],
    ["Reverting 501", ""],
    ["Revert MRs 501 and 502", ""],
    ["Document the style", "Reverts #501 and #502."],
    ["revert: the watch", "Refs: HASH"],
    ["Undo it", "This reverts commit HASH."],
  ])("in %j %j is linked where the files agree", async (title, body) => {
    for (const [file, expectedIds] of [
      ["src/watch.go", ["501"]],
      ["README", []],
    ] as const) {
      const { repository, fix, tagAndIngest } = createRepositoryOnMain();
      repository.createCommit(`${title}\n\n${body.replace("HASH", fix)}`, { files: { [file]: "undone" } });
      const { getChange: get } = await tagAndIngest("v1.2.0");
      expect(get(title).reverts).toEqual(expectedIds);
      expect(get(501).revertedBy).toEqual(expectedIds.map(() => get(title).id));
    }
  });

  test("that is picked is a backport, though its title starts with Revert", async () => {
    const { repository, tagAndIngest } = createRepositoryOnMain();
    repository.mergePullRequest(503, `Revert "${FIX}"`, { files: { "src/watch.go": "undone" } });
    repository.checkoutBranch("release-1.1", "v1.1.0");
    repository.mergePullRequest(600, `Revert "${FIX}"`, {
      from: "bo/automated-cherry-pick-of-#503-x",
      files: { "src/watch.go": "undone too" },
    });
    expect(getTags(await tagAndIngest("v1.1.1"), 503)).toEqual(["v1.1.1"]);
  });

  test("of a pick is no backport, and reverts the pick on its own branch", async () => {
    const { repository, tagAndIngest } = createBranchedRepository();
    repository.mergePullRequest(600, "Watch fix", { from: "bo/backport-501", ...ADAPTED_FIX });
    repository.checkoutBranch("release-0.9", "v1.0.0");
    repository.mergePullRequest(601, "Watch fix", { from: "bo/backport-501", ...ADAPTED_FIX });
    repository.createTags("v1.0.0-lts.1");
    repository.checkoutBranch("release-1.0");
    repository.mergePullRequest(602, 'Revert "Watch fix"', { files: { "old/watch.go": "" } });
    repository.mergePullRequest(603, "Revert cherry-pick #600", { files: { "old/watch.go": "again" } });
    const { getChange: get } = await tagAndIngest();
    for (const number of [602, 603]) expect(get(number)).toMatchObject({ reverts: ["600"], backportOf: [] });
  });

  test.each(["Reapply cherry pick #600", "Re-land the backport #600", "Reapply #600"])(
    "of a pick leaves the change in the release if %j reapplies it",
    async (title) => {
      const { repository, tagAndIngest } = createBranchedRepository();
      repository.mergePullRequest(600, "Watch fix", { from: "bo/backport-501", ...ADAPTED_FIX });
      repository.mergePullRequest(601, "Revert cherry-pick #600", { files: { "old/watch.go": "" } });
      repository.mergePullRequest(602, title, { files: { "old/watch.go": "mended" } });
      expect(getTags(await tagAndIngest(), 501)).toContain("v1.0.1");
    },
  );

  test("is found by its commit's subject, though the body mentions a partial one", async () => {
    const { repository, tagAndIngest } = createRepositoryOnMain();
    repository.mergePullRequest(
      503,
      'Revert "Work for 501"\n\nThe build broke. Another change reverted part of the update.',
      { files: { "src/watch.go": "" } },
    );
    expect((await tagAndIngest("v1.2.0")).getChange(503).reverts).toEqual(["501"]);
  });

  test.each<[string, FileContents]>([
    ["Fix of reverted #501", { "src/watch.go": "better\n" }],
    ["Second try", { "src/watch.go": "fixed\n" }],
  ])("followed by %j leaves a re-land, by its message or by its patch", async (title, files) => {
    const { repository, tagAndIngest } = createRepositoryOnMain();
    repository.runGit(["revert", "--no-edit", "-m1", "HEAD^"]);
    repository.mergePullRequest(504, title, { files });
    expect((await tagAndIngest("v1.2.0")).getChange(504)).toMatchObject({ reverts: [], relandOf: ["501"] });
  });
});
