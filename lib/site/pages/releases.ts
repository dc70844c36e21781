import { deduplicate } from "#lib/model/collections.ts";
import type { GuideLine } from "#lib/guide/plan.ts";
import { narrowRow } from "#lib/guide/section-rows.ts";
import { SECTIONS } from "#lib/guide/sections.ts";
import { toPlainText } from "#lib/markdown/plain-text.ts";
import type { Change, Release } from "#lib/model/records.ts";
import { findLatestStable } from "#lib/model/releases/find-tag.ts";
import type { Row } from "#lib/search/format.ts";
import { getShortTitle } from "#lib/search/results/short-title.ts";
import type { Catalogue } from "#lib/site/catalogue.ts";
import { truncateText } from "#lib/site/wording.ts";

/** For the timeline, the home page and the header of the release's page. */
export interface ReleaseSummary extends Pick<Release, "tag" | "date" | "prerelease" | "yanked" | "caveat"> {
  changes: number;
  security: number;
  actionRequired: number;
  /** The first paragraph of the maintainers' introduction, in plain text. */
  opening: string | null;
  /** Its first entries in plain text, the most urgent first. */
  firstLines: string[];
}

const OPENING_LENGTH = 240;
const LINE_LENGTH = 130;
const FIRST_LINE_COUNT = 3;

/** The first paragraph that is no heading or rule. */
function getFirstParagraph(markdown: string, length: number): string {
  const paragraph = markdown.split(/\n[ \t]*\n/).find((text) => /^[^#].*\p{L}/su.test(text.slice(0, 200)));
  return truncateText(toPlainText((paragraph ?? markdown).slice(0, length * 6)), length);
}

/** The row of `line`, without HTML, narrowed to the entries that it shows. */
export const getLineRow = (catalogue: Catalogue, line: GuideLine<Change>): Row =>
  narrowRow(catalogue.getPlainRow(line.subject), line.entryIndexes);

/** What a row says, in one line of plain text. */
export function summarizeRow({ note, title }: Row, length = LINE_LENGTH): string {
  const text = (note && getFirstParagraph(note, length)) || truncateText(title.replaceAll("`", ""), length);
  // These lines have no chips, so a `feat(x):` prefix loses its kind and keeps its scope.
  return getShortTitle({ title: text, labels: [["kinds", ""]] });
}

/** Prefers changes with a note, and ranks dependency updates last. */
function getFirstLines(rows: readonly Row[]): string[] {
  const getRank = ({ note, dependency }: Row): number => (note ? 0 : dependency ? 2 : 1);
  const candidates = rows.toSorted((a, b) => getRank(a) - getRank(b)).slice(0, FIRST_LINE_COUNT * 3);
  // One changelog entry can cite several changes.
  return deduplicate(candidates.map((row) => summarizeRow(row))).slice(0, FIRST_LINE_COUNT);
}

export function summarizeRelease(catalogue: Catalogue, release: Release): ReleaseSummary {
  const { tag, date, prerelease, yanked, caveat, introduction } = release;
  const sections = catalogue.getReleaseGuide(tag);
  const rows = sections
    .filter(({ key, folded }) => !folded && key !== SECTIONS.reverted.key)
    .flatMap(({ lines }) => lines.map((line) => getLineRow(catalogue, line)));
  const countChanges = (isCounted: (row: Row) => unknown): number =>
    new Set(rows.filter(isCounted).map(({ id }) => id)).size;
  return {
    ...{ tag, date, prerelease, yanked, caveat },
    changes: catalogue.getReleaseChanges(tag).length,
    security: countChanges((row) => row.security),
    // Another package's breaking change does not break this release.
    actionRequired: countChanges((row) => row.actionRequired && !row.package),
    opening: introduction && getFirstParagraph(introduction, OPENING_LENGTH),
    firstLines: getFirstLines(rows),
  };
}

/** The highest stable version or, until there is one, the highest pre-release. Never a yanked one. */
export function findLatestRelease(releases: readonly Release[]): Release | undefined {
  return findLatestStable(releases) ?? releases.findLast(({ yanked }) => !yanked);
}

/** By date where every release has one, else by version. */
export function sortNewestFirst(releases: readonly Release[]): Release[] {
  const byVersion = releases.toReversed();
  if (releases.some(({ date }) => date === null)) return byVersion;
  // Compares days, so that patch releases of one day stay in version order.
  const getDay = ({ date }: Release): number => Date.parse(date!.slice(0, 10));
  return byVersion.sort((a, b) => getDay(b) - getDay(a));
}
