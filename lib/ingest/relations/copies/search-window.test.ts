import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ChangeIndex } from "#lib/ingest/relations/change-index.ts";
import { createJoinedChange, createSourceChange, type JoinedChange } from "#lib/ingest/source-change.ts";
import { createCommit, type CommitNode } from "#lib/ingest/sources/commit.ts";
import { SearchWindow } from "./search-window.ts";

/** A trunk of `length` changes. The change at each key of `forkByIndex` is instead on a branch from that value. */
function createHistory(length: number, forkByIndex: Record<number, number>): JoinedChange[] {
  const trunk = { isTrunk: true };
  const commits: CommitNode[] = [];
  return Array.from({ length }, (_, index) => {
    const header = { hash: "", isMerge: false, author: null, authorDate: null, committer: null, time: null };
    const fork = commits[forkByIndex[index] ?? -1];
    const releaseBranch = fork ? { isTrunk: false } : trunk;
    const commit = { ...createCommit({ ...header, message: "" }), releaseBranch, topologicalIndex: index };
    commits.push(Object.assign(commit, { parents: fork ? [fork] : [] }));
    const changeCommits = {
      integrationCommit: commit,
      head: null,
      commits: [],
      diffCommits: [],
      isCopy: false,
    };
    const fields = { title: "", author: `author-${index % 2}`, releaseBranch, changeCommits };
    return createJoinedChange(createSourceChange(fields), { id: String(index) });
  });
}

function createWindow(changes: JoinedChange[], reverted: JoinedChange[] = []): SearchWindow {
  return new SearchWindow(changes, new ChangeIndex(changes, null), new Set(reverted));
}

function getBounds(changes: JoinedChange[]): string[] {
  return [changes[0]!.id, changes.at(-1)!.id];
}

test.each([
  ["the 2,000 changes before it", 10, ["1000", "3500"]],
  ["the changes after its fork", 2900, ["2901", "3500"]],
])("a possible copy is compared with %s, and the 500 after it", (_, fork, expected) => {
  const changes = createHistory(6000, { 3000: fork });
  expect(getBounds(changes.filter(createWindow(changes).createPredicate(changes[3000]!)))).toEqual(expected);
});

test("a reverted change is compared with the next 500, and with its author's among the next 2,000", () => {
  const changes = createHistory(6000, {});
  const compared = changes.filter(createWindow(changes, [changes[3000]!]).createPredicate(changes[3000]!));
  expect([compared.length, ...getBounds(compared)]).toEqual([1250, "3001", "5000"]);
});

test("`listChanges` and `selectSeeds` agree with each seed's predicate", async () => {
  const indexes = fc.uniqueArray(fc.integer({ min: 1, max: 5999 }), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.property(indexes, indexes, indexes, (copyIndexes, revertedIndexes, originalIndexes) => {
      const changes = createHistory(
        6000,
        Object.fromEntries(copyIndexes.map((index) => [index, index >> 1])),
      );
      const select = (selected: number[]) => changes.filter((_, index) => selected.includes(index));
      const [copies, reverted, originals] = [
        select(copyIndexes),
        select(revertedIndexes),
        select(originalIndexes),
      ];
      const seeds = [...copies, ...reverted];
      const getOtherIds = (list: JoinedChange[]) =>
        list.flatMap((change) => (seeds.includes(change) ? [] : change.id));
      const whole = createWindow(changes, reverted);
      for (const window of [whole, whole.restrictTo(originals)]) {
        const predicates = seeds.map((seed) => window.createPredicate(seed));
        const expected = changes.filter((change) => predicates.some((isInWindow) => isInWindow(change)));
        expect(getOtherIds(window.listChanges(seeds))).toEqual(getOtherIds(expected));
      }
      const copyWindow = createWindow(changes);
      const expectedSeeds = copies.filter((seed) => originals.some(copyWindow.createPredicate(seed)));
      expect(new Set(copyWindow.selectSeeds(copies, originals)).isSupersetOf(new Set(expectedSeeds))).toBe(
        true,
      );
    }),
    { seed: 1, numRuns: 15 },
  );
});

test("a branch has one fork commit, wherever the side branches that it merged start", () => {
  const changes = createHistory(5, { 3: 0, 4: 2 });
  const [fork, , , merge, side] = changes.map(({ changeCommits }) => changeCommits!.integrationCommit);
  Object.assign(side!, { mergedBranch: { merge, tip: side } });
  expect(createWindow(changes).getForkCommit(changes[4]!)).toBe(fork);
});
