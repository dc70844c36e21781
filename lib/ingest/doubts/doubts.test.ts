import { describe, expect, it } from "vitest";
import { buildGuide } from "#lib/index.ts";
import { formatDoubts } from "#lib/records/report.ts";
import { ingestAndValidate, type TestIngestResult } from "#lib/ingest/testing/fixtures.ts";
import {
  commitRelease,
  createRepositoryFixture,
  FIXTURE_REPO,
  FIXTURE_URL,
  listEntries,
} from "#lib/ingest/testing/repository-fixture.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";

const FIRST_SECTION = "## 1.0.0\n- The first kettle.\n";

/** Releases v1.1.0 with `files`, and returns the doubts. */
async function findDoubts(files: Record<string, string>, git = createRepositoryFixture()): Promise<string[]> {
  commitRelease(git, "v1.1.0", {
    "CHANGELOG.md": `## 1.1.0\n- The lid locks. #1\n${FIRST_SECTION}`,
    ...files,
  });
  return formatDoubts((await ingestFixture(git)).report);
}

const ingestFixture = (git: TestRepository, tagPattern?: string): Promise<TestIngestResult> =>
  ingestAndValidate(git.path, { repo: FIXTURE_REPO, tagPattern });

describe("doubts", () => {
  it("reports a major release with no breaking change, in the guides that include it only", async () => {
    const git = createRepositoryFixture();
    commitRelease(git, "v2.0.0", { "CHANGELOG.md": `## 2.0.0\n- The lid locks. #1\n${FIRST_SECTION}` });
    commitRelease(git, "v2.0.1", { VERSION: "2.0.1" });
    const records = await ingestFixture(git);
    expect(formatDoubts(records.report)).toEqual([
      expect.stringMatching(/^v2.0.0: .* major release.*"changelog"/),
    ]);
    expect((await buildGuide(records, { from: "v1.0.0", to: "v2.0.1" })).toMarkdown()).toMatch(
      /^# .*\n\n.*major release/,
    );
    expect((await buildGuide(records, { from: "v2.0.0", to: "v2.0.1" })).caveats).toEqual([]);
  });

  it.each([
    ["- Remove the `spout` option.\n- The lid slides instead.", 1],
    ["- Remove the `spout` option.\n- The lid is blue.", 0],
    ["- Remove the `spout` option.\n- Add a whistle instead.", 0],
    ["- **BREAKING** Remove the `spout` option.\n- The lid slides instead.", 0],
    [
      "### Breaking changes\n#### Spout\n- Remove the `spout` option.\n### Changed\n- The lid slides instead.",
      0,
    ],
  ])("reports a major release whose flags are only inferred: %j gives %i", async (section, count) => {
    const git = createRepositoryFixture();
    commitRelease(git, "v2.0.0", { "CHANGELOG.md": `## 2.0.0\n${section}\n${FIRST_SECTION}` });
    expect(formatDoubts((await ingestFixture(git)).report)).toEqual(
      Array(count).fill(expect.stringMatching(/^v2.0.0: .* inferred from their wording.* 1 other entry /)),
    );
  });

  it("accepts a major release whose introduction says that it is compatible", async () => {
    const git = createRepositoryFixture();
    const section = "## 2.0.0\nIt is rewritten, and remains fully compatible.\n\n- The lid locks. #1\n";
    commitRelease(git, "v2.0.0", { "CHANGELOG.md": section + FIRST_SECTION });
    expect((await ingestFixture(git)).report.doubts).toEqual([]);
  });

  it.each(["2.0.0", "2.0.0-rc.1"])(
    "accepts a major release whose breaking change is under %s",
    async (version) => {
      const git = createRepositoryFixture();
      commitRelease(git, "v2.0.0-rc.1", {
        "CHANGELOG.md": `## ${version}\n### Breaking changes\n- Locks. #1\n${FIRST_SECTION}`,
      });
      commitRelease(git, "v2.0.0", { VERSION: "2" });
      expect((await ingestFixture(git)).report.doubts).toEqual([]);
    },
  );

  it.each([
    [5, ["v1.1.0"]],
    [0, []],
  ])("reports a missing section if the release has enough changes (%i more)", async (count, expected) => {
    const git = createRepositoryFixture();
    for (let index = 0; index < count; index++)
      git.createCommit(`Boil at level ${index}`, { files: { "boil.c": String(index) } });
    git.createTags("v1.1.0");
    commitRelease(git, "v1.2.0", { "CHANGELOG.md": `## 1.2.0\n- Blue.\n${FIRST_SECTION}` });
    expect((await ingestFixture(git)).report.doubts.flatMap(({ releases }) => releases)).toEqual(expected);
  });

  it("reports a section that was mostly skipped", async () => {
    const git = createRepositoryFixture();
    const names = Array.from({ length: 20 }, (_, index) => `- Person Number${index}\n`).join("");
    commitRelease(git, "v1.1.0", { "CHANGELOG.md": `## 1.1.0\n- Locks. #1\n### Contributors\n${names}` });
    const records = await ingestFixture(git);
    expect(formatDoubts(records.report)).toEqual([expect.stringMatching(/^v1.1.0: Most .* skipped/)]);
  });

  it.each([
    ["This release has breaking changes.", ["v1.1.0"]],
    ["Read the migration guide.", ["v1.1.0"]],
    ["There are no known breaking changes.", []],
  ])("compares the introduction %j with the flagged changes", async (introduction, expected) => {
    const git = createRepositoryFixture();
    commitRelease(git, "v1.1.0", { "CHANGELOG.md": `## 1.1.0\n${introduction}\n\n- Locks. #1\n` });
    expect((await ingestFixture(git)).report.doubts.flatMap(({ releases }) => releases)).toEqual(expected);
  });

  it("reports a changelog whose versions match no tag", async () => {
    const git = createRepositoryFixture();
    const entries = Array.from({ length: 20 }, (_, index) => `- Color ${index} is sold. (#1)\n`).join("");
    for (let index = 0; index < 5; index++)
      git.createCommit(`Boil at level ${index}`, { files: { "boil.c": String(index) } });
    commitRelease(git, "v1.1.0", { "CHANGELOG.md": `## 7.0.0\n${entries}` });
    expect(formatDoubts((await ingestFixture(git)).report)).toContainEqual(
      expect.stringContaining("tagPattern"),
    );
  });

  it("reports cited pull requests that mostly join nothing, but not entries that cite none", async () => {
    const git = createRepositoryFixture();
    const formatEntries = (getCitation: (number: number) => string): string =>
      Array.from(
        { length: 20 },
        (_, index) => `- Color ${index} is sold. ${getCitation(100 + index)}\n`,
      ).join("");
    const section = `## 1.1.0\n${formatEntries((number) => `${FIXTURE_URL}/pull/${number}`)}`;
    commitRelease(git, "v1.1.0", { "CHANGELOG.md": section });
    commitRelease(git, "v1.2.0", { "CHANGELOG.md": `## 1.2.0\n${formatEntries(() => "")}${section}` });
    expect((await ingestFixture(git)).report.doubts).toEqual([
      { releases: ["v1.1.0"], message: expect.stringContaining("match no commit") },
    ]);
  });

  it.each([
    ["build", undefined, 1],
    ["build", "^v", 0],
    ["tools/v0.", undefined, 0],
    ["helm-chart-9.", undefined, 0],
  ])(
    "counts ignored tags with the prefix %j and the tag pattern %j",
    async (prefix, tagPattern, expectedCount) => {
      const git = createRepositoryFixture();
      git.createTags(...[1, 2, 3, 4, 5].map((number) => `${prefix}${number}`));
      const { doubts } = (await ingestFixture(git, tagPattern)).report;
      expect(doubts.filter(({ message }) => message.includes("tagPattern"))).toHaveLength(expectedCount);
    },
  );
});

