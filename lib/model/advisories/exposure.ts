import type { Advisory, Release } from "#lib/model/records.ts";
import { UNRELEASED } from "#lib/model/releases/containment.ts";

export type AdvisoryStatus = "affected" | "unaffected" | "unknown";

/** The fields that decide an advisory's status in each release. */
export type AdvisoryRanges = Pick<Advisory, "affectedReleases" | "unknownReleases" | "unreleasedStatus">;
export type UpgradeCandidate = Pick<Release, "tag" | "prerelease" | "yanked">;

export interface Exposure<Item> {
  /** The advisories that affect the version. */
  openAdvisories: Item[];
  /** The advisories whose ranges could not be evaluated for the version. */
  unknownAdvisories: Item[];
  /** Null if no upgrade closes any of `openAdvisories`. */
  smallestSafeUpgrade: string | null;
  /** The advisories that affect `smallestSafeUpgrade` or, without one, the version. */
  remainingAdvisories: Item[];
}

/** A site asks for each pair of an advisory and a release, so a linear search would be cubic. */
const tagSets = new WeakMap<readonly string[], Set<string>>();

function hasTag(tags: readonly string[], tag: string): boolean {
  if (!tagSets.has(tags)) tagSets.set(tags, new Set(tags));
  return tagSets.get(tags)!.has(tag);
}

/** @param tag A release, or `unreleased`. */
export function getAdvisoryStatus(advisory: AdvisoryRanges, tag: string): AdvisoryStatus {
  if (tag === UNRELEASED) return advisory.unreleasedStatus;
  if (hasTag(advisory.affectedReleases, tag)) return "affected";
  return hasTag(advisory.unknownReleases, tag) ? "unknown" : "unaffected";
}

/**
 * Finds the advisories that are open in `tag`, and the lowest later release that closes all that have a fix without
 * opening another that has one. That release is stable and not yanked. If none closes all, it closes the most.
 *
 * @param releases In version order.
 * @returns Null if nothing is known: there are no `advisories`, or `tag` is not one of `releases`.
 */
export function assessExposure<Item extends AdvisoryRanges>(
  advisories: readonly Item[],
  releases: readonly UpgradeCandidate[],
  tag: string,
): Exposure<Item> | null {
  const index = releases.findIndex((release) => release.tag === tag);
  if (advisories.length === 0 || index < 0) return null;
  const selectByStatus = (status: AdvisoryStatus, release: string): Item[] =>
    advisories.filter((advisory) => getAdvisoryStatus(advisory, release) === status);
  const openAdvisories = selectByStatus("affected", tag);

  const candidates = releases.slice(index + 1).filter(({ prerelease, yanked }) => !prerelease && !yanked);
  const costs = candidates.map((candidate) => ({ tag: candidate.tag, unclosedCount: 0, openedCount: 0 }));
  for (const advisory of advisories) {
    const [affected, unknown] = [new Set(advisory.affectedReleases), new Set(advisory.unknownReleases)];
    const isClear = (release: { tag: string }): boolean =>
      !affected.has(release.tag) && !unknown.has(release.tag);
    const lastClearIndex = candidates.findLastIndex(isClear);
    costs.forEach((cost, costIndex) => {
      if (affected.has(tag)) cost.unclosedCount += Number(!isClear(cost));
      else if (costIndex < lastClearIndex) cost.openedCount += Number(affected.has(cost.tag));
    });
  }
  // The sort is stable, so the lowest version wins a tie.
  const [best] = costs.sort((a, b) => a.unclosedCount - b.unclosedCount || a.openedCount - b.openedCount);
  const smallestSafeUpgrade = best && best.unclosedCount < openAdvisories.length ? best.tag : null;
  return {
    openAdvisories,
    unknownAdvisories: selectByStatus("unknown", tag),
    smallestSafeUpgrade,
    remainingAdvisories: selectByStatus("affected", smallestSafeUpgrade ?? tag),
  };
}
