import { packAdvisories } from "#lib/model/advisories/packed.ts";
import { isCollapsedBackport } from "#lib/model/backports.ts";
import { getPreviousReleases, getReleaseGraph } from "#lib/model/releases/range.ts";
import type { Change, History } from "#lib/model/records.ts";
import type { IndexedRelease, Manifest, Row, Vocabulary } from "#lib/search/format.ts";
import { RELEASE_GRAPH_FILE, ROWS, TEXTS, getFileName } from "#lib/search/format.ts";
import { getSearchableText } from "#lib/search/searchable-text.ts";
import { type GuideColumns, writeColumns } from "./columns.ts";
import type { GroupFile, WriteFile } from "./hashed-files.ts";
import { createSliceFile, splitIntoChunks, writeGroup, writeJsonFile } from "./hashed-files.ts";
import { type Document, collectPostings } from "./postings.ts";
import { type DocRange, getSegmentRanges, writeSegment } from "./segments.ts";
import { writeTables } from "./tables.ts";

export interface IndexOptions {
  createRow: (change: Change) => Row;
  guideColumns?: GuideColumns;
  /** The stable segment's doc count is a multiple of this. */
  segmentStep?: number;
}

function createJsonSlices(size: number, items: readonly unknown[]): GroupFile[] {
  return splitIntoChunks(size, items).map((chunk, slice) => createSliceFile(JSON.stringify(chunk), slice));
}

/** Lets any id of an advisory find the changes that fix it. */
function addAdvisoryAliases({ changes, advisories }: History): Change[] {
  const pairs = advisories.flatMap(({ id, aliases }) =>
    [id, ...aliases].map((name) => [name, [id, ...aliases]] as const),
  );
  const idsByName = new Map(pairs);
  return changes.map((change) =>
    change.advisories.length === 0
      ? change
      : { ...change, advisories: [...new Set(change.advisories.flatMap((id) => idsByName.get(id) ?? id))] },
  );
}

/** Passes each file of the index to `writeFile`, uncompressed. */
export function writeIndex(
  history: History,
  writeFile: WriteFile,
  { createRow, guideColumns, segmentStep = 2048 }: IndexOptions,
): Manifest {
  const { changes, releases } = history;
  const changesById = new Map(changes.map((change) => [change.id, change]));
  const documents = changes.map((change) => {
    const backports = change.backports.flatMap((id) => changesById.get(id) ?? []);
    return isCollapsedBackport(change) ? [] : getSearchableText(change, backports);
  });
  const ranges = getSegmentRanges(changes.length, segmentStep);
  const previousTags = getPreviousReleases(releases);
  const graph = getReleaseGraph(history).map((release): IndexedRelease => {
    const { tag, line, parents, aliases, prerelease, hasPublishedNotes, caveat, yanked } = release;
    const optional = { caveat: caveat ?? undefined, yanked: yanked || undefined };
    return {
      tag,
      line,
      parents,
      aliases,
      prerelease,
      hasPublishedNotes,
      ...optional,
      previous: previousTags.get(tag) ?? null,
    };
  });
  writeFile(RELEASE_GRAPH_FILE, Buffer.from(JSON.stringify(graph)));
  return {
    docs: changes.length,
    ...writeWords(documents, ranges, writeFile),
    tables: writeTables(addAdvisoryAliases(history), ranges, writeFile),
    rows: splitIntoChunks(ROWS.group, changes).map((group) => {
      const rows = group.map(createRow);
      const groupFile: GroupFile = [getFileName, JSON.stringify(rows)];
      return writeGroup(writeFile, [groupFile, ...createJsonSlices(ROWS.slice, rows)]);
    }),
    texts: splitIntoChunks(TEXTS.group, documents).map((group) => {
      const bodies = group.map((fields) => fields[2] ?? "");
      return writeGroup(writeFile, createJsonSlices(TEXTS.slice, bodies));
    }),
    columns: writeColumns(history, writeFile, guideColumns),
    releases: writeJsonFile(writeFile, graph),
    advisories: history.advisories.length > 0 ? writeJsonFile(writeFile, packAdvisories(history)) : undefined,
    labels: writeJsonFile(writeFile, history.project.labels),
  };
}

const CORRECTABLE_WORD = /^\p{L}[\p{L}\d]{2,29}$/u;
const HASH_LIKE = /\d{3}|\d.+\d.+\d/;

function writeWords(
  documents: readonly Document[],
  ranges: readonly DocRange[],
  writeFile: WriteFile,
): Pick<Manifest, "segments" | "vocabulary"> {
  const docCounts = new Map<string, number>();
  const segments = ranges.map(([start, end]) => {
    const terms = collectPostings(documents.slice(start, end), start);
    for (const [term, { docs }] of terms)
      if (CORRECTABLE_WORD.test(term) && !HASH_LIKE.test(term))
        docCounts.set(term, (docCounts.get(term) ?? 0) + docs.length);
    // The square root balances the shard count, which enlarges the manifest, against the bytes per query.
    return writeSegment(terms, 3 * Math.sqrt(end - start), writeFile);
  });
  const vocabulary: Manifest["vocabulary"] = {};
  for (const [length, words] of Map.groupBy([...docCounts.keys()].sort(), (word) => word.length)) {
    const byLevel = Map.groupBy(words, (word) => Math.floor(Math.log2(docCounts.get(word)!)));
    const levelCount = Math.max(...byLevel.keys()) + 1;
    const levels: Vocabulary = Array.from({ length: levelCount }, (_, level) => byLevel.get(level) ?? []);
    vocabulary[length] = writeJsonFile(writeFile, levels);
  }
  return { segments, vocabulary };
}
