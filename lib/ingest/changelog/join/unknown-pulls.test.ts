import { expect, test } from "vitest";
import { buildGuide } from "#lib/index.ts";
import { commitRelease, FIXTURE_URL, ingestRepository } from "#lib/ingest/testing/repository-fixture.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";

const EARLIER_ENTRY = "Deprecate the `pour` method";

/** Both releases cite the pull request 7, which no commit states. */
async function readUpgrade(laterEntry: string, commitTitle: string): Promise<string> {
  const git = new TestRepository();
  const formatSection = (version: string, text: string) =>
    `## ${version}\n\n- ${text} (${FIXTURE_URL}/pull/7)\n\n`;
  git.createCommit(commitTitle, { files: { "pour.c": "" } });
  git.createTags("v1.9.0");
  commitRelease(git, "v2.0.0", {
    "CHANGELOG.md": formatSection("2.0.0", laterEntry) + formatSection("1.9.0", EARLIER_ENTRY),
  });
  const records = await ingestRepository(git);
  expect(records.changes.filter(({ id, aliases }) => [id, ...aliases].includes("7"))).toHaveLength(1);
  return (await buildGuide(records, { from: "v1.9.0", to: "v2.0.0" })).toMarkdown();
}

const CASES = [EARLIER_ENTRY, "Other work"].flatMap((commitTitle) => [
  { commitTitle, entry: "Remove the `pour` method", isListed: true },
  { commitTitle, entry: "Lids now lock", isListed: true },
  { commitTitle, entry: EARLIER_ENTRY, isListed: false },
  { commitTitle, entry: "The `pour` method is deprecated", isListed: false },
]);

test.each(CASES)(
  "a later entry $entry with the same number, after the commit $commitTitle, is listed: $isListed",
  async ({ entry, commitTitle, isListed }) => {
    expect((await readUpgrade(entry, commitTitle)).includes(entry)).toBe(isListed);
  },
);
