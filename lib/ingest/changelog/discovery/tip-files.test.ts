import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { writeFiles } from "#lib/ingest/testing/fixtures.ts";
import { commitRelease, ingestRepository, listEntries } from "#lib/ingest/testing/repository-fixture.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";

it("follows a symbolic link, and says that uncommitted edits are not read", async () => {
  const git = new TestRepository();
  symlinkSync("meta/log.md", join(git.path, "CHANGELOG.md"));
  commitRelease(git, "v1.0.0", { "meta/log.md": "## 1.0.0\n- Locks.\n" });
  writeFiles(git.path, { "meta/log.md": "## 1.0.0\r\n- Locks.\r\n" });
  expect((await ingestRepository(git)).report.warnings).toEqual([]);
  writeFiles(git.path, { "meta/log.md": "## 1.0.0\n- Pours.\n", "NEWS.md": "## 1.0.0\n- Boils.\n" });
  const result = await ingestRepository(git);
  expect(listEntries(result)).toEqual(["v1.0.0 Locks."]);
  expect(result.report.warnings).toEqual([
    expect.stringMatching(/meta\/log\.md has uncommitted edits; the version in commit [\da-f]{12} is read/),
    expect.stringContaining("NEWS.md is not committed"),
  ]);
});
