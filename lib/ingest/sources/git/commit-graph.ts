import { readCommits } from "#lib/git/commits.ts";
import type { SelectedBranch } from "#lib/git/select-branch.ts";
import { UNRELEASED } from "#lib/model/releases/range.ts";
import {
  createCommit,
  getHashKey,
  type CommitNode,
  type MergedBranch,
  type ReleaseBranch,
} from "../commit.ts";
import type { SourceDiagnostics } from "../diagnostics.ts";
import { computeReleaseContainment } from "./release-containment.ts";

interface GraphTips {
  readonly branch: SelectedBranch;
  /** The release tags, in version order. */
  readonly hashByTag: ReadonlyMap<string, string>;
  /** The commits of floating tags, which mark a release branch but add no commits. */
  readonly floatingHashes: readonly string[];
}

interface CommitGraph {
  /** Parents before children, otherwise oldest first. */
  readonly commits: readonly CommitNode[];
  /** The nearest releases that each release, or `UNRELEASED`, contains. */
  readonly parentsByTag: ReadonlyMap<string, string[]>;
  hasCommit(hash: string): boolean;
}

/** Builds the graph of the commits that are reachable from `branch` and the release tags. */
export async function readCommitGraph(
  repository: string,
  { branch, hashByTag, floatingHashes }: GraphTips,
  diagnostics: SourceDiagnostics,
): Promise<CommitGraph> {
  const branchHashes = [branch.tip, ...branch.divergedTips];
  const releaseHashes = [...hashByTag.values()];
  const { newestFirst, findCommit } = await readCommitNodes(
    repository,
    [...branchHashes, ...releaseHashes],
    diagnostics,
  );
  const commits = sortTopologically(newestFirst.reverse());

  // A commit belongs to the first tip whose first-parent chain reaches it. The newest patch release precedes the
  // older ones, so that all releases of a branch share one chain.
  [...branchHashes, ...releaseHashes.toReversed(), ...floatingHashes].forEach((hash, index) =>
    assignChain(findCommit(hash), { isTrunk: branch.isTrunk && index < branchHashes.length }, null),
  );
  // Every other commit belongs to the merged branch through which it first reached one of those chains.
  for (const outerMerge of commits.filter(({ releaseBranch, isMerge }) => releaseBranch && isMerge)) {
    const stack = [outerMerge];
    for (let merge = stack.pop(); merge; merge = stack.pop())
      for (const tip of merge.parents.slice(1))
        for (const innerMerge of assignChain(tip, outerMerge.releaseBranch!, { merge, tip }))
          stack.push(innerMerge);
  }

  const tagEntries = [...hashByTag, [UNRELEASED, branch.tip] as const];
  const releases = tagEntries.map(([tag, hash]) => ({ tag, commit: findCommit(hash)! }));
  const { tagsByIndex, parentsByTag } = computeReleaseContainment(commits, releases);
  for (const commit of commits) commit.tags = tagsByIndex[commit.topologicalIndex]!;
  return { commits, parentsByTag, hasCommit: (hash) => findCommit(hash) !== undefined };
}

/** Returns the commits, linked to their parents. */
async function readCommitNodes(
  repository: string,
  tips: readonly string[],
  diagnostics: SourceDiagnostics,
): Promise<{ newestFirst: CommitNode[]; findCommit: CommitFinder }> {
  const newestFirst: CommitNode[] = [];
  const parentHashes: string[] = [];
  const parentKeys: number[] = [];
  // A key is null if it is ambiguous, which few are. Only those commits need the slower lookup by hash.
  const [byKey, byHash] = [new Map<number, CommitNode | null>(), new Map<string, CommitNode>()];
  await readCommits(repository, tips, (fields, parents, hasInvalidUtf8) => {
    const commit = createCommit(fields);
    newestFirst.push(commit);
    // The list gets its items once every commit is read.
    commit.parents = new Array<CommitNode>(parents.length);
    for (const hash of parents) {
      parentHashes.push(hash);
      parentKeys.push(getHashKey(hash));
    }
    const other = byKey.getOrInsert(commit.hashKey, commit);
    if (other !== commit) {
      byKey.set(commit.hashKey, null);
      for (const ambiguous of other ? [other, commit] : [commit]) byHash.set(ambiguous.hash, ambiguous);
    }
    if (hasInvalidUtf8) diagnostics.recordSkipped("bytes that are not UTF-8, by commit", commit.hash);
  });
  let next = 0;
  for (const commit of newestFirst) {
    const parents = commit.parents as CommitNode[];
    for (let index = 0; index < parents.length; index++, next++)
      parents[index] = byKey.get(parentKeys[next]!) ?? byHash.get(parentHashes[next]!)!;
  }
  return { newestFirst, findCommit: createCommitFinder(byKey, byHash) };
}

type CommitFinder = (hash: string) => CommitNode | undefined;

function createCommitFinder(
  byKey: ReadonlyMap<number, CommitNode | null>,
  byHash: ReadonlyMap<string, CommitNode>,
): CommitFinder {
  return (hash) => {
    const commit = byKey.get(getHashKey(hash));
    return commit?.hash === hash ? commit : byHash.get(hash);
  };
}

const isUnsorted = ({ topologicalIndex }: CommitNode): boolean => topologicalIndex < 0;

/** Sets each `topologicalIndex`. With `--topo-order`, git would print nothing until it has read every commit. */
function sortTopologically(oldestFirst: readonly CommitNode[]): CommitNode[] {
  const sorted: CommitNode[] = [];
  const stack: CommitNode[] = [];
  for (const commit of oldestFirst) {
    if (isUnsorted(commit)) stack.push(commit);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const parent = top.parents.find(isUnsorted);
      if (parent) stack.push(parent);
      else top.topologicalIndex = sorted.push(stack.pop()!) - 1;
    }
  }
  return sorted;
}

/** Sets the branches of the unassigned first-parent chain from `tip`, and returns its merge commits, newest first. */
function assignChain(
  tip: CommitNode | undefined,
  releaseBranch: ReleaseBranch,
  mergedBranch: MergedBranch | null,
): CommitNode[] {
  const merges: CommitNode[] = [];
  for (let commit = tip; commit && !commit.releaseBranch; commit = commit.parents[0]) {
    commit.releaseBranch = releaseBranch;
    commit.mergedBranch = mergedBranch;
    if (commit.isMerge) merges.push(commit);
  }
  return merges;
}
