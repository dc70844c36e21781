import type { Change } from "./records.ts";

/**
 * Whether lists show the backport's originals instead of it. A cherry-pick of several changes that has its own
 * note stays listed, since that note belongs to no single original.
 */
export function isCollapsedBackport(change: Pick<Change, "backportOf" | "note" | "noteFrom">): boolean {
  const { length } = change.backportOf;
  return length === 1 || (length > 1 && (change.note.status !== "note" || change.noteFrom.length > 0));
}
