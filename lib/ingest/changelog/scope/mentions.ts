// Finds a superset of the citations in a text, without parsing it.
import type { ChangelogEntry } from "#lib/ingest/changelog/types.ts";
import { getHashKey } from "#lib/ingest/sources/commit.ts";
import type { JoinedChange } from "#lib/ingest/source-change.ts";

/** A commit hash, or a number that is no part of a version. A whole hash is consumed, since it contains numbers. */
const MENTION = /\b[\da-f]{7,}|(?<![\d.])\d+(?!\.?\d)/g;

/** Numbers are cheaper keys than strings. A pull request's number is read as hexadecimal too. */
function listKeys({ number, commit, changeCommits }: JoinedChange): number[] {
  const keys = changeCommits?.commits.map(({ hashKey }) => hashKey) ?? [];
  if (commit !== null) keys.push(changeCommits?.integrationCommit.hashKey ?? getHashKey(commit));
  if (number !== null) keys.push(getHashKey(String(number)));
  return keys;
}

const findKeys = (text: string): number[] => text.match(MENTION)?.map(getHashKey) ?? [];

/** The returned function tests whether a text may cite one of `changes`. */
export function createMentionFinder(changes: readonly JoinedChange[]): (text: string) => boolean {
  const keys = new Set(changes.flatMap(listKeys));
  return (text) => findKeys(text).some((key) => keys.has(key));
}

/** The `changes` that one of `entries` may cite. */
export function findMentionedChanges(
  changes: readonly JoinedChange[],
  entries: readonly ChangelogEntry[],
): JoinedChange[] {
  const keys = new Set(entries.flatMap(({ written }) => findKeys(written)));
  return keys.size > 0 ? changes.filter((change) => listKeys(change).some((key) => keys.has(key))) : [];
}
