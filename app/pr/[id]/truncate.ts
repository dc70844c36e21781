/** A permalink transfers under 20 kB. A larger change is truncated, and gets a second page with its full text. */
import { deflateSync } from "node:zlib";
import type { Section } from "#lib/model/records.ts";
import { serializePageData } from "#lib/site/page-store.ts";
import type { ChangePage } from "./change-page.ts";

/** The budget for the content, after subtracting the stylesheet, the script and the markup. */
const MAX_COMPRESSED_BYTES = 5500;
/** Pairs of maximum text length and maximum list length, tried in order. */
const LIMITS = [
  [Infinity, Infinity],
  [Infinity, 20],
  [8000, 20],
  [3000, 10],
  [800, 3],
] as const;

export function exceedsSizeBudget(page: ChangePage): boolean {
  const json = serializePageData(page);
  return json.length > MAX_COMPRESSED_BYTES * 1.5 && deflateSync(json).length > MAX_COMPRESSED_BYTES;
}

function truncateToLine(text: string, length: number): string {
  if (text.length <= length) return text;
  const lineEnd = text.lastIndexOf("\n", length);
  return `${text.slice(0, lineEnd > length / 2 ? lineEnd : length)}\n\n…`;
}

function truncateSections(sections: readonly Section[], length: number): Section[] {
  const truncated: Section[] = [];
  for (const { heading, text } of sections) {
    if (length <= 0) break;
    truncated.push({ heading, text: truncateToLine(text, length) });
    length -= text.length + (heading?.length ?? 0);
  }
  return truncated;
}

function applyLimits(page: ChangePage, maxLength: number, maxItems: number): ChangePage {
  const { change } = page;
  const shortened = new Set(change.message ? ["the original message"] : []);
  const recordTruncation = <Value>(name: string, original: Value, truncated: Value): Value => {
    if (JSON.stringify(truncated) !== JSON.stringify(original)) shortened.add(name);
    return truncated;
  };
  const truncateList = <Item>(name: string, list: Item[]): Item[] =>
    recordTruncation(name, list, list.slice(0, maxItems));
  const { text } = change.note;
  const truncateEntries = <Item extends { text: string }>(entries: Item[]): Item[] =>
    entries.slice(0, maxItems).map((entry) => ({ ...entry, text: truncateToLine(entry.text, maxLength) }));
  const related = Object.entries(page.related).map(([name, links]) => [
    name,
    truncateList("the related changes", links),
  ]);
  return {
    ...page,
    change: {
      ...change,
      message: "",
      note: {
        ...change.note,
        text: recordTruncation("the release note", text, text && truncateToLine(text, maxLength)),
      },
      sections: recordTruncation(
        "the description",
        change.sections,
        truncateSections(change.sections, maxLength),
      ),
      innerCommits: truncateList("the commits", change.innerCommits),
      documentation: truncateList("the documentation", change.documentation),
      paths: change.paths.slice(0, maxItems),
    },
    entries: recordTruncation("the changelog entries", page.entries, truncateEntries(page.entries)),
    noteEntries: recordTruncation("the release note", page.noteEntries, truncateEntries(page.noteEntries)),
    references: truncateList("the references", page.references),
    related: Object.fromEntries(related),
    shortened: [...shortened],
  };
}

/** Applies the first of `LIMITS` that fits. The original message is always dropped, since it duplicates other fields. */
export function truncatePage(fullPage: ChangePage): ChangePage {
  let page = fullPage;
  for (const [maxLength, maxItems] of LIMITS)
    if (exceedsSizeBudget(page)) page = applyLimits(fullPage, maxLength, maxItems);
  return page;
}
