import type { ChangedPaths } from "#lib/ingest/changed-paths.ts";
import { deduplicate } from "#lib/model/collections.ts";
import type { JoinedChange } from "#lib/ingest/source-change.ts";
import type { Commit, ReleaseBranch } from "#lib/ingest/sources/commit.ts";
import type { Candidates } from "./candidates.ts";
import type { ChangeIndex, RelationTarget } from "./change-index.ts";
import {
  ChangeLinks,
  coversAllCommits,
  findVerifiedCandidate,
  getSharedFileRatio,
  isIncidentalCommit,
  type RelationCandidate,
  type TargetsByCommit,
} from "./evidence.ts";
import type { SquashedBackport } from "./copies/squashed-backports.ts";

interface BackportContext {
  candidates: Candidates;
  equivalents: TargetsByCommit;
  squashes: ReadonlyMap<JoinedChange, SquashedBackport>;
  paths: ChangedPaths;
  /** Whether the release `tag` is a strict ancestor of the release `laterTag`. */
  isEarlier(tag: string, laterTag: string): boolean;
  index: ChangeIndex;
}

/** The originals that a change's message names, and those that its commits copy. */
interface BackportEvidence {
  candidate: RelationCandidate | undefined;
  copies: TargetsByCommit;
}

type PartialBackport = { targets: RelationTarget[]; backports: JoinedChange[] };

export interface Backports {
  /** From each change to the originals that it adds to its branch. */
  links: ChangeLinks;
  /** The changes that contain nothing but their originals. */
  pure: Set<JoinedChange>;
}

/** Limits chains of backports of backports, which also ends a cycle. */
export const MAX_BACKPORT_DEPTH = 6;
/** A change that shares a smaller fraction of its files with its originals is not a pure backport. */
const MIN_SHARED_FILE_RATIO = 0.5;

export function linkBackports(changes: readonly JoinedChange[], context: BackportContext): Backports {
  const { candidates, squashes, paths, isEarlier, index } = context;
  const links = new ChangeLinks();
  /** For each branch, the commits of each original that it has so far, and the changes that added them. */
  const partialByBranch = new Map<ReleaseBranch | null, Map<JoinedChange, PartialBackport>>();
  const evidenceByChange = new Map<JoinedChange, BackportEvidence>();

  for (const change of changes) {
    if (!candidates.backports.has(change) && !candidates.statedOriginals.has(change)) continue;
    const isReleasedEarlier = ({ tags }: JoinedChange): boolean =>
      change.tags.length > 0 && change.tags.every((tag) => tags.some((other) => isEarlier(other, tag)));
    // If the branch already has the original, this is a follow-up or a re-land, and is listed in its own release.
    const isNew = (original: JoinedChange): boolean =>
      !links.has(original, change) &&
      !index.isBuiltOn(change, original) &&
      !links.getSources(original).some(isReleasedEarlier);
    const candidate = findVerifiedCandidate(change, candidates.backports.get(change) ?? [], paths, isNew);
    const copies = findCopiedCommits(change, isNew, context);
    evidenceByChange.set(change, { candidate, copies });

    const allTargets = [
      ...(candidate?.targets ?? []),
      ...[...copies.values()].flat(),
      ...(squashes.get(change)?.originals.filter(isNew) ?? []).map((original) => ({ change: original })),
      ...findMergesOfSameHead(change, index),
    ];
    const trunkFirst = [...Map.groupBy(allTargets, (target) => target.change)].sort(
      ([a], [b]) => Number(!a.releaseBranch?.isTrunk) - Number(!b.releaseBranch?.isTrunk),
    );
    const partial = partialByBranch.getOrInsert(change.releaseBranch, new Map());
    const linkedCommits = new Set<Commit>();
    for (const [original, targets] of trunkFirst) {
      const commits = [...copies.keys()].filter((commit) =>
        copies.get(commit)!.some((target) => target.change === original),
      );
      // Another branch's cherry-pick of the same fix adds nothing to the link with the fix itself.
      const isCommitLinked = (commit: Commit): boolean =>
        linkedCommits.has(commit) || linkedCommits.has(change.changeCommits!.integrationCommit);
      if (commits.length > 0 && commits.every(isCommitLinked) && !original.releaseBranch?.isTrunk) continue;
      const progress = partial.getOrInsert(original, { targets: [], backports: [] });
      progress.targets = progress.targets.concat(targets);
      progress.backports.push(change);
      if (!coversAllCommits(original, progress.targets, paths)) continue;
      // A pull request can be cherry-picked commit by commit. Only the release that completes it includes it.
      for (const backport of progress.backports)
        if (backport.tags.join() === change.tags.join()) links.add(backport, [original]);
      partial.delete(original);
      for (const commit of commits) linkedCommits.add(commit);
    }
  }

  const pure = new Set<JoinedChange>();
  for (const [change, evidence] of evidenceByChange)
    if (isPureBackport(change, links.getTargets(change), evidence, paths)) pure.add(change);
  for (const [change, { originals, isPure }] of squashes)
    if (isPure && originals.every((original) => links.has(change, original))) pure.add(change);
  return { links, pure };
}

