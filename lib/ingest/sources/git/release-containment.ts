import type { Commit } from "../commit.ts";

type Tags = readonly string[];

/**
 * Computes the earliest releases of each commit and the parents of each release, in one pass from children to
 * parents. Dates are not used.
 *
 * @param commits In topological order, which `tagsByIndex` follows.
 * @param releases In version order, with the branch tip last.
 */
export function computeReleaseContainment(
  commits: readonly Commit[],
  releases: readonly { tag: string; commit: Commit }[],
): { tagsByIndex: readonly Tags[]; parentsByTag: Map<string, string[]> } {
  const releasesByCommit = Map.groupBy(releases.slice(0, -1), ({ commit }) => commit);
  const tagsByIndex = new Array<Tags>(commits.length).fill([]);
  const parentsByTag = new Map(releases.map(({ tag }) => [tag, [] as string[]]));
  // `descendantMask` has the `bit` of every release that contains this one.
  const nodes = new Map(
    releases.map(({ tag }, rank) => [tag, { rank, bit: 1n << BigInt(rank), descendantMask: 0n }]),
  );
  const compareByRank = (a: string, b: string): number => nodes.get(a)!.rank - nodes.get(b)!.rank;

  // Equal lists share one array, so that most commits need no merge.
  const listsByKey = new Map<string, Tags>();
  const internTags = (tags: Tags): Tags => listsByKey.getOrInsert(tags.join(" "), tags);
  const mergeEarliestTags = (a: Tags, b: Tags): Tags => {
    if (a === b || b.length === 0) return a;
    if (a.length === 0) return b;
    const union = [...new Set([...a, ...b])];
    const laterMask = union.reduce((mask, tag) => mask | nodes.get(tag)!.descendantMask, 0n);
    return internTags(union.filter((tag) => (laterMask & nodes.get(tag)!.bit) === 0n).sort(compareByRank));
  };

  // The tip is no release, so it is the parent of none, even where a release branch continues from it.
  const tip = releases.at(-1)!;
  tagsByIndex[tip.commit.topologicalIndex] = internTags([tip.tag]);
  for (const commit of commits.toReversed()) {
    let tags = tagsByIndex[commit.topologicalIndex]!;
    // Of several tags on one commit, each is the parent of the next higher version.
    for (const { tag } of releasesByCommit.get(commit)?.toReversed() ?? []) {
      for (const childTag of tags) {
        const child = nodes.get(childTag)!;
        parentsByTag.get(childTag)!.push(tag);
        nodes.get(tag)!.descendantMask |= child.bit | child.descendantMask;
      }
      tags = tagsByIndex[commit.topologicalIndex] = internTags([tag]);
    }
    for (const { topologicalIndex } of commit.parents)
      tagsByIndex[topologicalIndex] = mergeEarliestTags(tagsByIndex[topologicalIndex]!, tags);
  }
  for (const parents of parentsByTag.values()) parents.sort(compareByRank);
  return { tagsByIndex, parentsByTag };
}
