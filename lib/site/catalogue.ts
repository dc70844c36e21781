import { getSourceRepository } from "#lib/model/forges/index.ts";
import { createLazyValue, memoize } from "#lib/model/collections.ts";
import { type GuideItem, type GuideSection, planGuide } from "#lib/guide/plan.ts";
import { type ReleaseSummarizer, createReleaseSummarizer } from "#lib/model/releases/first-releases.ts";
import { getPreviousReleases, getReleaseGraph } from "#lib/model/releases/range.ts";
import type { Batch, Change, History, Release } from "#lib/model/records.ts";
import { isCollapsedBackport } from "#lib/model/backports.ts";
import type { Row } from "#lib/search/format.ts";
import { getShortTitle } from "#lib/search/results/short-title.ts";
import { renderMarkdown } from "#lib/markdown/html.ts";
import { createUpgradePredicateFactory } from "#lib/guide/entries/upgrade-releases.ts";
import type { Introduction } from "#lib/guide/introductions/blocks.ts";
import { type HistoryFacts, createHistoryFacts } from "#lib/guide/history-facts.ts";
import { type GuideItemFinder, createGuideItemFinder } from "#lib/guide/items.ts";
import { createBaseRow, createRowReleasesReader, selectRowLabels } from "#lib/guide/rows.ts";
import type { IdentifierUrlBuilder } from "./urls.ts";

export type ChangeLink = Pick<Change, "id" | "number" | "title" | "reverted">;

/** The history, with the indexes that pages share. */
export interface Catalogue extends ReleaseSummarizer {
  history: History;
  facts: HistoryFacts;
  /** Newest first, without collapsed backports. */
  listed: Change[];
  byId: Map<string, Change>;
  batchById: Map<string, Batch>;
  releaseByTag: Map<string, Release>;
  previousRelease: Map<string, string | null>;
  /** Caches its results, which the pages and each release's Markdown share. */
  findItems: GuideItemFinder;
  /** The changes of a release, or of `unreleased`, since the previous release, newest first. */
  getReleaseChanges(tag: string): Change[];
  /** The same changes, in sections. */
  getReleaseGuide(tag: string): GuideSection<Change>[];
  getLink(id: string | null | undefined): ChangeLink | null;
  /** The first change of the project's own that has `number`. */
  getLinkByNumber(number: number): ChangeLink | null;
  getLinks(ids: readonly string[]): ChangeLink[];
  /** The result is cached, so it must not be mutated. */
  getRow(change: Change): Row;
  /** For lists that show a note as plain text. Rendering Markdown is most of a row's cost. */
  getPlainRow(change: Change): Row;
  /** The merge date or, for an entry that exists only in a changelog, the release date. */
  getDate(change: Change): string | null;
  /** The note's HTML for a list. Without `getUrl` it has no relative link, as a feed requires. */
  renderNote(change: Change, getUrl?: IdentifierUrlBuilder): string | undefined;
  /** The same for one entry's `text`. */
  renderEntry(change: Change, text: string, getUrl?: IdentifierUrlBuilder): string;
  /** In version order, with their HTML. */
  getIntroductions(): Introduction[];
  renderIntroduction(release: Release): string | null;
}

export function createCatalogue(history: History, getIdentifierUrl?: IdentifierUrlBuilder): Catalogue {
  const { project, changes, batches, releases } = history;
  const facts = createHistoryFacts(history);
  const byId = new Map(changes.map((change) => [change.id, change]));
  const idByNumber = new Map(
    changes
      .filter(({ syncedFrom }) => !syncedFrom)
      .reverse()
      .map(({ number, id }) => [number, id]),
  );
  const releaseByTag = new Map(releases.map((release) => [release.tag, release]));
  const previousRelease = getPreviousReleases(releases, project.branch);
  const summarizer = createReleaseSummarizer(history);
  const getRowReleases = createRowReleasesReader(releases, summarizer);
  const findUncachedItems = createGuideItemFinder(history);
  const getItemFinder = memoize((from: string | null) =>
    memoize((to: string) => findUncachedItems(from, to)),
  );
  const findItems: GuideItemFinder = (from, to) => getItemFinder(from)(to);
  const getReleaseItems = (tag: string): GuideItem<Change>[] =>
    findItems(previousRelease.get(tag) ?? null, tag);

  const getLink = (id: string | null | undefined): ChangeLink | null => {
    const change = byId.get(id ?? "");
    return change
      ? { id: change.id, number: change.number, title: change.title, reverted: summarizer.isReverted(change) }
      : null;
  };
  const getPlainRow = memoize((change: Change): Row =>
    Object.assign(createBaseRow(change, project.repository), getRowReleases(change)),
  );
  const renderEntry = (change: Change, title: string, getUrl?: IdentifierUrlBuilder): string => {
    // A generated changelog repeats titles, with their `fix(x):` prefixes.
    const text = getShortTitle({ title, labels: selectRowLabels(change) });
    const repository = getSourceRepository(change, project.repository);
    const hardWrapped = change.noteSource === "published";
    return renderMarkdown(text, { repository, hardWrapped, getIdentifierUrl: getUrl });
  };
  const renderNote = (change: Change, getUrl?: IdentifierUrlBuilder): string | undefined =>
    change.note.text === null ? undefined : renderEntry(change, change.note.text, getUrl);
  const getRow = memoize((change: Change): Row => {
    const row = getPlainRow(change);
    if (row.note === undefined && !row.entries) return row;
    const entries = row.entries?.map((entry) => ({
      ...entry,
      noteHtml: renderEntry(change, entry.note, getIdentifierUrl),
    }));
    return { ...row, entries, noteHtml: renderNote(change, getIdentifierUrl) };
  });
  const createUpgradePredicate = createUpgradePredicateFactory(getReleaseGraph(history));
  const getReleaseGuide = memoize((tag: string) => {
    const isInRange = createUpgradePredicate(previousRelease.get(tag) ?? null, tag);
    return planGuide(getReleaseItems(tag), { labels: project.labels, isInRange });
  });
  const getIntroductions = createLazyValue(() => {
    const renderText = (text: string): string =>
      renderMarkdown(text, { repository: project.repository, hardWrapped: true });
    return facts.getIntroductions().map((introduction) => ({
      ...introduction,
      noteHtml: renderText(introduction.note),
      blocks: introduction.blocks.map((block) => ({ ...block, html: renderText(block.text) })),
    }));
  });

  return {
    ...summarizer,
    ...{ history, facts, byId, releaseByTag, previousRelease, getLink, getPlainRow, renderNote },
    listed: changes.filter((change) => !isCollapsedBackport(change)).reverse(),
    batchById: new Map(batches.map((batch) => [batch.id, batch])),
    getReleaseChanges: (tag) => getReleaseItems(tag).map(({ subject }) => subject),
    findItems,
    getRow,
    renderEntry,
    getReleaseGuide,
    getIntroductions,
    getLinkByNumber: (number) => getLink(idByNumber.get(number)),
    getLinks: (ids) => ids.flatMap((id) => getLink(id) ?? []),
    getDate: (change) => change.mergedAt ?? releaseByTag.get(change.releases[0]?.tag ?? "")?.date ?? null,
    renderIntroduction: ({ tag }) => getIntroductions().find(({ id }) => id === tag)?.noteHtml ?? null,
  };
}
