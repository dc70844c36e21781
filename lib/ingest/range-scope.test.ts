import { expect, test } from "vitest";
import { silentProgress } from "#lib/model/progress.ts";
import { ingest } from "./index.ts";
import { commitRelease, createRepositoryFixture, FIXTURE_REPO } from "./testing/repository-fixture.ts";
import type { TestRepository } from "./testing/test-repository.ts";

/** Creates the releases v1.1.0 to v1.5.0, a year apart. Release 1.N has the pull request 1N. */
function createYearlyReleases(): TestRepository {
  const git = createRepositoryFixture();
  for (const minor of [1, 2, 3, 4, 5]) {
    const date = new Date(Date.UTC(2020 + minor, 0)).toISOString();
    git.mergePullRequest(10 + minor, `Part ${minor}`, { files: { [`${minor}.c`]: "" }, date });
    git.createTags(`v1.${minor}.0`);
  }
  return git;
}

/** Asserts that each record of the range `tag` equals that of the whole history, and returns the range's records. */
async function ingestRange({ path }: TestRepository, tag: string) {
  const options = { sources: [path], repo: FIXTURE_REPO, scanNames: false };
  const whole = await ingest(options, silentProgress);
  const labelFields = ["sigs", "areas", "kinds"] as const;
  const scoped = await ingest(options, silentProgress, {
    versions: [],
    markdown: { selectRange: () => ({ tags: [tag], ends: [] }), labelFields },
  });
  const ids = new Set(scoped.changes.map(({ id }) => id));
  expect(scoped.changes).toEqual(whole.changes.filter(({ id }) => ids.has(id)));
  return scoped;
}

test("a range has no records and no introductions of distant releases", async () => {
  const git = createYearlyReleases();
  const sections = [5, 4, 3, 2, 1].map((minor) => `## 1.${minor}.0\n\nIntro.\n\n- Entry. #1${minor}\n`);
  commitRelease(git, "v1.6.0", { "CHANGELOG.md": sections.join("\n") });
  const { changes, releases } = await ingestRange(git, "v1.2.0");
  expect(changes.map(({ id, note }) => [id, note.text])).toEqual([["12", "Entry."]]);
  expect(releases.flatMap(({ tag, introduction }) => (introduction ? tag : []))).toEqual([
    "v1.1.0",
    "v1.2.0",
  ]);
});

test("a revert and an entry that name a change are found years later", async () => {
  const git = createYearlyReleases();
  git.mergePullRequest(16, 'Revert "Part 2"\n\nReverts #12', { files: { "2.c": "reverted" } });
  git.createTags("v1.6.0");
  commitRelease(git, "v1.7.0", { "CHANGELOG.md": "## 1.5.0\n\n- Listed late. #12\n" });
  const { changes } = await ingestRange(git, "v1.2.0");
  expect(changes).toMatchObject([
    { id: "12", note: { text: "Listed late." }, revertedBy: ["16"] },
    { id: "16" },
  ]);
});

test("`latest` is resolved with the releases that the changelog yanks", async () => {
  const git = createYearlyReleases();
  git.createCommit("Yank", {
    files: { "CHANGELOG.md": "## [1.5.0] - 2025-01-01 [YANKED]\n\n- Entry. #15\n" },
  });
  let yankedTags: string[] = [];
  await ingest({ sources: [git.path], scanNames: false }, silentProgress, {
    versions: [],
    markdown: {
      selectRange({ releases }) {
        yankedTags = releases.flatMap(({ tag, yanked }) => (yanked ? tag : []));
        return { tags: yankedTags, ends: [] };
      },
      labelFields: [],
    },
  });
  expect(yankedTags).toEqual(["v1.5.0"]);
});

const getDate = (year: number): string => new Date(Date.UTC(year, 0)).toISOString();

test("an entry that says something new about a change of a distant release is a change of its own", async () => {
  const git = createYearlyReleases();
  git.createCommit("Write the notes", {
    files: { "CHANGELOG.md": "## 1.5.0\n\n- Part one is faster. #11\n\n## 1.1.0\n\n- Add part one. #11\n" },
  });
  const { changes } = await ingestRange(git, "v1.5.0");
  expect(changes.filter(({ origin }) => origin === "changelog")).toMatchObject([
    { title: expect.stringContaining("faster") },
  ]);
});

