import { memoize } from "#lib/model/collections.ts";
import type { History } from "#lib/model/records.ts";
import { getBaseVersion } from "#lib/ingest/changelog/release-ranges.ts";
import type { FilePassage } from "./notes-files.ts";
import type { ReadingSummary } from "./reading-summary.ts";

/** What one file has about one version, of which the records lack a part. */
export interface UnreadPassage {
  version: string;
  path: string;
  /** Of the first block that the records lack. */
  lineNumber: number;
  unreadCount: number;
  blockCount: number;
}

/** Bounds the searches for one file and version, so that the time is linear. */
const MAX_PROBE_COUNT = 300;
/** Plain words, which every format keeps as they are. */
const PROBE = /(?<=^|[ (])[A-Za-z][a-z]*(?: [a-z]+){2,7}(?=[ .,;:)]|$)/g;
/** The reader takes these words off an entry, along with the citation after them. */
const CITATION_LEAD_IN = /(?: (?:by|in|and|via|closes|fixes|refs?|issue|thanks))+$/;
const MIN_PROBE_LENGTH = 14;
const MAX_CATEGORY_LENGTH = 40;
const LIST_ITEM = /^\s*(?:[-*+o•]|\d+[.)]|<li>|<action\b)/;
/** A heading, a link's definition, a directive or a row of a table. */
const MARKUP_LINE = /^\s*(?:#+ |=+ |\[[^\]]+\]:|\.\. |\||:\w+:|\/\/|import )/;

/** A line with no words, or one that opens a string of several lines in a data file. */
const BLOCK_BOUNDARY = /^\W*$|(?:"""|: [|>]-?)$/;

interface Probe {
  words: string;
  lineNumber: number;
}

/** A few words above a list name its category. */
const isCategory = (line: string, nextLine: string): boolean =>
  line.length <= MAX_CATEGORY_LENGTH &&
  LIST_ITEM.test(nextLine) &&
  (!LIST_ITEM.test(line) || nextLine.search(/\S/) > line.search(/\S/));

/** The longest run of plain words in the first line of each paragraph and list item. */
function extractProbes({ lines, lineNumber }: FilePassage): Probe[] {
  let isInFence = false;
  return lines.flatMap((line, index) => {
    if (/^\s*(?:```|~~~)/.test(line)) isInFence = !isInFence;
    const startsBlock = LIST_ITEM.test(line) || BLOCK_BOUNDARY.test(lines[index - 1] ?? "");
    const nextLine = lines[index + 1] ?? "";
    const isHeading = /^([-=~^*+#"])\1\1/.test(nextLine) || isCategory(line, nextLine);
    if (isInFence || !startsBlock || isHeading || MARKUP_LINE.test(line)) return [];
    const runs =
      line
        .slice(0, 500)
        .replace(/<[^<>]*>|^\s*o /g, " ")
        .match(PROBE) ?? [];
    const words = runs.toSorted((a, b) => b.length - a.length)[0]?.replace(CITATION_LEAD_IN, "") ?? "";
    return words.length >= MIN_PROBE_LENGTH ? { words, lineNumber: lineNumber + index } : [];
  });
}

/**
 * Looks for each block of `passages` in the entries and introductions of its version.
 *
 * An entry that was moved to the release that has its change is not missing, and nor is a block skipped for a reason.
 */
export function findUnreadPassages(
  passages: readonly FilePassage[],
  { releases, changes }: History,
  { listedEntries, skippedTexts }: ReadingSummary,
): UnreadPassage[] {
  const versionByTag = new Map<string | null, string>(
    releases.map(({ tag, version }) => [tag, getBaseVersion(version)]),
  );
  const textsByVersion = new Map<string | undefined, Set<string>>();
  const addText = (tag: string | null, text: string): unknown =>
    textsByVersion.getOrInsert(versionByTag.get(tag), new Set()).add(text);
  for (const { tag, introduction } of releases) addText(tag, introduction ?? "");
  for (const { entries } of changes) for (const { release, text } of entries) addText(release, text);
  for (const [tag, entries] of listedEntries) for (const { text } of entries) addText(tag, text);
  for (const [tag, texts] of skippedTexts) for (const text of texts) addText(tag, text);
  const getText = memoize((version: string) =>
    [...(textsByVersion.get(version) ?? [])]
      .join("\0")
      .replace(/\s{2,}|\n/g, " ")
      .toLowerCase(),
  );

  const groups = Map.groupBy(passages, ({ path, version }) => `${version} ${path}`);
  return [...groups.values()].flatMap((group) => {
    const { path, version } = group[0]!;
    const all = group.flatMap(extractProbes);
    const step = Math.ceil(all.length / MAX_PROBE_COUNT);
    const unread = all.filter(
      ({ words }, index) => index % step === 0 && !getText(version).includes(words.toLowerCase()),
    );
    if (unread.length === 0) return [];
    const unreadCount = Math.min(unread.length * step, all.length);
    return { version, path, lineNumber: unread[0]!.lineNumber, unreadCount, blockCount: all.length };
  });
}
