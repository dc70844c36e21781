// Selects the part of a history that one guide depends on, so that the later stages skip the rest.
import { deduplicate, memoize } from "#lib/model/collections.ts";
import { LINK_FIELDS, type LinkField, type Release } from "#lib/model/records.ts";
import { getInclusionTags } from "#lib/model/releases/range.ts";
import { ReleaseRanges } from "./changelog/release-ranges.ts";
import type { NotesScope } from "./changelog/scope/types.ts";
import type { ChangelogEntry, ReleaseTimeline } from "./changelog/types.ts";
import { MAX_BACKPORT_DELAY_MS } from "./delays.ts";
import { findAdvisoryIds } from "./labels/advisories.ts";
import type { GuideRange } from "./options.ts";
import type { Relations } from "./relations/index.ts";
import { getInnerCommits, type JoinedChange } from "./source-change.ts";

type RelatedChanges = ReadonlyMap<JoinedChange, Relations>;

/** Only these links put a change into another release, whose entries can then describe it. */
const ENTRY_LINK_FIELDS: readonly LinkField[] = [
  "backportOf",
  "backports",
  "cherryPicks",
  "cherryPickedBy",
  "relandOf",
];

export interface Scope {
  /** The changes that only one end of the range has. */
  changes: readonly JoinedChange[];
  /** `linking` resolves to `changes` and all that may be related to them. */
  getNotesScope(linking: Promise<RelatedChanges>): NotesScope;
  /** The changes outside the range that can stand for one in it, as fixes of the same advisory on another line. */
  listOtherFixes(related: readonly JoinedChange[], entries: readonly ChangelogEntry[]): JoinedChange[];
  /** The changes that need a record. */
  selectRecords(published: RelatedChanges, otherFixes: readonly JoinedChange[]): RelatedChanges;
}

function listTexts(change: JoinedChange): string[] {
  const texts = [change.title, change.body, change.note?.text ?? ""];
  for (const { message } of getInnerCommits(change)) texts.push(message);
  return texts;
}

/** Tests whether a change names one of the advisories in `texts`. */
function createAdvisoryPredicate(texts: readonly string[]): (change: JoinedChange) => boolean {
  const ids = deduplicate(texts.flatMap(findAdvisoryIds));
  if (ids.length === 0) return () => false;
  // The last part of an id is far cheaper to search for than the pattern of all ids.
  const suffixes = new RegExp(ids.map((id) => id.slice(id.lastIndexOf("-") + 1)).join("|"), "i");
  const namesId = (text: string): boolean =>
    suffixes.test(text) && findAdvisoryIds(text).some((id) => ids.includes(id));
  return (change) => listTexts(change).some(namesId);
}

/** The stable releases whose entries can repeat those of `inRange`, or list its changes late. */
function listNearbyTags(inRange: readonly Release[], releases: readonly Release[]): string[] {
  const times = inRange.map(({ date }) => Date.parse(date ?? ""));
  const [start, end] = [
    Math.min(...times) - MAX_BACKPORT_DELAY_MS,
    Math.max(...times) + MAX_BACKPORT_DELAY_MS,
  ];
  // A missing date is NaN, which makes a release count as near.
  const isFar = (time: number): boolean => time < start || time > end;
  return releases.flatMap(({ tag, prerelease, date }) =>
    prerelease || isFar(Date.parse(date ?? "")) ? [] : tag,
  );
}

/** Returns `selected` with every change that a chain of links in `fields` leads to. */
function addLinked(
  published: RelatedChanges,
  selected: readonly JoinedChange[],
  fields: readonly LinkField[],
): RelatedChanges {
  const relationsById = new Map(published.entries().map(([{ id }, relations]) => [id, relations]));
  const ids = new Set(selected.map(({ id }) => id));
  for (const id of ids)
    for (const field of fields) for (const other of relationsById.get(id)![field]) ids.add(other);
  return new Map(published.entries().filter(([{ id }]) => ids.has(id)));
}

/**
 * A stated relation is followed at any distance. An inferred one has a limit, which is the same for a whole history:
 * `SearchWindow` for patches, and `MAX_BACKPORT_DELAY_MS` for changelog entries.
 */
export function createRangeScope(
  { tags: rangeTags, ends }: GuideRange,
  timeline: ReleaseTimeline,
  changes: readonly JoinedChange[],
): Scope {
  const { releases } = timeline;
  const ranges = new ReleaseRanges(timeline, new Set());
  const tagSet = new Set<string | null>(rangeTags);
  const isInRange = (tag: string | null): boolean => tagSet.has(tag);
  // Where each line is tagged on its own branch, an old change of the trunk has the first tag of every later line.
  const isNewInRange = memoize((inclusionTags: readonly string[]): boolean => {
    const change = { inclusionTags, mergedAt: null };
    const ownTags = inclusionTags.filter(isInRange);
    const isMissing = (end: string | null): boolean => end === null || !ranges.hasChange(end, change);
    return ownTags.some((tag) => ranges.introducesChange(tag, change) || ends.some(isMissing));
  });
  const rangeReleases = releases.filter(({ tag }) => isInRange(tag));

  const rangeChanges = changes.filter(({ tags }) => isNewInRange(tags));

  /** The changes whose entries can appear in the guide. A copy with its original's number is a part of that original. */
  function listDescribedChanges(linked: RelatedChanges): JoinedChange[] {
    const rangeCommits = new Set(rangeChanges.flatMap(({ changeCommits }) => changeCommits?.commits ?? []));
    const selected = [...linked.keys()].filter(
      ({ tags, copies }) => isNewInRange(tags) || copies.some((commit) => rangeCommits.has(commit)),
    );
    const described = addLinked(linked, selected, ENTRY_LINK_FIELDS);
    const copyCommits = new Set(described.keys().flatMap(({ copies }) => copies));
    const isCopy = ({ changeCommits }: JoinedChange): boolean =>
      changeCommits?.isCopy === true && changeCommits.commits.some((commit) => copyCommits.has(commit));
    return [...described.keys(), ...changes.filter(isCopy)];
  }

  return {
    changes: rangeChanges,
    getNotesScope: (linking) => ({
      changes,
      isInRange,
      nearbyTags: new Set(listNearbyTags(rangeReleases, releases)),
      related: linking.then(listDescribedChanges),
    }),
    listOtherFixes: (related, entries) =>
      changes.filter(
        createAdvisoryPredicate([...related.flatMap(listTexts), ...entries.map(({ written }) => written)]),
      ),
    selectRecords(published, otherFixes) {
      const fixIds = new Set(otherFixes.map(({ id }) => id));
      const listed = published
        .entries()
        .filter(
          ([change, fields]) =>
            // Later release lines have an entry without a commit, though they do not contain its tag.
            change.origin === "changelog" ||
            isNewInRange(change.tags) ||
            fixIds.has(change.id) ||
            isNewInRange(getInclusionTags(fields)) ||
            change.changelogEntries.some(
              ({ release, written }) => isInRange(release) || findAdvisoryIds(written).length > 0,
            ),
        )
        .map(([change]) => change)
        .toArray();
      return addLinked(published, listed, LINK_FIELDS);
    },
  };
}
