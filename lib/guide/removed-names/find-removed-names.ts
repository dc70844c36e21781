import { memoize } from "#lib/model/collections.ts";
import { UNRELEASED } from "#lib/model/releases/containment.ts";
import { hashNameKey } from "#lib/model/source-names/name-hash.ts";
import type { NameSpan } from "#lib/model/source-names/schema.ts";
import type { UsesFile } from "#lib/guide/uses/find-uses.ts";
import { type Interpretation, listInterpretations } from "./interpretations.ts";
import type { NameIndex, RemovingChange } from "./name-index.ts";
import { findReaderNames } from "./reader-names.ts";
import { describeComparison, describeUnavailable } from "./wording.ts";

/** A name of the reader's that the older release's source has and the newer one's lacks. It holds no value. */
export interface RemovedName {
  /** As the reader spells it, with `*` for a segment that the reader chose. */
  name: string;
  /** The reader's file, and the 1-based number of the first line with the name. */
  file: string;
  line: number;
  /** The segment that left the source, if the source builds the name from segments. */
  segment: string | null;
  /** The release from which on the source lacks it, up to the upgrade's target. */
  removedIn: string;
  /** The last release that has it, and its file there if that is known. */
  lastRelease: string;
  lastFile: string | null;
  removedBy: RemovingChange | null;
}

export interface RemovedNames {
  names: RemovedName[];
  /** False if the releases could not be compared, so that an empty `names` says nothing. */
  isAvailable: boolean;
  /** Sentences on what was compared and what that shows, or on why nothing was. */
  summary: string;
}

export function findRemovedNames(
  index: NameIndex,
  files: readonly UsesFile[],
  { from, to }: { from: string | null; to: string },
): RemovedNames {
  const unavailable = describeUnavailable(index, from, to);
  if (unavailable !== undefined) return { names: [], isAvailable: false, summary: unavailable };
  const { releases, salt } = index;
  const indexByTag = new Map(releases.map((tag, releaseIndex) => [tag, releaseIndex]));
  const [fromIndex, toIndex] = [indexByTag.get(from!)!, indexByTag.get(to)!];
  const spansByHash = new Map(index.names.map(({ hash, spans }) => [hash, spans]));
  const getSpans = memoize((key: string) => spansByHash.get(hashNameKey(salt, key)) ?? []);
  const findSpan = (keys: readonly string[], releaseIndex: number): NameSpan | undefined =>
    keys
      .flatMap(getSpans)
      .find(
        ({ first, last }) => indexByTag.get(first)! <= releaseIndex && releaseIndex <= indexByTag.get(last)!,
      );
  const isInRelease = ({ parts }: Interpretation, releaseIndex: number): boolean =>
    parts.every(({ keys }) => findSpan(keys, releaseIndex));
  const hasKey = memoize((key: string) => findSpan([key], fromIndex) !== undefined);

  const seen = new Set<string>();
  const labels = new Set<string>();
  const removed = new Map<string, RemovedName>();
  for (const readerName of findReaderNames(files)) {
    const { kind, parents, spelling, file, line } = readerName;
    if (seen.size === seen.add([kind, ...parents, spelling].join(" ")).size) continue;
    // The most specific interpretation in the older release decides. A looser one could match an unrelated name.
    const all = listInterpretations(readerName, hasKey);
    const accepted = all.slice(0, all.findIndex((candidate) => isInRelease(candidate, fromIndex)) + 1);
    const name = accepted.at(-1)?.label;
    if (name === undefined) continue;
    labels.add(name);
    let lastIndex = toIndex;
    while (!accepted.some((candidate) => isInRelease(candidate, lastIndex))) lastIndex--;
    if (lastIndex === toIndex || removed.has(name)) continue;
    const { parts } = accepted.find((candidate) => isInRelease(candidate, lastIndex))!;
    const { keys, segment } = parts.find((part) => !findSpan(part.keys, lastIndex + 1))!;
    const span = findSpan(keys, lastIndex)!;
    removed.set(name, {
      ...{ name, file, line, segment: segment?.replace(/^-+/, "") ?? null },
      // The tip of a release branch lies between releases.
      removedIn: releases.slice(lastIndex + 1, toIndex).find((tag) => tag !== UNRELEASED) ?? to,
      lastRelease: span.last,
      lastFile: span.file ?? null,
      removedBy: index.changes.find(({ id }) => id === span.removedBy) ?? null,
    });
  }
  const incomplete = releases.slice(fromIndex, toIndex + 1).filter((tag) => index.incomplete.includes(tag));
  const summary = describeComparison({
    from: from!,
    to,
    knownCount: labels.size,
    removedCount: removed.size,
    incomplete,
  });
  return { names: [...removed.values()], isAvailable: true, summary };
}
