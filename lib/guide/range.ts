import type { AvailabilityIndex, Inclusion } from "#lib/model/releases/availability.ts";
import { getOwnTags } from "#lib/model/releases/availability.ts";
import { createContainmentPredicate } from "#lib/model/releases/containment.ts";
import { type ReleaseNode, createRangePredicate } from "#lib/model/releases/range.ts";
import { formatTagList } from "#lib/model/releases/tag-list.ts";
import type { Release } from "#lib/model/records.ts";

/** The release through which an upgrade receives a change. */
export interface FirstRelease {
  /** The first release of the range that has it: a stable one, unless the range ends before that. */
  release: string;
  /** That release's index in version order. */
  order: number;
  /** The maintainers listed that release's changes. */
  hasPublishedNotes: boolean;
  /** It is not in effect at the end of the range. */
  isReverted?: true;
}

/** For a change that `index.isInUpgrade` accepts, the innermost function takes its inclusions. */
export function createFirstReleaseFinder(
  graph: readonly Pick<Release, "tag" | "line" | "hasPublishedNotes">[],
  index: AvailabilityIndex,
): (from: string | null, to: string) => (inclusions: readonly Inclusion[]) => FirstRelease {
  const nodes = new Map(graph.map((node, order) => [node.tag, { ...node, order }]));
  return (from, to) => {
    const view = index.getView(to, from);
    return (inclusions) => {
      const tags = getOwnTags(inclusions);
      const availability = view.getAvailability(inclusions);
      const isInEffect = availability.status === "in-effect";
      const { tag, line, order, hasPublishedNotes } = nodes.get(
        isInEffect ? availability.since : view.findFirstRelease(tags)!,
      )!;
      // Some projects publish a version's notes only with its pre-releases.
      const hasPrereleaseNotes = (other: string): boolean =>
        nodes.get(other)?.line === line && nodes.get(other)!.hasPublishedNotes && index.contains(tag, other);
      const first = {
        release: tag,
        order,
        hasPublishedNotes: hasPublishedNotes || tags.some(hasPrereleaseNotes),
      };
      return isInEffect ? first : { ...first, isReverted: true };
    };
  };
}

/** Each distinct `caveat` of the range's releases, prefixed with their tags, and a warning if `to` is yanked. */
export function getRangeCaveats(
  graph: readonly (ReleaseNode & Partial<Pick<Release, "caveat" | "yanked">>)[],
  from: string | null,
  to: string,
  contains = createContainmentPredicate(graph),
): string[] {
  const isInRange = createRangePredicate(graph, from, to, contains);
  const incomplete = graph.filter(({ tag, caveat }) => caveat && isInRange([tag]));
  const caveats = [...Map.groupBy(incomplete, ({ caveat }) => caveat)].map(
    ([caveat, releases]) => `${formatTagList(releases.map(({ tag }) => tag))}: ${caveat}`,
  );
  const isYanked = graph.some(({ tag, yanked }) => tag === to && yanked);
  return isYanked
    ? [`${to}: The maintainers yanked this release, so upgrade to another.`, ...caveats]
    : caveats;
}
