import { isActionHeading, statesBreakingChange } from "#lib/ingest/labels/flags/action-required.ts";
import { isLegend } from "#lib/ingest/labels/flags/legend.ts";
import {
  hasBreakingMarker,
  introducesBreakingChanges,
  isBreakingBanner,
} from "#lib/ingest/labels/flags/inline-markers.ts";
import { getHeadingText } from "#lib/ingest/changelog/formats/release-heading.ts";
import type { EntryFields } from "#lib/ingest/changelog/formats/tree.ts";
import type { Block } from "./blocks.ts";
import { hasCitation, hasTag, isBareUrl, parseEntry } from "./entry.ts";
import { getHeadingTraits } from "./headings.ts";
import { isOutline, splitItemGroup } from "./item-groups.ts";
import { formatBlocks, type Subsection } from "./subsections.ts";

/** An entry whose text is not yet split from its tags and citations. */
export interface EntrySource {
  text: string;
  headings: readonly string[];
  fields?: EntryFields;
  itemTexts?: readonly string[];
}

const THANKS =
  /\bthank[^.]*\b(?:people|following|reporters|researchers|contributors|every(?:one|body)|all who)\b[^.]*:$/i;
/** An identifier or a link, with at most a parenthesis: "[`name`](url) (`E101`)" or "`old` -> `new`". */
const NAME_ITEM = /^(?:(?:\[[^[\]]+\]\([^()\s]+\)|`[^`]+`|\([^()]{0,60}\))[^\p{L}`[(]{0,6}){1,4}$/u;
/** A paragraph in bold that is too long for a label titles the paragraphs below it. */
const BOLD_TITLE = /^\*\*[^*]+\*\*[.:]?$/;
/** A short paragraph with one of these words only introduces the list below it. */
const LIST_PREFACE = /^(?=.{0,250}$).*\b(?:following|below|these|list|see|refer|read|changes)\b/is;
/** Below a list of breaking changes, this sentence introduces a list of others. */
const HARMLESS_LEAD_IN =
  /^(?=.{0,70}:$)(?!.*(?:break|compatib|remov)).*\b(?:features|fixes|improvements|docs|tests)\b/i;
/** Below this sentence, an item that is only a link is further reading. */
const REFERRAL = /\b(?:see|refer|read|consult)\b[^.]*:$/i;
const LONE_LINK = /^\[[^[\]]+\](?:\([^()\s]+\)|\[\w*\])?[.,]?$/;
const MIN_STATEMENT_LENGTH = 60;
/** The items of a longer list are entries of their own, even if they complete a sentence. */
const MAX_COMPLEMENT_COUNT = 15;

/** Returns the entries of a subsection that is not a topic, and the blocks that belong to no entry. */
export function extractEntries(
  { headings, blocks }: Subsection,
  isUpgradeStep: boolean,
): { sources: EntrySource[]; rest: Block[] } {
  const traits = headings.map(getHeadingTraits);
  const isAboutUpgrade = isUpgradeStep || traits.some((heading) => heading.isAboutUpgrade);
  const isFlagged = isUpgradeStep || headings.some(isActionHeading);
  const firstItemIndex = blocks.findIndex(({ type }) => type === "item");
  const isProse = firstItemIndex < 0;
  const describesChanges = isAboutUpgrade || traits.at(-1)?.describesChanges;

  function isEntryParagraph(text: string, index: number): boolean {
    // With nothing below it, a lead-in is about the next heading.
    if (text.endsWith(":") && (blocks[index + 1]?.type ?? "item") === "item") return false;
    if (isBareUrl(text) || isBreakingBanner(text)) return false;
    if (hasTag(text) || hasBreakingMarker(text)) return !isLegend(text);
    if (isProse) return describesChanges || parseEntry(text, [], false).citations !== "";
    const isStatement =
      text.includes("`") || (text.length >= MIN_STATEMENT_LENGTH && !LIST_PREFACE.test(text));
    return isAboutUpgrade && (isStatement || (index > firstItemIndex && blocks[index + 1]?.type !== "item"));
  }

  const thanksIndex = blocks.findIndex(({ type, text }) => type !== "item" && THANKS.test(text.slice(-300)));
  const listBlocks = thanksIndex > firstItemIndex ? blocks.slice(0, thanksIndex) : blocks;
  const hasOutline =
    !isUpgradeStep && isOutline(listBlocks.flatMap(({ type, text }) => (type === "item" ? text : [])));
  const sources: EntrySource[] = [];
  const rest: Block[] = [];
  let followsEntry = false;
  let hasTitle = false;
  let leadIn = "";
  let listHeadings = headings;
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index]!;
    const { type, text, entry: fields } = block;
    const names =
      type === "paragraph" && text.endsWith(":") ? readComplements(blocks, index, isAboutUpgrade) : [];
    if (type !== "item") {
      leadIn = text.slice(-300);
      // If some items have a marker of their own, the others are not breaking.
      const addsHeading =
        !isFlagged &&
        (introducesBreakingChanges(leadIn) || introducesRemovals(leadIn)) &&
        !text.startsWith(">") &&
        !readList(blocks, index + 1).some((item) => hasBreakingMarker(item.text));
      listHeadings = addsHeading ? [...headings, "Breaking changes"] : headings;
      if (index > firstItemIndex && !isProse && HARMLESS_LEAD_IN.test(leadIn))
        listHeadings = headings.filter((heading) => !isActionHeading(heading));
    } else if (hasTag(text) || hasCitation(text)) leadIn = "";

    const previous = followsEntry ? sources.at(-1) : undefined;
    const isUpgradeNote = isAboutUpgrade && type === "other" && text.startsWith(">");
    const isTitle = BOLD_TITLE.test(text);
    const isBelowTitle = hasTitle && !isTitle;
    hasTitle = type !== "item" && (isTitle || hasTitle);
    if (fields) sources.push({ text, headings, fields });
    // Generators put the tables of all commits below the breaking changes, under headings of the same depth.
    else if (block.isCommitRow) sources.push({ text, headings: headings.slice(-1) });
    else if (names.length > 0) {
      sources.push({
        text: formatBlocks(text, names),
        headings: listHeadings,
        itemTexts: names.map((name) => name.text),
      });
      index += names.length;
    }
    // The list after "We thank these people:" is of people, until an item has a tag or a citation.
    else if (THANKS.test(leadIn)) rest.push(block);
    else if (LONE_LINK.test(text) && REFERRAL.test(leadIn)) rest.push(block);
    else if (type === "item")
      for (const source of splitItemGroup(
        { text, headings: hasTag(text) ? headings : listHeadings },
        hasOutline,
      ))
        sources.push(source.text === text ? source : { ...source, itemTexts: [text] });
    // An example that its author did not indent still belongs to the entry above it.
    else if (previous && (isBelowTitle || isUpgradeNote || continuesEntry(block, blocks[index - 1]!)))
      previous.text += `\n\n${text}`;
    else if (
      type === "paragraph"
        ? isEntryParagraph(text, index)
        : isUpgradeNote || (isAboutUpgrade && type === "table")
    )
      sources.push({ text, headings });
    else rest.push(block);
    followsEntry = rest.at(-1) !== block;
  }
  return { sources, rest };
}

