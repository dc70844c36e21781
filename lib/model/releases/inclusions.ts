import { deduplicate, memoize } from "#lib/model/collections.ts";
import type { Change, History } from "#lib/model/records.ts";
import type { Inclusion } from "./availability.ts";
import { createContainmentPredicate } from "./containment.ts";
import { createFixMatcher } from "./equivalent-fixes.ts";
import { getInclusionTags, getMinorReleases, getReleaseGraph } from "./range.ts";

/** Limits the re-lands that are followed from one change, so that time is linear in a long chain of reverts. */
const MAX_ATTEMPTS = 20;

const toSubstitute = (inclusion: Inclusion): Inclusion => ({ ...inclusion, isSubstitute: true });

/**
 * A changelog entry without a commit is known only by its release. The later releases of that line have the change
 * too, though they may not contain the tag. So do later lines, if the release is an `x.y.0` or a pre-release of it,
 * and none of them had a stable release before it. The result lists the first of those nodes.
 */
function createLaterNodeFinder(history: History): (tag: string) => string[] {
  const graph = getReleaseGraph(history);
  const contains = createContainmentPredicate(graph);
  const indexByTag = new Map(graph.map(({ tag }, index) => [tag, index]));
  const minorIndexByLine = new Map(
    getMinorReleases(history.releases).map(({ line, tag }) => [line, indexByTag.get(tag)!]),
  );
  return memoize((tag: string) => {
    const index = indexByTag.get(tag);
    if (index === undefined) return [];
    const { line, date } = graph[index]!;
    const higherNodes = graph.slice(index + 1);
    const isEarlier = (node: (typeof graph)[number]): boolean =>
      contains(tag, node.tag) || (date !== null && node.date !== null && node.date < date);
    const startsNewestLine =
      index <= (minorIndexByLine.get(line) ?? Infinity) &&
      !higherNodes.some((node) => !node.prerelease && node.line !== line && isEarlier(node));
    // A line that has only pre-releases can be an experiment, while the branch goes on releasing a lower one.
    const isExperiment = !graph.some((node) => node.line === line && !node.prerelease);
    const continuesLowerLine = ({ parents }: (typeof graph)[number]): boolean =>
      parents.some(
        (parent) => indexByTag.get(parent)! < index && !isEarlier(graph[indexByTag.get(parent)!]!),
      );
    const [tags, reached]: [string[], Set<string>] = [[], new Set()];
    for (const node of higherNodes) {
      // A final release has what its pre-releases announced, even if their branch was rebased.
      const isLater =
        node.line === line
          ? !node.prerelease
          : startsNewestLine && !isEarlier(node) && !(isExperiment && continuesLowerLine(node));
      const isReached = contains(node.tag, tag) || node.parents.some((parent) => reached.has(parent));
      if (isLater && !isReached) tags.push(node.tag);
      if (isLater || isReached) reached.add(node.tag);
    }
    return tags;
  });
}

/** Returns the input of `AvailabilityIndex` for each change, from its relations in the whole of `history`. */
export function createInclusionReader(history: History): (change: Change) => Inclusion[] {
  const { changes } = history;
  const indexById = new Map(changes.map(({ id }, index) => [id, index]));
  const getChanges = (ids: readonly (string | null)[]): Change[] =>
    ids.flatMap((id) => changes[indexById.get(id!) ?? -1] ?? []);
  const isLater = (change: Change, other: Change): boolean =>
    indexById.get(change.id)! > indexById.get(other.id)!;
  const findLaterNodes = createLaterNodeFinder(history);
  const { findEquivalentFixes } = createFixMatcher(history);

  /** A revert is itself undone by a later change that re-lands everything it reverted. */
  const findReverts = (change: Change): Change[] => [
    ...getChanges(change.revertedBy),
    ...getChanges(getChanges(change.reverts)[0]?.relandedBy ?? []).filter(
      (reland) => isLater(reland, change) && change.reverts.every((id) => reland.relandOf.includes(id)),
    ),
  ];

  /** A revert of the original applies to every copy, and a revert of a backport to that copy alone. */
  const listOwnInclusions = (change: Change, inheritedReverts: readonly Change[] = []): Inclusion[] => {
    const reverts = [...findReverts(change), ...inheritedReverts];
    const addedTags =
      change.origin === "changelog" ? change.releases.flatMap(({ tag }) => findLaterNodes(tag)) : [];
    const viaByTag = new Map(change.releases.map(({ tag, via }) => [tag, via]));
    return deduplicate([...getInclusionTags(change), ...addedTags]).map((tag) => {
      const backportReverts = getChanges([viaByTag.get(tag) ?? null]).flatMap(findReverts);
      const revertedIn = deduplicate([...reverts, ...backportReverts].flatMap(getInclusionTags));
      return revertedIn.length > 0 ? { tag, revertedIn } : { tag };
    });
  };

  const listRelandInclusions = (change: Change): Inclusion[] => {
    const attempts = new Set([change]);
    for (const attempt of attempts)
      for (const copy of attempts.size < MAX_ATTEMPTS ? [attempt, ...getChanges(attempt.backports)] : [])
        for (const reland of getChanges(copy.relandedBy)) attempts.add(reland);
    // A second revert may name the original instead of the re-land.
    const findLaterReverts = (reland: Change): Change[] =>
      getChanges(change.revertedBy).filter((revert) => isLater(revert, reland));
    return [...attempts].slice(1).flatMap((reland) => {
      const inclusions = listOwnInclusions(reland, findLaterReverts(reland));
      // Lists show the change itself in place of a re-land that is also its backport.
      return reland.backportOf.includes(change.id) ? inclusions : inclusions.map(toSubstitute);
    });
  };

  const listIndirectInclusions = (change: Change): Inclusion[] => [
    ...listRelandInclusions(change),
    ...findEquivalentFixes(change).flatMap(({ fix, tag }) =>
      listOwnInclusions(fix)
        .filter((inclusion) => inclusion.tag === tag)
        .map(toSubstitute),
    ),
  ];

  return (change) => {
    // Most changes are related to no other.
    const { backportOf, backports, reverts, revertedBy, relandedBy, advisories, releases } = change;
    const linkCount = backportOf.length + backports.length + reverts.length + revertedBy.length;
    const isUnrelated = linkCount + relandedBy.length + advisories.length === 0;
    if (isUnrelated && change.origin !== "changelog" && releases.every(({ via }) => via === null))
      return getInclusionTags(change).map((tag) => ({ tag }));

    // A backport of one change is in effect wherever that change is.
    const [original] = backportOf.length === 1 ? getChanges(backportOf) : [];
    const inherited = original ? [...listOwnInclusions(original), ...listIndirectInclusions(original)] : [];
    return [
      ...listOwnInclusions(change, original && findReverts(original)),
      ...listIndirectInclusions(change),
      ...inherited.map(toSubstitute),
    ];
  };
}
