import { addAdvisoryLines } from "#lib/guide/advisories/add-advisories.ts";
import { unpackAdvisories } from "#lib/model/advisories/packed.ts";
import { type GuideOptions, type GuideSection, planGuide } from "#lib/guide/plan.ts";
import { getRangeCaveats } from "#lib/guide/range.ts";
import { truncateSections, toRowSections, getSubjects } from "#lib/guide/section-rows.ts";
import { type IndexedRange, readGuideItems } from "#lib/guide/indexed-range.ts";
import { createEntryFilter } from "#lib/guide/entries/entry-filter.ts";
import { findExcludedChanges } from "#lib/guide/entries/select-entries.ts";
import {
  addIntroductions,
  filterMentions,
  getMentionedNames,
  removeRepetitions,
} from "#lib/guide/introductions/add-introductions.ts";
import type { Introduction } from "#lib/guide/introductions/blocks.ts";
import { loadIntroductions, searchIntroductions } from "#lib/guide/introductions/indexed-introductions.ts";
import { deduplicate } from "#lib/model/collections.ts";
import { createUpgradePredicateFactory } from "#lib/guide/entries/upgrade-releases.ts";
import { FACETS } from "#lib/search/format.ts";
import { loadAvailabilityResolver } from "#lib/search/results/results.ts";
import { createResultMask } from "#lib/search/query/filters.ts";
import { explainQuery } from "#lib/search/results/notices.ts";
import { type Selection, countFacets, selectChanges } from "#lib/search/query/selection.ts";
import type { IndexStore } from "#lib/search/store.ts";
import type { View } from "#lib/search/query/view.ts";
import { type GuideFilter, type GuideRow, describeExcludedChanges } from "#lib/guide/wording.ts";
import type { Site } from "#lib/site/site.ts";
import type { Answer } from "#app/_components/search/controls.ts";
import { streamAdvisoryLinks } from "./advisory-stream.ts";

/** About one screen of lines. */
const INITIAL_LINE_COUNT = 6;
const SECTION_LINES_PER_PAGE = 200;

let lastRange: string | undefined;

interface Comparison extends Omit<IndexedRange, "items"> {
  sections: GuideSection<number>[];
  selection: Selection;
  /** What the query and the filters leave out. Undefined if there are none. */
  exclusions?: Omit<GuideFilter, "words">;
  changeCount: number;
  mentioned: string[];
  caveats: string[];
  /** Fetches the rows of at most `sectionLimit` lines of each open section, and `totalLimit` lines in all. */
  loadRows(sectionLimit: number, totalLimit?: number): Promise<GuideSection<GuideRow>[]>;
}

/** Selects the changes and the introductions that match. A word that only an introduction has is no typo. */
async function applyFilters(
  store: IndexStore,
  view: View,
  selection: Selection,
  introductions: readonly Introduction[],
): Promise<[Selection, Introduction[]]> {
  const findMatches = async (q: string): Promise<Introduction[]> => {
    const tags =
      introductions.length > 0 ? await searchIntroductions(store, { ...view, q, from: "", to: "" }) : [];
    return introductions.filter(({ id }) => tags.includes(id));
  };
  const matches = await findMatches(view.q);
  if (selection.corrected === null) return [selection, matches];
  if (matches.length === 0) return [selection, await findMatches(selection.corrected)];
  return [{ ...selection, corrected: null, scores: selection.scores.map(() => 0) }, matches];
}

