// Comparing patches is the costliest evidence, so each change is compared only with those near it in the history.
import { mayContainCopies } from "#lib/ingest/relations/candidates.ts";
import type { ChangeIndex } from "#lib/ingest/relations/change-index.ts";
import type { JoinedChange } from "#lib/ingest/source-change.ts";
import type { Commit } from "#lib/ingest/sources/commit.ts";

/** A copy, or the same author's re-land, that only its patch identifies follows its original within this many changes. */
const MAX_COPY_DISTANCE = 2000;
/** A release branch's fix reaches the trunk, and another author re-lands a change, within this many changes. */
const MAX_FOLLOW_UP_DISTANCE = 500;

/** A part of a window: the changes from the index `start` to `end` that pass `accepts`. */
interface WindowRule {
  start: number;
  end: number;
  /** Rules with one key accept the same changes. */
  key: unknown;
  accepts(change: JoinedChange): boolean;
}

/** Selects the changes whose patches are compared with those of a seed: a possible copy, or a reverted change. */
export class SearchWindow {
  readonly #changes: readonly JoinedChange[];
  readonly #index: ChangeIndex;
  readonly #reverted: ReadonlySet<JoinedChange>;
  readonly #allowed: ReadonlySet<JoinedChange> | undefined;
  readonly #forkByBranch = new Map<unknown, Commit | undefined>();

  constructor(
    changes: readonly JoinedChange[],
    index: ChangeIndex,
    reverted: ReadonlySet<JoinedChange>,
    allowed?: ReadonlySet<JoinedChange>,
  ) {
    this.#changes = changes;
    this.#index = index;
    this.#reverted = reverted;
    this.#allowed = allowed;
  }

  /** @param changes Oldest first. */
  restrictTo(changes: readonly JoinedChange[]): SearchWindow {
    return new SearchWindow(this.#changes, this.#index, this.#reverted, new Set(changes));
  }

  /** The trunk commit from which the release branch of `change` starts. */
  getForkCommit({ releaseBranch, changeCommits }: JoinedChange): Commit | undefined {
    return this.#forkByBranch.getOrInsertComputed(releaseBranch, () => {
      let commit = releaseBranch?.isTrunk === false ? changeCommits?.integrationCommit : undefined;
      // A side branch can start anywhere, so the walk first returns to the release branch's own chain.
      while (commit && !commit.releaseBranch?.isTrunk)
        commit = commit.mergedBranch?.merge ?? commit.parents[0];
      return commit;
    });
  }

  createPredicate(seed: JoinedChange): (other: JoinedChange) => boolean {
    const [seedIndex, rules] = [this.#index.getIndex(seed), this.#getRules(seed)];
    return (other) => {
      const index = this.#index.getIndex(other);
      return (
        index !== seedIndex &&
        this.#allowed?.has(other) !== false &&
        rules.some(({ start, end, accepts }) => index >= start && index <= end && accepts(other))
      );
    };
  }

  /** The changes in the windows of `seeds`, oldest first. */
  listChanges(seeds: readonly JoinedChange[]): JoinedChange[] {
    if (seeds.length === 0 || this.#allowed?.size === 0) return [];
    const changes = this.#changes;
    const isListed = new Uint8Array(changes.length);
    const isAllowed = new Uint8Array(changes.length).fill(this.#allowed ? 0 : 1);
    for (const change of this.#allowed ?? []) isAllowed[this.#index.getIndex(change)] = 1;
    const rules = seeds.flatMap((seed) => this.#getRules(seed)).sort((a, b) => a.start - b.start);
    for (const group of Map.groupBy(rules, ({ key }) => key).values()) {
      let next = 0;
      for (const { start, end, accepts } of group)
        for (next = Math.max(next, start); next <= end; next++)
          if (isAllowed[next] && !isListed[next] && accepts(changes[next]!)) isListed[next] = 1;
    }
    return changes.filter((_, index) => isListed[index]);
  }

  /** The possible copies in `seeds` that have one of `originals` in their window. Both lists are oldest first. */
  selectSeeds(seeds: readonly JoinedChange[], originals: readonly JoinedChange[]): JoinedChange[] {
    return [...Map.groupBy(seeds, (seed) => this.getForkCommit(seed))].flatMap(([fork, group]) => {
      const indexes = originals
        .filter((original) => !isBeforeFork(original, fork))
        .map((original) => this.#index.getIndex(original));
      let next = 0;
      return group.filter((seed) => {
        const { start, end } = this.#getRules(seed)[0]!;
        while (next < indexes.length && indexes[next]! < start) next++;
        return next < indexes.length && indexes[next]! <= end;
      });
    });
  }

  #getRules(seed: JoinedChange): WindowRule[] {
    const [index, fork] = [this.#index.getIndex(seed), this.getForkCommit(seed)];
    const getEnd = (distance: number): number => Math.min(this.#changes.length - 1, index + distance);
    const rules: WindowRule[] = [];
    if (mayContainCopies(seed)) {
      const [start, end] = [Math.max(0, index - MAX_COPY_DISTANCE), getEnd(MAX_FOLLOW_UP_DISTANCE)];
      rules.push({ start, end, key: fork, accepts: (other) => !isBeforeFork(other, fork) });
    }
    if (this.#reverted.has(seed)) {
      const [end, key] = [getEnd(MAX_COPY_DISTANCE), seed.author];
      rules.push({ start: index, end, key, accepts: ({ author }) => author === key });
      rules.push({ start: index, end: getEnd(MAX_FOLLOW_UP_DISTANCE), key: true, accepts: () => true });
    }
    return rules;
  }
}

/** A branch already has the trunk's changes from before its fork, so it cannot copy them. */
function isBeforeFork({ changeCommits }: JoinedChange, fork: Commit | undefined): boolean {
  if (!fork || !changeCommits) return false;
  const { releaseBranch, mergedBranch, topologicalIndex } = changeCommits.integrationCommit;
  return (
    releaseBranch === fork.releaseBranch &&
    !mergedBranch &&
    !fork.mergedBranch &&
    topologicalIndex <= fork.topologicalIndex
  );
}
