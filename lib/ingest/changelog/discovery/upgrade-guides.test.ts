import { expect, it } from "vitest";
import { commitRelease, ingestRepository, listEntries } from "#lib/ingest/testing/repository-fixture.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";

const TOPICS =
  "## Lid\n\nIn v1 it was loose, and v2 locks it.\n\n## Spout\n\nv2 seals it.\n\n## Hob\n\nv2 has none.\n";

it.each([
  [
    "headings with a name and a major version",
    "MIGRATION.md",
    "## Kettle 3\n\n## Kettle 2\n\n- Lock it.\n\n## Kettle 1\n",
    1,
  ],
  ["a heading with emphasis", "MIGRATION.md", "## _From_ v1 _to_ v2\n\n- Lock it.\n", 1],
  [
    "a guide from a major version to a later minor one",
    "MIGRATION.md",
    "# From 1.x to 2.1\n\n- Lock it.\n",
    1,
  ],
  ["a page whose title alone makes it a guide", "2.0.0.md", "# Kettle 2 Migration Guide\n\n- Lock it.\n", 1],
  ["a range with a bare arrow", "UPGRADE.md", "## v1.x.x > v2.x.x\n\n- Lock it.\n", 1],
  ["numbered steps", "MIGRATION.md", "## Step 1\n\n- Open it.\n\n## Step 2\n\n- Lock it.\n", 0],
  [
    "a topic that has only a list",
    "UPGRADE-2.0.md",
    "## Removed `Lid.open()` for good\n\n- Lock it.\n- Or seal it.\n",
    1,
  ],
  [
    "a guide from the last line before a major release",
    "UPGRADING.md",
    "# Upgrading from 1.0\n\n- Lock it.\n",
    1,
  ],
  [
    "a README's part about upgrading",
    "README.md",
    "## Upgrade notes\n\n### 2.0\n\n- Lock it.\n\n## Usage\n\n### Fixes\n\n- Pour.\n",
    1,
  ],
  [
    "a manual's part about upgrading",
    "guides/Docker.md",
    "## Usage\n\n- Pour.\n\n## Upgrading\n\n### 2.0\n\nLock it.\n",
    1,
  ],
  [
    "an underlined part of a manual",
    "docs/install.rst",
    "Upgrading to 2.0\n----------------\n\nLock it.\n",
    1,
  ],
  [
    "a manual's policy on breaking changes",
    "docs/conventions.md",
    "## 2.0 Breaking changes\n\nMark them.\n",
    0,
  ],
  ["a list of API changes", "API_changes.rst", "API changes 2.0.0\n-----------------\n\n- Lock it.\n", 1],
  ["a README's part about another product", "README.md", "## Upgrading to Teapot 2.0\n\n- Lock it.\n", 0],
  ["a guide that names its release only in the text", "MIGRATION.md", `# Migration\n\n${TOPICS}`, 3],
  ["a guide that names no release", "MIGRATION.md", TOPICS.replaceAll("v2", "a patch"), 0],
  [
    "a guide whose prose starts with a version",
    "UPGRADING.md",
    "# From Kettle 1 to Kettle 2\n\n## Lid\n\nLock it.\n\nSoon 1.0, too.\n",
    1,
  ],
])("reads %s", async (_, path, text, entryCount) => {
  const git = new TestRepository();
  commitRelease(git, "v1.0.0", { "CHANGELOG.md": "## 1.0.0\n" });
  commitRelease(git, "v2.0.0", { [path]: text });
  expect(listEntries(await ingestRepository(git))).toEqual(
    Array(entryCount).fill(expect.stringMatching(/^v2\.0\.0 .* !$/)),
  );
});

it("reads a guide to a version whose line starts with a later tag", async () => {
  const git = new TestRepository();
  commitRelease(git, "v1.0.0", { VERSION: "1" });
  commitRelease(git, "v2.0.1", { "UPGRADE-2.0.md": "- Lock it.\n" });
  expect(listEntries(await ingestRepository(git))).toEqual(["v2.0.1 Lock it. !"]);
});

it("reads upgrade notes that only an earlier README has", async () => {
  const git = new TestRepository();
  commitRelease(git, "v1.0.0", { "README.md": "# Kettle\n\n## Upgrading\n\n### 1.0\n\nLock it.\n" });
  commitRelease(git, "v1.1.0", { "README.md": "# Kettle\n" });
  const result = await ingestRepository(git);
  expect(listEntries(result)).toEqual(["v1.0.0 Lock it. !"]);
  expect(result.report.doubts).toEqual([]);
});

it.each(["v2.0.0", "v2.0.1"])("reads a guide that was written for %s and deleted later", async (tag) => {
  const git = new TestRepository();
  const guide = { "docs/UPGRADE-2.0.md": "- Lock it.\n" };
  for (const other of ["v1.0.0", "v2.0.0", "v2.0.1"])
    commitRelease(git, other, { VERSION: other, ...(other === tag && guide) });
  git.runGit(["rm", "docs/UPGRADE-2.0.md"]);
  commitRelease(git, "v3.0.0", { VERSION: "3" });
  const { changes } = await ingestRepository(git);
  expect(changes.flatMap(({ entries }) => entries)).toMatchObject([
    { release: "v2.0.0", text: "Lock it.", actionRequired: true },
  ]);
});
