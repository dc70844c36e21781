import { memoize } from "#lib/model/collections.ts";
import { readGitLines } from "./run-git.ts";

const ABBREVIATED_LENGTH = 12;

/** Whether the commit `outer` contains or equals `inner`. Null if the graph lacks either. Hashes have at least 12 digits. */
export type AncestryTest = (outer: string, inner: string) => boolean | null;

/** Reads the commit graph below `tips` once. Each distinct `inner` then takes one pass over it, and no process. */
export async function readAncestry(repository: string, tips: readonly string[]): Promise<AncestryTest> {
  const args = ["rev-list", "--topo-order", "--reverse", "--parents", "--stdin"];
  const rows = (await readGitLines(repository, args, `${tips.join("\n")}\n`)).map((line) => line.split(" "));
  const getKey = (hash: string): string => hash.slice(0, ABBREVIATED_LENGTH).toLowerCase();
  const indexByKey = new Map(rows.map(([hash], index) => [getKey(hash!), index]));
  const getIndex = (hash: string): number => indexByKey.get(getKey(hash)) ?? -1;
  const parentIndexes = rows.map((row) => row.slice(1).map(getIndex));

  const markDescendants = memoize((start: number) => {
    const marks = new Uint8Array(rows.length).fill(1, start, start + 1);
    for (let index = start + 1; index < rows.length; index++)
      if (parentIndexes[index]!.some((parent) => marks[parent])) marks[index] = 1;
    return marks;
  });
  return (outer, inner) => {
    const [outerIndex, innerIndex] = [getIndex(outer), getIndex(inner)];
    return outerIndex < 0 || innerIndex < 0 ? null : markDescendants(innerIndex)[outerIndex] === 1;
  };
}
