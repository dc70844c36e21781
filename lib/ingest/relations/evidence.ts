import type { ChangedPaths } from "#lib/ingest/changed-paths.ts";
import { getCommitSubject, type Commit } from "#lib/ingest/sources/commit.ts";
import { isChangelogPath, isFragmentPath } from "#lib/ingest/changelog/file-names.ts";
import type { JoinedChange } from "#lib/ingest/source-change.ts";
import type { RelationTarget } from "./change-index.ts";

/** The targets of one pattern in a message. A change's candidates are ordered by confidence, highest first. */
export interface RelationCandidate {
  targets: RelationTarget[];
  /** The pattern is ambiguous, so it counts only if the changes are known to share files. */
  requiresSharedFiles?: boolean;
  /** The pattern describes the whole change, as a title does, and not only a part of it. */
  describesWholeChange?: boolean;
  /** The pattern describes some of its commits, so it is no evidence that the change does nothing else. */
  describesPart?: boolean;
}

export type TargetsByCommit = Map<Commit, RelationTarget[]>;

/** Only names are compared, because directories move between release branches. */
const getFileName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** The fraction of `paths` whose file names occur in `others`. Null if either list is empty. */
export function getSharedFileRatio(paths: readonly string[], others: readonly string[]): number | null {
  if (paths.length === 0 || others.length === 0) return null;
  const names = new Set(others.map(getFileName));
  return paths.filter((path) => names.has(getFileName(path))).length / paths.length;
}

