import { expect, test } from "vitest";
import {
  commitRelease,
  createRepositoryFixture,
  ingestRepository,
  listEntries,
} from "#lib/ingest/testing/repository-fixture.ts";

test.each([
  ["the next release", [], "v1.3.0"],
  ["a later release", ["v1.2.0"], "v1.1.0"],
])("an entry that a change of %s adds under an old version", async (_, interveningTags, expectedTag) => {
  const git = createRepositoryFixture();
  commitRelease(git, "v1.1.0", { VERSION: "1.1.0" });
  for (const tag of interveningTags) commitRelease(git, tag, { VERSION: tag });
  const section = "## 1.1.0\n- The whistle valve is louder.\n";
  git.mergePullRequest(3, "Louder whistle valve", { files: { "whistle.c": "3", "CHANGELOG.md": section } });
  commitRelease(git, "v1.3.0", { "CHANGELOG.md": `## 1.3.0\n- Polish.\n${section}` });
  expect(listEntries(await ingestRepository(git))).toContain(`${expectedTag} The whistle valve is louder.`);
});