function continuesEntry({ type, text }: Block, previous: Block): boolean {
  // conventional-changelog puts the commit of a breaking change in a paragraph of its own.
  if (type === "code" || (hasCitation(text) && parseEntry(text.trim(), [], false).text === "")) return true;
  if (previous.type === "paragraph" && previous.text.endsWith(":")) return !hasTag(text);
  return text.length < 30 && getHeadingTraits(getHeadingText(text)).continuesTopic;
}

/** The consecutive items from `blocks[start]` on. */
function readList(blocks: readonly Block[], start: number): Block[] {
  let end = start;
  while (blocks[end]?.type === "item") end++;
  return blocks.slice(start, end);
}

const introducesRemovals = (paragraph: string): boolean =>
  paragraph.endsWith(":") && statesBreakingChange(paragraph);

/**
 * The list below the paragraph `blocks[index]` if its items complete the paragraph's sentence: they are only names,
 * or the paragraph is itself a step of the upgrade and they cite no changes of their own.
 */
function readComplements(blocks: readonly Block[], index: number, isAboutUpgrade: boolean): Block[] {
  const { text: paragraph } = blocks[index]!;
  const items = readList(blocks, index + 1);
  const isName = ({ text }: Block): boolean =>
    text.includes("`") && NAME_ITEM.test(text.replaceAll("\n", " ")) && !hasCitation(text);
  if (items.filter(isName).length * 2 > items.length) return items;
  const namesCode = paragraph.includes("`") && paragraph.length >= MIN_STATEMENT_LENGTH;
  const isStep = (isAboutUpgrade && namesCode) || introducesRemovals(paragraph);
  return isStep && items.length <= MAX_COMPLEMENT_COUNT && !items.some(({ text }) => hasCitation(text))
    ? items
    : [];
}
