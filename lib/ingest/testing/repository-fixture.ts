import type { Change } from "#lib/model/records.ts";
import { ingestAndValidate, type FileContents, type TestIngestResult } from "./fixtures.ts";
import { TestRepository } from "./test-repository.ts";

export const FIXTURE_URL = "https://github.com/acme/kettle";
export const FIXTURE_REPO = "acme/kettle";

export const getChangeTags = ({ releases }: Change): string[] => releases.map(({ tag }) => tag);
export const getJoinedByValues = ({ entries }: Change): unknown[] => entries.map(({ joinedBy }) => joinedBy);
export const getChangelogOnlyChanges = ({ changes }: TestIngestResult): Change[] =>
  changes.filter(({ origin }) => origin === "changelog");

export const ingestRepository = ({ path }: TestRepository, ...sources: string[]): Promise<TestIngestResult> =>
  ingestAndValidate([path, ...sources], { repo: FIXTURE_REPO });

/** Formats each entry as its release, its text, and `!` if it requires action. */
export const listEntries = ({ changes }: TestIngestResult): string[] =>
  changes
    .flatMap(({ entries }) => entries)
    .map(
      ({ release, text, actionRequired }) =>
        `${release} ${text.replace(/\s+/g, " ")}${actionRequired ? " !" : ""}`,
    )
    .sort();

export function commitRelease(repository: TestRepository, tag: string, files: FileContents): void {
  repository.createCommit(`Release ${tag}`, { files });
  repository.createTags(tag);
}

/** Creates a repository with the release v1.0.0, followed by the pull requests #1 and #2. */
export function createRepositoryFixture(): TestRepository {
  const repository = new TestRepository();
  commitRelease(repository, "v1.0.0", { "CHANGELOG.md": "## 1.0.0\n" });
  repository.mergePullRequest(1, "Lid work", { files: { "lid.c": "1" } });
  repository.mergePullRequest(2, "Spout work\n\nFixes #40", { files: { "spout.c": "2" } });
  return repository;
}