export async function compareReleases(store: IndexStore, view: View, { labels }: Site): Promise<Comparison> {
  const [{ from, to, items }, changeSelection, mentions, resolver] = await Promise.all([
    readGuideItems(store, view),
    selectChanges(store, view),
    view.uses.length > 0
      ? import("#lib/guide/uses/indexed-uses.ts").then(({ readMentions }) => readMentions(store, view.uses))
      : undefined,
    loadAvailabilityResolver(store, view.have),
  ]);
  const isInRange = createUpgradePredicateFactory(await store.getReleases())(from, to);
  const rangeIntroductions = loadIntroductions(store, isInRange).then((loaded) =>
    removeRepetitions(filterMentions(loaded, (name) => mentions?.spellings.get(name))),
  );
  rangeIntroductions.catch(() => {}); // `loadRows` receives the rejection.
  const isFiltered = view.q.trim() !== "" || FACETS.some((facet) => view[facet].length > 0);
  // Without a filter or names, the first lines do not wait for the introductions.
  const allIntroductions = isFiltered || mentions ? await rangeIntroductions : [];
  const [selection, introductions] = isFiltered
    ? await applyFilters(store, view, changeSelection, allIntroductions)
    : [changeSelection, allIntroductions];

  const resultMask = createResultMask(selection.scores, selection.filters);
  const options: GuideOptions<number> = {
    labels,
    groupBy: view.group,
    all: view.all,
    isInRange,
    isSelected: (doc) => resultMask[doc] === 1,
    isEntrySelected: createEntryFilter(view, selection.query),
    getMentions: (doc) => mentions?.byDoc.get(doc),
  };
  const sections = planGuide(items, options);

  const loadRows: Comparison["loadRows"] = async (sectionLimit, totalLimit = Infinity) => {
    let remainingCount = totalLimit;
    const truncated = truncateSections(sections, ({ key, folded, lines }) => {
      const lineCount =
        folded && !view.open.includes(key) ? 0 : Math.min(lines.length, sectionLimit, remainingCount);
      remainingCount -= lineCount;
      return lineCount;
    });
    const docs = getSubjects(truncated);
    const rows = new Map((await store.getRows(docs)).map((row, index) => [docs[index], row]));
    const rowSections = toRowSections(truncated, (doc) => ({
      ...rows.get(doc)!,
      availability: resolver?.resolveChange(rows.get(doc)!.inclusions),
    }));
    const isPartial = totalLimit < Infinity;
    const result = addIntroductions(
      rowSections,
      isFiltered || isPartial ? introductions : await rangeIntroductions,
    );
    // A partial list lacks some of the lines that name advisories.
    if (isPartial || !store.manifest.advisories) return result;
    return addAdvisoryLines(result, unpackAdvisories(await store.getAdvisories()), from, to);
  };
  const excluded = findExcludedChanges(items, options);
  const excludedIntroductionCount = allIntroductions.length - introductions.length;
  const exclusions = isFiltered || excluded.length > 0 ? { excluded, excludedIntroductionCount } : undefined;
  const changeCount = getSubjects(sections).length;
  const lineNames = sections
    .flatMap(({ lines }) => lines.flatMap((line) => line.mentions ?? []))
    .map(({ name }) => name);
  const mentioned = deduplicate([...lineNames, ...getMentionedNames(introductions)]);
  const caveats = getRangeCaveats(await store.getReleases(), from, to);
  return { from, to, caveats, sections, selection, exclusions, changeCount, mentioned, loadRows };
}

export async function* streamCompareAnswer(
  store: IndexStore,
  view: View,
  site: Site,
): AsyncGenerator<Answer> {
  const comparison = await compareReleases(store, view, site);
  const { from, to, selection, mentioned, caveats, changeCount, exclusions, loadRows } = comparison;
  const filterSummary = exclusions && describeExcludedChanges(exclusions);
  const summary = {
    from,
    to,
    mentioned,
    caveats,
    changeCount,
    filterSummary,
    corrected: selection.corrected,
  };
  const explanation = await explainQuery(store, view, selection);
  const sectionLimit = view.page * SECTION_LINES_PER_PAGE;
  // A new range shows its first lines early. Within a range, a partial list would move the scroll position.
  if (lastRange !== `${from} ${to}`) {
    const sections = await loadRows(sectionLimit, INITIAL_LINE_COUNT);
    yield { ...explanation, guide: { ...summary, sections }, partial: true };
  }
  const [facets, sections] = await Promise.all([countFacets(store, view, selection), loadRows(sectionLimit)]);
  lastRange = `${from} ${to}`;
  yield { ...explanation, facets, guide: { ...summary, sections }, partial: false };
  yield* streamAdvisoryLinks(store, { q: "", have: view.have });
}
