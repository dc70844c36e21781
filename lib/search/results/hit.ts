import { toPlainText } from "#lib/markdown/plain-text.ts";
import type { Row } from "#lib/search/format.ts";
import { type HighlightedText, type Highlighter, createExcerpt, highlightText } from "./highlight.ts";
import { getShortTitle } from "./short-title.ts";
import type { VersionAvailability } from "./version-availability.ts";

/** A row that is prepared for display. */
export interface Hit {
  doc: number;
  row: Row;
  title: HighlightedText;
  note: HighlightedText | null;
  /** The indices of the clauses that match only in the body. The snippet is loaded after the results. */
  inBody: number[];
  /** Why a number, hash or advisory id matched. */
  reason?: string;
  /** Set only for a near match. Empty if it matches an alternative spelling. */
  missingWords?: string[];
  /** Set only if `view.have` is a release. */
  availability?: VersionAvailability;
  /** Set only for the first hit of each release on a page of grouped results. */
  group?: { tag: string; count: number };
}

/** Removes `title` from the start of `note`. Published notes usually repeat it. */
function stripTitlePrefix(note: string, title: string): string {
  const prefix = toPlainText(title).replace(/[.…]$/, "");
  if (!note.startsWith(prefix)) return note;
  const rest = note.slice(prefix.length);
  if (title.endsWith("…")) return `… ${rest.trimStart()}`;
  return /^(?:[.:!]\s|[.:!]?$)/.test(rest) ? rest.slice(1).trimStart() : note;
}

/** `noteLength` is the length of the note's excerpt. */
export function createHit(row: Row, doc = -1, highlighter?: Highlighter, noteLength?: number): Hit {
  const title = getShortTitle(row);
  const note = row.note ? stripTitlePrefix(stripTitlePrefix(toPlainText(row.note), row.title), title) : "";
  const titleMarks = highlighter?.findMarks(title) ?? [];
  const noteMarks = highlighter?.findMarks(note) ?? [];
  const fullTitleMarks = title === row.title ? titleMarks : (highlighter?.findMarks(row.title) ?? []);
  return {
    doc,
    // The excerpt replaces these fields, which would only enlarge the page.
    row: { ...row, note: undefined, noteHtml: undefined, entries: undefined },
    title: highlightText(title, titleMarks),
    note: note
      ? createExcerpt(note, noteMarks, highlighter?.findUnmatched(fullTitleMarks) ?? [], noteLength)
      : null,
    inBody: highlighter?.findUnmatched([...fullTitleMarks, ...noteMarks]) ?? [],
  };
}
