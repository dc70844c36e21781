import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { formatNoteBlock, createTestDirectory, writeFiles } from "#lib/ingest/testing/fixtures.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";

/** One marker for each input route. The search index shares prefixes, so the first letter is not searched for. */
const WITHHELD = {
  hiddenTitle: "aqzvkb",
  hiddenBody: "bqzvkc",
  hiddenNote: "cqzvkd",
  hiddenPath: "dqzvkf",
  hiddenCommit: "eqzvkg",
  hiddenSecondMerge: "fqzvkh",
  hiddenBackport: "gqzvkj",
  hiddenChangelogEntry: "hqzvkl",
  hiddenHighlight: "rqzvkx",
  hiddenUncitedEntry: "sqzvky",
  unpublishedNote: "iqzvkm",
  trailerAddress: "jqzvkn",
  secondTrailerAddress: "kqzvkp",
  wrappedAddress: "lqzvkq",
  innerCommitAddress: "mqzvkr",
  directCommitAddress: "nqzvkt",
  exportedAddress: "oqzvkv",
};
const PUBLISHED = "pqzvkw";

function createProject(): string {
  const marker = WITHHELD;
  const repository = new TestRepository();
  repository.createTags("v1.0.0");
  const hidden = repository.createSideBranch(() =>
    repository.createCommit(`Work on ${marker.hiddenCommit}`, {
      files: { [`${marker.hiddenPath}/a.txt`]: "a" },
    }),
  );
  const title = `Close ${marker.hiddenTitle}`;
  repository.mergeCommits(
    `Merge pull request #30 from ada/topic\n\n${title}\n\n${marker.hiddenBody}\n\n${formatNoteBlock(marker.hiddenNote)}`,
    [hidden],
  );
  repository.mergePullRequest(30, `Again ${marker.hiddenSecondMerge}`);
  repository.mergePullRequest(36, `Revert "${title}"\n\nReverts acme/shop#30`);
  repository.mergePullRequest(
    31,
    `Quiet change\n\n${formatNoteBlock(`Now ${marker.unpublishedNote} is on.`)}`,
  );
  const trailers = [
    `Reviewers: A <${marker.trailerAddress}@x.example>, C <josé.${marker.secondTrailerAddress}@x.example>`,
    `Signed-off-by: Pat O'Brien\n <pat.o'${marker.wrappedAddress}@x.example>`,
  ];
  repository.mergePullRequest(
    32,
    `Add ${PUBLISHED}\n\nFollows #30.\n\n${formatNoteBlock(`See ${PUBLISHED}.`)}\n\n${trailers.join("\n")}`,
  );
  const inner = repository.createSideBranch(() =>
    repository.createCommit(`Inner\n\nCo-authored-by: B <${marker.innerCommitAddress}@x.example>`),
  );
  repository.mergeCommits("Merge pull request #33 from ada/topic\n\nOnly a title", [inner]);
  const changelog = [
    "# Changelog\n\n## v1.1.0\n\n### Highlights\n",
    `- The ${marker.hiddenHighlight} is here (#30)`,
    `- At last ${marker.hiddenTitle} works`,
    "\n### Fixes\n",
    `- Closed ${marker.hiddenChangelogEntry}. #30`,
    `- No more ${marker.hiddenTitle} in ${marker.hiddenUncitedEntry}.`,
    `- Added ${PUBLISHED}. #32\n`,
  ];
  repository.createCommit(`Pushed directly\n\nSigned-off-by: D <${marker.directCommitAddress}@x.example>`, {
    files: { "CHANGELOG.md": changelog.join("\n") },
  });
  repository.createTags("v1.1.0");
  repository.checkoutBranch("release-1.0", "v1.0.0");
  repository.mergePullRequest(
    34,
    `[release-1.0] Close ${marker.hiddenBackport}\n\nCherry pick of #30 on release-1.0.`,
  );
  repository.createTags("v1.0.1");
  repository.checkoutBranch("main");

  const createNote = (number: number, text: string) => ({
    pr_number: number,
    text,
    markdown: text,
    author: "ada",
  });
  const directory = createTestDirectory();
  writeFiles(directory, {
    "changelog-explorer.config.json": JSON.stringify({
      version: 1,
      repository: "acme/shop",
      sources: [repository.path, "release-notes-1.1.0.json", "pulls.json", "log.txt"],
    }),
    "log.txt": `${title}, said the preamble\n\ncommit ${"a".repeat(40)}\nAuthor: Ada <a@x.example>\nDate:   Wed Jan 1 00:00:00 2020 +0000\n\n    Logged (#37)\n`,
    "overrides.yaml": "version: 1\nchanges:\n  30: { hidden: true }\n  34: { hidden: true }",
    "release-notes-1.1.0.json": JSON.stringify({
      31: { ...createNote(31, `Now ${marker.unpublishedNote} is on.`), do_not_publish: true },
      32: createNote(32, `See ${PUBLISHED}.`),
    }),
    "pulls.json": JSON.stringify([
      {
        number: 35,
        title: "Exported",
        mergedAt: "2020-02-01T00:00:00Z",
        body: `Text.\n\nAcked-by: E <${marker.exportedAddress}@x.example>`,
      },
    ]),
  });
  return directory;
}

