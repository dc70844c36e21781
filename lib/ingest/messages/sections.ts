import type { Section } from "#lib/model/records.ts";
import { isBlank, type Block } from "./scanner/blocks.ts";
import { replaceShortcodes } from "./clean-prose.ts";
import { getDetailsDepth } from "./scanner/details-elements.ts";
import type { Heading } from "./scanner/headings.ts";

type SectionPart = { heading: Heading | null; blocks: Block[] };

const THEMATIC_BREAK = /^ {0,3}(?:-{3,}|\*{3,}|_{3,})$/;
const LINK_DEFINITION = /^ {0,3}\[([^[\]]{1,100})\]: *\S{1,300}$/;
const BRACKETED = /\[([^[\]]{1,100})\]/g;
/** An empty section's heading with more words than this is content, not a template prompt. */
const MAX_PROMPT_WORD_COUNT = 4;

/** Splits the description at its headings, and omits empty sections. */
export function buildSections(blocks: readonly Block[]): Section[] {
  const parts = splitAtHeadings(blocks);
  const sections: Section[] = [];
  for (const [index, part] of parts.entries()) {
    const { heading } = part;
    const text = joinBlocks(part.blocks);
    // The note was extracted, so its heading does not apply to the remaining text.
    if (text !== "")
      sections.push({
        heading: heading?.role === "note" ? null : (heading?.title ?? null),
        text: replaceShortcodes(text),
      });
    else if (heading && isStandaloneHeading(part, parts[index + 1]))
      sections.push({ heading: null, text: heading.source });
  }
  return sections.length > 1 ? appendLinkDefinitions(sections, blocks) : sections;
}

function splitAtHeadings(blocks: readonly Block[]): SectionPart[] {
  const parts: SectionPart[] = [{ heading: null, blocks: [] }];
  let detailsDepth = 0;
  for (const block of blocks) {
    if (block.type === "line") detailsDepth = getDetailsDepth(block.source, detailsDepth);
    // Each section is rendered separately, so a <details> element must not be split.
    if (block.type === "heading" && (block.role !== "other" || detailsDepth === 0))
      parts.push({ heading: block, blocks: [] });
    else parts.at(-1)!.blocks.push(block);
  }
  return parts;
}

/** Whether the heading of an empty section is content written by the author. */
function isStandaloneHeading({ heading, blocks }: SectionPart, nextPart?: SectionPart): boolean {
  if (heading?.role !== "other" || blocks.some((block) => block.type === "comment")) return false;
  if ((nextPart?.heading?.level ?? 0) > heading.level) return true;
  return heading.title.split(" ").length > MAX_PROMPT_WORD_COUNT && !heading.title.endsWith("?");
}

function joinBlocks(blocks: readonly Block[]): string {
  const isContent = (block: Block): boolean =>
    !isBlank(block) && !THEMATIC_BREAK.test(block.source.trimEnd());
  const content = blocks.slice(Math.max(0, blocks.findIndex(isContent)), blocks.findLastIndex(isContent) + 1);
  const lines: string[] = [];
  let previous: Block | undefined;
  for (const block of content) {
    if (block.type === "comment") continue;
    if (!isBlank(block) || lines.at(-1) !== "" || previous?.type === "indented-code")
      lines.push(block.source);
    if (!isBlank(block)) previous = block;
  }
  return lines.join("\n").replace(/^\n+/, "").trimEnd();
}

/** Copies each `[name]: URL` definition into the sections that use `name`. */
function appendLinkDefinitions(sections: Section[], blocks: readonly Block[]): Section[] {
  const definitions = new Map<string, string>();
  for (const { type, source } of blocks) {
    const name = type === "line" ? LINK_DEFINITION.exec(source.trimEnd())?.[1] : undefined;
    if (name) definitions.set(name.toLowerCase(), source);
  }
  if (definitions.size === 0) return sections;
  return sections.map(({ heading, text }) => {
    const sectionLines = new Set(text.split("\n").map((line) => line.trimEnd()));
    const missingDefinitions = [...text.matchAll(BRACKETED)]
      .flatMap(([, name = ""]) => definitions.get(name.toLowerCase()) ?? [])
      .filter((definition) => !sectionLines.has(definition.trimEnd()));
    return { heading, text: [text, ...new Set(missingDefinitions)].join("\n\n") };
  });
}