describe("cross-checks", () => {
  it("reports ignored tags only for the release that follows them", async () => {
    const git = createRepositoryFixture();
    git.createTags(...[1, 2, 3, 4, 5].map((number) => `build${number}`));
    commitRelease(git, "v6.1.0", { VERSION: "6.1" });
    commitRelease(git, "v6.2.0", { VERSION: "6.2" });
    const { doubts } = (await ingestFixture(git)).report;
    expect(doubts.filter(({ message }) => message.includes("not taken"))).toMatchObject([
      { releases: ["v6.1.0"] },
    ]);
  });

  const ITEMS = "- The cord is now longer than before.\n- The base has another plug for it.\n";

  it.each([
    ["docs/changes.html", `<h2>1.1.0</h2>\n${ITEMS}<h2>1.0.0</h2>\n`, "docs/changes.html:2"],
    [
      "docs/releases/1.1.0.cue",
      ITEMS.replace(/- (.*)/g, 'text: """\n\t$1\n\t"""'),
      "docs/releases/1.1.0.cue:2",
    ],
    ["doc/xml/release/2030s/2031/1.1.0.xml", ITEMS.replace(/- (.*)/g, "<p>$1</p>\n"), "2031/1.1.0.xml:1"],
    ["docs/upgrade_hints_11.org", ITEMS, "docs/upgrade_hints_11.org:1"],
    ["docs/upgrade-hints-1.1.org", ITEMS, "docs/upgrade-hints-1.1.org:1"],
  ])("reports the text of %s, which the reader does not know", async (path, text, location) => {
    expect(await findDoubts({ [path]: text })).toEqual([
      expect.stringMatching(`^v1.1.0: .* 2 .*${location}.*"changelog"`),
    ]);
  });

  it("accepts text that is about another product or is left out by an override or a setting", async () => {
    expect(await findDoubts({ "vendor/coil/changes.html": `<h2>1.1.0</h2>\n${ITEMS}` })).toEqual([]);
    const git = createRepositoryFixture();
    await findDoubts({ "docs/changes.html": `<h2>1.1.0</h2>\n${ITEMS}` }, git);
    const records = await ingestAndValidate(git.path, { repo: FIXTURE_REPO, changelog: ["CHANGELOG.md"] });
    expect(records.report.doubts).toEqual([]);
  });

  it("reports a file of notes that the release edited, though it names no version", async () => {
    const git = new TestRepository();
    commitRelease(git, "v1.0.0", { VERSION: "1" });
    for (const text of ["Red", "Red and blue"]) git.createCommit(text, { files: { "changes.html": text } });
    commitRelease(git, "v1.1.0", { VERSION: "2" });
    expect(formatDoubts((await ingestFixture(git)).report)).toEqual([
      expect.stringMatching(/^v1.1.0: .* edited changes.html/),
    ]);
  });

  it.each([
    ["docs/upgrade-notes.html", 1],
    ["docs/howto/upgrade-version.txt", 0],
    ["docs/topics/migrations.txt", 0],
    ["docs/ref/migration-operations.txt", 0],
    ["docs/plans/storage-migration.md", 0],
  ])("judges the edits of a major release to %s", async (path, count) => {
    const git = createRepositoryFixture();
    for (const text of ["Red", "Red and blue"]) git.createCommit(text, { files: { [path]: text } });
    commitRelease(git, "v2.0.0", { "CHANGELOG.md": `## 2.0.0\n- **BREAKING** Locks. #1\n${FIRST_SECTION}` });
    expect(formatDoubts((await ingestFixture(git)).report)).toEqual(
      Array(count).fill(expect.stringContaining(`edited ${path}`)),
    );
  });

  it("accepts edits to a general page on upgrading if the notes have a part about the upgrade", async () => {
    const git = createRepositoryFixture();
    for (const text of ["Red", "Blue"]) git.createCommit(text, { files: { "docs/upgrading.html": text } });
    commitRelease(git, "v2.0.0", {
      "CHANGELOG.md": `## 2.0.0\n### Upgrade notes\n- Locks. #1\n${FIRST_SECTION}`,
    });
    expect((await ingestFixture(git)).report.doubts).toEqual([]);
  });

  it("reports the text of a document at the top if the project has no changelog", async () => {
    const git = new TestRepository();
    commitRelease(git, "v1.0.0", { VERSION: "1" });
    commitRelease(git, "v1.1.0", { "JOURNAL.html": `<h2>1.1.0</h2>\n${ITEMS}` });
    expect(formatDoubts((await ingestFixture(git)).report)).toEqual([
      expect.stringContaining("JOURNAL.html:2"),
    ]);
  });

  it("accepts entries that were added after the tag, and are listed under the release that has their code", async () => {
    const git = createRepositoryFixture();
    const formatText = (items: string): string => `## 1.1.0\n- The lid locks. #1\n${items}${FIRST_SECTION}`;
    commitRelease(git, "v1.1.0", { "CHANGELOG.md": formatText("") });
    git.mergePullRequest(3, "Longer cord", {
      files: { "cord.c": "1", "CHANGELOG.md": formatText(ITEMS.replace(/\n.+/, "")) },
    });
    git.mergePullRequest(4, "Another plug", { files: { "plug.c": "1", "CHANGELOG.md": formatText(ITEMS) } });
    commitRelease(git, "v1.2.0", { "CHANGELOG.md": `## 1.2.0\n- Blue.\n${formatText(ITEMS)}` });
    const records = await ingestFixture(git);
    expect(listEntries(records)).toContain("v1.2.0 The cord is now longer than before.");
    expect(records.report.doubts).toEqual([]);
  });

  it("reports an entry whose change the previous line got by a backport that its notes lack", async () => {
    const git = createRepositoryFixture();
    git.runGit(["checkout", "-b", "1.0.x", "v1.0.0"]);
    git.createCommit("Lid work (#3)\n\nBackport of #1", { files: { "lid.c": "1" } });
    git.createTags("v1.0.1");
    git.runGit(["checkout", "-"]);
    expect(await findDoubts({}, git)).toEqual([expect.stringMatching(/^v1.1.0: 1 entry .* another release/)]);
  });

  it.each([
    ["1.1.0", "Important", 1],
    ["2.0.0", "Important", 1],
    ["1.1.0", "Changed", 0],
  ])("judges %s, whose additions and fixes are all under %j", async (version, heading, count) => {
    const git = createRepositoryFixture();
    const text = `## ${version}\n### ${heading}\n- Add a lid.\n- Add a base.\n- Fix the spout.\n${FIRST_SECTION}`;
    commitRelease(git, `v${version}`, { "CHANGELOG.md": text });
    expect(formatDoubts((await ingestFixture(git)).report)).toEqual(
      Array(count).fill(expect.stringContaining("applied too widely")),
    );
  });

  it("reports an entry that resembles a commit which it does not join", async () => {
    const git = createRepositoryFixture();
    git.createCommit("Revert the lock on the copper lid", { files: { "lid.c": "2" } });
    commitRelease(git, "v1.1", { "CHANGELOG.md": `## 1.1\n- A lock on the copper lid\n${FIRST_SECTION}` });
    commitRelease(git, "v1.1a", { VERSION: "a" });
    commitRelease(git, "v1.1b", { VERSION: "b" });
    expect(formatDoubts((await ingestFixture(git)).report)).toEqual([
      expect.stringMatching(/^v1.1: .*listed twice/),
    ]);
  });

  it.each([
    ["The base is warm.", 0, 1],
    ["The base is warm. #3\n- The base is flat.", 40, 0],
    ["Remove the `base` option.", 40, 1],
  ])(
    "judges %j, whose change only a later release has, beside %i other entries",
    async (entry, otherCount, doubtCount) => {
      const git = createRepositoryFixture();
      git.createTags("v1.1.0");
      git.mergePullRequest(3, "Base work", { files: { "base.c": "3" } });
      const others = Array.from({ length: otherCount }, (_, index) => `- Boil at level ${index}.\n`).join("");
      const text = `## 1.2.0\n- Blue.\n## 1.1.0\n- ${entry} #3\n${others}${FIRST_SECTION}`;
      commitRelease(git, "v1.2.0", { "CHANGELOG.md": text });
      expect(formatDoubts((await ingestFixture(git)).report)).toEqual(
        Array(doubtCount).fill(expect.stringMatching(/^v1.1.0: \d entr.* another release/)),
      );
    },
  );

  it.each([
    ["One spout is enough after the removal of `spout2`.", 1],
    ["The second spout (deprecated in 1.4).", 1],
    ["Finish the removal of the spout option and its tests.", 1],
    ["The spout pours faster.", 0],
    ["`Spout` has a filter that removes scale.", 0],
    ["deps: coil@2\n  - Remove `Coil.heat`", 0],
    ["The spout pours faster after the removal of some shims.", 0],
    ["The second spout may get removed some day.", 0],
    ["Tidy up after the removal of `setup.py`.", 0],
  ])("looks for signs of breakage in a major release's entry %j", async (entry, count) => {
    const git = createRepositoryFixture();
    const text = `## 2.0.0\n### Breaking changes\n- Locks. #1\n### Features\n- ${entry}\n${FIRST_SECTION}`;
    commitRelease(git, "v2.0.0", { "CHANGELOG.md": text });
    expect(formatDoubts((await ingestFixture(git)).report)).toEqual(
      Array(count).fill(expect.stringContaining("without being marked as breaking")),
    );
  });
});
