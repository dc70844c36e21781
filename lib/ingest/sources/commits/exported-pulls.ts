import { getCommitSubject, type Commit } from "../commit.ts";
import type { ExportedPullRequest } from "../source.ts";
import type { PullCandidate } from "./candidates.ts";

/** Like a trailer, an export applies to every commit of the pull request. */
export const EXPORT_STYLE = { name: "export", mark: "trailer" } as const;

/** A forge rebases all commits of a pull request within this time of merging it. */
const REBASE_TOLERANCE_MS = 3000;

/**
 * Returns `candidates` plus one for each commit that belongs to an exported pull request without stating it.
 * A different `(#N)` suffix on such a commit is a reference, so its candidate is replaced.
 */
export function addExportedCandidates(
  commits: readonly Commit[],
  candidates: readonly PullCandidate[],
  exportedPulls: readonly ExportedPullRequest[],
): readonly PullCandidate[] {
  if (exportedPulls.length === 0) return candidates;
  const pullByHash = indexByLastCommit(commits, candidates, exportedPulls);
  const candidateByCommit = new Map(candidates.map((candidate) => [candidate.commit, candidate]));
  const isAssignable = (commit: Commit, number: number): boolean => {
    const candidate = candidateByCommit.get(commit);
    return !candidate || (candidate.style.mark === "suffix" && candidate.stated.number !== number);
  };
  const added = new Map<Commit, PullCandidate>();
  for (const last of commits) {
    const pull = pullByHash.get(last.hash);
    if (!pull?.change.number || !isAssignable(last, pull.change.number)) continue;
    const { number, title, project, url, mergedAt } = pull.change;
    const members = [last];
    const unmatchedSubjects = new Set(pull.subjects?.map(getSubjectPrefix));
    const consumeSubject = (commit: Commit): boolean =>
      unmatchedSubjects.delete(getSubjectPrefix(getCommitSubject(commit)));
    consumeSubject(last);
    for (let commit = last.isMerge ? undefined : last.parents[0]; commit; commit = commit.parents[0]) {
      if (commit.isMerge || pullByHash.has(commit.hash) || !isAssignable(commit, number)) break;
      if (!(pull.subjects ? consumeSubject(commit) : wasRebasedWith(commit, last, mergedAt))) break;
      members.push(commit);
    }
    for (const commit of members) {
      const backportOf = candidateByCommit.get(commit)?.stated.number;
      const stated = { number, title, body: "", project, url, backportOf };
      added.set(commit, { commit, style: EXPORT_STYLE, stated, forge: null, tip: commit.parents[1] });
    }
  }
  const result = [...candidates.filter(({ commit }) => !added.has(commit)), ...added.values()];
  return result.sort((a, b) => a.commit.topologicalIndex - b.commit.topologicalIndex);
}

/** Where an export names no merge commit and no message states the number, the time of the merge identifies the commit. */
function indexByLastCommit(
  commits: readonly Commit[],
  candidates: readonly PullCandidate[],
  exportedPulls: readonly ExportedPullRequest[],
): Map<string | null, ExportedPullRequest> {
  const pullByHash = new Map(exportedPulls.map((pull) => [pull.change.commit, pull]));
  const statedNumbers = new Set(candidates.map(({ stated }) => stated.number));
  const statedCommits = new Set(candidates.map(({ commit }) => commit));
  const unlocatedPulls = exportedPulls.filter(
    ({ change }) => !change.commit && !statedNumbers.has(change.number!),
  );
  const pullsByTime = Map.groupBy(unlocatedPulls, ({ change }) => Date.parse(change.mergedAt ?? ""));
  const commitByPull = new Map<ExportedPullRequest, Commit>();
  for (const commit of unlocatedPulls.length > 0 ? commits : []) {
    if (commit.time === null || statedCommits.has(commit)) continue;
    const pulls: ExportedPullRequest[] = [];
    for (let offset = -REBASE_TOLERANCE_MS; offset <= REBASE_TOLERANCE_MS; offset += 1000)
      pulls.push(...(pullsByTime.get(commit.time + offset)?.slice(0, 2) ?? []));
    if (pulls.length === 1) commitByPull.set(pulls[0]!, commit);
  }
  for (const [pull, { hash }] of commitByPull) pullByHash.getOrInsert(hash, pull);
  return pullByHash;
}

/** GitHub truncates long subjects. */
const getSubjectPrefix = (subject: string): string => subject.slice(0, 60);

function wasRebasedWith(commit: Commit, last: Commit, mergedAt: string | null): boolean {
  const commitTime = commit.time ?? NaN;
  const isNear = (time: number | null): boolean =>
    Math.abs(commitTime - (time ?? NaN)) <= REBASE_TOLERANCE_MS;
  const wasRewritten = (commit.authorDate ?? 0) * 1000 < commitTime;
  const isNearMerge = mergedAt === null || isNear(Date.parse(mergedAt));
  return wasRewritten && commit.committer === last.committer && isNear(last.time) && isNearMerge;
}
