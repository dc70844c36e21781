import type { PathLookup } from "#lib/git/diff-reader.ts";
import { readDiffCache, writeDiffCache } from "#lib/io/diff-cache.ts";
import { deduplicate, memoize } from "#lib/model/collections.ts";
import { isFromRepository, type JoinedChange } from "./source-change.ts";
import type { Commit } from "./sources/commit.ts";
import type { GitRepository } from "./sources/source.ts";

/** The paths that changes touch. git is asked only for the changes that a stage needs. */
export interface ChangedPaths {
  /** git is already running when the promise is returned. */
  readChanges(changes: readonly JoinedChange[]): Promise<void>;
  /** `readChanges` must have finished for `change`. */
  getChangePaths(change: JoinedChange): string[];
  getCommitPaths: PathLookup;
  saveCache(): void;
}

const getDiffCommits = (change: JoinedChange): readonly Commit[] =>
  isFromRepository(change) ? change.changeCommits!.diffCommits : [];

export function createChangedPaths(git: GitRepository | undefined, useCache: boolean): ChangedPaths {
  const cache = git && useCache ? readDiffCache(git.path) : undefined;
  if (cache) git!.diffs.setCache(cache);
  const cachedCount = cache?.size;
  const getCommitPaths: PathLookup = git?.diffs.getPaths ?? (() => undefined);
  return {
    async readChanges(changes) {
      await git?.diffs.readPaths(changes.flatMap(getDiffCommits));
    },
    getChangePaths: memoize((change: JoinedChange) => {
      const lists = getDiffCommits(change).map((commit) => getCommitPaths(commit)!);
      if (!lists.every(Boolean)) throw new Error(`The paths of change ${change.id} have not been read.`);
      const paths = lists.length === 1 ? lists[0]! : deduplicate(lists.flat()).sort();
      return paths.length > 0 ? paths : change.paths;
    }),
    getCommitPaths,
    saveCache() {
      if (git && cache && cache.size !== cachedCount) writeDiffCache(git.path, cache);
    },
  };
}
