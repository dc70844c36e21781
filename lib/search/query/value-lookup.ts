import { LABEL_FIELDS } from "#lib/model/label-fields.ts";
import type { IndexStore } from "#lib/search/store.ts";
import type { Qualifier } from "./parse.ts";
import { findDocsByPath } from "./path-lookup.ts";

/** Removes case, accents, punctuation and a prefix such as `sig/` or `SIG `. */
const normalizeLabel = (name: string): string =>
  name
    .normalize("NFD")
    .toLowerCase()
    .replace(/^(?:sig|area|kind)[\s/-]+/, "")
    .replace(/[^\p{L}\p{N}+#]/gu, "");

/** Returns the names that equal `input` case-insensitively, or else those whose normalized name, title or alias does. */
export function matchValues(
  options: readonly { name: string; title?: string; aliases?: string[] }[],
  input: string,
): string[] {
  const [lowerInput, normalized] = [input.toLowerCase(), normalizeLabel(input)];
  let matches = options.filter(({ name }) => name.toLowerCase() === lowerInput);
  if (matches.length === 0 && normalized)
    matches = options.filter(({ name, title = name, aliases = [] }) =>
      [name, title, ...aliases].map(normalizeLabel).includes(normalized),
    );
  return matches.map(({ name }) => name);
}

/** Returns each value of the column `name` that matches `input`, with its docs. */
export async function findValueEntries(
  store: IndexStore,
  name: Exclude<Qualifier, "release" | "path">,
  input: string,
): Promise<[value: string, docs: Uint32Array][]> {
  const slice = await store.getColumn(name, input);
  const exactMatches = [...slice].filter(([value]) => value.toLowerCase() === input.toLowerCase());
  if (exactMatches.length > 0) return exactMatches;
  const column = await store.getColumn(name);
  const options = [...column.keys()].map((name) => ({ name }));
  const field = LABEL_FIELDS.find((field) => field === `${name}s`);
  let values = matchValues(options, input);
  if (values.length === 0 && field) values = matchValues((await store.getLabels())[field], input);
  return [...column].filter(([value]) => values.includes(value));
}

/** Returns the docs of each value of the qualifier `name` that matches `input`. */
export async function findDocsByValue(
  store: IndexStore,
  name: Exclude<Qualifier, "release">,
  input: string,
): Promise<Uint32Array[]> {
  if (name === "path") return findDocsByPath(store, input);
  return (await findValueEntries(store, name, input)).map(([, docs]) => docs);
}
