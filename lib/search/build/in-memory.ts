import type { History } from "#lib/model/records.ts";
import { IndexStore } from "#lib/search/store.ts";
import { type IndexOptions, writeIndex } from "./write-index.ts";

/** Indexes `history` without I/O. By default a row has only an id and a title. */
export function buildInMemoryStore(history: History, options?: Partial<IndexOptions>): IndexStore {
  const files = new Map<string, Uint8Array>();
  const manifest = writeIndex(history, (name, content) => files.set(name, content), {
    createRow: ({ id, title }) => ({ id, title, labels: [] }),
    ...options,
  });
  return new IndexStore(manifest, async (name) => files.get(name)!);
}
