import { describe, expect, it } from "vitest";
import { commitRelease, ingestRepository, listEntries } from "#lib/ingest/testing/repository-fixture.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";

describe("fragments that stay in the tree", () => {
  it("belong to the first release that has them, in the tip's wording", async () => {
    const git = new TestRepository();
    commitRelease(git, "v1.0.0", { "releasenotes/notes/a.yaml": "features:\n  - Loks.\n" });
    commitRelease(git, "v1.1.0", { "releasenotes/notes/b.yaml": "prelude: Hot.\nupgrade:\n  - No spout.\n" });
    const files = {
      "releasenotes/notes/a.yaml": "features:\n  - Locks.\n",
      "releasenotes/notes/c.yaml": "fixes: [Pours.]",
    };
    git.createCommit("Notes", { files });
    const result = await ingestRepository(git);
    expect(listEntries(result)).toEqual(["null Pours.", "v1.0.0 Locks.", "v1.1.0 No spout. !"]);
    expect(result.releases[1]!.introduction).toBe("Hot.");
  });

  it("get a warning if their YAML is invalid", async () => {
    const git = new TestRepository();
    git.createCommit("Notes", { files: { "releasenotes/notes/a.yaml": "fixes: [Pours." } });
    const { report } = await ingestRepository(git);
    expect(report.warnings).toEqual([expect.stringMatching(/notes\/a\.yaml is not read.*YAML/)]);
  });

  it("are not repeated when a pre-release has published them", async () => {
    const git = new TestRepository();
    commitRelease(git, "v1.0.0-next.0", {
      ".changeset/a.md": '---\n"kettle": minor\n---\n\nLocks the lid.\n',
      "CHANGELOG.md": "## 1.0.0-next.0\n- Locks the lid.\n",
    });
    expect(listEntries(await ingestRepository(git))).toEqual(["v1.0.0-next.0 Locks the lid."]);
  });
});
