import { createLazyValue, deduplicate } from "#lib/model/collections.ts";
import type { Logger } from "#lib/model/logger.ts";
import type { Change, History } from "#lib/model/records.ts";
import { createContainmentPredicate } from "#lib/model/releases/containment.ts";
import { type ReleaseSummarizer, createReleaseSummarizer } from "#lib/model/releases/first-releases.ts";
import { getPreviousReleases, getReleaseGraph } from "#lib/model/releases/range.ts";
import type { Row } from "#lib/search/format.ts";
import type { View } from "#lib/search/query/view.ts";
import { findExcludedChanges } from "./entries/select-entries.ts";
import { createUpgradePredicateFactory } from "./entries/upgrade-releases.ts";
import { type HistoryFacts, createHistoryFacts } from "./history-facts.ts";
import { addIntroductions, getMentionedNames, removeRepetitions } from "./introductions/add-introductions.ts";
import type { Introduction } from "./introductions/blocks.ts";
import { addAdvisoryLines } from "./advisories/add-advisories.ts";
import { type GuideItemFinder, createGuideItemFinder, getContributors } from "./items.ts";
import { renderGuideMarkdown } from "./markdown.ts";
import { type GuideSection, planGuide } from "./plan.ts";
import { getRangeCaveats } from "./range.ts";
import type { RemovedName, RemovedNames } from "./removed-names/find-removed-names.ts";
import { resolveRange } from "./resolve-range.ts";
import { createBaseRow } from "./rows.ts";
import { getSubjects, toRowSections } from "./section-rows.ts";
import { SECTIONS } from "./sections.ts";
import type { NameUse } from "./uses/find-uses.ts";
import { type GuideRow, describeExcludedChanges } from "./wording.ts";

export interface GuideOptions {
  /** The installed release. The default is the release before `to`. */
  from?: string;
  /** The target release. The default is `unreleased`, the tip of the branch. */
  to?: string;
  /** Keeps the changes that the explorer's search would find. */
  query?: string;
  /** The reader's own configuration. The changes that mention a name in it lead the guide. */
  uses?: readonly { file: string; text: string }[];
  group?: View["group"];
  /** Also lists the changes that are otherwise only counted. */
  all?: boolean;
}

export interface Guide {
  /** Null for the start of the history. */
  from: string | null;
  to: string;
  /** The changes that the upgrade brings and that match `query`, newest first. */
  changes: Change[];
  /** The changes that mention a name in `uses`, each with those names and their first location. */
  affected: (Change & { matches: NameUse[] })[];
  /** The names in `uses` that the source of `from` has and that of `to` lacks. */
  removedNames: RemovedName[];
  /** Why the sources could not be compared, so that an empty `removedNames` says nothing. Otherwise null. */
  removedNamesUnavailable: string | null;
  /** The introductions of the range that match `query`, newest first, with the names in `uses` that they mention. */
  introductions: { tag: string; text: string; matches: string[] }[];
  /** Reasons why the guide may be incomplete. */
  caveats: string[];
  /** Whether the Markdown only counts some changes. */
  hasUnlistedChanges: boolean;
  /** With `maxBytes`, the least urgent lines are dropped and counted. */
  toMarkdown(options?: { maxBytes?: number }): string;
}

function summarizeIntroduction(introduction: Introduction): Guide["introductions"][number] {
  return {
    tag: introduction.id,
    text: introduction.note,
    matches: deduplicate(getMentionedNames([introduction])),
  };
}

async function compareSources(
  facts: HistoryFacts,
  uses: NonNullable<GuideOptions["uses"]>,
  range: Pick<Guide, "from" | "to">,
): Promise<RemovedNames> {
  const { findRemovedNames } = await import("./removed-names/find-removed-names.ts");
  return findRemovedNames(await facts.getNameIndex(), uses, range);
}

/** A guide with what the commands need beyond the library's interface. */
export interface DetailedGuide extends Guide {
  /** The location of each name of `uses` that the project's notes have. */
  uses: NameUse[];
  getSections(): GuideSection<GuideRow>[];
}

/** What the guides of one history share. */
interface GuideContext {
  history: History;
  facts: HistoryFacts;
  findItems: GuideItemFinder;
  createUpgradePredicate: ReturnType<typeof createUpgradePredicateFactory>;
  getPrevious: () => Map<string, string | null>;
  getSummarizer: () => ReleaseSummarizer;
  getCaveats: (from: string | null, to: string) => string[];
}

