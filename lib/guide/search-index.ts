import { createGuideColumnEncoder } from "#lib/model/guide-facts.ts";
import type { Change, History } from "#lib/model/records.ts";
import { type WriteFile, writeJsonFile } from "#lib/search/build/hashed-files.ts";
import { type IndexOptions, writeIndex } from "#lib/search/build/write-index.ts";
import type { Manifest } from "#lib/search/format.ts";
import type { NameMention } from "#lib/search/names/name-mentions.ts";
import { IndexStore } from "#lib/search/store.ts";
import { getMentionedNames } from "./introductions/add-introductions.ts";
import type { Introduction } from "./introductions/blocks.ts";
import { createTextRecord, readIntroductions } from "./introductions/read-introductions.ts";
import { createBaseRow } from "./rows.ts";
import { type MentionIndex, indexMentions } from "./uses/match-uses.ts";

/** Writes the index of `introductions`, and returns the hash of its manifest. */
function writeIntroductionIndex(
  history: History,
  introductions: readonly Introduction[],
  writeFile: WriteFile,
): string {
  const byTag = new Map(introductions.map((introduction) => [introduction.id, introduction]));
  const changes = introductions.map(({ id, note, date = null }) => ({
    ...createTextRecord(id, note),
    mergedAt: date,
    releases: [{ tag: id, via: null }],
  }));
  const manifest = writeIndex({ ...history, changes }, writeFile, {
    createRow: ({ id }) => byTag.get(id)!,
    guideColumns: { name: ({ id }) => getMentionedNames([byTag.get(id)!]) },
  });
  return writeJsonFile(writeFile, { ...manifest, tags: [...byTag.keys()] });
}

function writeIndexes(
  history: History,
  introductions: readonly Introduction[],
  writeFile: WriteFile,
  options: IndexOptions,
): Manifest {
  // The changes' index comes last, because both write the release graph, whose name has no hash.
  const hash =
    introductions.length > 0 ? writeIntroductionIndex(history, introductions, writeFile) : undefined;
  return { ...writeIndex(history, writeFile, options), introductions: hash };
}

function createGuideColumns(changes: readonly Change[], index: MentionIndex): IndexOptions["guideColumns"] {
  const mentionsById = new Map(index.mentionsById);
  const getMentions = ({ id }: Change): NameMention[] => mentionsById.get(id) ?? [];
  return {
    guide: createGuideColumnEncoder(changes),
    name: (change) => getMentions(change).map(({ name }) => name),
    passing: (change) => getMentions(change).flatMap(({ name, isPassing }) => (isPassing ? name : [])),
    entry: (change) =>
      getMentions(change).flatMap((item) => (item.entryIndex === undefined ? [] : JSON.stringify(item))),
  };
}

/**
 * Writes the index that a site serves: with the guide's columns, and with an index of `introductions`.
 *
 * @param mentionIndex It must have the same introductions, though not their HTML.
 */
export function writeGuideIndex(
  history: History,
  introductions: readonly Introduction[],
  writeFile: WriteFile,
  createRow: IndexOptions["createRow"],
  mentionIndex = indexMentions(history.changes, introductions),
): Manifest {
  const guideColumns = createGuideColumns(history.changes, mentionIndex);
  const withMentions = introductions.map((introduction, index) => ({
    ...introduction,
    blocks: introduction.blocks.map((block, blockIndex) => ({
      ...block,
      mentions: mentionIndex.introductions[index]!.blocks[blockIndex]!.mentions,
    })),
  }));
  return writeIndexes(history, withMentions, writeFile, { createRow, guideColumns });
}

function createStore(write: (writeFile: WriteFile) => Manifest): IndexStore {
  const files = new Map<string, Uint8Array>();
  return new IndexStore(
    write((name, content) => files.set(name, content)),
    async (name) => files.get(name)!,
  );
}

/** The site's index, without I/O or HTML. A doc is an index into `history.changes`. */
export const createInMemoryIndex = (history: History): IndexStore =>
  createStore((writeFile) =>
    writeGuideIndex(history, readIntroductions(history), writeFile, (change) => createBaseRow(change)),
  );

/** An index that has `introductions` and no changes. */
export const createIntroductionIndex = (
  history: History,
  introductions: readonly Introduction[],
): IndexStore =>
  createStore((writeFile) =>
    writeIndexes({ ...history, changes: [] }, introductions, writeFile, { createRow: createBaseRow }),
  );
