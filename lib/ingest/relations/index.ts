import type { DiffReader } from "#lib/git/diff-reader.ts";
import { createLazyValue } from "#lib/model/collections.ts";
import type { Project, Release, Repository } from "#lib/model/records.ts";
import { createContainmentPredicate, UNRELEASED } from "#lib/model/releases/containment.ts";
import type { ChangedPaths } from "#lib/ingest/changed-paths.ts";
import { isFromRepository, type JoinedChange } from "#lib/ingest/source-change.ts";
import { linkBackports } from "./backports.ts";
import { collectCandidates, mayContainCopies } from "./candidates.ts";
import { ChangeIndex, type RelationTarget } from "./change-index.ts";
import { findCopies, listEquivalents, listOriginals, mergeCopies, type Copies } from "./copies/index.ts";
import { createMetadataMatcher } from "./copies/metadata-matcher.ts";
import { SearchWindow } from "./copies/search-window.ts";
import type { RelationCandidate } from "./evidence.ts";
import { createClosureFinder } from "./neighbors.ts";
import { buildRelations, type Relations } from "./relation-fields.ts";
import { linkRelands, linkReverts, type Reverts } from "./reverts.ts";

export type { Relations };

interface RelationOptions {
  releases: readonly Release[];
  branch: Project["branch"];
  repository: Repository | null;
  diffs: DiffReader | undefined;
  paths: ChangedPaths;
}

/** The result of comparing commits for some changes. */
interface CommitSearch {
  /** Those changes, and every change that may be related to them. */
  changes: readonly JoinedChange[];
  copies: Copies;
  /** The changes for which `copies` is final. */
  searched: ReadonlySet<JoinedChange>;
}

/** Links backports, reverts and re-lands. Each list is oldest first. */
export interface RelationResolver {
  /** Finds all that `subset` copies and all that copies it. git is already running when the promise is returned. */
  searchCommits(subset: readonly JoinedChange[]): Promise<CommitSearch>;
  /** Returns the changes of `search` and `context`, each with its `paths`. No patches are compared for `context`. */
  linkChanges(search: CommitSearch, context: readonly JoinedChange[]): Promise<Map<JoinedChange, Relations>>;
}

const getTargets = ({ targets }: RelationCandidate): RelationTarget[] => targets;
const listPartialTargets = (targets: readonly RelationTarget[]): JoinedChange[] =>
  targets.flatMap(({ change, commit }) => (commit ? change : []));

/** @param changes The whole history, oldest first. */
export function createRelationResolver(
  changes: readonly JoinedChange[],
  { releases, branch, repository, diffs, paths }: RelationOptions,
): RelationResolver {
  const index = new ChangeIndex(changes, repository);
  const candidates = collectCandidates(changes, releases, index);
  const pairByMetadata = createMetadataMatcher(changes);
  const getClosureFinder = createLazyValue(() =>
    createClosureFinder(changes, candidates, index, pairByMetadata),
  );
  const addConnected = (subset: readonly JoinedChange[]): readonly JoinedChange[] => {
    const distinct = new Set(subset);
    return distinct.size === changes.length ? changes : getClosureFinder()(distinct);
  };

  /** Whether a copy or a revert may leave out a commit depends on that commit's paths. */
  async function readCommitPaths(owners: readonly JoinedChange[]): Promise<void> {
    await diffs?.readPaths(owners.filter(isFromRepository).flatMap((owner) => owner.changeCommits!.commits));
  }

  async function findReverts(connected: readonly JoinedChange[]): Promise<Reverts> {
    const targets = connected.flatMap((change) => candidates.reverts.get(change) ?? []).flatMap(getTargets);
    await Promise.all([paths.readChanges(connected), readCommitPaths(listPartialTargets(targets))]);
    return linkReverts(connected, candidates.reverts, index, paths);
  }

  const searchWindow = (seeds: readonly JoinedChange[], window: SearchWindow): Promise<Copies> =>
    findCopies(seeds, candidates, diffs && { pairByMetadata, window, diffs, paths });

  async function searchCommits(subset: readonly JoinedChange[]): Promise<CommitSearch> {
    const connected = addConnected(subset);
    const { reverted } = await findReverts(connected);
    const ownSet = new Set(subset);
    const window = new SearchWindow(changes, index, reverted);
    // A reverted change needs its whole window wherever it is, because a re-land decides whether it is in effect.
    const isOwnSeed = (change: JoinedChange): boolean =>
      reverted.has(change) || (mayContainCopies(change) && ownSet.has(change));
    const ownSeeds = connected.filter(isOwnSeed);
    const otherSeeds = window.selectSeeds(
      changes.filter((change) => mayContainCopies(change) && !isOwnSeed(change)),
      connected,
    );
    const [own, other] = await Promise.all([
      searchWindow(ownSeeds, window),
      searchWindow(otherSeeds, window.restrictTo(connected)),
    ]);
    const connectedSet = new Set(connected);
    const found = [
      ...ownSeeds.flatMap((seed) => listOriginals(seed, own)),
      ...otherSeeds.filter((seed) => listOriginals(seed, other).some((change) => connectedSet.has(change))),
    ];
    return {
      changes: addConnected([...connected, ...found]),
      copies: mergeCopies(own, other),
      searched: new Set([...ownSeeds, ...otherSeeds]),
    };
  }

  async function linkChanges(
    search: CommitSearch,
    context: readonly JoinedChange[],
  ): Promise<Map<JoinedChange, Relations>> {
    const members = addConnected([...search.changes, ...context]);
    const reverts = await findReverts(members);
    const seeds = members.filter((change) => mayContainCopies(change) || reverts.reverted.has(change));
    const unsearched = seeds.filter((seed) => !search.searched.has(seed));
    const emptyWindow = new SearchWindow(changes, index, reverts.reverted).restrictTo([]);
    const { equivalents, squashes } = mergeCopies(search.copies, await searchWindow(unsearched, emptyWindow));
    const targets = members.flatMap((change) => [
      ...(candidates.backports.get(change)?.flatMap(getTargets) ?? []),
      ...[...(candidates.statedOriginals.get(change)?.values() ?? [])].flat(),
    ]);
    const copied = seeds.flatMap((seed) => listEquivalents(seed, equivalents));
    await readCommitPaths([...seeds, ...listPartialTargets([...targets, ...copied])]);

    const graph = [...releases, { tag: UNRELEASED, parents: branch.parents }];
    const contains = createContainmentPredicate(graph);
    const isEarlier = (tag: string, later: string): boolean => tag !== later && contains(later, tag);
    const backports = linkBackports(members, { candidates, equivalents, squashes, paths, isEarlier, index });
    const relands = linkRelands(members, reverts, equivalents, backports.pure, index);
    return buildRelations(members, { backports, reverts, relands }, graph, isEarlier, paths);
  }

  return { searchCommits, linkChanges };
}
