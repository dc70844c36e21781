import { expect, it } from "vitest";
import { buildGuide } from "#lib/index.ts";
import { commitRelease, ingestRepository, listEntries } from "#lib/ingest/testing/repository-fixture.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";

it("takes only new urgent entries from a second description, and none from another product's", async () => {
  const git = new TestRepository();
  commitRelease(git, "v1.0.0", {
    "CHANGELOG.md": "## 1.0.0\n- Locks the lid.\n",
    "docs/site/whatsnew/1.0.md":
      "## Features\n- A lid that locks.\n## Breaking changes\n- No spout.\n- Locks the lid.\n",
    "docs/site/firmware/changelog.md": "## 7.0.0\n- Other product.\n",
  });
  expect(listEntries(await ingestRepository(git))).toEqual([
    "v1.0.0 Locks the lid.",
    "v1.0.0 Locks the lid. !",
    "v1.0.0 No spout. !",
  ]);
});

it("adds the entries of a second description that the changelog does not reword", async () => {
  const git = new TestRepository();
  commitRelease(git, "v1.0.0", {
    "CHANGELOG.md": "## 1.0.0\n- Locks the steel lid while boiling.\n- Whistles.\n",
    "docs/whatsnew/1.0.md":
      "- During a boil, the lid stays locked.\n- The spout filters limescale.\n- Ada Lovelace\n",
  });
  expect(listEntries(await ingestRepository(git))).toEqual([
    "v1.0.0 Locks the steel lid while boiling.",
    "v1.0.0 The spout filters limescale.",
    "v1.0.0 Whistles.",
  ]);
});

it("adds a release's own page to a changelog that only summarizes it", async () => {
  const git = new TestRepository();
  commitRelease(git, "v1.0.0", {
    "CHANGELOG.md": "## 1.0.0\n\nAt last.\n\n* New parts.\n",
    "docs/whatsnew/1.0.md": "Hot water.\n\n* Locks.\n* Pours.\n* Boils.\n",
  });
  const result = await ingestRepository(git);
  expect(listEntries(result)).toHaveLength(4);
  expect(result.releases[0]!.introduction).toBe("At last.\n\nHot water.");
});

it("keeps the flag of an upgrade step that the changelog lists unmarked, or that cites an older change", async () => {
  const git = new TestRepository();
  git.mergePullRequest(1, "Deprecate the spout");
  commitRelease(git, "v1.0.0", { VERSION: "1" });
  commitRelease(git, "v1.1.0", {
    "CHANGELOG.md": "## 1.1.0\n\n* The lid locks.\n",
    "docs/whatsnew/1.1.md": "## Upgrade notes\n\n* The lid locks.\n",
    "UPGRADING.md": "## 1.1.0\n\n* Replace the spout. (#1)\n",
  });
  const guide = await buildGuide(await ingestRepository(git), { from: "v1.0.0", to: "v1.1.0" });
  const [, section = ""] = /## Action required\n(.*?)(?:\n## |$)/s.exec(guide.toMarkdown()) ?? [];
  expect(section).toContain("The lid locks.");
  expect(section).toContain("Replace the spout.");
});
