import { expect, test } from "vitest";
import {
  commitRelease,
  createRepositoryFixture,
  getChangelogOnlyChanges,
  ingestRepository,
} from "#lib/ingest/testing/repository-fixture.ts";

test.each([
  ["fixes #3 Drain the boiler overnight", 0],
  ["Since #3 the lid was loose, and now it locks", 1],
  ["Extend #3 to the lid", 1],
])("the entry %j, about a change of an earlier release, makes %i changes of its own", async (text, count) => {
  const git = createRepositoryFixture();
  git.mergePullRequest(3, "Drain the boiler overnight", { files: { "boiler.c": "" } });
  git.createTags("v1.0.1");
  commitRelease(git, "v1.1.0", { "CHANGELOG.md": `## 1.1.0\n\n- ${text}\n` });
  expect(getChangelogOnlyChanges(await ingestRepository(git))).toHaveLength(count);
});
