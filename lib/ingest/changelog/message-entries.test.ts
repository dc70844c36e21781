import { expect, it } from "vitest";
import { ingestRepository, listEntries } from "#lib/ingest/testing/repository-fixture.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";

it("makes entries of `Changelog:` trailers and of a commit override", async () => {
  const git = new TestRepository();
  git.createCommit("Tighten the :fire: lid\n\nChangelog: fixed");
  git.createCommit(
    "Mixed (#2)\n\nBEGIN_COMMIT_OVERRIDE\nfeat!: drop the spout\nfix: stop the leak\nEND_COMMIT_OVERRIDE",
  );
  const result = await ingestRepository(git);
  expect(listEntries(result)).toEqual([
    "null Tighten the 🔥 lid",
    "null drop the spout !",
    "null stop the leak",
  ]);
  expect(result.changes[0]!.kinds).toMatchObject([{ name: "bug", basis: "declared" }]);
});
