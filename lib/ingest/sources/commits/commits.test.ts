import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  formatNoteBlock,
  ingestAndValidate,
  ingestFiles,
  createTestDirectory,
} from "#lib/ingest/testing/fixtures.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";

const getCommitChangeId = (hash: string) => `c${hash.slice(0, 12)}`;
const createExportFile = (...pulls: object[]) =>
  join(createTestDirectory({ "pulls.json": JSON.stringify(pulls) }), "pulls.json");

describe("every commit is in a change", () => {
  test("a commit with no pull request is one of its own, also through a plain merge", async () => {
    const repository = new TestRepository();
    repository.createTags("v1.0.0");
    const direct = repository.createCommit("fix(server)!: check the host\n\nFixes #3\n\nSigned-off-by: Ada", {
      author: "Ada",
      files: { "a.ts": "x" },
    });
    const side = repository.createSideBranch(() => repository.createCommit("Tidy up"));
    repository.mergeCommits("Merge branch 'side'", [side]);
    repository.createTags("v1.0.1");
    expect((await ingestAndValidate(repository.path)).changes).toMatchObject([
      {
        ...{
          id: getCommitChangeId(direct),
          origin: "commit",
          number: null,
          commits: [direct],
          author: "Ada",
          paths: ["a.ts"],
        },
        ...{
          body: "Fixes #3",
          note: { actionRequired: true },
          kinds: [{ name: "bug" }],
          releases: [{ tag: "v1.0.1" }],
        },
        references: [{ relation: "fixes", number: 3 }],
      },
      { id: getCommitChangeId(side), commits: [side] },
    ]);
  });

  test("an advisory's merge has its real title, from its body or from its commits", async () => {
    const repository = new TestRepository();
    const squashed = repository.createCommit(
      "Merge commit from fork\n\n* Use a secure source of numbers\n\n* fixup",
    );
    const inner = repository.createSideBranch(() =>
      repository.createCommit("Track access to the session", { author: "Ada" }),
    );
    const merged = repository.mergeCommits("Merge pull request from GHSA-2222-3333-4444", [inner]);
    expect((await ingestAndValidate(repository.path)).changes).toMatchObject([
      { id: getCommitChangeId(squashed), title: "Use a secure source of numbers", security: true },
      {
        id: getCommitChangeId(merged),
        title: "Track access to the session",
        author: "Ada",
        commits: [inner],
        security: true,
      },
    ]);
  });

  test("a merge with only a title is described by the commits inside", async () => {
    const repository = new TestRepository();
    const hashes: string[] = [];
    const tip = repository.createSideBranch(() => {
      hashes.push(repository.createCommit("Bound the queue\n\nFixes #4\n\n```\nopen fence"));
      hashes.push(repository.createCommit(`Rename the flag\n\n${formatNoteBlock("Renamed.")}`));
    });
    repository.mergeCommits("Merge pull request #1 from ada/x\n\nQueue work", [tip]);
    repository.mergePullRequest(2, "Other work\n\nIts own words.");
    const { getChange } = await ingestAndValidate(repository.path);
    expect(getChange(1)).toMatchObject({
      commits: hashes,
      innerCommits: [{ title: "Bound the queue" }, { title: "Rename the flag" }],
      sections: [{ heading: "Bound the queue" }],
      references: [{ number: 4, relation: "fixes" }],
      note: { text: "Renamed." },
    });
    expect(getChange(2)).toMatchObject({ body: "Its own words.", innerCommits: [] });
  });

  test("commits that share a trailer are one change, unless a release separates them", async () => {
    const repository = new TestRepository();
    const createCommit = (title: string) => repository.createCommit(`${title} (#5)\n\nPR Close #5`);
    const hashes = [createCommit("One"), createCommit("Two")];
    repository.createTags("v1.0.0");
    const late = createCommit("Three");
    expect((await ingestAndValidate(repository.path)).changes).toMatchObject([
      { id: "5", aliases: ["5-2"], title: "One", commits: hashes, releases: [{ tag: "v1.0.0" }] },
      { id: "5-3", commits: [late], releases: [] },
    ]);
  });

  test("a release's branch that a pull request merges back keeps its own changes", async () => {
    const repository = new TestRepository();
    repository.createTags("v1.0.0");
    const branch = repository.createSideBranch(() => {
      repository.createCommit("Fix the header");
      repository.createTags("v1.0.1");
    });
    repository.mergeCommits("Merge pull request #9 from acme/release-1.0\n\nMerge back", [branch]);
    const { getChange } = await ingestAndValidate(repository.path);
    expect(getChange("Fix the header").releases).toEqual([{ tag: "v1.0.1", via: null }]);
    expect(getChange(9).commits).toEqual([]);
  });

  test("a log gives direct commits only where it shows which they are", async () => {
    const repository = new TestRepository();
    repository.createCommit("Direct");
    repository.mergePullRequest(1, "One");
    const readTitles = async (...options: string[]) =>
      (await ingestFiles({ log: repository.runGit(["log", ...options]) })).changes.map(({ title }) => title);
    expect(await readTitles("--first-parent")).toEqual(["Direct", "One"]);
    expect(await readTitles()).toEqual(["One"]);
    const both = await ingestAndValidate([
      repository.path,
      createTestDirectory({ log: repository.runGit(["log", "--first-parent", "--abbrev-commit"]) }),
    ]);
    expect(both.changes).toEqual((await ingestAndValidate(repository.path)).changes);
  });
});

