import type { Change, Release } from "#lib/model/records.ts";
import { createReleaseSummarizer } from "#lib/model/releases/first-releases.ts";
import { makeHistory } from "#lib/model/testing/records.ts";
import { writeIndex } from "#lib/search/build/write-index.ts";
import type { Row } from "#lib/search/format.ts";
import { selectChanges } from "#lib/search/query/selection.ts";
import { type View, parseView } from "#lib/search/query/view.ts";
import { type Results, findResults } from "#lib/search/results/results.ts";
import { IndexStore } from "#lib/search/store.ts";

interface IndexFixture {
  store: IndexStore;
  files: Map<string, Uint8Array>;
  requestedFiles: string[];
  runSearch(input: string | Partial<View>): Promise<Results & { ids: string[] }>;
}

export function createIndexFixture(
  changes: Change[],
  releases: Release[] = [],
  segmentStep?: number,
): IndexFixture {
  const files = new Map<string, Uint8Array>();
  /** The names of the files that `store` has read, in order. */
  const requestedFiles: string[] = [];
  const writeFile = (name: string, content: Uint8Array): void => void files.set(name, content);
  const history = makeHistory(changes, releases);
  const { getInclusions, isFollowUpFix } = createReleaseSummarizer(history);
  const createRow = (change: Change): Row => ({
    id: change.id,
    title: change.title,
    note: change.note.text ?? undefined,
    inclusions: getInclusions(change),
    isFollowUpFix: isFollowUpFix(change) || undefined,
    labels: [],
  });
  const manifest = writeIndex(history, writeFile, { createRow, segmentStep });
  const store = new IndexStore(manifest, async (name) => {
    requestedFiles.push(name);
    return files.get(name)!;
  });
  /** A string is the view's `q`. `ids` lists only exact matches. */
  const runSearch: IndexFixture["runSearch"] = async (input) => {
    const view = { ...parseView(""), ...(typeof input === "string" ? { q: input } : input) };
    const results = await findResults(store, view, await selectChanges(store, view));
    return { ...results, ids: results.hits.filter((hit) => !hit.missingWords).map(({ row }) => row.id) };
  };
  return { store, files, requestedFiles, runSearch };
}
