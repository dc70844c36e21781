import { expect, it } from "vitest";
import { commitRelease, ingestRepository } from "#lib/ingest/testing/repository-fixture.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";

const DRAFT =
  "These old options have been removed from `CartServer`: `max-cart-size` and `min-cart-size`. Make sure that you no longer set them.";
const createEditedText = (server: string, option: string): string =>
  `These old options were removed from \`${server}\`: \`${option}\`. Do not set them, because the process then stops at its start.`;

it.each([
  ["its identifiers", createEditedText("CartServer", "max-cart-size"), 2],
  ["another identifier", createEditedText("TillServer", "max-cart-size"), 1],
  ["too few words", "These old options left `CartServer`: `max-cart-size`.", 1],
])("a stable release's edit of a pre-release's entry, with %s", async (_, text, expectedEntryCount) => {
  const git = new TestRepository();
  commitRelease(git, "v1.0.0", { VERSION: "1" });
  git.mergePullRequest(1, "Tidy up");
  const draftSection = `## 1.1.0-rc.1\n\n* ${DRAFT} (#1)\n`;
  commitRelease(git, "v1.1.0-rc.1", { "CHANGELOG.md": draftSection });
  commitRelease(git, "v1.1.0", { "CHANGELOG.md": `## 1.1.0\n\n* ${text}\n\n${draftSection}` });
  expect((await ingestRepository(git)).getChange(1).entries).toHaveLength(expectedEntryCount);
});
