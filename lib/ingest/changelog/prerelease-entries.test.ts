import { expect, it } from "vitest";
import { buildGuide } from "#lib/index.ts";
import { commitRelease, ingestRepository } from "#lib/ingest/testing/repository-fixture.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";

it("lists the entries of a pre-release that its final release does not contain", async () => {
  const git = new TestRepository();
  commitRelease(git, "v1.0.0", { VERSION: "1" });
  git.runGit(["checkout", "-b", "next"]);
  commitRelease(git, "v2.0.0-beta.1", { VERSION: "2" });
  git.runGit(["checkout", "-"]);
  commitRelease(git, "v2.0.0", { NEWS: "2.0.0\n\n* Pours.\n\n2.0.0-beta.1\n\n* The lid locks.\n" });
  const guide = await buildGuide(await ingestRepository(git), { from: "v1.0.0", to: "v2.0.0" });
  expect(guide.toMarkdown()).toContain("The lid locks.");
});

it("joins an entry of a pre-release to a commit with its title that only the final release has", async () => {
  const git = new TestRepository();
  commitRelease(git, "v1.0.0", { VERSION: "1" });
  commitRelease(git, "v2.0.0-rc.1", { VERSION: "2" });
  git.createCommit("Lock the lid while it boils", { files: { "lid.c": "" } });
  commitRelease(git, "v2.0.0", { "CHANGELOG.md": "## 2.0.0-rc.1\n\n- Lock the lid while it boils\n" });
  const { changes } = await ingestRepository(git);
  expect(changes.filter(({ entries }) => entries.length > 0)).toMatchObject([{ origin: "commit" }]);
});

it("lists a pre-release's change in the final release, into which its branch was squashed", async () => {
  const git = new TestRepository();
  commitRelease(git, "v1.0.0", { VERSION: "1" });
  git.checkoutBranch("next", "v1.0.0");
  git.createCommit("Lock the lid (#7)", { files: { "lid.c": "" } });
  git.createTags("v2.0.0-beta.1");
  git.checkoutBranch("main");
  git.createCommit("Merge next (#8)", { files: { "lid.c": "edited", "spout.c": "" } });
  commitRelease(git, "v2.0.0", { "CHANGELOG.md": "## 2.0.0-beta.1\n\n- The lid locks. (#7)\n" });
  const guide = await buildGuide(await ingestRepository(git), { from: "v1.0.0", to: "v2.0.0" });
  expect(guide.toMarkdown()).toContain("The lid locks.");
});
