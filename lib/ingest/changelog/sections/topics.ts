import { findAdvisoryIds } from "#lib/ingest/labels/advisories.ts";
import { getHeadingText } from "#lib/ingest/changelog/formats/release-heading.ts";
import { describesBreakingChange } from "./breaking-prose.ts";
import { hasCitation, hasTag, isBareUrl } from "./entry.ts";
import { getHeadingTraits, type HeadingTraits } from "./headings.ts";
import { formatBlocks, LABEL_DEPTH, type Subsection } from "./subsections.ts";

/** A heading with the prose and code below it, which together describe one change. */
export interface Topic {
  text: string;
  /** The index of the first subsection after it. */
  nextIndex: number;
}

/** A heading with no content and at least this many words is a sentence about a change. */
const MIN_SENTENCE_WORD_COUNT = 3;

const MAX_SHORT_TITLE_WORD_COUNT = 3;
/** A longer list below a topic's prose is of separate changes. */
const MAX_STEP_COUNT = 4;
const CATEGORY_NOUN = /\b(?:changes|features|fixes|deprecations|removals|improvements)\b/i;
/** Says when to read the items below it, and names no change. */
const UPGRADE_TIMING = /\b(?:before|after|when) (?:you )?upgrad(?:e|ing)\W*$/i;

const CITATION_LINE = /^(?:Git(?:Hub|Lab) |GH |Related )?(?:issue|PR|pull request|ticket|bug)s?: /i;

const getTitleTraits = ({ title }: Subsection): HeadingTraits => getHeadingTraits(getHeadingText(title));

/** Reads the topic that starts at `subsections[index]`. Returns null if that subsection is not a topic. */
export function readTopic(subsections: readonly Subsection[], index: number, isGuide: boolean): Topic | null {
  const subsection = subsections[index]!;
  if (subsection.title === "") return null;
  const isBelowCategory = subsection.headings.some((heading) => getHeadingTraits(heading).describesChanges);
  if (!isGuide && !isBelowCategory && !citesOwnChange(subsection) && !isBreakingTopic(subsection))
    return null;
  if (subsection.blocks.length === 1 && isBareUrl(subsection.blocks[0]!.text)) return null;
  let nextIndex = index + 1;
  // The subheadings of a part, such as those below "Remediation", are parts too.
  for (let partDepth = Infinity, next; (next = subsections[nextIndex]); nextIndex++) {
    if (next.depth > partDepth) continue;
    if (!continuesTopic(next, subsection)) break;
    partDepth = next.depth;
  }
  const parts = subsections.slice(index + 1, nextIndex);
  const isLeaf = (subsections[nextIndex]?.depth ?? 0) <= subsection.depth;
  const isChecklist =
    isGuide && subsection.blocks.length === 0 && parts.some(({ blocks }) => blocks.length > 0);
  if (!isChecklist && !(isGuide && isListTopic(subsection)) && !isTopic(subsection, parts, isLeaf))
    return null;
  const texts = [{ ...subsection, title: qualifyTitle(subsection) }, ...parts].map(({ title, blocks }) =>
    formatBlocks(formatTitle(title), blocks),
  );
  return { text: texts.join("\n\n"), nextIndex };
}

/** Whether a line such as "GitHub issue: #12" follows the subsection's prose. */
function citesOwnChange({ blocks }: Subsection): boolean {
  return blocks.slice(1).some(({ text }) => CITATION_LINE.test(text) && hasCitation(text));
}

