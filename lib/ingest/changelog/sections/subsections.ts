import { getHeadingText } from "#lib/ingest/changelog/formats/release-heading.ts";
import type { Block } from "./blocks.ts";
import { getHeadingTraits } from "./headings.ts";
import { CREDITS, DEPENDENCY_VERSIONS, DOWNLOADS, EMPTY_MARKER, findSkipReason } from "./skipped-blocks.ts";
import type { SkippedBlock } from "./skipped-blocks.ts";

/** The blocks between one heading and the next. */
export interface Subsection {
  /** The heading as Markdown; "" for the blocks that have none. */
  title: string;
  depth: number;
  /** The plain text of the heading and of its ancestors, outermost first, without the neutral ones. */
  headings: string[];
  blocks: Block[];
  skipped: SkippedBlock[];
}

/** A heading that the current block is below. */
interface Ancestor {
  depth: number;
  text: string;
  /** It has a list of its own, above its subheadings. */
  hasItems?: boolean;
  /** It has a subheading for the breaking changes. */
  hasBreakingPart?: boolean;
}

interface Label {
  title: string;
  style: string;
  isCategory: boolean;
}

/** A paragraph that acts as a heading is deeper than every real one. */
export const LABEL_DEPTH = 7;
const BOLD_LABEL = /^(\*\*|__)([^*\n]{1,60}?):?\1:?$/;
/** A label is a noun phrase, so it does not start like a sentence. */
const SHORT_LABEL =
  /^(?!(?:Please|You|We|It|This|These|The) )(?:\p{Lu}[\p{L}-]{1,25}(?: [\p{L}-]{1,20}){0,2}|[A-Z][A-Z &/-]{1,50}|Changes since .{1,30}):$/u;
/** The lead-in of a list that is not a part of the one above it. */
const OTHER_CHANGES = /^(?!.*(?:break|compatib|remov)).*\b(?:other|features|fixes|improvements)\b.*:$/i;
const MAX_LABEL_LENGTH = 70;
const LISTED_BREAKAGE = /^\W*breaking changes$/i;
const ADDITIONS_OR_FIXES = /^\W*(?:added|additions|(?:new )?features|(?:bug ?)?fixe[ds])$/i;

/** A heading about the upgrade whose breaking changes are already listed does not cover the categories that follow. */
function endsAtHeading({ text, hasItems, hasBreakingPart }: Ancestor, subheading: string): boolean {
  if (!getHeadingTraits(text).isAboutUpgrade) return false;
  if (hasItems && ADDITIONS_OR_FIXES.test(subheading)) return true;
  return hasBreakingPart === true && getHeadingTraits(subheading).isCategory;
}

/** Groups `blocks` by heading, in order, and separates those that describe no change. */
export function splitSubsections(blocks: readonly Block[]): Subsection[] {
  const subsections = [createSubsection("", 0, [])];
  let ancestors: Ancestor[] = [];
  const labelStyles: string[] = [];
  for (const [index, block] of blocks.entries()) {
    const isBetweenLists = blocks[index - 1]?.type === "item" && blocks[index + 1]?.type === "item";
    const label =
      block.type === "paragraph" && blocks[index + 1]?.type !== "code"
        ? (parseLabel(block.text) ?? (isBetweenLists ? parseNextLabel(block.text, labelStyles.at(-1)) : null))
        : null;
    if (label && !labelStyles.includes(label.style)) labelStyles.push(label.style);
    // Two labels that name categories are siblings, whatever their styles.
    const sibling = label?.isCategory
      ? ancestors.find(({ depth, text }) => depth >= LABEL_DEPTH && getHeadingTraits(text).isCategory)
      : undefined;
    const depth = label ? (sibling?.depth ?? LABEL_DEPTH + labelStyles.indexOf(label.style)) : block.depth;
    if (depth !== undefined) {
      const title = label?.title ?? block.text;
      const text = getHeadingText(title);
      const outer = ancestors.filter((other) => other.depth < depth && !endsAtHeading(other, text));
      if (LISTED_BREAKAGE.test(text)) for (const other of outer) other.hasBreakingPart = true;
      ancestors = [...outer, { depth, text }];
      const headings = ancestors.map(({ text }) => text).filter((text) => !getHeadingTraits(text).isNeutral);
      subsections.push(createSubsection(title, depth, headings));
      if (!label) labelStyles.length = 0;
      continue;
    }
    const current = subsections.at(-1)!;
    const reason = block.entry ? null : findSkipReason(block, current.headings);
    // After "None." or a generated list, prose is a closing remark about the release.
    const isClosed = [EMPTY_MARKER, DEPENDENCY_VERSIONS].includes(current.skipped.at(-1)?.reason ?? "");
    if (reason) current.skipped.push({ reason, text: block.text });
    else if (isClosed && current.blocks.length === 0 && block.type !== "item")
      subsections.push({ ...createSubsection("", 0, []), blocks: [block] });
    else current.blocks.push(block);
    if (block.type === "item" && ancestors.length > 0) ancestors.at(-1)!.hasItems = true;
  }
  return subsections.map(skipCaptions);
}

