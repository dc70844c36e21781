import type { Block } from "./blocks.ts";

/** A line at a paragraph's margin, with the more indented lines below it. */
interface LineGroup {
  line: string;
  continuation: string[];
}

/** A label is deeper than every heading of the markup. */
const HEADING_DEPTH = 7;
/** "Packet filtering:". */
const LABEL_LINE = /^\p{L}[^\s:]*(?: [^\s:]+){0,5}:$/u;
/** The start of "perf : faster", "Fixed - a leak" or "2031/01/05: add a lid". */
const PREFIXED_LINE = /^[*_]{0,2}[\p{L}\d][\w/.+-]{0,20}(?: [\w/-]{1,12})?\*{0,2} *(?::| -) +\S/u;
/** The start of "[FIX] a leak", "✨ Add a lid", "=> Add a lid" or "o Add a lid". */
const MARKED_LINE =
  /^(?:\[[^\s\]]{1,20}\] |\([^\s)]{1,2}\) |o |[-=]> |:[a-z_]{1,30}: |[^\p{L}\d\s`_([<>|"'$#]{1,4} |[-*](?=\p{L}[^*]*$))/u;
/** Such a mark says nothing about its entry. */
const PLAIN_MARK = /^(?:o +|(?:[-=]>|→|--|\*\*|\\?[-*.~=]) ?(?=\p{L}[^*]*$))/u;
/** A change is stated from its verb or its subject, and prose about the release from one of these words. */
const PROSE_LINE = /^(?:This|These|We|It|In|If|As|For|Please|You|See|Thanks?|There|Note)\b|^[\p{Ll}(]|[,;]$/u;
/** The next line completes a line that ends in an article or a conjunction. */
const UNFINISHED_LINE = /\s(?:[Tt]he|an?|A|and|or|of)$/;
const MIN_UNMARKED_LINE_COUNT = 3;
const MIN_MATCHING_RATIO = 0.75;
const MAX_LABEL_DEPTH = 3;

const getIndent = (line: string): number => line.search(/\S/);

function hasMostly<Item>(items: readonly Item[], predicate: (item: Item) => boolean): boolean {
  return items.filter(predicate).length >= items.length * MIN_MATCHING_RATIO;
}

/** Converts the paragraphs of a section that has one change on each line, and few bullets, to items. */
export function splitLineLists(blocks: readonly Block[]): readonly Block[] {
  const paragraphs = new Map(
    blocks.flatMap((block) =>
      block.type === "paragraph" ? [[block, groupLines(block.text.split("\n"))]] : [],
    ),
  );
  const lists = new Set(paragraphs.values().filter(isLineList));
  const entryCount = lists.values().reduce((sum, groups) => sum + createBlocks(groups, 0).length, 0);
  if (entryCount <= blocks.filter(({ type }) => type === "item").length) return blocks;
  return blocks.flatMap((block) => {
    const groups = paragraphs.get(block);
    const isList = groups && (lists.has(groups) || groups.every(hasPrefix));
    return isList ? createBlocks(groups, 0) : block;
  });
}

function groupLines(lines: readonly string[]): LineGroup[] {
  const groups: LineGroup[] = [];
  const margin = getIndent(lines[0]!);
  for (const line of lines) {
    if (getIndent(line) > margin) groups.at(-1)!.continuation.push(line);
    else groups.push({ line: line.trim(), continuation: [] });
  }
  return groups;
}

const hasPrefix = ({ line }: LineGroup): boolean => PREFIXED_LINE.test(line) || MARKED_LINE.test(line);

const isLabel = ({ line, continuation }: LineGroup): boolean =>
  continuation.length > 0 && LABEL_LINE.test(line);

function isLineList(groups: readonly LineGroup[]): boolean {
  if (hasMostly(groups, isLabel))
    return groups.length > 1 || hasEntryLines(groupLines(groups[0]!.continuation));
  return hasEntryLines(groups);
}

/** Wrapped prose has lines that start in the middle of a sentence, and no hanging indentation. */
function hasEntryLines(groups: readonly LineGroup[]): boolean {
  if (groups.length < 2) return false;
  if (hasMostly(groups, hasPrefix)) return true;
  if (groups.some(({ line, continuation }) => continuation.length === 0 && UNFINISHED_LINE.test(line)))
    return false;
  const isHanging = groups.some(({ continuation }) => continuation.length > 0);
  return (
    (isHanging || groups.length >= MIN_UNMARKED_LINE_COUNT) &&
    hasMostly(groups, ({ line, continuation }) =>
      continuation.length > 0 ? /^\p{Lu}/u.test(line) : /^\p{Lu}\S* \S/u.test(line) && !PROSE_LINE.test(line),
    )
  );
}

function createBlocks(groups: readonly LineGroup[], depth: number): Block[] {
  // The entries that have no label come first.
  const labelled = groups.slice(Math.max(0, groups.findIndex(isLabel)));
  const hasLabels =
    depth < MAX_LABEL_DEPTH &&
    labelled.length > Number(labelled.length < groups.length) &&
    labelled.filter(isLabel).length * 2 > labelled.length;
  return groups.flatMap((group): Block[] => {
    const { line, continuation } = group;
    if (!hasLabels || !isLabel(group))
      return [
        {
          type: "item",
          text: [line.replace(PLAIN_MARK, ""), ...continuation.map((text) => text.trim())].join("\n"),
        },
      ];
    const heading: Block = { type: "heading", depth: HEADING_DEPTH + depth, text: line.slice(0, -1) };
    return [heading, ...createBlocks(groupLines(continuation), depth + 1)];
  });
}
