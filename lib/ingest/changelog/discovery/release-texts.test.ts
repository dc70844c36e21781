import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { createTestDirectory, ingestAndValidate } from "#lib/ingest/testing/fixtures.ts";
import { FIXTURE_URL, ingestRepository, listEntries } from "#lib/ingest/testing/repository-fixture.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";

describe("release pages", () => {
  const createExport = (text: string): string =>
    join(createTestDirectory({ "pages.json": text }), "pages.json");

  it("reads GitHub's paginated export, without drafts and other packages", async () => {
    const git = new TestRepository();
    git.mergePullRequest(1, "Lid work");
    git.createTags("v1.0.0");
    const pages = [
      [
        { tag_name: "v9.0.0", body: "- Secret.", draft: true },
        { tag_name: "teapot@1.0.0", body: "- Brews." },
      ],
      [{ tag_name: "v1.0.0", body: "## Breaking changes\r\n- Locks (#1)", draft: false }],
    ];
    const result = await ingestRepository(
      git,
      createExport(pages.map((page) => JSON.stringify(page)).join("")),
    );
    expect(listEntries(result)).toEqual(["v1.0.0 Locks !"]);
    expect(JSON.stringify(result)).not.toMatch(/Secret|9\.0\.0/);
  });

  it("reads GitLab's export without a repository", async () => {
    const _links = { self: "https://gitlab.com/acme/kettle/-/releases/v1.0.0" };
    const page = {
      tag_name: "v1.0.0",
      description: "- Locks.",
      released_at: "2031-01-02T00:00:00.000Z",
      _links,
    };
    const result = await ingestAndValidate(createExport(JSON.stringify([page])));
    expect(result.releases).toMatchObject([{ tag: "v1.0.0", date: "2031-01-02T00:00:00Z" }]);
    expect([result.project.repository?.forge, ...listEntries(result)]).toEqual(["gitlab", "v1.0.0 Locks."]);
  });

  it("rejects a list that has no notes", async () => {
    const path = createExport(JSON.stringify([{ tagName: "v1.0.0", url: FIXTURE_URL }]));
    await expect(ingestAndValidate(path)).rejects.toThrow(/pages\.json.*gh api --paginate/);
  });
});
