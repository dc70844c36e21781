import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { buildGuide } from "#lib/index.ts";
import { ingestAndValidate, type TestIngestResult } from "#lib/ingest/testing/fixtures.ts";
import {
  commitRelease,
  createRepositoryFixture,
  FIXTURE_REPO,
  FIXTURE_URL,
  getChangelogOnlyChanges,
  getJoinedByValues,
} from "#lib/ingest/testing/repository-fixture.ts";
import type { TestRepository } from "#lib/ingest/testing/test-repository.ts";
import { addBackportEntries } from "./join/backport-entries.ts";
import { createEntrySummary, createTitleSummary } from "./join/terms.ts";
import type { JoinedEntry, MatchableChange } from "./types.ts";

const formatPullLink = (number: number): string => `[#${number}](${FIXTURE_URL}/pull/${number})`;
const formatCommitLink = (hash: string): string => `[${hash.slice(0, 7)}](${FIXTURE_URL}/commit/${hash})`;
const ingestFixture = (git: TestRepository): Promise<TestIngestResult> =>
  ingestAndValidate(git.path, { repo: FIXTURE_REPO });

function releaseEntries(git: TestRepository, entries: readonly string[]): Promise<TestIngestResult> {
  commitRelease(git, "v1.1.0", {
    "CHANGELOG.md": `## 1.1.0\n${entries.map((entry) => `- ${entry}\n`).join("")}`,
  });
  return ingestFixture(git);
}

function createCommits(titles: readonly string[]): TestRepository {
  const git = createRepositoryFixture();
  for (const title of titles) git.createCommit(title, { files: { "kettle.c": title } });
  return git;
}

describe("scoring", () => {
  it("joins entries that differ from their titles in type, scope or wording", async () => {
    const pairs = [
      ["feat(cart)!: drop the coupon table", "*(cart)* [**breaking**] Drop the coupon table"],
      ["fix: descale the heating coil", "**[coil, base]** Descale the heating coil"],
      ["whistle: lower pitch of steam alarm", "The steam alarm has a lower pitch. Dogs prefer it."],
    ] as const;
    const result = await releaseEntries(
      createCommits(pairs.map(([title]) => title)),
      pairs.map(([, entry]) => entry),
    );
    expect(pairs.map(([title]) => getJoinedByValues(result.getChange(title)))).toEqual(
      pairs.map(() => ["similarity"]),
    );
    expect(getChangelogOnlyChanges(result)).toEqual([]);
  });

  it("joins nothing to other work on the same subject", async () => {
    const pairs = [
      ["Test the steam alarm pitch", "Lower the steam alarm pitch"],
      ["Remove the coupon table", "Add the coupon table"],
      ["Bump libboil to 1.2.0", "Bump libboil to 1.3.0"],
      ["Make `water.pour` return the remaining volume", "Make `water.drain` return the remaining volume"],
      ["Add a Dutch manual", "Add a Welsh manual"],
      ["fix(lid): stop the rattle at high heat", "fix(base): stop a rattle at low heat"],
    ] as const;
    const result = await releaseEntries(
      createCommits(pairs.map(([title]) => title)),
      pairs.map(([, entry]) => entry),
    );
    expect(getChangelogOnlyChanges(result)).toHaveLength(pairs.length);
  });

  it("gives a commit the number that its entry cites, and separates equal titles by author", async () => {
    const git = createRepositoryFixture();
    const hashes = ["ada", "grace"].map((author) =>
      git.createCommit("Polish the handle", { author, files: { "handle.c": author } }),
    );
    const { changes } = await releaseEntries(git, [
      `**[handle]** Polish the handle (${formatPullLink(71)} @grace)`,
      `**[handle]** Polish the handle (${formatPullLink(70)} @ada)`,
    ]);
    expect(hashes.map((hash) => changes.find(({ commit }) => commit === hash))).toMatchObject(
      [70, 71].map((number) => ({
        number,
        origin: "pull-request",
        url: `${FIXTURE_URL}/pull/${number}`,
        aliases: [String(number)],
      })),
    );
  });

  it("gives a commit no number if two pull requests have its title", async () => {
    const entries = [70, 71].map((number) => `Polish the handle (${formatPullLink(number)})`);
    const result = await releaseEntries(createCommits(["Polish the handle"]), entries);
    expect(
      getChangelogOnlyChanges(result)
        .map(({ id }) => id)
        .sort(),
    ).toEqual(["70", "71"]);
  });

  it("keeps the ids of an entry as aliases of the change that absorbs it", async () => {
    const entry = "The steam alarm has a lower pitch.";
    const [alone] = getChangelogOnlyChanges(await releaseEntries(createRepositoryFixture(), [entry]));
    const result = await releaseEntries(createCommits(["Lower pitch of steam alarm"]), [entry]);
    expect(result.getChange("Lower pitch of steam alarm").aliases).toEqual([alone!.id, ...alone!.aliases]);
  });

  it("gives an entry and a title the same sentence key, whatever their prefixes", async () => {
    const sentence = fc
      .array(fc.stringMatching(/^[a-z]{2,8}$/), { minLength: 1, maxLength: 8 })
      .map((words) => words.join(" "));
    const titlePrefix = fc.constantFrom("", "fix: ", "feat(cart)!: ", "[cart] ");
    const entryPrefix = fc.constantFrom(
      "",
      "**cart:** ",
      "*(cart)* ",
      "**[cart, api]** ",
      "_(cart)_ [**breaking**] ",
    );
    const property = fc.property(sentence, titlePrefix, entryPrefix, (text, before, entryBefore) => {
      expect(createEntrySummary(entryBefore + text).sentenceKey).toBe(
        createTitleSummary(`${before}${text} (#12)`).sentenceKey,
      );
    });
    await fc.assert(property, { seed: 1 });
  });
});

