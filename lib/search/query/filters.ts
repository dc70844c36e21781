import { findRelease } from "#lib/model/releases/find-tag.ts";
import { findNearestTags } from "#lib/model/releases/nearest-tags.ts";
import { UNRELEASED } from "#lib/model/releases/range.ts";
import { FACETS, type Facet, type IndexedRelease } from "#lib/search/format.ts";
import { loadReleaseLookup } from "#lib/search/release-lookup.ts";
import type { Column, IndexStore } from "#lib/search/store.ts";
import { QUALIFIERS, type Qualifier, type Query } from "./parse.ts";
import type { Scores } from "./scores.ts";
import { findDocsByValue } from "./value-lookup.ts";
import type { View } from "./view.ts";

/** 1 for each doc that passes, otherwise 0. */
export type Mask = Uint8Array;

/** Filters are not merged, because a facet's counts ignore that facet's own filter. */
export interface Filter {
  name: Facet | "day" | "other";
  mask: Mask;
}

export class UnknownTagError extends Error {
  readonly tag: string;
  readonly nearest: string[];

  constructor(tag: string, nearest: string[]) {
    super(`There is no release ${tag}.`);
    this.tag = tag;
    this.nearest = nearest;
  }
}

/** Returns the canonical tag for `name`, which may be a version or an alias. Throws `UnknownTagError`. */
export function resolveTag(releases: readonly IndexedRelease[], name: string): string {
  const canonicalTag = findRelease(releases, name);
  if (canonicalTag !== undefined) return canonicalTag;
  const tags = releases.map(({ tag }) => tag).filter((tag) => tag !== UNRELEASED);
  throw new UnknownTagError(name, findNearestTags(tags, name));
}

function createMask(store: IndexStore, lists: readonly Uint32Array[]): Mask {
  const mask = new Uint8Array(store.manifest.docs);
  for (const docs of lists) for (let index = 0; index < docs.length; index++) mask[docs[index]!] = 1;
  return mask;
}

const getDocLists = (column: Column, isIncluded: (value: string) => boolean): Uint32Array[] =>
  [...column.keys()].filter(isIncluded).map((value) => column.get(value)!);
const invertMask = (mask: Mask): Mask => mask.map((bit) => 1 - bit);

/** Selects the docs in `to` but not in `from`. An omitted `from` defaults to the release before `to`. */
async function createRangeMask(store: IndexStore, to: string, from?: string): Promise<Mask> {
  const [releases, column, { findDocsInUpgrade }] = await Promise.all([
    store.getReleases(),
    store.getColumn("release"),
    loadReleaseLookup(store),
  ]);
  if (from === undefined && to === UNRELEASED) {
    const released = getDocLists(column, (tag) => tag !== UNRELEASED);
    return invertMask(createMask(store, released));
  }
  const fromTag = from && resolveTag(releases, from);
  const toTag = resolveTag(releases, to || UNRELEASED);
  const baseTag = fromTag ?? releases.find(({ tag }) => tag === toTag)!.previous;
  const mask = new Uint8Array(store.manifest.docs);
  for (const doc of findDocsInUpgrade(baseTag || null, toTag).keys()) mask[doc] = 1;
  return mask;
}

/** Selects the docs that have any of `values`. */
export async function createQualifierMask(
  store: IndexStore,
  name: Qualifier,
  values: string[],
): Promise<Mask> {
  if (name === "release") {
    const masks = await Promise.all(values.map((tag) => createRangeMask(store, tag)));
    return masks.reduce((union, mask) => union.map((bit, doc) => bit | mask[doc]!));
  }
  const lists = await Promise.all(values.map((value) => findDocsByValue(store, name, value)));
  return createMask(store, lists.flat());
}

async function createDateMask(store: IndexStore, since: string, until: string): Promise<Mask> {
  const lists = getDocLists(await store.getColumn("day"), (day) => day >= since && (!until || day <= until));
  return createMask(store, lists);
}

export function buildFilters(store: IndexStore, view: View, query: Query): Promise<Filter[]> {
  const masks: [Filter["name"], Promise<Mask>][] = [];
  for (const name of QUALIFIERS) {
    const getQueryValues = (negated: boolean): string[] =>
      query.qualifiers
        .filter((clause) => clause.name === name && clause.negated === negated)
        .map(({ value }) => value);
    const facet = FACETS.find((facet) => facet === name);
    const selected = facet ? view[facet] : name === "release" && view.release ? [view.release] : [];
    const [included, excluded] = [[...selected, ...getQueryValues(false)], getQueryValues(true)];
    // The values of one qualifier are combined with OR, except those of `is:`, which are combined with AND.
    for (const values of name === "is" ? included.map((value) => [value]) : [included])
      if (values.length > 0) masks.push([facet ?? "other", createQualifierMask(store, name, values)]);
    if (excluded.length > 0)
      masks.push(["other", createQualifierMask(store, name, excluded).then(invertMask)]);
  }
  if (view.from || view.to) masks.push(["other", createRangeMask(store, view.to, view.from)]);
  if (view.since || view.until) masks.push(["day", createDateMask(store, view.since, view.until)]);
  return Promise.all(masks.map(async ([name, mask]) => ({ name, mask: await mask })));
}

/** Selects the docs that have a positive score and pass every filter other than `except`. */
export function createResultMask(scores: Scores, filters: readonly Filter[], except?: Filter["name"]): Mask {
  const mask = new Uint8Array(scores.length);
  for (let doc = 0; doc < mask.length; doc++) mask[doc] = scores[doc]! > 0 ? 1 : 0;
  for (const { name, mask: filter } of filters)
    if (name !== except) for (let doc = 0; doc < mask.length; doc++) mask[doc]! &= filter[doc]!;
  return mask;
}

/** Returns the docs that have a positive score and pass every filter, oldest first. */
export function listMatchingDocs(scores: Scores, filters: readonly Filter[]): number[] {
  const mask = createResultMask(scores, filters);
  const docs: number[] = [];
  for (let doc = 0; doc < mask.length; doc++) if (mask[doc]) docs.push(doc);
  return docs;
}

/** Includes the values whose count is 0. */
export function countByValue(column: Column, mask: Mask): [value: string, count: number][] {
  return Array.from(column, ([value, docs]) => {
    let count = 0;
    for (let index = 0; index < docs.length; index++) count += mask[docs[index]!]!;
    return [value, count];
  });
}
