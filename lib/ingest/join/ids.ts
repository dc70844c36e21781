import { computeShortHash } from "#lib/model/message-text.ts";
import type { JoinedChange, SourceChange } from "#lib/ingest/source-change.ts";

export function formatCommitId(hash: string): string {
  return `c${hash.slice(0, 12)}`;
}

/** Undefined for a message from a dump, whose id is its first alias. */
function computeId({ project, number, changeCommits }: SourceChange): string | undefined {
  if (project !== null) return `x${computeShortHash(project.toLowerCase()).slice(0, 6)}-${number}`;
  if (number !== null) return String(number);
  return changeCommits ? formatCommitId(changeCommits.integrationCommit.hash) : undefined;
}

/** Call the returned function with the oldest change first. A repeated id or alias gets the suffix `-2`, `-3` and so on. */
export function createIdAllocator(): (change: SourceChange) => Pick<JoinedChange, "id" | "aliases"> {
  const useCounts = new Map<string, number>();
  const makeUnique = (id: string): string => {
    const useCount = (useCounts.get(id) ?? 0) + 1;
    useCounts.set(id, useCount);
    return useCount === 1 ? id : `${id}-${useCount}`;
  };
  return (change) => {
    const ownId = computeId(change);
    const [id, ...aliases] = (ownId ? [ownId, ...change.aliases] : change.aliases).map(makeUnique);
    return { id: id!, aliases };
  };
}