function readOutputFiles(directory: string): [name: string, text: string][] {
  return readdirSync(directory, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(directory, name)).isFile())
    .map((name) => {
      const bytes = readFileSync(join(directory, name));
      const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
      return [name, `${name} ${isGzip ? gunzipSync(bytes) : bytes}`];
    });
}

test.each(["repository", "records"])(
  "no output from %s has hidden text, a withheld note or an address",
  (source) => {
    const directory = createProject();
    const outputDirectory = createTestDirectory();
    let stderr = "";
    const runCli = (...args: string[]): string => {
      const command = [resolve("bin/changelog-explorer.js"), ...args];
      const result = spawnSync(process.execPath, command, { cwd: directory, encoding: "utf8" });
      expect(result.status, result.stderr).toBe(0);
      stderr += result.stderr;
      return result.stdout;
    };
    const configName = "changelog-explorer.config.json";
    const config = JSON.parse(readFileSync(join(directory, configName), "utf8"));
    if (source === "records") {
      runCli("ingest", "--out", "records");
      expect(readFileSync(join(directory, "records/report.json"), "utf8")).toContain(WITHHELD.hiddenTitle);
      config.sources = ["records"];
    }
    writeFiles(directory, { [configName]: JSON.stringify({ ...config, overrides: "overrides.yaml" }) });
    runCli("build", "--out", join(outputDirectory, "site"), "--site-url", "https://example.org");
    runCli("ingest", "--out", join(outputDirectory, "records"));
    const range = ["notes", "--from", "v1.0.0", "--to", "unreleased", "--all"];
    writeFiles(outputDirectory, {
      "notes.md": runCli(...range),
      "notes.json": runCli(...range, "--format", "json"),
    });
    writeFiles(outputDirectory, { "stderr.txt": stderr });

    const outputs = readOutputFiles(outputDirectory);
    const findFilesContaining = (word: string): string[] =>
      outputs
        .filter(([, text]) => text.toLowerCase().includes(word))
        .map(([name]) => name.replaceAll("\\", "/"));
    // The same search does find a published word, in each kind of output.
    for (const expectedPath of [
      "site/pr/32/",
      "site/search/",
      "site/feed.xml",
      "records/changes.json",
      "notes.md",
      "notes.json",
    ])
      expect(findFilesContaining(PUBLISHED.slice(1)).join()).toContain(expectedPath);

    const markers = [
      ...Object.entries(WITHHELD).map(([route, word]) => [route, word.slice(1)]),
      ["commitAuthor", "private@example"],
    ];
    expect(
      markers.flatMap(([route, word]) => findFilesContaining(word!).map((name) => `${route} in ${name}`)),
    ).toEqual([]);
  },
  240_000,
);
