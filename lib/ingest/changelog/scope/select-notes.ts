// Selects the sections and the entries that the guide of one range depends on.
import { setImmediate } from "node:timers/promises";
import { deduplicate } from "#lib/model/collections.ts";
import type { Repository } from "#lib/model/records.ts";
import type { AssignedSection } from "#lib/ingest/changelog/assign-sections.ts";
import { createCitationResolver } from "#lib/ingest/changelog/join/cited-changes.ts";
import { createMatchableChange } from "#lib/ingest/changelog/join/matchable-change.ts";
import { findOlderChanges } from "#lib/ingest/changelog/join/older-changes.ts";
import type { ReleaseRanges } from "#lib/ingest/changelog/release-ranges.ts";
import type { ChangelogEntry, MatchableChange } from "#lib/ingest/changelog/types.ts";
import { createUnlinkedRelations } from "#lib/ingest/relations/relation-fields.ts";
import type { JoinedChange } from "#lib/ingest/source-change.ts";
import { createMentionFinder, findMentionedChanges } from "./mentions.ts";
import {
  createVersionPredicate,
  listCitingNodes,
  listIntroducingNodes,
  type NodePredicate,
} from "./release-predicates.ts";
import type { NotesScope } from "./types.ts";

interface ScopeContext extends NotesScope {
  tipSections: readonly AssignedSection[];
  ranges: ReleaseRanges;
  repository: Repository | null;
}

interface SelectedEntries {
  entries: readonly ChangelogEntry[];
  /** The changes that one of `entries` may join. */
  candidates: readonly JoinedChange[];
}

/** Finds and reads the sections of the releases that a range depends on, and keeps the entries that can reach its guide. */
export async function readScopedNotes<Notes extends { entries: readonly ChangelogEntry[] }>(
  context: ScopeContext,
  findSections: (isRequested: NodePredicate) => Promise<AssignedSection[]>,
  readNotes: (sections: readonly AssignedSection[], isRequested: NodePredicate) => Promise<Notes>,
): Promise<Notes & SelectedEntries> {
  const { tipSections, ranges, isInRange, nearbyTags } = context;
  const isNear: NodePredicate = (node) => node !== null && (isInRange(node) || nearbyTags.has(node));
  const isAlwaysRequested: NodePredicate = (node) => !ranges.getRelease(node) || isNear(node);
  /** The sections of one version do not depend on which others are requested, so only `isAdded` is searched for. */
  const addSections = async (
    known: AssignedSection[],
    isAdded: NodePredicate,
  ): Promise<AssignedSection[]> => [
    ...known.filter(({ node }) => !isAdded(node)),
    ...(await findSections(isAdded)).filter(({ node }) => isAdded(node)),
  ];
  // These are needed in any case, so they are found and parsed while git compares commits.
  const [nearSections, related] = await Promise.all([
    findSections(isAlwaysRequested),
    context.related,
    parseInBackground(tipSections.filter(({ node }) => isNear(node))),
  ]);
  // A change of the range may have added its entry under the release before it.
  const rangeNodes = ranges.releases.flatMap(({ tag, parents }) => (isInRange(tag) ? [tag, ...parents] : []));
  const isRelated = createVersionPredicate([...rangeNodes, ...listIntroducingNodes(related, ranges)], ranges);
  const mayCite = createVersionPredicate(listCitingNodes(related, tipSections, isRelated), ranges);
  const isRequested: NodePredicate = (node) => isAlwaysRequested(node) || isRelated(node) || mayCite(node);
  const addedTags = ranges.releases.flatMap(({ tag }) => (isRequested(tag) && !isNear(tag) ? tag : []));
  const hasAddedTag = createVersionPredicate(addedTags, ranges);
  const sections = await addSections(nearSections, (node) => hasAddedTag(node) && isRequested(node));
  let notes = await readNotes(sections, isRequested);

  // Whether an entry stays joined to a change of an earlier release depends on that change's other entries.
  let citations = resolveCitations(notes.entries, context);
  const older = deduplicate(
    notes.entries.flatMap((entry) => (isRelated(entry.node) ? citations.listOlderChanges(entry) : [])),
  );
  const olderNodes = [
    ...listIntroducingNodes(older, ranges),
    ...listCitingNodes(older, tipSections, isRequested),
  ].filter((node) => !isRequested(node));
  if (olderNodes.length > 0) {
    const isOlder = createVersionPredicate(olderNodes, ranges);
    notes = await readNotes(
      await addSections(sections, isOlder),
      (node) => isRequested(node) || isOlder(node),
    );
    citations = resolveCitations(notes.entries, context);
  }

  // Scoring weighs the entries of a version against each other, so a version with one such entry needs them all.
  const { isCiting, mayBeScored, hasUnknownPull, mentioned } = citations;
  // An entry of the range raises a doubt if its change is in another release, whose own notes lack it.
  const displaced = notes.entries.flatMap((entry) =>
    isInRange(entry.node) && entry.citations !== "" ? citations.listOlderChanges(entry) : [],
  );
  const hasDisplaced = createVersionPredicate(listIntroducingNodes(displaced, ranges), ranges);
  const isScored = createVersionPredicate(
    notes.entries.flatMap((entry) =>
      (isRelated(entry.node) || hasDisplaced(entry.node)) && mayBeScored(entry) ? entry.node! : [],
    ),
    ranges,
  );
  const isNearVersion = createVersionPredicate([...nearbyTags, ...rangeNodes], ranges);
  const rangeKeys = new Set(notes.entries.flatMap(({ node, key }) => (isInRange(node) ? key : [])));
  const isMentionedIn = createMentionFinder([...related, ...older]);
  const entries = notes.entries.filter(
    (entry) =>
      isInRange(entry.node) ||
      isScored(entry.node) ||
      // An entry is repeated only within the delay of a backport.
      (rangeKeys.has(entry.key) && isNearVersion(entry.node)) ||
      (isMentionedIn(entry.written) && isCiting(entry)) ||
      hasUnknownPull(entry),
  );
  const scoredNodes = deduplicate(entries.flatMap((entry) => (mayBeScored(entry) ? (entry.node ?? []) : [])));
  const candidates = [
    ...findMentionedChanges(mentioned, entries),
    ...listScoredChanges(scoredNodes, context),
  ];
  return { ...notes, entries, candidates };
}

