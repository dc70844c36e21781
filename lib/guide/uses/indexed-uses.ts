import { createNameResolver } from "#lib/search/names/name-keys.ts";
import type { NameMention } from "#lib/search/names/name-mentions.ts";
import type { Column, IndexStore } from "#lib/search/store.ts";
import { type NameUseWithExcerpt, type UsesFile, findUses } from "./find-uses.ts";

/** Each column is one file, so no request reveals the pasted text to the host. */
async function loadNames(store: IndexStore): Promise<{ names: string[]; columns: [Column, Column, Column] }> {
  const [introductionNames, ...columns] = await Promise.all([
    store.getIntroductions().then((index) => index?.store.getColumn("name")),
    store.getColumn("name"),
    store.getColumn("passing"),
    store.getColumn("entry"),
  ]);
  return { names: [...new Set([...columns[0].keys(), ...(introductionNames?.keys() ?? [])])], columns };
}

/** Finds the indexed names in `files`. */
export async function readUses(store: IndexStore, files: readonly UsesFile[]): Promise<NameUseWithExcerpt[]> {
  return findUses(files, (await loadNames(store)).names);
}

/** Finds which of `names` each doc mentions. `spellings` maps the index's names to `names`, which are from a URL. */
export async function readMentions(
  store: IndexStore,
  names: readonly string[],
): Promise<{ byDoc: Map<number, NameMention[]>; spellings: Map<string, string> }> {
  const { names: indexedNames, columns } = await loadNames(store);
  const [column, passing, entryColumn] = columns;
  const resolveName = createNameResolver(indexedNames);
  const spellings = new Map(names.toSorted().map((name) => [resolveName(name) ?? "", name]));
  const entryMentions = [...entryColumn].map(([json, docs]) => ({
    ...(JSON.parse(json) as NameMention),
    docs,
  }));
  const entryMentionsByName = Map.groupBy(entryMentions, ({ name }) => name);
  const byDoc = new Map<number, NameMention[]>();
  for (const [indexedName, name] of spellings) {
    const passingDocs = new Set(passing.get(indexedName));
    const addMention = (doc: number, mention: Omit<NameMention, "name">): void =>
      void byDoc.set(doc, [...(byDoc.get(doc) ?? []), { ...mention, name }]);
    for (const doc of column.get(indexedName) ?? []) addMention(doc, { isPassing: passingDocs.has(doc) });
    for (const { docs, ...mention } of entryMentionsByName.get(indexedName) ?? [])
      for (const doc of docs) addMention(doc, mention);
  }
  return { byDoc, spellings };
}
