/**
 * The index's file format. Every file is gzipped at build time and named by a hash of its content or of its
 * group's content. A change is identified by its `doc`: its index in the history, oldest first.
 */
import type { Change, LabelField, Release } from "#lib/model/records.ts";
import type { Inclusion } from "#lib/model/releases/availability.ts";
import type { TermMatcher } from "./term-matcher.ts";

/** Small enough to inline in the page, so the first requests depend on no other file. */
export interface Manifest {
  docs: number;
  /** A stable segment, then a short tail. New merges rewrite only the tail. */
  segments: Segment[];
  /** Hashes of the files that list each table's segments, which few queries need. */
  tables: Record<TableName, string>;
  /** One hash for each group of `ROWS.group` docs. */
  rows: string[];
  /** One hash for each group of `TEXTS.group` docs. */
  texts: string[];
  columns: Record<ColumnName, string>;
  /** Hashes of the word lists for spelling correction, by word length. */
  vocabulary: Record<number, string>;
  releases: string;
  /** Hash of the labels' display names. */
  labels: string;
  /** Hash of the `PackedAdvisories`, if there are any. */
  advisories?: string;
  /** Hash of an `IntroductionManifest`, if any release has an introduction. */
  introductions?: string;
}

/** The releases' introductions have an index of their own. Its doc `n` is the introduction of `tags[n]`. */
export interface IntroductionManifest extends Manifest {
  tags: string[];
}

/** A table is sharded like the words. keys.ts encodes its terms. */
export type TableName = "keys" | "paths";

/** Words of one length. The words at index `n` occur in about `2 ** n` changes. */
export type Vocabulary = string[][];

export interface Segment {
  hash: string;
  /** The lower bound of each shard's terms. */
  bounds: string[];
}

/** Returns the indices of the shards that can contain a matcher's terms. */
export function findShards({ bounds }: Segment, { prefix, isExact }: TermMatcher): number[] {
  const first = bounds.findLastIndex((bound) => bound <= prefix);
  const last = isExact ? first : bounds.findLastIndex((bound) => bound.startsWith(prefix));
  return Array.from({ length: Math.max(1, last - first + 1) }, (_, offset) => first + offset);
}

export const FACETS = ["sig", "area", "kind", "note", "author"] as const;
export type Facet = (typeof FACETS)[number];
/** The values of `is:`. */
export const TRAITS = ["security", "maintenance"] as const;
/**
 * `release` lists changes by tag, `folded` the backports, and `passing` the incidental mentions in `name`.
 * `entry` has the mentions of each entry, as JSON, for the changes that have several.
 * `inclusions` has the `Inclusion[]`, as JSON, of each change that `release` alone does not describe.
 */
export const COLUMNS = [
  ...FACETS,
  "is",
  "guide",
  "name",
  "passing",
  "entry",
  "release",
  "inclusions",
  "day",
  "folded",
] as const;
export type ColumnName = (typeof COLUMNS)[number];

export const UNCLASSIFIED = "unclassified";
export const ACTION_REQUIRED = "action-required";

/** Docs per file. Hosts' limits on file counts bound the slice size. A group of rows is also one file. */
export const ROWS = { slice: 10, group: 320 };
export const TEXTS = { slice: 80, group: 960 };
/** Docs per slice of the `guide` column. A release range needs few slices. */
export const GUIDE_SLICE = 2048;
export const VALUE_SLICES = 16;
const MIN_DOCS_FOR_SLICING = 4096;

/**
 * Returns the slice that contains `value`, or undefined if `column` is not sliced by value. Large facets are, so
 * that a link to one label does not fetch the whole column.
 */
export function getValueSlice(docCount: number, column: ColumnName, value: string): number | undefined {
  if (docCount < MIN_DOCS_FOR_SLICING || column === "note" || !FACETS.includes(column as Facet)) return;
  const hash = [...value.toLowerCase()].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65521, 0);
  return hash % VALUE_SLICES;
}

