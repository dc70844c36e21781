import { createLazyValue, memoize } from "#lib/model/collections.ts";
import type { JoinedChange } from "#lib/ingest/source-change.ts";
import type { Commit } from "#lib/ingest/sources/commit.ts";

/** A change, or just one of its commits. */
export interface RelationTarget {
  change: JoinedChange;
  commit?: Commit;
}

/** Calls `addKey` for each key of `change`, with the commit that has it, if any. */
type KeyLister = (change: JoinedChange, addKey: (key: number | null, commit?: Commit) => void) => void;

interface Columns {
  rowChanges: JoinedChange[];
  rowCommits: (Commit | undefined)[];
  /** The previous row with the same key. */
  previousRows: (number | undefined)[];
  lastRowByKey: Map<number, number>;
}

/** A few lookups are made in a whole history, so the index holds only columns, and a lookup creates its targets. */
function buildColumns(changes: readonly JoinedChange[], listKeys: KeyLister): Columns {
  const columns: Columns = { rowChanges: [], rowCommits: [], previousRows: [], lastRowByKey: new Map() };
  const { rowChanges, rowCommits, previousRows, lastRowByKey } = columns;
  let change: JoinedChange;
  const addKey = (key: number | null, commit?: Commit): void => {
    if (key === null) return;
    previousRows.push(lastRowByKey.get(key));
    lastRowByKey.set(key, rowChanges.length);
    rowChanges.push(change);
    rowCommits.push(commit);
  };
  for (change of changes) listKeys(change, addKey);
  return columns;
}

/** The returned function gives the targets that have a key, oldest first. Its first call builds the index. */
export function createTargetIndex(
  changes: readonly JoinedChange[],
  listKeys: KeyLister,
): (key: number) => readonly RelationTarget[] {
  const getColumns = createLazyValue(() => buildColumns(changes, listKeys));
  return memoize((key) => {
    const { rowChanges, rowCommits, previousRows, lastRowByKey } = getColumns();
    const targets: RelationTarget[] = [];
    for (let row = lastRowByKey.get(key); row !== undefined; row = previousRows[row])
      targets.push({ change: rowChanges[row]!, commit: rowCommits[row] });
    return targets.reverse();
  });
}