function createSubsection(title: string, depth: number, headings: string[]): Subsection {
  return { title, depth, headings, blocks: [], skipped: [] };
}

/** Parses a paragraph that ends the list of a label in `style`. It needs less evidence than the first label. */
function parseNextLabel(text: string, style: string | undefined): Label | null {
  if (style === undefined || text.length > MAX_LABEL_LENGTH) return null;
  const title = BOLD_LABEL.exec(text)?.[2] ?? (OTHER_CHANGES.test(text) ? text.slice(0, -1) : undefined);
  return title === undefined ? null : { title, style, isCategory: false };
}

/** Parses a paragraph such as "**Router**", "BUG FIXES:" or "New features". */
function parseLabel(text: string): Label | null {
  if (text.length > MAX_LABEL_LENGTH || /\n|\]\(/.test(text)) return null;
  const boldTitle = BOLD_LABEL.exec(text)?.[2];
  const title = boldTitle ?? text.replace(/:$/, "");
  const plainTitle = getHeadingText(title);
  const { isCategory, isIntroductory, continuesTopic } = getHeadingTraits(plainTitle);
  if (/[.!]$/.test(title) || (continuesTopic && !isIntroductory && !/^new$/i.test(plainTitle))) return null;
  const isBoldLabel = boldTitle !== undefined && /^[\p{L} &/-]{1,40}$/u.test(title);
  if (!isCategory && !isBoldLabel && !SHORT_LABEL.test(text)) return null;
  return { title, style: boldTitle === undefined ? "plain" : "bold", isCategory };
}

/** Under a heading of its own, the prose beside a list of downloads or contributors is that list's caption. */
function skipCaptions(subsection: Subsection): Subsection {
  const { headings, blocks, skipped } = subsection;
  if (headings.length === 0 || blocks.some(({ type }) => type === "item")) return subsection;
  if (headings.some((heading) => getHeadingTraits(heading).describesChanges)) return subsection;
  const isCredits = getHeadingTraits(headings.at(-1)!).isCredits;
  const reason = isCredits ? CREDITS : skipped.find((block) => block.reason === DOWNLOADS)?.reason;
  // Later paragraphs may be closing remarks about the release.
  const [caption, ...rest] = blocks;
  if (!reason || !caption) return subsection;
  return { ...subsection, blocks: rest, skipped: [...skipped, { reason, text: caption.text }] };
}

/** The Markdown of `blocks`, below `title`. */
export function formatBlocks(title: string, blocks: readonly Block[]): string {
  const fragments = blocks.map(({ type, text, marker = "-" }, index) => {
    if (type !== "item") return `\n\n${text}`;
    const indentedText = text.replace(/\n(?=.)/g, `\n${" ".repeat(marker.length + 1)}`);
    return `${blocks[index - 1]?.type === "item" ? "\n" : "\n\n"}${marker} ${indentedText}`;
  });
  return (title + fragments.join("")).replace(/^\n+/, "");
}
