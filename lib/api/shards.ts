import type { Change, History } from "#lib/model/records.ts";
import { createInclusionReader } from "#lib/model/releases/inclusions.ts";
import { getContainedReleases, getReleaseGraph } from "#lib/model/releases/range.ts";

const SHARD_SIZE = 250;

export interface Shard {
  /** The indexes of its changes in the history. */
  indexes: number[];
  tags: string[];
}

/** Groups the changes that backports, reverts, re-lands or advisories connect, since each one's status depends on the others. */
function findComponents({ changes, advisories }: History): number[][] {
  const listKeys = (change: Change): string[] => [
    ...[change.id, ...change.backportOf, ...change.backports, ...change.reverts, ...change.revertedBy],
    ...[...change.relandOf, ...change.relandedBy, ...change.releases.flatMap(({ via }) => via ?? [])],
    ...change.advisories.map((id) => `advisory ${id}`),
    ...(advisoryKeysById.get(change.id) ?? []),
  ];
  const advisoryKeysById = new Map<string, string[]>();
  for (const { id, fixedBy } of advisories)
    for (const changeId of fixedBy) advisoryKeysById.getOrInsert(changeId, []).push(`advisory ${id}`);
  const keysByIndex = changes.map(listKeys);
  const indexesByKey = new Map<string, number[]>();
  keysByIndex.forEach((keys, index) => keys.forEach((key) => indexesByKey.getOrInsert(key, []).push(index)));

  const components: number[][] = [];
  for (const [start, { id }] of changes.entries()) {
    // A key is deleted when it is visited, so each is followed once.
    if (!indexesByKey.has(id)) continue;
    const component = new Set([start]);
    for (const index of component)
      for (const key of keysByIndex[index]!) {
        for (const other of indexesByKey.get(key) ?? []) component.add(other);
        indexesByKey.delete(key);
      }
    components.push([...component]);
  }
  return components;
}

/** Splits the changes into shards, oldest first, so that an upgrade needs few of them. */
export function createShards(history: History, shardSize = SHARD_SIZE): Shard[] {
  const { changes, advisories } = history;
  const readInclusions = createInclusionReader(history);
  const fixedTagsById = new Map<string, string[]>();
  for (const { fixedBy, fixedIn } of advisories)
    for (const id of fixedBy) fixedTagsById.getOrInsert(id, []).push(...fixedIn);
  const listTags = (change: Change): string[] => [
    ...readInclusions(change).flatMap(({ tag, revertedIn = [] }) => [tag, ...revertedIn]),
    ...change.entries.flatMap(({ release }) => release ?? []),
    ...(fixedTagsById.get(change.id) ?? []),
  ];
  const components = findComponents(history).map((indexes) => ({
    indexes,
    tags: new Set(indexes.flatMap((index) => listTags(changes[index]!))),
  }));
  // A component in several releases would make a shard of ordinary changes necessary for distant upgrades.
  const groups = Map.groupBy(components, ({ indexes }) => indexes.length > 1);
  return [...groups.values()].flatMap((group) => {
    const shards: { indexes: number[]; tags: Set<string> }[] = [];
    for (const { indexes, tags } of group) {
      if ((shards.at(-1)?.indexes.length ?? shardSize) >= shardSize)
        shards.push({ indexes: [], tags: new Set() });
      for (const index of indexes) shards.at(-1)!.indexes.push(index);
      for (const tag of tags) shards.at(-1)!.tags.add(tag);
    }
    return shards.map(({ indexes, tags }) => ({ indexes, tags: [...tags] }));
  });
}

/** Selects the shards with every change whose status can differ between `from` and `to`. */
export function selectShards<Item extends Pick<Shard, "tags">>(
  shards: readonly Item[],
  history: Pick<History, "project" | "releases">,
  { from, to }: { from: string | null; to: string },
): Item[] {
  const graph = getReleaseGraph(history);
  const differingTags = getContainedReleases(graph, to).symmetricDifference(
    from === null ? new Set<string>() : getContainedReleases(graph, from),
  );
  return shards.filter(({ tags }) => tags.some((tag) => differingTags.has(tag)));
}