function isPureBackport(
  change: JoinedChange,
  originals: readonly JoinedChange[],
  { candidate, copies }: BackportEvidence,
  paths: ChangedPaths,
): boolean {
  if (originals.length === 0) return false;
  const { title, changeCommits } = change;
  const originalSet = new Set(originals);
  const hasOriginal = (targets: readonly RelationTarget[] = []): boolean =>
    targets.some((target) => originalSet.has(target.change));
  const isCopied = (commit: Commit): boolean =>
    isIncidentalCommit(commit, change, paths) || hasOriginal(copies.get(commit));
  const isFullyCopied =
    changeCommits !== null &&
    (copies.has(changeCommits.integrationCommit) || changeCommits.commits.every(isCopied));
  const isStated = !candidate?.describesPart && hasOriginal(candidate?.targets);
  const originalPaths = originals.flatMap(paths.getChangePaths);
  const sharedRatio = getSharedFileRatio(paths.getChangePaths(change), originalPaths) ?? 1;
  return (
    (isStated && candidate?.describesWholeChange) ||
    (isFullyCopied && originals.some((original) => original.title === title)) ||
    changeCommits?.isCopy ||
    ((isStated || isFullyCopied) && sharedRatio >= MIN_SHARED_FILE_RATIO)
  );
}

/** Finds what each commit of `change` copies. Of two equivalent commits, the trunk's or else the older is the original. */
function findCopiedCommits(
  change: JoinedChange,
  isNew: (original: JoinedChange) => boolean,
  { candidates, equivalents, paths, index }: BackportContext,
): TargetsByCommit {
  const copies: TargetsByCommit = new Map();
  const stated = candidates.statedOriginals.get(change);
  if (!stated || !change.changeCommits) return copies;
  // A cherry-pick can be merged before its original.
  const isStatedCopy = (other: JoinedChange): boolean =>
    candidates.backports.get(other)?.[0]?.targets.some((target) => target.change === change) ?? false;
  const isOriginal = ({ change: other }: RelationTarget): boolean =>
    other.releaseBranch !== change.releaseBranch &&
    (other.releaseBranch?.isTrunk === true || (index.precedes(other, change) && !isStatedCopy(other))) &&
    !index.isBuiltOn(other, change);
  for (const commit of new Set([...change.changeCommits.commits, change.changeCommits.integrationCommit])) {
    const mayShareFiles = ({ change: other }: RelationTarget): boolean =>
      getSharedFileRatio(
        paths.getCommitPaths(commit) ?? paths.getChangePaths(change),
        paths.getChangePaths(other),
      ) !== 0;
    const targets = [
      ...(stated.get(commit) ?? []).filter(mayShareFiles),
      ...(equivalents.get(commit) ?? []).filter(isOriginal),
    ];
    // A log has no graph, so in a log every copy appears to descend from its original.
    for (const target of targets)
      if (target.change !== change && (change.releaseBranch?.isTrunk === null || isNew(target.change)))
        copies.getOrInsert(commit, []).push(target);
  }
  return copies;
}

/** Finds the pull requests that merged the same head commit into another release branch. */
export function findMergesOfSameHead(
  { changeCommits, releaseBranch }: JoinedChange,
  index: ChangeIndex,
): RelationTarget[] {
  if (!changeCommits?.head || changeCommits.commits.length > 0) return [];
  return deduplicate(index.findByHash(changeCommits.head.hash).map(({ change }) => change))
    .filter(
      (other) => other.changeCommits?.head === changeCommits.head && other.releaseBranch !== releaseBranch,
    )
    .map((change) => ({ change }));
}
