import type { Release } from "#lib/model/records.ts";
import type { JoinedChange } from "#lib/ingest/source-change.ts";
import { CHERRY_PICK_TRAILER, findBackportCandidates } from "./backport-candidates.ts";
import type { ChangeIndex, RelationTarget } from "./change-index.ts";
import { findCandidatesByNote } from "./duplicate-notes.ts";
import { getBareSubject, type RelationCandidate, type TargetsByCommit } from "./evidence.ts";
import { findReappliedChanges, findRevertCandidates, findUnrevertedChanges } from "./revert-candidates.ts";

/** The relations that messages state, before they are verified against the changed paths. */
export interface Candidates {
  reverts: Map<JoinedChange, RelationCandidate[]>;
  backports: Map<JoinedChange, RelationCandidate[]>;
  /** The changes that each one says it reapplies, or whose revert it says it reverts. */
  relands: Map<JoinedChange, JoinedChange[]>;
  /** What each change's commits state that they copy. */
  statedOriginals: Map<JoinedChange, TargetsByCommit>;
}

const hasTargets = ({ targets }: RelationCandidate): boolean => targets.length > 0;

export function collectCandidates(
  changes: readonly JoinedChange[],
  releases: readonly Release[],
  index: ChangeIndex,
): Candidates {
  const backports = findCandidatesByNote(changes, releases);
  const candidates: Candidates = {
    reverts: new Map(),
    backports,
    relands: new Map(),
    statedOriginals: new Map(),
  };
  for (const change of changes) {
    const reverted = findRevertCandidates(change, index).filter(hasTargets);
    if (reverted.length > 0) candidates.reverts.set(change, reverted);
    const relanded = findUnrevertedChanges(change, index).concat(findReappliedChanges(change, index));
    if (relanded.length > 0) candidates.relands.set(change, relanded);
    const originals = findBackportCandidates(change, index).filter(hasTargets);
    if (originals.length > 0) backports.set(change, originals);
    const isSecondMerge = change.changeCommits?.head && change.changeCommits.commits.length === 0;
    if (mayContainCopies(change) || isSecondMerge)
      candidates.statedOriginals.set(change, findStatedOriginals(change, index));
  }
  return candidates;
}

/** True if the change is on a release branch, or repeats another change's number. */
export function mayContainCopies({ releaseBranch, changeCommits }: JoinedChange): boolean {
  return changeCommits !== null && (releaseBranch?.isTrunk === false || changeCommits.isCopy);
}

/** Finds what each commit of `change` says it copies, by hash or by pull request number. */
function findStatedOriginals(change: JoinedChange, index: ChangeIndex): TargetsByCommit {
  const { integrationCommit, commits } = change.changeCommits!;
  const stated: TargetsByCommit = new Map();
  for (const commit of new Set([...commits, integrationCommit])) {
    const cited = index
      .findByNumbers(commit.citedPullNumber === null ? [] : [commit.citedPullNumber], change)
      .flatMap((target): RelationTarget[] => {
        const { changeCommits } = target.change;
        const sameSubject = changeCommits?.commits.find(
          (other) => getBareSubject(other) === getBareSubject(commit),
        );
        // Where each commit of a pull request cites its number, a copy of one is not a copy of all.
        const isOneOfSeveral =
          changeCommits && !changeCommits.integrationCommit.isMerge && changeCommits.commits.length > 1;
        return isOneOfSeveral ? (sameSubject ? [{ ...target, commit: sameSubject }] : []) : [target];
      });
    const targets = [...index.findByHashesAfter(CHERRY_PICK_TRAILER, commit.message), ...cited];
    if (targets.length > 0) stated.set(commit, targets);
  }
  return stated;
}
