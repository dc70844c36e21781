import { deduplicate, getMedian } from "#lib/model/collections.ts";
import { compareText } from "#lib/model/message-text.ts";
import { createSourceChange, type SourceChange } from "#lib/ingest/source-change.ts";
import type { Source } from "../source.ts";
import { createMessageId } from "./message-id.ts";

/** One occurrence of a message in a dump, with the titles of the adjacent messages. */
interface Occurrence {
  readonly change: SourceChange;
  readonly source: Source;
  readonly id: string;
  readonly olderTitle: string | undefined;
  readonly newerTitle: string | undefined;
}

/** How many messages with the same title a message is compared with. It keeps the time linear. */
const MAX_COMPARISONS = 200;

/** Returns the distinct messages of `dumps`, oldest first. `aliases` has the ids of their unnumbered occurrences. */
export function deduplicateMessages(dumps: readonly Source[]): SourceChange[] {
  const groups: Occurrence[][] = [];
  const groupsByTitle = new Map<string, Occurrence[][]>();
  for (const source of sortDumpsChronologically(dumps)) {
    for (const [index, change] of source.changes.entries()) {
      const [olderTitle, newerTitle] = [source.changes[index - 1]?.title, source.changes[index + 1]?.title];
      const occurrence = { change, source, id: createMessageId(change), olderTitle, newerTitle };
      const titleGroups = groupsByTitle.getOrInsert(`${change.batch?.id} ${change.title}`, []);
      const group = titleGroups.slice(-MAX_COMPARISONS).find(([first]) => isSameMessage(first!, occurrence));
      if (group) group.push(occurrence);
      else {
        groups.push([occurrence]);
        titleGroups.push(groups.at(-1)!);
      }
    }
  }
  return groups.map(mergeOccurrences);
}

/** Sorts by the median pull request number, so that file names and argument order do not affect the result. */
function sortDumpsChronologically(dumps: readonly Source[]): Source[] {
  const keyedDumps = dumps.map((source) => {
    const batchNumbers = source.changes.flatMap(({ batch }) => batch?.numbers ?? []);
    const citedNumbers = source.changes.flatMap(({ message }) => message.match(/(?<=#)\d{1,9}/g) ?? []);
    const numbers = batchNumbers.length > 0 ? batchNumbers : citedNumbers.map(Number);
    return { source, median: getMedian(numbers), oldestMessage: source.changes[0]?.message ?? "" };
  });
  keyedDumps.sort((a, b) => a.median - b.median || compareText(a.oldestMessage, b.oldestMessage));
  return keyedDumps.map(({ source }) => source);
}

/** Compares two occurrences that have the same title and batch. */
function isSameMessage(a: Occurrence, b: Occurrence): boolean {
  if (a.change.number !== null && b.change.number !== null) {
    if (a.change.number === b.change.number) return true;
    if (a.source === b.source) return false;
  }
  const hasSharedNeighbor =
    (a.olderTitle !== undefined && a.olderTitle === b.olderTitle) ||
    (a.newerTitle !== undefined && a.newerTitle === b.newerTitle);
  // One run of git lists a commit once, so a duplicate in one file must have a duplicate neighbour.
  const isAdjacent = a.change.body !== "" && a.newerTitle === b.change.title;
  if (a.source === b.source) return a.change.body === b.change.body && (hasSharedNeighbor || isAdjacent);
  const [shorter, longer] = a.change.body.length <= b.change.body.length ? [a, b] : [b, a];
  if (!longer.change.body.startsWith(shorter.change.body)) return hasSharedNeighbor;
  // An empty body is a prefix of every body, so a prefix counts only where the end of a file truncated the message.
  const isTruncated =
    shorter.olderTitle === undefined && (shorter.newerTitle === undefined || longer.newerTitle === undefined);
  return a.id === b.id || hasSharedNeighbor || isTruncated;
}

function mergeOccurrences(occurrences: readonly Occurrence[]): SourceChange {
  const changes = occurrences
    .map(({ change }) => change)
    .sort((a, b) => b.message.length - a.message.length || compareText(a.message, b.message));
  const getUnanimousValue = (field: "number" | "likelyNumber"): number | null => {
    const values = deduplicate(changes.flatMap((change) => change[field] ?? []));
    return values.length === 1 ? values[0]! : null;
  };
  const number = getUnanimousValue("number");
  const unnumbered = occurrences
    .filter(({ change }) => change.number === null || number === null)
    .sort((a, b) => a.change.body.length - b.change.body.length);
  return createSourceChange({
    ...changes[0]!,
    number,
    numberSource: number === null ? null : "batch-order",
    likelyNumber: number === null ? getUnanimousValue("likelyNumber") : null,
    aliases: deduplicate(unnumbered.map(({ id }) => id)),
  });
}