async function parseInBackground(sections: readonly AssignedSection[]): Promise<void> {
  for (const { section } of sections) {
    await setImmediate();
    section.read();
  }
}

/** What the citations of `entries` show before backports are linked. */
function resolveCitations(
  entries: readonly ChangelogEntry[],
  { changes, ranges, repository }: ScopeContext,
): {
  mentioned: JoinedChange[];
  listOlderChanges(entry: ChangelogEntry): JoinedChange[];
  isCiting(entry: ChangelogEntry): boolean;
  mayBeScored(entry: ChangelogEntry): boolean;
  hasUnknownPull(entry: ChangelogEntry): boolean;
} {
  const mentioned = findMentionedChanges(changes, entries);
  const changeByMatchable = new Map(
    mentioned.map((change) => [
      createMatchableChange([change, createUnlinkedRelations(change.tags)]),
      change,
    ]),
  );
  const resolver = createCitationResolver([...changeByMatchable.keys()], ranges, repository);
  const isCiting = (entry: ChangelogEntry): boolean => resolver.findCitedChanges(entry) !== null;
  const listCited = (entry: ChangelogEntry): readonly MatchableChange[] =>
    resolver.findCitedChanges(entry)?.changes ?? [];
  // A change of another line is older if an earlier release has its backport.
  const listOlderChanges = (entry: ChangelogEntry): JoinedChange[] =>
    listCited(entry).some((change) => ranges.introducesChange(entry.node, change))
      ? []
      : listCited(entry).map((change) => changeByMatchable.get(change)!);
  return {
    mentioned,
    listOlderChanges,
    isCiting,
    mayBeScored: (entry) => !isCiting(entry) || findOlderChanges(entry, listCited(entry), ranges).length > 0,
    hasUnknownPull: (entry) => !isCiting(entry) && resolver.findUnknownPulls(entry).length > 0,
  };
}

/** The changes against which the entries of `nodes` are scored or blamed. */
function listScoredChanges(
  nodes: readonly string[],
  { changes, ranges, isInRange }: ScopeContext,
): JoinedChange[] {
  if (nodes.length === 0) return [];
  const selectIntroduced = ranges.createIntroducedSelector(
    changes.map((change) => ({ change, inclusionTags: change.tags, mergedAt: change.mergedAt })),
  );
  const followingNodes = ranges.getFollowingNodes(nodes.filter(isInRange));
  const finalNodes = nodes.flatMap((node) => ranges.getFinalTag(node) ?? []);
  return selectIntroduced([...nodes, ...followingNodes, ...finalNodes]).map(({ change }) => change);
}
