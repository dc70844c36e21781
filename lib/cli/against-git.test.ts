import { execFileSync } from "node:child_process";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ingest } from "#lib/ingest/index.ts";
import { RandomHistoryWriter } from "#lib/ingest/testing/random-history.ts";
import type { Change } from "#lib/model/records.ts";
import { silentProgress } from "#lib/model/progress.ts";
import { createRangeFinder } from "#lib/guide/items.ts";

const seeds = Array.from({ length: Number(process.env.HISTORIES ?? 25) }, (_, seed) => seed + 1);

test.each(seeds)(
  "history %i: between any two tags, the guide has what git says is new, once",
  async (seed) => {
    const choices = await fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 1000 });
    const { path, tags, changeNameByHash } = new RandomHistoryWriter(
      (limit) => choices.pop()! % limit,
    ).writeHistory(50);
    const runGit = (...args: string[]) =>
      execFileSync("git", ["-C", path, ...args], { encoding: "utf8" })
        .trim()
        .split("\n");
    const history = await ingest({ sources: [path], repo: "acme/tool" }, silentProgress);
    expect(history.changes.flatMap(({ commits }) => commits).sort()).toEqual(
      runGit("rev-list", "--no-merges", "--tags", "main").sort(),
    );

    const ends = [...tags, "unreleased"];
    const changeNamesByTag = new Map(
      ends.map((end) => [
        end,
        new Set(
          runGit("rev-list", end === "unreleased" ? "main" : end).flatMap(
            (commit) => changeNameByHash.get(commit) ?? [],
          ),
        ),
      ]),
    );
    const getName = ({ commit }: Change) => changeNameByHash.get(commit!)!;
    const revertPairs = history.changes.flatMap((revert) =>
      history.changes
        .filter(({ id }) => revert.reverts.includes(id))
        .map((target) => [getName(revert), getName(target)]),
    );
    const getExpectedNames = (from: string, to: string) => {
      const [fromNames, toNames] = [changeNamesByTag.get(from)!, changeNamesByTag.get(to)!];
      // A change that only the line of `from` reverted takes effect again.
      const restored = revertPairs.filter(
        ([revert, target]) => fromNames.has(revert) && !toNames.has(revert) && toNames.has(target),
      );
      return [...toNames.difference(fromNames).union(new Set(restored.map(([, target]) => target)))].sort();
    };
    const findChanges = createRangeFinder(history);
    const getListedNames = (from: string, to: string) =>
      findChanges(from, to)
        .map(({ commit }) => changeNameByHash.get(commit!))
        .sort();
    expect(tags).not.toEqual([]);
    for (const from of tags)
      for (const to of ends)
        expect(getListedNames(from, to), `${from} to ${to}`).toEqual(getExpectedNames(from, to));
  },
);
