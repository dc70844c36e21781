// Projects that tag each line on its own branch, so that no release is an ancestor of the next line's.
import { expect, test } from "vitest";
import { loadGuide } from "#lib/api/load-guide.ts";
import { silentLogger } from "#lib/model/logger.ts";
import { formatDoubts } from "#lib/records/report.ts";
import { commitRelease, FIXTURE_REPO, ingestRepository, listEntries } from "./testing/repository-fixture.ts";
import { TestRepository } from "./testing/test-repository.ts";

function releaseOnBranch(git: TestRepository, tag: string): void {
  git.checkoutBranch(`release-${tag}`, "main");
  commitRelease(git, tag, { VERSION: tag });
  git.checkoutBranch("main");
}

test.each([["v1.2.0"], ["v1.2.0-rc.1"]])(
  "%s has only the fragments that the previous release lacks",
  async (tag) => {
    const git = new TestRepository();
    const addFragment = (name: string, text: string) =>
      git.createCommit("Notes", {
        files: { [`releasenotes/notes/${name}.yaml`]: `features:\n  - ${text}\n` },
      });
    addFragment("a", "Loks.");
    releaseOnBranch(git, "v1.0.0");
    addFragment("b", "Pours.");
    releaseOnBranch(git, "v1.1.0");
    addFragment("a", "Locks.");
    addFragment("c", "Whistles.");
    releaseOnBranch(git, tag);
    expect(listEntries(await ingestRepository(git))).toEqual([
      "v1.0.0 Locks.",
      "v1.1.0 Pours.",
      `${tag} Whistles.`,
    ]);
  },
);

test("a breaking change of an earlier release does not count as that of a major release", async () => {
  const git = new TestRepository();
  releaseOnBranch(git, "v1.0.0");
  git.mergePullRequest(1, "feat!: drop the spout", { files: { "spout.c": "" } });
  releaseOnBranch(git, "v1.1.0");
  git.mergePullRequest(2, "Lid work", { files: { "CHANGELOG.md": "## 2.0.0\n- The lid locks. #2\n" } });
  releaseOnBranch(git, "v2.0.0");
  expect(formatDoubts((await ingestRepository(git)).report)).toEqual([
    expect.stringMatching(/^v2.0.0: This is a major release, but no breaking change/),
  ]);
});

test("a guide's scope has no change that both of its ends have", async () => {
  const git = new TestRepository();
  for (const minor of [1, 2, 3]) {
    git.mergePullRequest(minor, `Part ${minor}`, { files: { [`${minor}.c`]: "" } });
    releaseOnBranch(git, `v1.${minor}.0`);
  }
  const load = (isMarkdownOnly: boolean) =>
    loadGuide(
      { sources: [git.path], repo: FIXTURE_REPO },
      { from: "v1.2.0", to: "v1.3.0", all: true, isMarkdownOnly },
      silentLogger,
    );
  const [scoped, whole] = [await load(true), await load(false)];
  expect(scoped.guide.toMarkdown()).toBe(whole.guide.toMarkdown());
  expect(scoped.history.changes.flatMap(({ number }) => number ?? [])).toEqual([2, 3]);
});

test("the changes at the tip are in a release whose branch continues from it", async () => {
  const git = new TestRepository();
  git.mergePullRequest(1, "Lid work", { files: { "lid.c": "" } });
  releaseOnBranch(git, "v1.0.0");
  const { changes, releases } = await ingestRepository(git);
  expect(changes.find(({ number }) => number === 1)!.releases).toEqual([{ tag: "v1.0.0", via: null }]);
  expect(releases[0]!.parents).toEqual([]);
});
