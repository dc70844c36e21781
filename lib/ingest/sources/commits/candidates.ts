import { findMostCommon } from "#lib/model/collections.ts";
import type { ForgeName } from "#lib/model/forges/index.ts";
import type { MergeStyle } from "#lib/ingest/merge-styles/index.ts";
import type { StatedMerge } from "#lib/ingest/merge-styles/stated-merge.ts";
import type { Commit } from "../commit.ts";
import type { SourceDiagnostics } from "../diagnostics.ts";
import type { ForgeNumbering } from "../source.ts";

const DOMINANT_FORGE_MIN_RATIO = 0.9;
const MAX_SKIPPED_MERGES = 20;

/** A pull request that a commit message states. It may still be classified as a copy or as another project's. */
export interface PullCandidate {
  readonly commit: Commit;
  readonly style: Pick<MergeStyle, "name" | "mark">;
  readonly stated: StatedMerge;
  /** Null if any forge could have written the message. */
  readonly forge: ForgeName | null;
  /** The last commit of the head branch, if the source has it. */
  readonly tip: Commit | undefined;
}

/** Lists the pull requests that `commits` state, in the same order. */
export function findCandidates(commits: readonly Commit[], hostForge: ForgeName | null): PullCandidate[] {
  return commits.flatMap((commit) => {
    if (!commit.parsedMerge) return [];
    const { style, merges } = commit.parsedMerge;
    const hasHeads = style.name !== "homu-rollup" && commit.parents.length === merges.length + 1;
    return merges.map((merge, index) => {
      // `Title (!1)` is GitLab's notation, unless the host has it too.
      const isHostSuffix = style.mark === "suffix" && merge.forge === "gitlab" && hostForge === "gitea";
      const stated = isHostSuffix ? { ...merge, forge: hostForge } : merge;
      const forge = stated.forge ?? style.forge ?? (isCommittedByGitHub(commit) ? "github" : null);
      return { commit, style, stated, forge, tip: hasHeads ? commit.parents[index + 1] : undefined };
    });
  });
}

/** GitHub is the committer of the commits that it creates, such as squash merges. */
export function isCommittedByGitHub({ committer }: Commit): boolean {
  return committer?.startsWith("GitHub") ?? false;
}

/** Selects `hostForge`, unless the host is a mirror: another forge dominates, and the newest message is not the host's. */
export function detectNumbering(
  candidates: readonly PullCandidate[],
  hostForge: ForgeName | null,
): ForgeNumbering {
  const mostCommon = findMostCommon(candidates.map(({ forge }) => forge ?? hostForge ?? "github"));
  const isDominant =
    mostCommon !== undefined && mostCommon.count > candidates.length * DOMINANT_FORGE_MIN_RATIO;
  const isMirror = isDominant && candidates.at(-1)?.forge !== hostForge;
  const forge = isMirror ? mostCommon.value : (hostForge ?? mostCommon?.value ?? "github");
  const isProven = candidates.some((candidate) => candidate.forge === forge);
  return { forge, isProven, isExclusive: isDominant && mostCommon.value === forge };
}

/** Replaces each entry of a rollup's list with the member's own merge commit, if there is one, which takes its batch. */
export function deduplicateRollups(
  candidates: readonly PullCandidate[],
  diagnostics: SourceDiagnostics,
): PullCandidate[] {
  const homuMerges = candidates.filter(({ style }) => style.name === "homu");
  const memberByNumber = new Map(homuMerges.map((member) => [member.stated.number, member]));
  const replacements = new Map<PullCandidate, PullCandidate>();
  return candidates
    .filter(({ style, stated: { number, batch } }) => {
      const member = style.name === "homu-rollup" && memberByNumber.get(number);
      if (!member) return true;
      replacements.set(member, { ...member, stated: { ...member.stated, batch } });
      diagnostics.recordSkipped("rollup entries that have a merge commit of their own", `#${number}`);
      return false;
    })
    .map((candidate) => replacements.get(candidate) ?? candidate);
}

/** Follows first parents from `tip` past the merge commits that only updated the branch. */
export function findLastNonMergeCommit(tip: Commit | undefined): Commit | undefined {
  let commit = tip;
  for (let count = 0; commit?.isMerge && count < MAX_SKIPPED_MERGES; count++) commit = commit.parents[0];
  return commit?.isMerge ? undefined : commit;
}
