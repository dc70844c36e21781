import { expect, it } from "vitest";
import { ingestRepository, listEntries } from "#lib/ingest/testing/repository-fixture.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";

it("reads an annotated tag, apart from its title and signature, where no changelog says as much", async () => {
  const git = new TestRepository();
  const signature = "-----BEGIN PGP SIGNATURE-----\n\nabc def ghi jkl\n-----END PGP SIGNATURE-----";
  const messages = [
    `Release 1.0.0\n${signature}`,
    "This release needs a database migration.",
    "Kettle 1.2.0\n\n- Pours.",
    "Kettle 1.3.0\n\nDescale the kettle before you install it.\n\n- Reworded entry.",
  ];
  for (const [minor, message] of messages.entries()) {
    git.createCommit(`Work ${minor}`, { files: { "CHANGELOG.md": "## 1.3.0\n- Locks.\n" } });
    git.runGit(["tag", "-a", "-m", message, `v1.${minor}.0`]);
  }
  const result = await ingestRepository(git);
  expect(result.releases.map(({ introduction }) => introduction)).toEqual([
    null,
    messages[1],
    null,
    "Descale the kettle before you install it.",
  ]);
  expect(listEntries(result)).toEqual(["v1.2.0 Pours.", "v1.3.0 Locks."]);
});
