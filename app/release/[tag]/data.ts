import { OPEN_ADVISORIES_KEY, addAdvisoryLines } from "#lib/guide/advisories/add-advisories.ts";
import { deduplicate } from "#lib/model/collections.ts";
import type { GuideSection } from "#lib/guide/plan.ts";
import { toRowSections } from "#lib/guide/section-rows.ts";
import { UNRELEASED } from "#lib/model/releases/range.ts";
import type { Change, Release } from "#lib/model/records.ts";
import type { Row } from "#lib/search/format.ts";
import type { Catalogue } from "#lib/site/catalogue.ts";
import type { Pages, StagingContext } from "#lib/site/route-definition.ts";
import { getContributors } from "#lib/guide/items.ts";
import { type ReleaseSummary, summarizeRelease } from "#lib/site/pages/releases.ts";
import { paths, toSlug } from "#lib/site/urls.ts";
import type { RedirectPage } from "#app/_components/shell/redirect.tsx";

export interface ReleasePage extends ReleaseSummary {
  aliases: string[];
  previous: string | null;
  next: string | null;
  introductionHtml: string | null;
  sections: GuideSection<Row>[];
  contributors: string[];
}

/** Lines per section. A first release can contain years of history; the page links to the omitted lines. */
const MAX_LINES = { normal: 300, reduced: 100 };
const LARGE_RELEASE_THRESHOLD = 600;

function createLineLimit(plan: readonly GuideSection<Change>[]): (section: GuideSection<Change>) => number {
  const isLarge =
    plan.reduce((sum, { folded, count }) => sum + (folded ? 0 : count), 0) > LARGE_RELEASE_THRESHOLD;
  return ({ folded, lines }) => {
    // Published entries are never truncated.
    const publishedCount = lines.findLastIndex(({ subject }) => subject.noteSource === "published") + 1;
    return Math.max(folded || isLarge ? MAX_LINES.reduced : MAX_LINES.normal, publishedCount);
  };
}

/** Every old release has nearly all advisories open, so complete lists would make the site's size quadratic. */
function truncateOpenAdvisories(section: GuideSection<Row>): GuideSection<Row> {
  const { key, advisories, count } = section;
  if (key !== OPEN_ADVISORIES_KEY || !advisories) return section;
  const lines = advisories.lines.slice(0, MAX_LINES.reduced);
  return { ...section, advisories: { ...advisories, lines }, omittedLineCount: count - lines.length };
}

/** Uses the text published under `tag` as the note, since each release can describe a change differently. */
function applyPublishedNote(tag: string, change: Change): Change {
  const entries = change.entries.filter(({ release }) => release === tag);
  const text = deduplicate(entries.map(({ text }) => text)).join("\n\n");
  if (change.noteSource === "override" || !text) return change;
  return { ...change, note: { ...change.note, text }, noteSource: "published" };
}

/** Changes that are published under `tag` but shipped in another release, such as an earlier patch, by that release. */
function buildExtraSections(catalogue: Catalogue, tag: string, changes: Change[]): GuideSection<Change>[] {
  const byRelease = Map.groupBy(changes, (change) => {
    // `tag` can be one of them, if a backport also brought the change to the previous release.
    const tags = catalogue.listFirstReleases(change).map((release) => release.tag);
    return tags.find((other) => other !== tag) ?? tags[0] ?? UNRELEASED;
  });
  return [...byRelease].map(([release, group]) => {
    const lines = group.map((change) => ({ subject: applyPublishedNote(tag, change), release, earlier: [] }));
    const title = `In these notes, but ${release === UNRELEASED ? "not yet released" : `shipped in ${release}`}`;
    return {
      key: `shipped-${release}`,
      title,
      folded: false,
      count: lines.length,
      lines,
      omittedLineCount: 0,
    };
  });
}

function buildReleasePage(
  catalogue: Catalogue,
  release: Release,
  published: Change[],
  next: string | null,
): ReleasePage {
  const changes = catalogue.getReleaseChanges(release.tag);
  const otherChanges = [...new Set(published).difference(new Set(changes))];
  const plan = [
    ...catalogue.getReleaseGuide(release.tag),
    ...buildExtraSections(catalogue, release.tag, otherChanges),
  ].sort((a, b) => Number(a.folded) - Number(b.folded));
  const sections = toRowSections(plan, (change) => catalogue.getRow(change), createLineLimit(plan));
  const previous = catalogue.previousRelease.get(release.tag)!;
  return {
    ...summarizeRelease(catalogue, release),
    aliases: release.aliases,
    previous,
    next,
    introductionHtml: catalogue.renderIntroduction(release),
    sections: addAdvisoryLines(sections, catalogue.history, previous, release.tag).map(
      truncateOpenAdvisories,
    ),
    contributors: getContributors(changes),
  };
}

export function* getPages({ catalogue }: StagingContext): Pages<ReleasePage | RedirectPage> {
  const publishedByTag = new Map<string | null, Change[]>();
  for (const change of catalogue.listed)
    for (const tag of deduplicate(change.entries.map(({ release }) => release)))
      publishedByTag.getOrInsert(tag, []).push(change);

  const next = { any: null as string | null, stable: null as string | null };
  for (const release of catalogue.history.releases.toReversed()) {
    const { tag, prerelease, aliases } = release;
    const published = publishedByTag.get(tag) ?? [];
    const data = buildReleasePage(catalogue, release, published, prerelease ? next.any : next.stable);
    yield { key: toSlug(tag), data };
    for (const alias of aliases) {
      const reason = `${alias} is another tag for ${tag}`;
      yield {
        key: toSlug(alias),
        data: { redirectTo: paths.release(tag), title: tag, reason },
        unlisted: true,
      };
    }
    next.any = tag;
    if (!prerelease) next.stable = tag;
  }
}
