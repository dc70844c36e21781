import { findRelease } from "#lib/model/releases/find-tag.ts";
import { type Facet, TRAITS } from "#lib/search/format.ts";
import { getParentDirectory } from "#lib/search/keys.ts";
import type { IndexStore } from "#lib/search/store.ts";
import { QUALIFIERS, type Qualifier } from "./parse.ts";
import { findPathsByPrefix } from "./path-lookup.ts";
import { formatQualifier } from "./view.ts";

export interface Completion {
  /** The full query with this completion applied. */
  query: string;
  text: string;
  hint: string;
}

interface Option {
  value: string;
  title: string;
}
type TitleGetter = (facet: Facet, value: string) => string;

const MAX_COMPLETIONS = 8;
const MAX_FUZZY_LENGTH = 60;
const FUZZY_OPTIONS = { threshold: 0.34, ignoreLocation: true };
const TRAILING_QUALIFIER = new RegExp(
  `(?<=^|\\s)(-?)(${QUALIFIERS.join("|")}):(?:"([^"]{0,300})|([^\\s"]{0,300}))$`,
  "i",
);

const createOption = (value: string): Option => ({ value, title: value });

/** Releases are sorted newest first, and other values by descending doc count. */
async function listOptions(
  store: IndexStore,
  name: Qualifier,
  input: string,
  getTitle?: TitleGetter,
): Promise<Option[]> {
  if (name === "is") return TRAITS.map(createOption);
  if (name === "path") {
    let paths = await findPathsByPrefix(store, input);
    // Without a prefix match, the directory's other entries are the candidates for a fuzzy match.
    if (paths.length === 0) paths = await findPathsByPrefix(store, getParentDirectory(input));
    return paths.map(createOption);
  }
  if (name === "release") {
    const releases = await store.getReleases();
    const tags =
      releases.length > 1 ? releases.toReversed().flatMap(({ tag, aliases }) => [tag, ...aliases]) : [];
    // The input `1.7.1` is an exact match for `v1.7.1`, which must outrank `v1.7.12`.
    const exactTag = findRelease(releases, input);
    return tags.map((value) => ({ value, title: value === exactTag ? input : value }));
  }
  return [...(await store.getColumn(name))]
    .sort((a, b) => b[1].length - a[1].length)
    .map(([value]) => ({ value, title: getTitle?.(name, value) ?? value }));
}

/** Returns the exact matches for `input`, then prefix matches, then fuzzy matches. */
export async function suggestValues(
  store: IndexStore,
  name: Qualifier,
  input: string,
  getTitle?: TitleGetter,
): Promise<Option[]> {
  const [{ default: Fuse }, options] = await Promise.all([
    import("fuse.js/basic"),
    listOptions(store, name, input, getTitle),
  ]);
  const lowerInput = input.toLowerCase();
  const keys: (keyof Option)[] = ["value", "title"];
  const exact = keys.flatMap((key) => options.filter((option) => option[key].toLowerCase() === lowerInput));
  const prefixed = options.filter(({ value }) => value.toLowerCase().startsWith(lowerInput));
  const index =
    prefixed.length < MAX_COMPLETIONS && input ? new Fuse(options, { keys, ...FUZZY_OPTIONS }) : null;
  const fuzzy = index?.search(input.slice(-MAX_FUZZY_LENGTH)) ?? [];
  return [...new Set([...exact, ...prefixed, ...fuzzy.map(({ item }) => item)])].slice(0, MAX_COMPLETIONS);
}

/** Completes the qualifier at the end of `query`, by value or by display name. */
export async function completeQuery(
  store: IndexStore,
  query: string,
  getTitle: TitleGetter,
): Promise<Completion[]> {
  const match = TRAILING_QUALIFIER.exec(query);
  if (!match) return [];
  const [name, input] = [match[2]!.toLowerCase() as Qualifier, match[3] ?? match[4]!];
  const options = await suggestValues(store, name, input, getTitle);
  const isDirectory = (value: string): boolean => name === "path" && value.endsWith("/");
  // A complete directory path is an option too, so that Enter does not replace it with one of its entries.
  if (isDirectory(input) && options[0]?.value.startsWith(input))
    options.unshift({ value: input, title: "The whole folder" });
  return options.map(({ value, title }) => {
    const text = match[1] + formatQualifier(name, value);
    // No space follows a directory, so that its entries are completed next.
    const replacement = isDirectory(value) && value !== input ? text.replace(/"$/, "") : `${text} `;
    const hint = title === value || name === "release" ? "" : title;
    return { query: query.slice(0, match.index) + replacement, text, hint };
  });
}
