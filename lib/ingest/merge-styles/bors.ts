import { deduplicate } from "#lib/model/collections.ts";
import { getFirstLine, splitFirstLine, trimBlankLines } from "#lib/model/message-text.ts";
import { createBatch, extractNumbers, type CommitMessage, type StatedMerge } from "./stated-merge.ts";

const CREDITS = / r=\S*(?: a=(\S+))?$/;

/** `Merge #1 #2`, then a section for each: `1: Title r=reviewer a=author`. */
export function parseBorsMerge({ subject, rest }: CommitMessage): StatedMerge[] {
  const hasDefaultSubject = /^Merge #\d[\d #]*$/.test(subject);
  if (!hasDefaultSubject && !rest.includes(" r=")) return [];
  const numbers = deduplicate(extractNumbers(subject.match(/#\d+/g)?.join() ?? ""));
  const batch = numbers.length > 1 ? createBatch(numbers) : null;
  const sections = splitSections(rest, new Set(numbers));
  // A project can configure the subject, but not the format of the sections.
  const hasCredits = (number: number): boolean => CREDITS.test(getFirstLine(sections.get(number) ?? ""));
  if (!hasDefaultSubject && !numbers.every(hasCredits)) return [];
  return numbers.map((number) => {
    // Early versions of bors wrote a single title without a number.
    const [heading, body] = splitFirstLine(sections.get(number) ?? (batch ? "" : rest));
    const credits = CREDITS.exec(heading);
    // bors writes "[unknown]" for a deleted account.
    const author = credits?.[1] === "[unknown]" ? null : credits?.[1];
    return { number, title: heading.slice(0, credits?.index).trim(), body, author, batch };
  });
}

function splitSections(text: string, numbers: Set<number>): Map<number, string> {
  const headings = [...text.matchAll(/^(\d{1,9}): .*/gm)].filter((match) => numbers.has(Number(match[1])));
  // A body can hold a line such as "2: second step", so a heading with credits takes precedence.
  const headingByNumber = new Map<number, RegExpExecArray>();
  for (const match of [...headings.filter(([line]) => line.includes(" r=")), ...headings])
    headingByNumber.getOrInsert(Number(match[1]), match);
  const sorted = [...headingByNumber.values()].sort((a, b) => a.index - b.index);
  const getSection = ({ index, 1: number }: RegExpExecArray, order: number): string =>
    trimBlankLines(text.slice(index + `${Number(number)}: `.length, sorted[order + 1]?.index));
  return new Map(sorted.map((heading, order) => [Number(heading[1]), getSection(heading, order)]));
}
