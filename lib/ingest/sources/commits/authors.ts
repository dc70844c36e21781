import { findMostCommon } from "#lib/model/collections.ts";
import type { Commit } from "../commit.ts";
import { findLastNonMergeCommit, type PullCandidate } from "./candidates.ts";

/** An account whose branches have this many commit authors, and no main one, is an organisation. */
const MIN_ORGANIZATION_AUTHORS = 5;
const MAIN_AUTHOR_MIN_RATIO = 0.6;
/** The author of a cherry-picked merge commit is still the person who merged. */
const MERGE_SUBJECT = /^(?:(?:Auto|Rollup) m|M)erge (?:of |pull request #|#|(?:remote-tracking )?branch )/;

export interface AuthorResolver {
  getPullAuthor(candidate: PullCandidate): string | null;
  getCommitAuthor(commit: Commit): string | null;
}

/**
 * The author of a merge commit is the person who merged. So the author of a pull request is the owner of its head
 * branch or, if an organisation owns that branch, the author of its last commit.
 */
export function createAuthorResolver(
  candidates: readonly PullCandidate[],
  projectName: string | undefined,
): AuthorResolver {
  const projectOwner = projectName?.split("/")[0]?.toLowerCase();
  const organizations = new Set<string>();
  // Maps an author name to its login, which pull requests from a fork reveal. An ambiguous name maps to itself.
  const loginByName = new Map<string | null, string>();
  for (const [owner, pulls] of Map.groupBy(candidates, ({ stated }) => stated.author ?? stated.branchOwner)) {
    if (owner === undefined) continue;
    const names = pulls.flatMap((candidate) => getHeadAuthor(candidate) ?? []);
    const main = findMostCommon(names);
    const hasMainAuthor = main !== undefined && main.count > names.length * MAIN_AUTHOR_MIN_RATIO;
    // One person can commit under many names, but then the login is usually one of them.
    const isPerson = names.some((name) => name.replaceAll(" ", "").toLowerCase() === owner.toLowerCase());
    const isShared = new Set(names).size >= MIN_ORGANIZATION_AUTHORS && !hasMainAuthor && !isPerson;
    // Bots push their branches to the project's own repository.
    const hasBots =
      names.some((name) => name.endsWith("[bot]")) && (!hasMainAuthor || main.value.endsWith("[bot]"));
    if (isShared || hasBots || owner.toLowerCase() === projectOwner) organizations.add(owner);
    else if (hasMainAuthor && main.count > 1)
      loginByName.set(main.value, loginByName.has(main.value) ? main.value : owner);
  }
  const resolveLogin = (name: string | null): string | null => loginByName.get(name) ?? name;
  return {
    getCommitAuthor: (commit) => resolveLogin(commit.author),
    getPullAuthor(candidate) {
      const { author, branchOwner } = candidate.stated;
      if (author !== undefined) return author;
      if (branchOwner && !organizations.has(branchOwner)) return branchOwner;
      const name = getHeadAuthor(candidate);
      return candidate.style.mark === "merge" ? resolveLogin(name) : name;
    },
  };
}

function getHeadAuthor({ commit, tip }: PullCandidate): string | null {
  if (commit.isMerge) return findLastNonMergeCommit(tip)?.author ?? null;
  return MERGE_SUBJECT.test(commit.message) ? null : commit.author;
}
