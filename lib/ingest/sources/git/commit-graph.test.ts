import { hash } from "node:crypto";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createTestDirectory, ingestAndValidate } from "#lib/ingest/testing/fixtures.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";
import { SHORT_HASH_LENGTH } from "../commit.ts";

/** Returns the contents of two children of HEAD whose abbreviated hashes are equal. */
function findCollidingCommits(repository: TestRepository) {
  const [tree, parent] = repository.runGit(["rev-parse", "HEAD^{tree}", "HEAD"]).split("\n");
  const person = "Ada <ada@example.com> 1600000000 +0000";
  const contentByPrefix = new Map<string, string>();
  for (let index = 0; ; index++) {
    const content = `tree ${tree}\nparent ${parent}\nauthor ${person}\ncommitter ${person}\n\nAdd part ${index}\n`;
    const prefix = hash("sha1", `commit ${content.length}\0${content}`).slice(0, SHORT_HASH_LENGTH);
    const other = contentByPrefix.getOrInsert(prefix, content);
    if (other !== content) return [other, content];
  }
}

test("commits whose abbreviated hashes collide keep their own releases", async () => {
  const repository = new TestRepository();
  const [released, unreleased] = findCollidingCommits(repository).map((content) =>
    repository.runGit(["hash-object", "-wt", "commit", join(createTestDirectory({ content }), "content")]),
  );
  repository.runGit(["tag", "v1.0.0", released!]);
  repository.mergeCommits("Merge the first part", [released!]);
  repository.mergeCommits("Merge the second part", [unreleased!]);
  const { changes } = await ingestAndValidate(repository.path);
  const getTags = (commit?: string) =>
    changes.find((change) => change.commit === commit)!.releases.map(({ tag }) => tag);
  expect([getTags(released), getTags(unreleased)]).toEqual([["v1.0.0"], []]);
});
