import type { SourceSpecification } from "./specification.ts";

export interface PublishedEntry {
  /** `path:line` */
  location: string;
  text: string;
  label: "breaking" | "ambiguous" | "other";
}

type LineRange = SourceSpecification["items"][number];

const getIndentation = (line: string): number => line.search(/\S/);

/** An item ends at the next item, or at a list marker, heading or paragraph that is not indented under it. */
function findItemRanges(lines: readonly string[], range: LineRange, itemPattern: RegExp): LineRange[] {
  const items: LineRange[] = [];
  let current: LineRange | undefined;
  for (let lineNumber = range.first; lineNumber <= range.last; lineNumber++) {
    const line = lines[lineNumber - 1]!;
    if (itemPattern.test(line)) items.push((current = { first: lineNumber, last: lineNumber }));
    else if (current && line.trim()) {
      const isNested = getIndentation(line) > getIndentation(lines[current.first - 1]!);
      const startsBlock = !lines[lineNumber - 2]!.trim() || /^\s*(?:[-*]|#+|=+) /.test(line);
      if (isNested || !startsBlock) current.last = lineNumber;
      else current = undefined;
    }
  }
  return items;
}

/** The first paragraph under each Markdown or reStructuredText heading that has text of its own. */
function findTopicRanges(lines: readonly string[], range: LineRange): LineRange[] {
  const isHeading = (line = ""): boolean => /^#{2,} |^([-=~^])\1{3,}$/.test(line);
  const topics: LineRange[] = [];
  for (let index = range.first - 1; index < range.last; index++) {
    if (!isHeading(lines[index])) continue;
    const start = lines.findIndex((line, other) => other > index && line.trim());
    if (start < 0 || start >= range.last || isHeading(lines[start]) || isHeading(lines[start + 1])) continue;
    const end = lines.findIndex((line, other) => other > start && !line.trim());
    topics.push({ first: start + 1, last: end < 0 ? lines.length : end });
  }
  return topics;
}

export function extractEntries(content: string, source: SourceSpecification): PublishedEntry[] {
  const lines = content.split(/\r?\n/);
  const checkRange = (range: LineRange): LineRange => {
    if (range.last <= lines.length) return range;
    throw new Error(`Line ${range.last} is past the end of ${source.path} (${lines.length} lines).`);
  };
  const items = source.items.map(checkRange).flatMap((range) => {
    const ranges = findItemRanges(lines, range, source.itemPattern);
    if (ranges.length > 0) return ranges;
    throw new Error(`itemPattern matches no line in ${source.path}:${range.first}-${range.last}.`);
  });
  const ignorePattern = source.ignorePattern ? new RegExp(source.ignorePattern, "g") : "";
  const topics = source.topics.map(checkRange).flatMap((range) => findTopicRanges(lines, range));
  return [...items, ...topics, ...source.blocks.map(checkRange)]
    .sort((a, b) => a.first - b.first)
    .map(({ first, last }) => {
      const text = lines
        .slice(first - 1, last)
        .join("\n")
        .replace(ignorePattern, "");
      const startsIn = (ranges: LineRange[]): boolean =>
        ranges.some((range) => range.first <= first && first <= range.last);
      const isBreaking = startsIn(source.breaking) || source.breakingPattern?.test(text);
      const label = isBreaking ? "breaking" : startsIn(source.ambiguous) ? "ambiguous" : "other";
      return { location: `${source.path}:${first}`, text, label };
    });
}
