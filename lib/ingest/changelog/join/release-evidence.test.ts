import { expect, it } from "vitest";
import { buildGuide } from "#lib/index.ts";
import { computeShortHash } from "#lib/model/message-text.ts";
import { commitRelease, ingestRepository, listEntries } from "#lib/ingest/testing/repository-fixture.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";
import { getWordKey } from "./similar-texts.ts";

it("keeps a later release's end of support out of the guide to the release of the change that it cites", async () => {
  const git = new TestRepository();
  commitRelease(git, "v1.0.0", { VERSION: "1" });
  git.mergePullRequest(1, "Update the build matrix");
  commitRelease(git, "v1.0.1", { VERSION: "2" });
  commitRelease(git, "v1.1.0", { "CHANGELOG.md": "## 1.1.0\n\n* Drop support for gas. (#1)\n" });
  const records = await ingestRepository(git);
  const renderGuide = async (from: string, to: string): Promise<string> =>
    (await buildGuide(records, { from, to })).toMarkdown();
  expect(await renderGuide("v1.0.0", "v1.0.1")).not.toContain("gas");
  expect(await renderGuide("v1.0.1", "v1.1.0")).toMatch(/Action required\s+- Drop support for gas/);
});

it("believes the notes of a release about an earlier change that git finds in no release", async () => {
  const git = new TestRepository();
  commitRelease(git, "v1.0.0", { VERSION: "1" });
  git.runGit(["branch", "1.1.x"]);
  git.mergePullRequest(1, "Lock the lid");
  git.runGit(["checkout", "1.1.x"]);
  commitRelease(git, "v1.1.0", { "CHANGELOG.md": "## 1.1.0\n\n* It locks. (#1)\n" });
  git.runGit(["checkout", "-"]);
  git.createCommit("Copy the notes", { files: { "CHANGELOG.md": "## 1.1.0\n\n* It locks. (#1)\n" } });
  expect((await ingestRepository(git)).getChange(1).releases).toMatchObject([{ tag: "v1.1.0" }]);
});

it("believes the notes of a release about a change of its pre-release, whose branch was squashed", async () => {
  const git = new TestRepository();
  commitRelease(git, "v1.0.0", { VERSION: "1" });
  git.runGit(["checkout", "-b", "next"]);
  git.mergePullRequest(1, "Lock the lid");
  commitRelease(git, "v2.0.0-beta.1", { VERSION: "2b" });
  git.runGit(["checkout", "main"]);
  commitRelease(git, "v2.0.0", { "CHANGELOG.md": "## 2.0.0\n\n* It locks. (#1)\n" });
  const guide = await buildGuide(await ingestRepository(git), { from: "v1.0.0", to: "v2.0.0" });
  expect(guide.toMarkdown()).toContain("It locks.");
});

it("joins an entry to a commit whose subject adds reasons and credits", async () => {
  const git = new TestRepository();
  commitRelease(git, "v1.0.0", { VERSION: "1" });
  git.createCommit(
    "Reduce the boil timeout to 10 seconds, not 500, from Ann Lee in issue 38. Tested by Bob.",
    {
      files: { "boil.c": "10" },
    },
  );
  commitRelease(git, "v1.1.0", { NEWS: "1.1.0\n\n* Reduce boil timeout to 10 seconds.\n" });
  const { changes } = await ingestRepository(git);
  expect(changes.flatMap(({ entries }) => entries)).toMatchObject([{ joinedBy: "similarity" }]);
});

it("keeps the id of a list item that is split into entries", async () => {
  const git = new TestRepository();
  const item = "remove:\n  - the lid\n  - the spout";
  commitRelease(git, "v1.0.0", { "CHANGELOG.md": `## 1.0.0\n\n* ${item}\n` });
  const { changes } = await ingestRepository(git);
  const id = `e${computeShortHash(`1.0.0 ${getWordKey(item)}`)}`;
  expect(changes.filter(({ aliases }) => aliases.includes(id))).toMatchObject([{ title: "the lid" }]);
});

it("joins a pre-release's entry to no change of an earlier release branch", async () => {
  const git = new TestRepository();
  commitRelease(git, "v1.0.0", { VERSION: "1" });
  git.createCommit("Lock the lid while boiling", { files: { "lid.c": "1" } });
  git.runGit(["checkout", "-b", "1.1.x"]);
  commitRelease(git, "v1.1.0", { VERSION: "2" });
  git.runGit(["checkout", "-"]);
  commitRelease(git, "v1.2.0-rc.1", { NEWS: "1.2.0-rc.1\n\n* Lock the lid while boiling\n" });
  commitRelease(git, "v1.2.0", { VERSION: "3" });
  const { changes } = await ingestRepository(git);
  expect(changes.flatMap(({ entries }) => entries)).toMatchObject([{ joinedBy: null }]);
});

it("joins an entry whose verb is in its heading", async () => {
  const git = new TestRepository();
  commitRelease(git, "v1.0.0", { VERSION: "1" });
  git.createCommit("Remove the gas valve", { files: { "boil.c": "1" } });
  commitRelease(git, "v1.1.0", { "NEWS.md": "## 1.1.0\n### Removed\n* the gas valve\n" });
  expect((await ingestRepository(git)).getChange("Remove the gas valve").entries).toHaveLength(1);
});

it("lists an entry that cites a change of the older release, unless it is that change's note", async () => {
  const git = new TestRepository();
  commitRelease(git, "v0.9.0", { VERSION: "0" });
  for (const number of [1, 2, 3]) git.mergePullRequest(number, `Part ${number}`);
  commitRelease(git, "v1.0.0", { VERSION: "1" });
  const newer = "* It locks. (#1)\n* It pours. (#2)\n* It drips less. (#2)\n* Undo #3 for gas hobs.";
  commitRelease(git, "v1.1.0", { "CHANGELOG.md": `## 1.1.0\n\n${newer}\n\n## 1.0.0\n\n* It pours. (#2)\n` });
  const records = await ingestRepository(git);
  const markdown = (await buildGuide(records, { from: "v1.0.0", to: "v1.1.0" })).toMarkdown();
  expect(markdown.match(/locks|pours|drips|gas hobs/g)?.sort()).toEqual(["drips", "gas hobs"]);
  expect(records.getChange(1).note.text).toBe("It locks.");
});

it("grades the entries of an untagged major version as those of a major release", async () => {
  const git = new TestRepository();
  commitRelease(git, "v1.0.0", { VERSION: "1" });
  const section = "- `boil` now returns a number\n";
  commitRelease(git, "v2.1.0", {
    "CHANGELOG.md": `## 2.1.0\n${section.replace("boil", "pour")}## 2.0.0\n${section}`,
  });
  expect(listEntries(await ingestRepository(git))).toEqual([
    "v2.1.0 `boil` now returns a number !",
    "v2.1.0 `pour` now returns a number",
  ]);
});

it("compares the nested item of an entry whose first line is only its subject", async () => {
  const git = new TestRepository();
  commitRelease(git, "v1.0.0", { VERSION: "1" });
  git.mergePullRequest(1, "Document the copper lid module");
  git.mergePullRequest(2, "Copper lid: latch when steam escapes");
  commitRelease(git, "v1.1.0", {
    "CHANGELOG.md": "## 1.1.0\n- Copper lid module:\n  - Latch when steam escapes\n",
  });
  expect((await ingestRepository(git)).getChange(2).entries).toHaveLength(1);
});
