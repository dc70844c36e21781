import { deduplicate } from "#lib/model/collections.ts";
import type { Row } from "#lib/search/format.ts";
import type { GuideLine, GuideSection } from "./plan.ts";

type LineLimit<Subject> = (section: GuideSection<Subject>) => number;

/** Keeps the first `getLimit(section)` lines of each section, and adds the rest to `omittedLineCount`. */
export function truncateSections<Subject>(
  sections: readonly GuideSection<Subject>[],
  getLimit: LineLimit<Subject>,
): GuideSection<Subject>[] {
  return sections.map((section) => {
    const lines = section.lines.slice(0, getLimit(section));
    const omittedLineCount = section.omittedLineCount + section.lines.length - lines.length;
    return { ...section, lines, omittedLineCount };
  });
}

const getLineSubjects = <Subject>(line: GuideLine<Subject>): Subject[] => [line.subject, ...line.earlier];

/** Each subject once, even if it has entries in several sections. */
export function getSubjects<Subject>(sections: readonly GuideSection<Subject>[]): Subject[] {
  return deduplicate(sections.flatMap(({ lines }) => lines.flatMap(getLineSubjects)));
}

/** Gives `row` the text and the classification of the entries at `indexes`, instead of the whole change's. */
export function narrowRow<FullRow extends Row>(row: FullRow, indexes?: readonly number[]): FullRow {
  const entries = indexes?.map((index) => row.entries![index]!);
  if (!entries) return row.entries ? { ...row, entries: undefined } : row;
  const security = entries.some((entry) => entry.security) || undefined;
  return {
    ...row,
    entries: undefined,
    note: entries.map(({ note }) => note).join("\n\n"),
    noteHtml: row.noteHtml && entries.map(({ noteHtml }) => noteHtml).join("\n"),
    published: true,
    security,
    advisories: security && row.advisories,
    actionRequired: entries.some((entry) => entry.actionRequired) || undefined,
    labels: row.labels.filter(
      ([field, name]) => field !== "kinds" || entries.some(({ kinds }) => kinds.includes(name)),
    ),
  };
}

/** A shorter note of an author, such as "Fixed a typo.", can describe unrelated changes. */
const MIN_SHARED_NOTE_LENGTH = 30;

/** Converts subjects to rows, and merges the lines of changes that share one entry or note. */
export function toRowSections<Subject, FullRow extends Row>(
  sections: readonly GuideSection<Subject>[],
  toRow: (subject: Subject) => FullRow,
  getLimit: LineLimit<Subject> = () => Infinity,
): GuideSection<FullRow>[] {
  return truncateSections(sections, getLimit).map((section) => {
    const lines = section.lines.map((line) => ({
      ...line,
      subject: narrowRow(toRow(line.subject), line.entryIndexes),
      earlier: line.earlier.map((subject) => narrowRow(toRow(subject))),
    }));
    const byEntry = Map.groupBy(lines, (line) => {
      const { published, note = "", actionRequired, security } = line.subject;
      const isShareable = line.earlier.length === 0 && (published || note.length >= MIN_SHARED_NOTE_LENGTH);
      return isShareable ? [line.release, !published && [actionRequired, security], note].join() : line;
    });
    const mergedLines = [...byEntry.values()].map(([first, ...rest]) => ({
      ...first!,
      earlier: [...first!.earlier, ...rest.map(({ subject }) => subject)],
    }));
    return { ...section, lines: mergedLines };
  });
}