/** The fields of a change that a list displays. */
export interface Row {
  id: string;
  number?: number;
  likelyNumber?: number;
  /** Set only if the record's URL differs from the default URL for `number`. */
  url?: string | null;
  title: string;
  note?: string;
  noteHtml?: string;
  /** The hash of a change that has no number. */
  commit?: string;
  security?: true;
  advisories?: string[];
  package?: string;
  dependency?: NonNullable<Change["dependency"]>;
  /** The note comes from a changelog, whose lines are hard-wrapped. */
  published?: true;
  actionRequired?: true;
  reverted?: true;
  backport?: true;
  author?: string;
  date?: string;
  release?: string;
  /** The first release on each release branch that contains the change, if there are several. */
  releases?: string[];
  inclusions?: Inclusion[];
  /** It completes an advisory's fix that had already been released. */
  isFollowUpFix?: true;
  labels: RowLabel[];
  /** One element for each of `getDistinctEntries`, if there are any. */
  entries?: (Pick<Row, "noteHtml" | "security" | "actionRequired"> & { note: string; kinds: string[] })[];
}
export type RowLabel = [field: LabelField, name: string, inferredFrom?: string];

export type IndexedRelease = Pick<
  Release,
  "tag" | "line" | "parents" | "aliases" | "prerelease" | "hasPublishedNotes"
> & { previous: string | null; caveat?: string; yanked?: true };

/**
 * A copy of the releases without a hash in its name, so that a new release changes no existing page. It is outside
 * the index's directory, which hosts may cache indefinitely.
 */
export const RELEASE_GRAPH_FILE = "../release-graph.bin";

/** Without `slice`, returns the name of the unsliced file. */
export const getFileName = (hash: string, slice?: number): string =>
  slice === undefined ? `${hash}.bin` : `${hash}-${slice}.bin`;
export const getPositionsFileName = (hash: string, shard: number): string => `${hash}-${shard}p.bin`;

/** An occurrence is encoded as `position * SPAN_STEPS + span - 1`, both measured in identifier parts. */
export const SPAN_STEPS = 8;

/**
 * Shards, positions and columns are all lists of integers by key. A list contains:
 * - in a shard: the gaps between docs, then one weight for each doc;
 * - in a positions file: for each of the shard's docs, a count, then the gaps between occurrences;
 * - in a column: the gaps between docs.
 */
export interface ListFile {
  keys: string[];
  getList(index: number): Uint32Array;
}

export function decodeLists(file: Uint8Array): ListFile {
  const headerEnd = file.indexOf(10);
  const [keys, lengths] = decodeJson<[string[], number[]]>(file.subarray(0, headerEnd));
  const offsets = [headerEnd + 1];
  for (const length of lengths) offsets.push(offsets.at(-1)! + length);
  const getList = (index: number): Uint32Array => {
    const values = new Uint32Array(lengths[index]!);
    let count = 0;
    for (let offset = offsets[index]!, shift = 0; offset < offsets[index + 1]!; offset++) {
      const byte = file[offset]!;
      values[count]! |= (byte & 127) << shift;
      shift = byte > 127 ? shift + 7 : 0;
      if (shift === 0) count++;
    }
    return values.subarray(0, count);
  };
  return { keys, getList };
}

/** Writes a JSON line of keys and byte lengths, then the lists as base-128 varints. */
export function encodeLists(keys: readonly string[], lists: readonly (readonly number[])[]): Uint8Array {
  const body = new Uint8Array(lists.reduce((sum, list) => sum + list.length, 0) * 5);
  let size = 0;
  const lengths = lists.map((list) => {
    const start = size;
    for (let value of list) {
      for (; value > 127; value >>>= 7) body[size++] = (value & 127) | 128;
      body[size++] = value;
    }
    return size - start;
  });
  const header = new TextEncoder().encode(`${JSON.stringify([keys, lengths])}\n`);
  const file = new Uint8Array(header.length + size);
  file.set(header);
  file.set(body.subarray(0, size), header.length);
  return file;
}

export function decodeJson<Value>(file: Uint8Array): Value {
  return JSON.parse(new TextDecoder().decode(file)) as Value;
}

export function encodeGaps(ascending: readonly number[]): number[] {
  return ascending.map((value, index) => (index === 0 ? value : value - ascending[index - 1]!));
}

/** Decodes `gaps` in place. */
export function decodeGaps(gaps: Uint32Array): Uint32Array {
  for (let index = 1; index < gaps.length; index++) gaps[index]! += gaps[index - 1]!;
  return gaps;
}