test("a change has the entry of a later line that merged its own", async () => {
  const git = createRepositoryFixture();
  git.checkoutBranch("1.x", "v1.0.0");
  git.createCommit("Rotate the coupon keys nightly", { files: { "keys.c": "" }, date: getDate(2021) });
  git.createTags("v1.1.0");
  git.checkoutBranch("main");
  git.createCommit("Rewrite the cart", { files: { "cart.c": "" }, date: getDate(2022) });
  git.createTags("v2.0.0");
  git.mergeCommits("Merge 1.x", ["1.x"], { date: getDate(2023) });
  const files = { "CHANGELOG.md": "## 2.1.0\n\n- Rotate the coupon keys nightly.\n" };
  git.createCommit("Release 2.1.0", { files, date: getDate(2024) });
  git.createTags("v2.1.0");
  const { changes } = await ingestRange(git, "v1.1.0");
  expect(changes).toMatchObject([{ entries: [{ release: "v2.1.0" }] }]);
});

test.each(["CHANGES", "docs/history.md"])(
  "an entry joins the change that wrote it into the former changelog %s",
  async (path) => {
    const git = createYearlyReleases();
    const text = "## 1.6.0\n\n- A kettle no longer boils dry when left alone.\n";
    git.mergePullRequest(16, "Add a kettle guard", {
      files: { [path]: text, "6.c": "" },
      date: getDate(2026),
    });
    git.createTags("v1.6.0");
    git.runGit(["mv", path, "NEWS.md"]);
    git.createCommit("Rename the notes", { date: getDate(2027) });
    const { changes } = await ingestRange(git, "v1.6.0");
    expect(changes).toMatchObject([{ id: "16", entries: [{ joinedBy: "line" }] }]);
  },
);

test("a revert of a distant change does not bring in the notes of that change's release", async () => {
  const git = createYearlyReleases();
  git.mergePullRequest(16, 'Revert "Part 1"\n\nReverts #11', {
    files: { "1.c": "reverted" },
    date: getDate(2026),
  });
  const files = { "CHANGELOG.md": "## 1.1.0\n\nIntro.\n\n- Something uncited.\n" };
  git.createCommit("Write the notes", { files, date: getDate(2026) });
  git.createTags("v1.6.0");
  const { releases } = await ingestRange(git, "v1.6.0");
  expect(releases.filter(({ introduction }) => introduction)).toEqual([]);
});

test("an entry that cites a change whose backport an earlier release announced is a change of its own", async () => {
  const git = createYearlyReleases();
  git.mergePullRequest(16, "Add a lid", { files: { "lid.c": "lid" }, date: getDate(2026) });
  git.createTags("v2.0.0");
  git.checkoutBranch("1.x", "v1.5.0");
  git.mergePullRequest(17, "Add a lid\n\nBackport of #16", {
    files: { "lid.c": "lid" },
    date: getDate(2027),
  });
  git.createTags("v1.6.0");
  git.createCommit("Polish", { files: { "7.c": "" }, date: getDate(2028) });
  git.createTags("v1.7.0");
  git.createCommit("Polish again", { files: { "8.c": "" }, date: getDate(2029) });
  git.createTags("v1.8.0");
  git.checkoutBranch("main");
  const text = "## 1.8.0\n\n- The lid meets the standard. #16\n\n## 1.6.0\n\n- Add a lid. #16\n";
  git.createCommit("Write the notes", { files: { "CHANGELOG.md": text }, date: getDate(2030) });
  const { changes } = await ingestRange(git, "v1.8.0");
  expect(changes.filter(({ origin }) => origin === "changelog")).toMatchObject([
    { title: expect.stringContaining("standard") },
  ]);
});

test("a change that the range's notes cite has the uncited entry of its own distant release", async () => {
  const git = createYearlyReleases();
  const text = "## 1.5.0\n\n- Part 1 (#11)\n\n## 1.1.0\n\n- Part 1\n";
  git.createCommit("Write the notes", { files: { "CHANGELOG.md": text } });
  const { changes } = await ingestRange(git, "v1.5.0");
  expect(changes.find(({ id }) => id === "11")!.entries).toHaveLength(2);
});

test("a re-landed change has the entry of the distant release that first had it", async () => {
  const git = createYearlyReleases();
  git.mergePullRequest(16, 'Revert "Part 1"\n\nReverts #11', {
    files: { "1.c": "reverted" },
    date: getDate(2026),
  });
  git.createCommit("Write the notes", {
    files: { "CHANGELOG.md": "## 1.1.0\n\n- Part 1\n" },
    date: getDate(2026),
  });
  git.createTags("v1.6.0");
  git.mergePullRequest(17, "Reland #11", { files: { "1.c": "" }, date: getDate(2028) });
  git.createTags("v1.7.0");
  const { changes } = await ingestRange(git, "v1.7.0");
  expect(changes.find(({ id }) => id === "11")).toMatchObject({
    relandedBy: ["17"],
    entries: [{ release: "v1.1.0" }],
  });
});
