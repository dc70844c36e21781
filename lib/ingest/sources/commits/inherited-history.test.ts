import { expect, test } from "vitest";
import { commitRelease, FIXTURE_URL, ingestRepository } from "#lib/ingest/testing/repository-fixture.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";
import type { Commit } from "../commit.ts";
import type { PullCandidate } from "./candidates.ts";
import { findInheritedCommits } from "./inherited-history.ts";

const createRange = (first: number, count: number, step = 1) =>
  Array.from({ length: count }, (_, index) => first + index * step);

function countInherited(numbers: number[]) {
  const commits: Commit[] = [];
  for (const time of numbers.keys())
    commits.push({ time, parents: commits.slice(-1), releaseBranch: { isTrunk: true } } as unknown as Commit);
  const candidates = commits.map((commit, index) => ({ commit, stated: { number: numbers[index] } }));
  return findInheritedCommits(commits, candidates as PullCandidate[]).size;
}

test.each([
  ["a restart", [...createRange(900, 12), ...createRange(1, 20)], 12],
  [
    "a restart that later passes the former numbers",
    [...createRange(200, 12), ...createRange(1, 150, 2)],
    12,
  ],
  ["two restarts", [...createRange(900, 12), ...createRange(1, 50, 5), ...createRange(1, 20)], 62],
  ["one sequence", createRange(1, 60), 0],
  [
    "a run of another repository's merges",
    [...createRange(900, 12), ...createRange(1, 30), ...createRange(912, 12)],
    0,
  ],
  ["a few old pull requests at the end", [...createRange(900, 12), ...createRange(1, 10)], 0],
])("counts the inherited commits of %s", (_name, numbers, expected) => {
  expect(countInherited(numbers)).toBe(expected);
});

test("a number of the former project gets no link, and no later entry or revert means it", async () => {
  const repository = new TestRepository();
  for (const number of createRange(100, 10))
    repository.createCommit(`Former work ${number} (#${number})`, { files: { "former.c": `${number}` } });
  const formerNotes = "## 1.0.0\n\n- The lid closes (#101)\n";
  commitRelease(repository, "v1.0.0", { "CHANGELOG.md": formerNotes });
  for (const number of createRange(1, 18)) repository.createCommit(`New work (#${number})`);
  repository.createCommit("Revert #103 (#19)", { files: { "former.c": "0" } });
  const notes = `## 1.1.0\n\n- Spouts can whistle ([#102](${FIXTURE_URL}/pull/102))\n\n${formerNotes}`;
  commitRelease(repository, "v1.1.0", { "CHANGELOG.md": notes });

  const { changes } = await ingestRepository(repository);
  const findChange = (id: string) => changes.find((change) => change.id === id);
  const inherited = { url: null, syncedFrom: { repository: null } };
  expect(findChange("101")).toMatchObject({ ...inherited, entries: [{ text: "The lid closes" }] });
  expect(findChange("102")).toMatchObject({ ...inherited, entries: [] });
  expect(findChange("103")).toMatchObject({ ...inherited, revertedBy: [] });
  expect(findChange("1")).toMatchObject({ url: `${FIXTURE_URL}/pull/1`, syncedFrom: null });
  expect(changes.filter(({ origin }) => origin === "changelog")).toMatchObject([
    { number: 102, title: "Spouts can whistle", releases: [{ tag: "v1.1.0" }] },
  ]);
});