describe("generated entries", () => {
  it("prints the same guide after its own draft is pasted into the changelog", async () => {
    const git = createRepositoryFixture();
    git.createCommit("Add a whistle", { author: "Grace Hopper", files: { "whistle.c": "1" } });
    const getItems = async (to: string): Promise<string[]> =>
      (await buildGuide(await ingestFixture(git), { from: "v1.0.0", to }))
        .toMarkdown()
        .match(/^- .*/gm)!
        .sort();
    const draft = await getItems("unreleased");
    commitRelease(git, "v1.1.0", { "CHANGELOG.md": `## 1.1.0\n${draft.join("\n")}\n` });
    expect(draft).toHaveLength(3);
    expect(await getItems("v1.1.0")).toEqual(draft);
  });

  it("reads trailing citations of any length, and keeps other words in their parentheses", async () => {
    const unknownLinks = Array.from({ length: 200 }, (_, index) => formatPullLink(100 + index)).join(", ");
    const { getChange } = await releaseEntries(createRepositoryFixture(), [
      `Locks (#1, ${unknownLinks})`,
      "Pours (#2, experimental)",
    ]);
    expect([1, 2].map((number) => getChange(number).note.text)).toEqual([
      "Locks",
      "Pours (#2, experimental)",
    ]);
  });

  it("does not take the numbers in a commit's title for its change, nor for issues that it fixes", async () => {
    const git = createRepositoryFixture();
    const hash = git.createCommit("fix: undo lid work #1 (#3)\n\nFixes #41", { files: { "lid.c": "0" } });
    const { getChange } = await releaseEntries(git, [
      `undo lid work ${formatPullLink(1)} (${formatPullLink(3)}) (${formatCommitLink(hash)}), closes #1 #41`,
    ]);
    expect(getChange(1).entries).toEqual([]);
    const relations = Object.fromEntries(
      getChange(3).references.map(({ number, relation }) => [number, relation]),
    );
    expect(relations).toEqual({ 1: "related", 41: "fixes" });
  });

  it.each([[[]], [["The `plug` option is gone."]]])(
    "shows a BREAKING CHANGE text once, with the other entries %j",
    async (others) => {
      const git = createRepositoryFixture();
      const hash = git.createCommit("refactor: rework cord\n\nBREAKING CHANGE: The `plug` option is gone.");
      const result = await releaseEntries(git, [`rework cord (${formatCommitLink(hash)})`, ...others]);
      expect(result.getChange("refactor: rework cord").note.text).toBe(
        "rework cord\n\nThe `plug` option is gone.",
      );
      expect(getChangelogOnlyChanges(result)).toEqual([]);
      const guide = await buildGuide(result, { from: "v1.0.0", to: "v1.1.0" });
      expect(guide.toMarkdown().match(/option is gone/g)).toHaveLength(1);
    },
  );
});

