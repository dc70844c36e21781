import { expect, test } from "vitest";
import {
  commitRelease,
  createRepositoryFixture,
  ingestRepository,
} from "#lib/ingest/testing/repository-fixture.ts";
import { createFixMatcher } from "./equivalent-fixes.ts";

test.each([
  ["- Seal the spout, CVE-2031-1000 (#3)\n", 1],
  ["- Seal the spout, CVE-2031-1000 (#3)\n- Pour faster (#3)\n", 0],
])("a fix with the entries %j has %i equivalents on another line", async (entries, count) => {
  const git = createRepositoryFixture();
  git.checkoutBranch("release-1.0", "v1.0.0");
  git.mergePullRequest(4, "Work around CVE-2031-1000", { files: { "old.c": "4" } });
  git.createTags("v1.0.1");
  git.checkoutBranch("main");
  git.mergePullRequest(3, "Rewrite the spout", { files: { "spout.c": "3" } });
  commitRelease(git, "v1.1.0", { "CHANGELOG.md": `## 1.1.0\n\n${entries}` });
  const records = await ingestRepository(git);
  expect(createFixMatcher(records).findEquivalentFixes(records.getChange(3))).toHaveLength(count);
});
