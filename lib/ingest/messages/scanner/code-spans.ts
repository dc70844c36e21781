/**
 * The placeholder for code: not a word character, white space or Markdown syntax. It is ASCII's SUB, because with a
 * character outside Latin-1, V8 would compile each pattern a second time, and run it more slowly.
 */
export const CODE_MASK = "\x1A";

/** Replaces each character of a code span with `CODE_MASK`, which preserves offsets. */
export function maskCodeSpans(line: string): string {
  if (!line.includes("`")) return line;
  // Most lines have only single backticks, which pair up in order.
  if (!/[`\\]`/.test(line)) return line.replace(/`[^`]*`/g, ({ length }) => CODE_MASK.repeat(length));
  const runs = [...line.matchAll(/`+/g)];
  // A span closes at the next run of the same length. Pairing them from the end keeps this linear.
  const spanEndByStart = new Map<number, number>();
  const nextRunByLength = new Map<number, number>();
  for (const run of runs.toReversed()) {
    const closingIndex = nextRunByLength.get(run[0].length);
    if (closingIndex !== undefined) spanEndByStart.set(run.index, closingIndex + run[0].length);
    nextRunByLength.set(run[0].length, run.index);
  }
  let masked = "";
  let position = 0;
  for (const { index } of runs) {
    const end = spanEndByStart.get(index);
    if (end === undefined || index < position || line[index - 1] === "\\") continue;
    masked += line.slice(position, index) + CODE_MASK.repeat(end - index);
    position = end;
  }
  return masked + line.slice(position);
}