describe("an export numbers commits", () => {
  const MERGED_AT = "2021-01-01T00:00:00Z";
  function createRebasedPull() {
    const repository = new TestRepository();
    const before = repository.createCommit("Pushed by hand");
    const hashes = ["First step", "Second step (#3)"].map((title) => {
      repository.runGit(["commit", "--allow-empty", "-m", title, "--date=2020-06-01T00:00:00Z"], {
        date: MERGED_AT,
      });
      return repository.runGit(["rev-parse", "HEAD"]);
    });
    repository.createTags("v1.0.0");
    return { repository, before, hashes };
  }

  test.each([
    [
      "by the commits that it lists",
      { commits: [{ messageHeadline: "First step" }, { messageHeadline: "Second step (#3)" }] },
    ],
    ["by the time of the rebase", { mergedAt: MERGED_AT }],
  ])("a rebased pull request is one record, %s, and the old permalinks lead to it", async (_, fields) => {
    const { repository, before, hashes } = createRebasedPull();
    const pulls = createExportFile({ number: 7, title: "Steps", mergeCommit: { oid: hashes[1] }, ...fields });
    expect((await ingestAndValidate([repository.path, pulls])).changes).toMatchObject([
      { id: getCommitChangeId(before) },
      {
        id: "7",
        origin: "pull-request",
        title: "Steps",
        commits: hashes,
        aliases: hashes.map(getCommitChangeId),
        releases: [{ tag: "v1.0.0" }],
      },
    ]);
  });

  test("a merge whose message names no number", async () => {
    const repository = new TestRepository();
    const inner = repository.createSideBranch(() => repository.createCommit("Work"));
    const oid = repository.mergeCommits("Bring in the work", [inner]);
    const { changes } = await ingestAndValidate([
      createExportFile({ number: 7, title: "Work", mergeCommit: { oid } }),
      repository.path,
    ]);
    expect(changes).toMatchObject([{ id: "7", commits: [inner], aliases: [getCommitChangeId(inner)] }]);
  });
});

describe("number ownership", () => {
  test.each([
    "Merge branch 'develop'",
    "Merge branch 'main' of example.com:acme/tool",
    "Merge pull request #103 from acme/develop",
  ])("an old pull request that arrives through %j is kept", async (message) => {
    const repository = new TestRepository();
    for (const number of [100, 101, 102]) repository.mergePullRequest(number, "Recent");
    repository.mergeCommits(message, [
      repository.createSideBranch(() => repository.mergePullRequest(40, "Old")),
    ]);
    expect((await ingestAndValidate(repository.path, { repo: "acme/tool" })).getChange(40).title).toBe("Old");
  });

  test.each([
    ["far above ours", [70001, 70002]],
    ["far below ours", [3, 1500]],
  ])(
    "merges synced from a project whose numbers are %s keep their text and get no number or link",
    async (_, numbers) => {
      const repository = new TestRepository();
      repository.mergePullRequest(5000, "Ours");
      const synced = repository.createSideBranch(() =>
        numbers.forEach((number, index) =>
          repository.mergePullRequest(number, `Theirs ${index}\n\nFixes #12`),
        ),
      );
      repository.mergeCommits("Merge the sync", [synced]);
      repository.mergePullRequest(5001, "Ours too");
      const { changes, getChange } = await ingestAndValidate(repository.path, { repo: "acme/tool" });
      expect(changes.flatMap(({ number }) => number ?? [])).toEqual([5000, 5001]);
      for (const title of ["Theirs 0", "Theirs 1"])
        expect(getChange(title)).toMatchObject({
          body: "Fixes #12",
          url: null,
          references: [],
          syncedFrom: { repository: null },
        });
    },
  );

  test("a number in another project's merge request is that project's", async () => {
    const repository = new TestRepository();
    repository.createCommit("Ours\n\nSee merge request acme/tool!1");
    repository.createCommit("Ours too\n\nSee merge request acme/tool!2");
    repository.createCommit("Theirs\n\nCloses #10\n\nSee merge request acme/security!1");
    const { getChange } = await ingestAndValidate(repository.path, {
      repo: "https://gitlab.com/acme/tool",
    });
    expect(getChange("Theirs").references[0]).toMatchObject({
      repository: "acme/security",
      url: "https://gitlab.com/acme/security/-/issues/10",
    });
  });
});

test("one person is one author, whatever the case of a login or the name in a commit", async () => {
  const repository = new TestRepository();
  repository.createCommit("Map names", {
    author: "A. Lovelace",
    files: { ".mailmap": "Ada Lovelace <private@example.com>\n" },
  });
  repository.createCommit("Squashed (#9)", { author: "lovelace" });
  ["Grace", "grace", "grace"].forEach((login, index) =>
    repository.mergeCommits(`Merge #${index + 1}\n\n${index + 1}: Work r=x a=${login}`, [
      repository.createSideBranch(() => repository.createCommit("Work")),
    ]),
  );
  const { changes } = await ingestAndValidate(repository.path);
  expect(changes.slice(1).map(({ author }) => author)).toEqual(["Ada Lovelace", "grace", "grace", "grace"]);
});
