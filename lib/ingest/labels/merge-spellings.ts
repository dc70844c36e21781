import { findMostCommon } from "#lib/model/collections.ts";
import type { Change, History, Label } from "#lib/model/records.ts";
import { getPhraseKey } from "./label-names.ts";

/** A directory that holds a project's components, as in `pkg/query`. */
const CONTAINER_PREFIX = /^(?:packages|apps|crates|modules|libs?|src|pkg|cmd|internal)\/(?=.)/;

/** `query`, `queries`, `querier` and `pkg/query` have one key. */
const getAreaKey = (name: string): string =>
  getPhraseKey(name.replace(CONTAINER_PREFIX, "")).replace(/(?<=...)(?:ies|iers?)$/, "y");

/** Ignores the accents of Latin letters only. In other scripts, a combining mark can make another name. */
const getAuthorKey = (name: string): string => name.normalize("NFD").replace(/(?<=[a-z])\p{M}+/giu, "");

/** Maps each of `names` to the most frequent name that has its key, if that is another one. */
function findReplacements(names: readonly string[], getKey: (name: string) => string): Map<string, string> {
  const occurrences = Map.groupBy(names, (name) => name);
  const replacements = new Map<string, string>();
  for (const spellings of Map.groupBy(occurrences.keys(), getKey).values()) {
    if (spellings.length === 1) continue;
    const preferred = findMostCommon(spellings.flatMap((name) => occurrences.get(name)!))!.value;
    for (const name of spellings) if (name !== preferred) replacements.set(name, preferred);
  }
  return replacements;
}

/**
 * Gives each author, and with `includeAreas` each area, one spelling. An area keeps the others as `aliases`, so that
 * their URLs keep working.
 *
 * @param allChanges Decides the authors' spellings, because `history` may hold only one range.
 */
export function mergeSpellings(
  history: History,
  allChanges: readonly Pick<Change, "author">[],
  includeAreas: boolean,
): History {
  const { project, changes } = history;
  const authorNames = findReplacements(
    allChanges.flatMap(({ author }) => author ?? []),
    getAuthorKey,
  );
  const usedAreas = includeAreas ? changes.flatMap(({ areas }) => areas.map(({ name }) => name)) : [];
  const areaNames = findReplacements(usedAreas, getAreaKey);

  const renameAreas = (areas: readonly Label[]): Label[] =>
    areas
      .map((label) => ({ ...label, name: areaNames.get(label.name) ?? label.name }))
      .filter(({ name }, index, renamed) => renamed.findIndex((other) => other.name === name) === index);
  const renameChange = (change: Change): Change => {
    const author = change.author && (authorNames.get(change.author) ?? change.author);
    const isUnchanged = author === change.author && !change.areas.some(({ name }) => areaNames.has(name));
    return isUnchanged ? change : { ...change, author, areas: renameAreas(change.areas) };
  };
  const aliases = Map.groupBy(areaNames.keys(), (alias) => areaNames.get(alias));
  const areas = project.labels.areas
    .filter(({ name }) => !areaNames.has(name))
    .map((area) =>
      aliases.has(area.name) ? { ...area, aliases: aliases.get(area.name)!.toSorted() } : area,
    );
  return {
    ...history,
    project: { ...project, labels: { ...project.labels, areas } },
    changes: changes.map(renameChange),
  };
}