describe("an entry's release", () => {
  it("is the tag at which it was still under Unreleased", async () => {
    const git = createRepositoryFixture();
    commitRelease(git, "v1.1.0", { "CHANGELOG.md": "## Unreleased\n- Red.\n## 1.0.0\n" });
    commitRelease(git, "v1.2.0", { "CHANGELOG.md": "## Unreleased\n- Blue.\n- Red.\n## 1.0.0\n" });
    git.createCommit("Notes", {
      files: { "CHANGELOG.md": "## Unreleased\n- Green.\n- Blue.\n- Red.\n## 1.0.0\n" },
    });
    const { getChange } = await ingestFixture(git);
    expect(["Red", "Blue", "Green"].map((title) => getChange(title).entries[0]!.release)).toEqual([
      "v1.1.0",
      "v1.2.0",
      null,
    ]);
    expect(getChange("Red")).toMatchObject({ releases: [{ tag: "v1.1.0" }], awaitsRelease: false });
  });

  it.each([
    ["Quieter whistle", "", null],
    ["Quieter whistle", " (#3)", null],
    ["Paint the base and the cord of the whistle", "", "v1.1.0"],
  ])("follows the code if %j adds it%s after the tag", async (title, citation, expectedRelease) => {
    const git = createRepositoryFixture();
    commitRelease(git, "v1.1.0", { "CHANGELOG.md": "## 1.1.0\n- Red.\n" });
    git.mergePullRequest(3, title, {
      files: { "whistle.c": "1", "CHANGELOG.md": `## 1.1.0\n- Red.\n- The whistle is quieter.${citation}\n` },
    });
    const entries = (await ingestFixture(git)).changes.flatMap((change) => change.entries);
    expect(entries.filter(({ text }) => text.includes("whistle"))).toMatchObject([
      { release: expectedRelease },
    ]);
  });
});

describe("addBackportEntries", () => {
  const createChange = (number: number, title: string, backportOf: string[] = []): MatchableChange => ({
    ...{
      id: String(number),
      number,
      title,
      body: "",
      author: null,
      commit: null,
      mergedAt: null,
      isOwn: true,
    },
    ...{ backportOf, reverts: [], paths: [], commits: [], innerCommits: [], inclusionTags: [] },
  });
  const createEntry = (text: string): JoinedEntry => ({ text, written: text, key: text }) as JoinedEntry;

  it.each<[string, (index: number) => string, number]>([
    ["resemble", (index) => `Repair valve${index} gasket`, 1],
    ["do not resemble", (index) => `Other work ${index}`, 5],
  ])("makes a linear number of copies of entries that %s the originals", (_, formatText, copyCount) => {
    const originals = Array.from({ length: 200 }, (_, index) =>
      createChange(index + 1, `Mend valve${index} gasket`),
    );
    const backport = createChange(
      999,
      "Backports",
      originals.map(({ id }) => id),
    );
    const entries = originals.map((_, index) => createEntry(formatText(index)));
    const result = addBackportEntries(new Map([[backport, entries]]), [...originals, backport]);
    expect(originals.flatMap((original) => result.get(original) ?? [])).toHaveLength(200 * copyCount);
  });

  it("does not give an original that has an entry the line that announces its backport", () => {
    const [original, backport] = [createChange(1, "Seal the lid"), createChange(2, "Backport #1", ["1"])];
    const own = [createEntry("Seal the lid")];
    const entries = new Map([
      [original, own],
      [backport, [createEntry("fix: backport #1, seal the lid")]],
    ]);
    expect(addBackportEntries(entries, [original, backport]).get(original)).toEqual(own);
  });
});