/** With a site's `facts`, `history` needs only the changes of the range and those related to them. */
export function createGuideBuilder(
  history: History,
  facts = createHistoryFacts(history),
  findItems = createGuideItemFinder(history),
): (options: GuideOptions, logger: Logger) => Promise<DetailedGuide> {
  const graph = getReleaseGraph(history);
  const contains = createContainmentPredicate(graph);
  const flaggedReleases = graph.filter(({ caveat, yanked }) => caveat || yanked);
  const context: GuideContext = {
    history,
    facts,
    findItems,
    createUpgradePredicate: createUpgradePredicateFactory(graph),
    getPrevious: createLazyValue(() => getPreviousReleases(history.releases, history.project.branch)),
    getSummarizer: createLazyValue(() => createReleaseSummarizer(history)),
    getCaveats: (from, to) => getRangeCaveats(flaggedReleases, from, to, contains),
  };
  return (options, logger) => buildGuide(context, options, logger);
}

async function buildGuide(
  { history, facts, findItems, createUpgradePredicate, getPrevious, getSummarizer, getCaveats }: GuideContext,
  options: GuideOptions,
  logger: Logger,
): Promise<DetailedGuide> {
  const { project } = history;
  const { from, to } = resolveRange(history, options, logger, getPrevious);
  const items = findItems(from, to);
  logger.info(`Changes from ${from ?? "the beginning"} to ${to}: ${items.length}`);

  const isInRange = createUpgradePredicate(from, to);
  const matches =
    options.uses &&
    (await import("./uses/match-uses.ts")).matchUses(await facts.getMentionIndex(), options.uses);
  const introductions = removeRepetitions(
    (matches?.introductions ?? facts.getIntroductions()).filter(({ id }) => isInRange(id)),
  );

  const query = options.query?.trim();
  const search = query
    ? await (await import("./filter-by-query.ts")).filterByQuery(history, items, introductions, query, logger)
    : undefined;
  const shownIntroductions = search?.introductions ?? introductions;
  const { group: groupBy = "kind", all } = options;
  const planOptions = {
    ...search,
    labels: project.labels,
    groupBy,
    all,
    isInRange,
    getMentions: matches?.getMentions,
  };
  const filter = search && {
    words: search.words,
    excluded: findExcludedChanges(items, planOptions),
    excludedIntroductionCount: introductions.length - shownIntroductions.length,
  };
  if (filter) logger.info(`Filtered by ${filter.words}. ${describeExcludedChanges(filter)}`);
  const changes = items
    .map(({ subject }) => subject)
    .filter((change) => search?.isSelected?.(change) ?? true);
  const plan = planGuide(items, planOptions);
  const affected = getSubjects(plan.filter(({ key }) => key === SECTIONS.affected.key));
  if (matches) logger.info(`Changes that mention a name in your files: ${affected.length}`);
  const removedNames = options.uses && (await compareSources(facts, options.uses, { from, to }));
  if (removedNames?.isAvailable)
    logger.info(`Names in your files that are no longer in the source: ${removedNames.names.length}`);
  const caveats = getCaveats(from, to);

  const getSections = createLazyValue(() => {
    const createRow = (change: Change): Row => ({
      ...createBaseRow(change, project.repository),
      reverted: (change.reverted && getSummarizer().isReverted(change)) || undefined,
    });
    const rowSections = toRowSections(plan, createRow, ({ folded }) => (folded ? 0 : Infinity));
    return addAdvisoryLines(addIntroductions(rowSections, shownIntroductions), history, from, to);
  });
  const toMarkdown: Guide["toMarkdown"] = ({ maxBytes } = {}) => {
    const sections = getSections();
    const contributors = options.from || options.to ? undefined : getContributors(changes);
    const uses = matches?.uses;
    return renderGuideMarkdown(
      {
        project,
        from,
        to,
        sections,
        caveats,
        filter,
        uses,
        removedNames,
        contributors,
      },
      maxBytes,
    );
  };
  const hasUnlistedChanges = plan.some(({ folded }) => folded);
  return {
    from,
    to,
    changes,
    affected: affected.map((change) => {
      const names = new Set(matches!.getMentions(change).map(({ name }) => name));
      return { ...change, matches: matches!.uses.filter(({ name }) => names.has(name)) };
    }),
    uses: matches?.uses ?? [],
    getSections,
    removedNames: removedNames?.names ?? [],
    removedNamesUnavailable: removedNames?.isAvailable === false ? removedNames.summary : null,
    introductions: shownIntroductions.map(summarizeIntroduction),
    caveats,
    hasUnlistedChanges,
    toMarkdown,
  };
}