/** Whether the heading of a guide's subsection states a change, and the list directly below it only has the details. */
function isListTopic(subsection: Subsection): boolean {
  const { title, blocks } = subsection;
  const { isCategory, isNeutral } = getTitleTraits(subsection);
  // A numbered list of a few words for each step, such as the order of a restart, means nothing in parts.
  if (blocks.length > 0 && blocks.every(({ marker, text }) => marker && text.split(" ", 6).length < 6))
    return !isCategory;
  const isStatement =
    title.split(" ").length >= MIN_SENTENCE_WORD_COUNT &&
    !isCategory &&
    !isNeutral &&
    !UPGRADE_TIMING.test(title);
  const endsInCategory = CATEGORY_NOUN.test(title.split(" ").at(-1)!);
  if (
    !isStatement ||
    endsInCategory ||
    blocks[0]?.type !== "item" ||
    blocks.some(({ text }) => hasCitation(text))
  )
    return false;
  return (
    blocks.length <= MAX_STEP_COUNT || (/`|^\W*(?:\w+ ){0,2}\w+: /.test(title) && !CATEGORY_NOUN.test(title))
  );
}

/** Whether the subsection's prose states a breaking change, and its list, if it has one, is that change's steps. */
function isBreakingTopic(subsection: Subsection): boolean {
  const { blocks } = subsection;
  const { item = [], paragraph = [] } = Object.groupBy(blocks, ({ type }) => type);
  const hasOnlySteps =
    item.length === 0 ||
    (item.length <= MAX_STEP_COUNT && !!blocks[blocks.indexOf(item[0]!) - 1]?.text.endsWith(":"));
  if (!hasOnlySteps || getTitleTraits(subsection).isCategory) return false;
  const breakingCount = paragraph.filter(({ text }) => describesBreakingChange(text)).length;
  // A one-word title names a component, whose paragraphs can describe unrelated changes.
  const isComponentProse =
    !getHeadingText(subsection.title).includes(" ") && paragraph.length === blocks.length;
  return isComponentProse ? breakingCount * 2 >= Math.max(paragraph.length, 1) : breakingCount > 0;
}

/** A short title such as "namespace" needs the component that its parent heading names. */
function qualifyTitle({ title, headings }: Subsection): string {
  const parent = headings.at(-2);
  if (parent === undefined || title.split(" ").length > MAX_SHORT_TITLE_WORD_COUNT) return title;
  const { isCategory, describesChanges } = getHeadingTraits(parent);
  return isCategory || describesChanges || CATEGORY_NOUN.test(parent) ? title : `${parent}: ${title}`;
}

function formatTitle(title: string): string {
  return `**${title.replace(/\*\*|\{#[^{}]*\}|<\/?a\b[^<>]*>| #+$/g, "").trim()}**`;
}

function continuesTopic(subsection: Subsection, topic: Subsection): boolean {
  if (subsection.depth <= topic.depth) return false;
  const traits = getTitleTraits(subsection);
  const isLabel = subsection.depth >= LABEL_DEPTH;
  return traits.continuesTopic || (isLabel && !traits.isCategory && !getTitleTraits(topic).isCategory);
}

function isTopic(subsection: Subsection, parts: readonly Subsection[], isLeaf: boolean): boolean {
  const { title, skipped } = subsection;
  const { isCategory, isNeutral, isAboutUpgrade } = getTitleTraits(subsection);
  const blocks = [subsection, ...parts].flatMap((part) => part.blocks);
  const items = blocks.filter(({ type }) => type === "item");
  if (blocks.length === 0) {
    const isSentence = getHeadingText(title).split(" ").length >= MIN_SENTENCE_WORD_COUNT;
    return isLeaf && isSentence && skipped.length === 0 && !isCategory && !isNeutral && !isAboutUpgrade;
  }
  if (blocks[0]!.type === "item" || isNeutral || items.some(({ entry }) => entry)) return false;
  if (findAdvisoryIds(title).length > 0) return true;
  // Under a category, each paragraph is a change, unless the paragraphs are instructions for the upgrade.
  if (isCategory) return items.length === 0 && /upgrad|migrat/i.test(title);
  // "Changes to the API" with a list is a category with a preface.
  // So is "Before upgrading", unless its items are the numbered steps of one procedure.
  const listsChanges =
    CATEGORY_NOUN.test(title) || (UPGRADE_TIMING.test(title) && items.every(({ marker }) => !marker));
  const hasCode = blocks.some(({ type }) => type === "code");
  if (items.length > 2 && listsChanges && !hasCode && !isBreakingTopic(subsection)) return false;
  const changeCount = items.filter(({ text }) => hasCitation(text) || hasTag(text)).length;
  return changeCount * 2 <= items.length;
}
