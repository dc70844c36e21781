import { expect, test } from "vitest";
import {
  commitRelease,
  createRepositoryFixture,
  getChangeTags,
  ingestRepository,
} from "#lib/ingest/testing/repository-fixture.ts";

test.each([
  ["Descale the boiler gently", ["v1.1.0"]],
  ["Lock the lid", ["v1.0.1", "v1.1.0"]],
])("a patch release's entry %j puts the change that it cites into %j", async (text, expected) => {
  const git = createRepositoryFixture();
  git.checkoutBranch("release-1.0", "v1.0.0");
  commitRelease(git, "v1.0.1", { VERSION: "1.0.1" });
  git.checkoutBranch("main");
  commitRelease(git, "v1.1.0", {
    "CHANGELOG.md": `## 1.1.0\n\n- The lid locks (#1)\n\n## 1.0.1\n\n- ${text} (#1)\n`,
  });
  expect(getChangeTags((await ingestRepository(git)).getChange(1)).sort()).toEqual(expected);
});
