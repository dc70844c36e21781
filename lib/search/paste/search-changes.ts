import { countMatches } from "#lib/search/query/scores.ts";
import { type Selection, selectChanges } from "#lib/search/query/selection.ts";
import type { View } from "#lib/search/query/view.ts";
import type { IndexStore } from "#lib/search/store.ts";

/** A fast test that rules out most queries: a paste has four words, or a file name with a line number. */
const POSSIBLE_PASTE = /\S\s+\S+\s+\S+\s+\S|\w:\d/;

/** As `selectChanges`, but pasted output is ranked loosely. A guide is a filtered list, so it does not use this. */
export async function searchChanges(store: IndexStore, view: View): Promise<Selection> {
  const selection = await selectChanges(store, view);
  if (!POSSIBLE_PASTE.test(view.q)) return selection;
  const isSatisfied = countMatches(selection.scores) > 0 && !/:[\d\s]|.{500}/s.test(view.q);
  if (isSatisfied) return selection;
  const { selectByPaste } = await import("./select-by-paste.ts");
  return (await selectByPaste(store, view, selection)) ?? selection;
}
