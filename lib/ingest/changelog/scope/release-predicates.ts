// Finds the releases whose notes can describe some changes.
import { UNRELEASED } from "#lib/model/releases/range.ts";
import type { AssignedSection } from "#lib/ingest/changelog/assign-sections.ts";
import type { ReleaseRanges } from "#lib/ingest/changelog/release-ranges.ts";
import type { JoinedChange } from "#lib/ingest/source-change.ts";
import { createMentionFinder } from "./mentions.ts";

export type NodePredicate = (node: string | null) => boolean;

/** Tests for the nodes with the same versions as `nodes`: a version's notes cover its pre-releases. */
export function createVersionPredicate(nodes: readonly string[], ranges: ReleaseRanges): NodePredicate {
  const versions = new Set(nodes.map((node) => ranges.getBaseVersion(node)));
  return (node) => node !== null && versions.has(ranges.getBaseVersion(node));
}

/** The nodes that introduce one of `changes`. A line that merges another introduces its changes a second time. */
export function listIntroducingNodes(changes: readonly JoinedChange[], ranges: ReleaseRanges): string[] {
  const dated = changes.map(({ tags, mergedAt }) => ({ inclusionTags: tags, mergedAt }));
  // For a tagged node, only the tags of a change matter.
  const distinct = [...new Map(dated.map((change) => [change.inclusionTags, change])).values()];
  return [...ranges.releases.map(({ tag }) => tag), UNRELEASED].filter((node) =>
    (ranges.isTagged(node) ? distinct : dated).some((change) => ranges.introducesChange(node, change)),
  );
}

/** The nodes of the `sections` that may cite one of `changes`. The text of a node that `isKnown` accepts is not searched. */
export function listCitingNodes(
  changes: readonly JoinedChange[],
  sections: readonly AssignedSection[],
  isKnown: NodePredicate,
): string[] {
  const isMentionedIn = createMentionFinder(changes);
  return sections.flatMap(({ node, section }) =>
    node !== null && !isKnown(node) && isMentionedIn(section.getSource()) ? node : [],
  );
}
