import type { Change, Repository } from "#lib/model/records.ts";
import type { Forge } from "./forge.ts";
import { FORGES } from "./registry.ts";

export { FORGE_NAMES, FORGES, type ForgeName } from "./registry.ts";

/** The forge that numbers the changes. For a mirror, it differs from the forge that hosts the code. */
function getReviewForge(repository: Repository | null): Forge {
  return FORGES[repository?.review?.forge ?? repository?.forge ?? "github"];
}

/** Undefined for a mirror whose review URL is unknown. */
export function getPullUrl(repository: Repository, number: number): string | undefined {
  if (!repository.review) return FORGES[repository.forge].pullUrl(repository, number);
  return repository.review.url === null ? undefined : `${repository.review.url}${number}`;
}

/** `number` in the notation of the project's forge, such as `#1` or `!1`. */
export function formatPullNumber(repository: Repository | null, number: number): string {
  return `${getReviewForge(repository).pullPrefix}${number}`;
}

export const abbreviateHash = (commit: string): string => commit.slice(0, 7);

export function getCommitUrl(repository: Repository, hash: string): string {
  return FORGES[repository.forge].commitUrl(repository, hash);
}

/** Undefined where the forge has no address for a file on the default branch. */
export function getFileUrl(repository: Repository, path: string): string | undefined {
  return FORGES[repository.forge].fileUrl?.(repository, path);
}

/** What the project's forge calls a pull request. */
export function getPullNoun(repository: Repository | null): string {
  return getReviewForge(repository).noun;
}

/** The repository that `#1` in a change's text refers to. Null if unknown. */
export function getSourceRepository(
  { syncedFrom }: Pick<Change, "syncedFrom">,
  project: Repository | null,
): Repository | null {
  return syncedFrom ? syncedFrom.repository : project;
}
