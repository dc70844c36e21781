import { UNRELEASED } from "#lib/model/releases/range.ts";
import type { ReleaseRanges } from "#lib/ingest/changelog/release-ranges.ts";
import type { ChangelogEntry, EntryMatch, MatchableChange } from "#lib/ingest/changelog/types.ts";
import { isCodePath, type BlameLookup } from "./entry-blame.ts";
import { createEntrySummary, extractTerms } from "./terms.ts";

/** The node that has `change`, if the change followed the tag that `entry` is under and edited its file. */
function findLaterNode(
  entry: ChangelogEntry,
  change: MatchableChange,
  ranges: ReleaseRanges,
): string | undefined {
  const { node, file } = entry;
  if (node === null || entry.package !== null || !ranges.isTagged(node) || ranges.hasChange(node, change))
    return undefined;
  const { paths, inclusionTags, mergedAt } = change;
  const isLate = (mergedAt ?? "") > (ranges.getRelease(node)?.date ?? "9999");
  if (!isLate || !paths.includes(file) || !paths.some(isCodePath)) return undefined;
  // A fix that is merged on another line after its release is a forward port, and its entry is right.
  return inclusionTags.find((tag) => ranges.contains(tag, node));
}

/** The change that wrote `entry` under a released version, along with code that the release lacks. */
export function findLateChange(
  entry: ChangelogEntry,
  findBlamedChange: BlameLookup,
  ranges: ReleaseRanges,
): EntryMatch | undefined {
  // Once the next release is out, a change that touches the entry only edits its wording or its markup.
  const isInNextRelease = (other: MatchableChange): boolean =>
    ranges.getFollowingNodes([entry.node!]).some((node) => ranges.introducesChange(node, other));
  const change = findBlamedChange(
    entry,
    (other, isExact) =>
      isExact && findLaterNode(entry, other, ranges) !== undefined && isInNextRelease(other),
  );
  if (!change) return undefined;
  // A later change can also add an entry that was forgotten, so its title must be about the entry.
  const titleTerms = extractTerms(change.title);
  const sharedCount = titleTerms.intersection(createEntrySummary(entry.text).terms).size;
  return sharedCount > 0 && sharedCount * 2 >= titleTerms.size
    ? { changes: [change], joinedBy: "line" }
    : undefined;
}

/** Moves `entry` to the release of its `changes`, if they all came after the version that it is listed under. */
export function relocateLateEntry(
  entry: ChangelogEntry,
  changes: readonly MatchableChange[],
  ranges: ReleaseRanges,
): ChangelogEntry {
  const nodes = changes.map((change) => findLaterNode(entry, change, ranges));
  const [node] = nodes;
  if (node === undefined || nodes.includes(undefined)) return entry;
  const isStable = ranges.getRelease(node)?.prerelease === false;
  return { ...entry, node, release: node === UNRELEASED ? null : node, isStable };
}
