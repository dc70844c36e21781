import { deduplicate } from "#lib/model/collections.ts";
import { isCollapsedBackport } from "#lib/model/backports.ts";
import type { GuideItem } from "./plan.ts";
import { createGuideFactsReader } from "#lib/model/guide-facts.ts";
import { createFirstReleaseFinder } from "./range.ts";
import { createAvailabilityIndex, getOwnTags } from "#lib/model/releases/availability.ts";
import { createInclusionReader } from "#lib/model/releases/inclusions.ts";
import { getReleaseGraph } from "#lib/model/releases/range.ts";
import type { Change, History } from "#lib/model/records.ts";

/** Finds the changes of the upgrade from `from` to `to`, newest first, as input for `planGuide`. */
export type GuideItemFinder = (from: string | null, to: string) => GuideItem<Change>[];

export function createGuideItemFinder(history: History): GuideItemFinder {
  const { changes } = history;
  const graph = getReleaseGraph(history);
  const availability = createAvailabilityIndex(graph);
  const readRange = createFirstReleaseFinder(graph, availability);
  const getFacts = createGuideFactsReader(changes);
  const inclusions = changes.map(createInclusionReader(history));
  const indexesByTag = new Map<string, number[]>();
  // If only the line of `from` reverted a change, the upgrade restores it without a new tag.
  const revertedIndexes: number[] = [];
  changes.forEach((change, index) => {
    if (isCollapsedBackport(change)) return;
    for (const tag of getOwnTags(inclusions[index]!)) indexesByTag.getOrInsert(tag, []).push(index);
    if (inclusions[index]!.some(({ revertedIn }) => revertedIn)) revertedIndexes.push(index);
  });
  return (from, to) => {
    const findFirstRelease = readRange(from, to);
    const added = availability.listUpgradeTags(from, to).flatMap((tag) => indexesByTag.get(tag) ?? []);
    return deduplicate([...added, ...revertedIndexes])
      .filter((index) => availability.isInUpgrade(inclusions[index]!, from, to))
      .sort((a, b) => b - a)
      .map((index) => ({
        subject: changes[index]!,
        ...getFacts(changes[index]!),
        ...findFirstRelease(inclusions[index]!),
      }));
  };
}

/** Like `createGuideItemFinder`, but returns the records alone. */
export function createRangeFinder(history: History): (from: string | null, to: string) => Change[] {
  const findItems = createGuideItemFinder(history);
  return (from, to) => findItems(from, to).map(({ subject }) => subject);
}

/** The distinct authors of `changes`, sorted by name, without bots. */
export function getContributors(changes: readonly Change[]): string[] {
  const names = deduplicate(changes.flatMap(({ author }) => author ?? []));
  return names
    .filter((name) => !/(?:\[bot\]|[-_ ](?:ro)?bot)$/i.test(name))
    .sort((a, b) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1));
}
