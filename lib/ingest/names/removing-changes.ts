import type { CommitPair } from "#lib/git/file-versions.ts";
import { deduplicate } from "#lib/model/collections.ts";
import type { Change } from "#lib/model/records.ts";
import type { BlobScanner, SourceName } from "./blob-scanner.ts";
import type { IndexSpan } from "./name-spans.ts";

export interface RemovalContext {
  /** Oldest first. */
  readonly changes: readonly Change[];
  /** The commits whose diffs make up the change. */
  getCommitPairs(change: Change): CommitPair[];
  /** Whether the release after `releaseIndex` has the change, and that release does not. */
  isInNextRelease(change: Change, releaseIndex: number): boolean;
}

/**
 * Finds the id of the change that ends each span: the last one in the next release whose diff takes the name out of
 * the span's file, unless that diff only moves the name to another file.
 */
export async function findRemovingChanges(
  spans: readonly IndexSpan[],
  scanner: BlobScanner,
  { changes, getCommitPairs, isInNextRelease }: RemovalContext,
): Promise<Map<IndexSpan, string>> {
  const spansByFile = Map.groupBy(spans, ({ file }) => file);
  const lastIndexesByFile = new Map(
    spansByFile.entries().map(([file, group]) => [file, [...Map.groupBy(group, ({ last }) => last)]]),
  );
  const candidates = changes.flatMap((change) => {
    const groups = change.paths
      .flatMap((path) => lastIndexesByFile.get(path) ?? [])
      .filter(([last]) => isInNextRelease(change, last));
    const suspected = Map.groupBy(
      groups.flatMap(([, group]) => group),
      ({ file }) => file,
    );
    return groups.length > 0
      ? getCommitPairs(change).map((pair) => ({ id: change.id, pair, suspected }))
      : [];
  });
  const diffs = await scanner.readChanges(candidates.map(({ pair }) => pair));
  const edits = candidates.flatMap(({ id, suspected }, index) =>
    diffs[index]!.filter(({ path }) => suspected.has(path)).map((edit) => ({
      ...edit,
      id,
      diff: diffs[index]!,
      spans: suspected.get(edit.path)!,
    })),
  );
  await scanner.scanBlobs(
    edits.flatMap(({ oldBlob, newBlob, path }) => [[oldBlob, path] as const, [newBlob, path] as const]),
  );

  /** Undefined if the blob was not scanned. */
  const hasName = (blob: string | null, name: SourceName): boolean | undefined => {
    const result = scanner.getResult(blob);
    return typeof result === "string" ? undefined : result.names.includes(name);
  };
  const removals = new Map<IndexSpan, (typeof edits)[number]>();
  for (const edit of edits)
    for (const span of edit.spans)
      if (hasName(edit.newBlob, span.name) === false && hasName(edit.oldBlob, span.name))
        removals.set(span, edit);

  // A name that another file of the same diff still has was moved, not removed.
  const removingDiffs = deduplicate(removals.values().map(({ diff }) => diff));
  await scanner.scanBlobs(removingDiffs.flat().map(({ newBlob, path }) => [newBlob, path]));
  const isKept = ([{ name }, { diff }]: [IndexSpan, (typeof edits)[number]]): boolean =>
    diff.some(({ newBlob }) => hasName(newBlob, name));
  return new Map(
    removals
      .entries()
      .filter((entry) => !isKept(entry))
      .map(([span, { id }]) => [span, id]),
  );
}
