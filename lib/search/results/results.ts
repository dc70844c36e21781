import { findRelease } from "#lib/model/releases/find-tag.ts";
import { countByValue, createResultMask, listMatchingDocs } from "#lib/search/query/filters.ts";
import { lookUpKey } from "#lib/search/query/key-lookup.ts";
import { hasText } from "#lib/search/query/parse.ts";
import { rankTopDocs } from "#lib/search/query/scores.ts";
import { type FacetCounts, type Selection, countFacets } from "#lib/search/query/selection.ts";
import { PAGE_SIZE, type Sort, type View } from "#lib/search/query/view.ts";
import type { IndexStore } from "#lib/search/store.ts";
import { type HighlightedText, Highlighter, createExcerpt } from "./highlight.ts";
import { type Hit, createHit } from "./hit.ts";
import { type NearMatches, findNearMatches } from "./near-matches.ts";
import { groupByRelease } from "./release-groups.ts";
import { type Timeline, buildTimeline } from "./timeline.ts";
import { type AvailabilityResolver, createAvailabilityResolver } from "./version-availability.ts";

export interface Results {
  /** The count of exact matches. Near matches follow them in `hits` and are not counted. */
  total: number;
  page: number;
  sort: Sort;
  corrected: string | null;
  respelled: NearMatches["respelled"];
  hits: Hit[];
}

export interface Overview {
  facets: FacetCounts;
  timeline: Timeline;
}

/** The length of a note's excerpt in results that are grouped by release. */
const GROUPED_NOTE_LENGTH = 1500;

/** Resolves to undefined unless `have` names a release. */
export function loadAvailabilityResolver(
  store: IndexStore,
  have: string,
): Promise<AvailabilityResolver | undefined> {
  return store.getCached(`have ${have}`, async () => {
    const releases = have ? await store.getReleases() : [];
    const tag = findRelease(releases, have);
    return tag === undefined ? undefined : createAvailabilityResolver(releases, tag);
  });
}

/** A search for one advisory gets one answer, on each row that fixes it. A row that only mentions it gets none. */
async function addAvailability(
  store: IndexStore,
  hits: readonly Hit[],
  { query }: Selection,
  { resolveChange, resolveAdvisory }: AvailabilityResolver,
): Promise<void> {
  const advisoryRefs = query.words.flatMap(({ keyRef }) => (keyRef?.key.startsWith("!") ? keyRef : []));
  if (advisoryRefs.length !== 1) {
    for (const hit of hits) hit.availability = resolveChange(hit.row.inclusions);
    return;
  }
  const fixDocs = (await lookUpKey(store, advisoryRefs[0]!)).map(({ doc }) => doc);
  const availability = resolveAdvisory(await store.getRows(fixDocs));
  for (const hit of hits) if (fixDocs.includes(hit.doc)) hit.availability = availability;
}

export async function findResults(store: IndexStore, view: View, selection: Selection): Promise<Results> {
  const { query, scores, filters, corrected, match } = selection;
  const docs = listMatchingDocs(scores, filters);
  const page = Math.max(1, Math.min(view.page, Math.ceil(docs.length / PAGE_SIZE)));
  const isGrouped = view.group === "release";
  const canRank = !isGrouped && (hasText(query) || selection.looseNotice || match.keyMatches.length > 0);
  const sort = view.sort === "" || view.sort === "relevance" ? (canRank ? "relevance" : "newest") : view.sort;

  const groups = isGrouped ? await groupByRelease(store, docs, view, query) : undefined;
  let sortedDocs = groups?.flatMap((group) => group.docs) ?? docs;
  if (sort === "relevance") sortedDocs = rankTopDocs(docs, scores, page * PAGE_SIZE);
  if (sort === "newest") sortedDocs = sortedDocs.toReversed();
  const pageDocs = sortedDocs.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);

  const [rows, near, resolver] = await Promise.all([
    store.getRows(pageDocs),
    // Grouped and loosely ranked results have no near matches. A failure to load near matches must not discard exact ones.
    isGrouped || selection.looseNotice
      ? undefined
      : findNearMatches(store, selection, docs).catch((error) =>
          docs.length > 0 ? undefined : Promise.reject(error),
        ),
    loadAvailabilityResolver(store, view.have),
  ]);
  const nearMatches = near?.matches ?? [];
  const nearRows = await store.getRows(nearMatches.map(({ doc }) => doc));

  const highlighter = new Highlighter(query);
  let previousTag: string | undefined;
  const hits = pageDocs.map((doc, index): Hit => {
    const hit = createHit(rows[index]!, doc, highlighter, isGrouped ? GROUPED_NOTE_LENGTH : undefined);
    const keyMatch = match.keyMatches.find((candidate) => candidate.doc === doc);
    if (keyMatch) Object.assign(hit, { inBody: [], reason: keyMatch.reason });
    const group = groups?.find((candidate) => candidate.docs.includes(doc));
    if (group && group.tag !== previousTag) hit.group = { tag: group.tag, count: group.docs.length };
    previousTag = group?.tag;
    return hit;
  });
  nearMatches.forEach(({ doc, query, missingWords }, index) => {
    hits.push({ ...createHit(nearRows[index]!, doc, new Highlighter(query)), inBody: [], missingWords });
  });
  if (resolver) await addAvailability(store, hits, selection, resolver);
  return { total: docs.length, page, sort, corrected, respelled: near?.respelled ?? null, hits };
}

export async function findOverview(store: IndexStore, view: View, selection: Selection): Promise<Overview> {
  const [facets, days] = await Promise.all([countFacets(store, view, selection), store.getColumn("day")]);
  const mask = createResultMask(selection.scores, selection.filters, "day");
  return { facets, timeline: buildTimeline(countByValue(days, mask)) };
}

/** Returns snippets by record id, for the hits that match a clause only in their body. */
export async function findSnippets(
  store: IndexStore,
  { query }: Pick<Selection, "query">,
  hits: readonly Hit[],
): Promise<Record<string, HighlightedText>> {
  const highlighter = new Highlighter(query);
  const snippets = hits
    .filter((hit) => hit.inBody.length > 0)
    .map(async ({ doc, row, inBody }) => {
      const body = await store.getBody(doc);
      return [row.id, createExcerpt(body, highlighter.findMarks(body), inBody)];
    });
  return Object.fromEntries(await Promise.all(snippets));
}
