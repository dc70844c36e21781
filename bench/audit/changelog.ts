import { isScannerExceptionsPath } from "#lib/ingest/labels/advisories.ts";
import { memoize, deduplicate } from "#lib/model/collections.ts";
import { isCollapsedBackport } from "#lib/model/backports.ts";
import { planGuide } from "#lib/guide/plan.ts";
import { getPreviousReleases } from "#lib/model/releases/range.ts";
import type { Change, History } from "#lib/model/records.ts";
import { createGuideItemFinder } from "#lib/guide/items.ts";
import { readPublishedBullets, type Bullet } from "./changelog-bullets.ts";
import { computeMetric, type Metric } from "./metric.ts";

const BREAKING_HEADING = /(?<!non-)breaking|urgent|major changes/i;
const BREAKING_TEXT = /^\[[A-Z/]*CHANGE[A-Z/]*\]|^\w+(?:\(.*?\))?!:|^\W*breaking\b|\bBREAKING\b/;
const SECURITY = /CVE-\d|GHSA-|:ghsa:|:cve:|^\[[A-Z/]*SECURITY/i;

/** Returns the words of `text`, without the URLs, roles, tags and citations that a page reformats. */
function extractWords(text: string): string[] {
  const prose = text
    .replace(
      /\]\([^()\s]*\)|<?https?:\S+|:(?:pr|issue|user):`.*?`|:[\w:]+:(?=`)|~[\w.]+\.| <[^<>]*>(?=`)|^\[[A-Z/]+\]|\[SIG .*\]/g,
      " ",
    )
    .replace(/[#@][\w-]+|\b[\da-f]{7,40}\b|\b(?:closes|fixes|issue|thanks|by|in|and|PR)\b/gi, " ");
  return prose.toLowerCase().match(/\p{L}[\p{L}\p{N}]*/gu) ?? [];
}

function findCitedPulls({ text }: Bullet, name: string): number[] {
  const citingText = text.replace(/, closes .*/s, "").replace(/\[[^[\]]*\]\((\S*?)\)/g, " $1 ");
  const citation = /github\.com\/([\w.-]+\/[\w.-]+)\/(?:pull|issues)\/(\d+)|(?<![\w/])#(\d+)|:pr:`(\d+)/g;
  return Array.from(citingText.matchAll(citation)).flatMap(([, project = name, linked, bare, role]) =>
    project.toLowerCase() === name.toLowerCase() ? Number(linked ?? bare ?? role) : [],
  );
}

/**
 * Compares the records with the repository's changelog. `withoutChangelog` is the same history ingested with
 * `changelog: false`; if it is given, the classification of maintenance changes is measured too.
 */
export function auditChangelog(repository: string, history: History, withoutChangelog?: History): Metric[] {
  const name = history.project.repository?.name ?? "";
  const { bullets, advisories } = readPublishedBullets(repository, name.split("/").at(-1)!, history.releases);
  const byNumber = Map.groupBy(
    history.changes.filter(({ origin }) => origin !== "changelog"),
    ({ number }) => number,
  );
  const getEntryWords = memoize(
    (change: Change) => new Set(change.entries.flatMap(({ text }) => extractWords(text))),
  );
  const containsMostWords = (words: Set<string>, expectedWords: string[]): boolean =>
    expectedWords.filter((word) => words.has(word)).length >= expectedWords.length * 0.9;

  const findItems = createGuideItemFinder(history);
  const previousTags = getPreviousReleases(history.releases, history.project.branch);
  // A release page lists its range and the changes in its changelog section, with that section's text.
  const changesByRelease = Map.groupBy(
    history.changes
      .filter((change) => !isCollapsedBackport(change))
      .flatMap((change) => change.entries.map(({ release }) => ({ release, change }))),
    ({ release }) => release,
  );
  const getPageRows = memoize((tag: string) => {
    const inRange = findItems(previousTags.get(tag) ?? null, tag).map(({ subject }) => subject);
    return deduplicate([...inRange, ...(changesByRelease.get(tag) ?? []).map(({ change }) => change)]).map(
      (change) => {
        const entryText = change.entries
          .flatMap(({ release, text }) => (release === tag ? text : []))
          .join("\n");
        return { change, words: new Set(extractWords(entryText || (change.note.text ?? ""))) };
      },
    );
  });
  const introductions = new Map(
    history.releases.map(({ tag, introduction }) => [tag, new Set(extractWords(introduction ?? ""))]),
  );

  const entries = bullets.map((bullet) => {
    const words = extractWords(bullet.text);
    const pulls = findCitedPulls(bullet, name).flatMap((number) => byNumber.get(number) ?? []);
    const joined = pulls.filter((change) => containsMostWords(getEntryWords(change), words));
    const matchingRows = getPageRows(bullet.tag).filter((row) => containsMostWords(row.words, words));
    const inIntroduction =
      matchingRows.length === 0 && containsMostWords(introductions.get(bullet.tag)!, words);
    const isBreaking =
      BREAKING_HEADING.test(bullet.headings) ||
      BREAKING_TEXT.test(bullet.text) ||
      /(?<!no )action required/i.test(bullet.text);
    const isSecurity = SECURITY.test(bullet.text) || /# security(?: fixes)?$/i.test(bullet.headings);
    const changes =
      joined.length > 0
        ? joined
        : matchingRows
            .toSorted((a, b) => a.words.size - b.words.size)
            .slice(0, 1)
            .map(({ change }) => change);
    return { ...bullet, pulls, joined, matchingRows, changes, inIntroduction, isBreaking, isSecurity };
  });
  type AuditedEntry = (typeof entries)[number];
  const formatCase = ({ tag, text }: AuditedEntry): string =>
    `${tag}: ${text.replace(/\s+/g, " ").slice(0, 260)}`;
  const isFlagged = ({ changes }: AuditedEntry): boolean =>
    changes.some(({ note, security }) => note.actionRequired || security);
  const listedEntries = entries.filter(({ inIntroduction }) => !inIntroduction);
  // One change is often listed twice: under "Breaking changes", and under its kind.
  const flaggedChanges = new Set(
    listedEntries.filter((item) => item.isBreaking || item.isSecurity).flatMap(({ changes }) => changes),
  );
  // A change that only adds a scanner exception has no `advisories`, but its title is searchable.
  const advisoryIds = history.changes.flatMap(({ advisories, title, paths }) =>
    paths.length > 0 && paths.every(isScannerExceptionsPath) ? title.split(/[^\w-]/) : advisories,
  );
  const foundIds = new Set(advisoryIds.map((id) => id.toLowerCase()));

  return [
    computeMetric(
      { name: "entries on their release's page", target: 0.99 },
      entries,
      (item) => item.matchingRows.length > 0 || item.inIntroduction,
      formatCase,
    ),
    computeMetric(
      { name: "entries joined to the pull request that they cite", target: 0.99 },
      listedEntries.filter(({ pulls }) => pulls.length > 0),
      ({ joined }) => joined.length > 0,
      formatCase,
    ),
    computeMetric(
      { name: "breaking entries flagged", target: 0.98 },
      listedEntries.filter((item) => item.isBreaking),
      isFlagged,
      formatCase,
    ),
    computeMetric(
      { name: "other entries flagged", target: 0.02, atMost: true },
      listedEntries.filter(
        (item) =>
          !item.isBreaking && !item.isSecurity && !item.changes.some((change) => flaggedChanges.has(change)),
      ),
      isFlagged,
      formatCase,
    ),
    computeMetric({ name: "advisories found", target: 1 }, advisories, (id) => foundIds.has(id), String),
    ...(withoutChangelog ? auditFolding(withoutChangelog, entries) : []),
  ].filter(({ total }) => total > 0);
}

/** Measures only stable releases in which most entries cite a pull request, where unlisted changes are known. */
function auditFolding(history: History, entries: readonly { tag: string; pulls: Change[] }[]): Metric[] {
  const publishedIds = new Set(
    entries.flatMap(({ pulls }) => pulls.flatMap(({ id, backportOf }) => [id, ...backportOf])),
  );
  const entriesByTag = Map.groupBy(entries, ({ tag }) => tag);
  const findItems = createGuideItemFinder(history);
  const previousTags = getPreviousReleases(history.releases, history.project.branch);
  const isFoldedByChange = new Map<Change, boolean>();
  for (const { tag, prerelease } of history.releases) {
    const releaseEntries = entriesByTag.get(tag) ?? [];
    if (
      prerelease ||
      releaseEntries.filter(({ pulls }) => pulls.length > 0).length * 2 <= releaseEntries.length
    )
      continue;
    for (const { folded, lines } of planGuide(findItems(previousTags.get(tag) ?? null, tag), history.project))
      for (const change of lines.flatMap(({ subject, earlier }) => [subject, ...earlier]))
        isFoldedByChange.set(change, folded);
  }
  const changes = [...isFoldedByChange.keys()];
  const formatCase = ({ id, title, paths }: Change): string =>
    `${id}: ${title} [${paths.slice(0, 4).join(" ")}]`;
  return [
    computeMetric(
      { name: "changelog hidden: published changes left unfolded", target: 0.95 },
      changes.filter(({ id }) => publishedIds.has(id)),
      (change) => !isFoldedByChange.get(change),
      formatCase,
    ),
    computeMetric(
      { name: "changelog hidden: other changes folded", target: 0.5 },
      changes.filter(({ id }) => !publishedIds.has(id)),
      (change) => isFoldedByChange.get(change)!,
      formatCase,
    ),
  ];
}
