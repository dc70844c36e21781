import type { Release } from "#lib/model/records.ts";

export type ReleaseNode = Pick<Release, "tag" | "parents">;

/** The pseudo-tag for the tip of the project's branch. */
export const UNRELEASED = "unreleased";

/** Returns a constant-time test of whether `outer` contains or equals `inner`. It stores one bitset for each release. */
export function createContainmentPredicate(
  graph: readonly ReleaseNode[],
): (outer: string, inner: string) => boolean {
  const nodes = new Map(graph.map(({ tag, parents }, index) => [tag, { parents, index }]));
  const wordCount = (graph.length + 31) >> 5;
  const bitsets = new Map<string, Uint32Array>();
  for (const { tag } of graph) {
    const stack = [tag];
    for (let next = stack.at(-1); next !== undefined; next = stack.at(-1)) {
      const { parents, index } = nodes.get(next)!;
      const unvisited = parents.find((parent) => nodes.has(parent) && !bitsets.has(parent));
      // The length check ends a cycle of parents, which only invalid data can contain.
      if (unvisited !== undefined && stack.length <= graph.length) {
        stack.push(unvisited);
        continue;
      }
      const bits = new Uint32Array(wordCount);
      bits[index >> 5] = 1 << index;
      for (const parent of parents)
        bitsets.get(parent)?.forEach((word, wordIndex) => (bits[wordIndex]! |= word));
      bitsets.set(stack.pop()!, bits);
    }
  }
  return (outer, inner) => {
    const index = nodes.get(inner)?.index;
    return index !== undefined && ((bitsets.get(outer)?.[index >> 5] ?? 0) & (1 << index)) !== 0;
  };
}