/** What forges and people add to the subject of a copy. */
const SUBJECT_DECORATIONS = /\s*\((?:#|GH-|!)\d+\)|\[[^\]]{0,40}\]:?\s*/g;
/** Many commits are called "Fix typo". */
export const MIN_DISTINCTIVE_SUBJECT_LENGTH = 20;

export function getBareSubject(commit: Commit): string {
  return getCommitSubject(commit).replace(SUBJECT_DECORATIONS, "");
}

/** Code moves from file to file, but a copy of a commit still has its author and its subject. */
export function isSameCommit(a: Commit, b: Commit): boolean {
  const subject = getBareSubject(a);
  return (
    a.author === b.author && subject.length >= MIN_DISTINCTIVE_SUBJECT_LENGTH && subject === getBareSubject(b)
  );
}

function isVerifiedByPaths(
  change: JoinedChange,
  target: JoinedChange,
  { getChangePaths }: ChangedPaths,
  requiresSharedFiles = false,
): boolean {
  const sharedRatio = getSharedFileRatio(getChangePaths(change), getChangePaths(target));
  if (sharedRatio === null || requiresSharedFiles) return Boolean(sharedRatio) || !requiresSharedFiles;
  const [ownCommits = [], targetCommits = []] = [change, target].map(({ changeCommits }) =>
    changeCommits?.commits.slice(0, 100),
  );
  return (
    sharedRatio > 0 || ownCommits.some((commit) => targetCommits.some((other) => isSameCommit(commit, other)))
  );
}

/** Whether more than a number ties `change` to `target`, for a backport whose code is in other files on its branch. */
function isCorroborated(change: JoinedChange, target: JoinedChange): boolean {
  const getAuthorships = ({ changeCommits }: JoinedChange): Set<string> =>
    new Set(changeCommits?.commits.map(({ author, authorDate }) => `${author} ${authorDate}`));
  return (
    (change.author !== null && change.author === target.author) ||
    (target.title.length >= MIN_DISTINCTIVE_SUBJECT_LENGTH && change.message.includes(target.title)) ||
    !getAuthorships(change).isDisjointFrom(getAuthorships(target))
  );
}

/** Returns the first candidate that has targets which the changed paths do not contradict, with only those targets. */
export function findVerifiedCandidate(
  change: JoinedChange,
  candidates: readonly RelationCandidate[],
  paths: ChangedPaths,
  isPossible: (target: JoinedChange) => boolean,
): RelationCandidate | undefined {
  for (const candidate of candidates) {
    const targets = candidate.targets.filter(
      ({ change: other }) =>
        other !== change &&
        isVerifiedByPaths(change, other, paths, candidate.requiresSharedFiles) &&
        isPossible(other),
    );
    if (targets.length > 0) return { ...candidate, targets };
  }
  // Only when the paths support nothing can a title's claim stand without them.
  for (const candidate of candidates.filter(
    (each) => each.describesWholeChange && !each.requiresSharedFiles,
  )) {
    const targets = candidate.targets.filter(
      ({ change: other }) => other !== change && isCorroborated(change, other) && isPossible(other),
    );
    if (targets.length > 0) return { ...candidate, targets };
  }
  return undefined;
}

export const isReleaseNotePath = (path: string): boolean => isChangelogPath(path) || isFragmentPath(path);

/** Whether `commit` is empty, or only edits release notes for a change that does more. Copies leave such commits out. */
export function isIncidentalCommit(
  commit: Commit,
  change: JoinedChange,
  { getCommitPaths, getChangePaths }: ChangedPaths,
): boolean {
  const paths = getCommitPaths(commit);
  return (
    paths?.length === 0 ||
    (!!paths?.every(isReleaseNotePath) && !getChangePaths(change).every(isReleaseNotePath))
  );
}

/** Whether `targets` include every commit of `change`, apart from incidental ones. */
export function coversAllCommits(
  change: JoinedChange,
  targets: readonly RelationTarget[],
  paths: ChangedPaths,
): boolean {
  const covered = new Set(targets.map(({ commit }) => commit));
  const isCovered = (commit: Commit): boolean =>
    covered.has(commit) || isIncidentalCommit(commit, change, paths);
  const commits = change.changeCommits?.commits ?? [];
  const hasSubstance = targets.some(({ commit }) => !commit || !isIncidentalCommit(commit, change, paths));
  return (
    covered.has(undefined) ||
    (commits.every(isCovered) && (hasSubstance || paths.getChangePaths(change).length === 0))
  );
}

/** A directed relation between changes, indexed in both directions. */
export class ChangeLinks {
  readonly #targetsBySource = new Map<JoinedChange, Set<JoinedChange>>();
  readonly #sourcesByTarget = new Map<JoinedChange, Set<JoinedChange>>();

  add(source: JoinedChange, targets: readonly JoinedChange[]): void {
    for (const target of targets.filter((change) => change !== source)) {
      this.#targetsBySource.getOrInsert(source, new Set()).add(target);
      this.#sourcesByTarget.getOrInsert(target, new Set()).add(source);
    }
  }

  /** Returns a copy whose ends are replaced by `getRecord`. Of two links in opposite directions, the first is kept. */
  mapEnds(getRecord: (change: JoinedChange) => JoinedChange): ChangeLinks {
    const mapped = new ChangeLinks();
    for (const [source, targets] of this.#targetsBySource) {
      const record = getRecord(source);
      mapped.add(
        record,
        [...targets].map(getRecord).filter((target) => !mapped.has(target, record)),
      );
    }
    return mapped;
  }

  has(source: JoinedChange, target: JoinedChange): boolean {
    return this.#targetsBySource.get(source)?.has(target) ?? false;
  }

  hasLink(change: JoinedChange): boolean {
    return this.#targetsBySource.has(change) || this.#sourcesByTarget.has(change);
  }

  getTargets(source: JoinedChange): JoinedChange[] {
    return [...(this.#targetsBySource.get(source) ?? [])];
  }

  getSources(target: JoinedChange): JoinedChange[] {
    return [...(this.#sourcesByTarget.get(target) ?? [])];
  }
}

/** False only if the sources show that the two changes are on different branches. */
export function mayShareBranch(
  { releaseBranch: a }: JoinedChange,
  { releaseBranch: b }: JoinedChange,
): boolean {
  return a === b || a?.isTrunk == null || b?.isTrunk == null || (a.isTrunk && b.isTrunk);
}
