// Some releases put a heading above their few breaking changes, and none above the full list that follows.
import { isActionHeading, isAdditionOrFix } from "#lib/ingest/labels/flags/action-required.ts";
import { maskProse, splitLabels } from "#lib/ingest/labels/flags/clauses.ts";
import { getCategory } from "#lib/ingest/labels/flags/thresholds.ts";
import type { Block } from "./blocks.ts";
import { getHeadingTraits } from "./headings.ts";
import { LABEL_DEPTH, type Subsection } from "./subsections.ts";

const MIN_ITEM_COUNT = 5;
const MIN_ADDITION_COUNT = 2;
/** Shorter prose under a heading only introduces its list. */
const MIN_PROSE_LENGTH = 200;
const LEAD_IN = /:$|\b(?:below|following)\b/;

const isItem = ({ type }: Block): boolean => type === "item";

/** Whether the item opens with a verb such as "Add", or with a label such as "BUGFIX:". */
function isHarmless({ text }: Block): boolean {
  const prose = maskProse(text);
  return isAdditionOrFix(prose) || /^(?:fix|feature)$/.test(getCategory(splitLabels(prose).labels));
}

/** Moves the lists of additions and fixes out from under a breaking heading that only seems to cover them. */
export function detachTrailingLists(subsections: readonly Subsection[]): readonly Subsection[] {
  const listing = subsections.filter(({ blocks }) => blocks.some(isItem));
  const covered = listing.filter(({ headings }) => headings.some(isActionHeading));
  if (covered.length === 0) return subsections;
  const coversAll = covered.length === listing.length;
  // Labels divide a heading that has no items of its own, unless nothing is left outside it.
  const endsAtLabel = covered.length > 1 && (coversAll || covered[0]!.depth < LABEL_DEPTH);
  const otherCount = listing.slice(0, -1).flatMap(({ blocks }) => blocks.filter(isItem)).length;
  // A breaking heading that has its own list and all the others is only written at the wrong depth.
  const minDepth = coversAll && isActionHeading(covered[0]!.headings.at(-1)!) ? 0 : LABEL_DEPTH;
  return subsections.flatMap((subsection) => {
    const detached = endsAtLabel ? detachCategory(subsection, minDepth) : subsection;
    return coversAll && detached === listing.at(-1) ? detachFullList(detached, otherCount) : detached;
  });
}

/** A label such as "Fixes:" has no depth of its own, so it may as well follow a breaking heading as lie below it. */
function detachCategory(subsection: Subsection, minDepth: number): Subsection {
  const { depth, headings } = subsection;
  const label = headings.at(-1) ?? "";
  const isDetached =
    depth >= minDepth &&
    getHeadingTraits(label).isCategory &&
    getCategory([label]) !== "change" &&
    !isActionHeading(label);
  return isDetached
    ? { ...subsection, headings: headings.filter((text) => !isActionHeading(text)) }
    : subsection;
}

/**
 * Detaches a list of `subsection` that follows its breaking changes and has most of the release's items, among them
 * additions or fixes. `otherCount` is the number of items in other subsections.
 */
function detachFullList(subsection: Subsection, otherCount: number): Subsection[] {
  const { blocks } = subsection;
  const lists: Block[][] = [];
  for (const [index, block] of blocks.entries()) {
    if (!isItem(block)) continue;
    if (block.isDetached || blocks[index - 1]?.type !== "item") lists.push([]);
    lists.at(-1)!.push(block);
  }
  const items = lists.reduce((longest, list) => (list.length > longest.length ? list : longest));
  const itemIndex = blocks.indexOf(items[0]!);
  const above = blocks.slice(0, itemIndex);
  const isBelowProse = items === lists[0];
  const followsBreakingChanges =
    !isBelowProse ||
    (above.reduce((sum, { text }) => sum + text.length, 0) >= MIN_PROSE_LENGTH &&
      !LEAD_IN.test(above.at(-1)!.text.slice(-200)));
  const isFullList =
    followsBreakingChanges &&
    items.length >= MIN_ITEM_COUNT &&
    items.length * 2 > lists.flat().length + otherCount &&
    items.filter(isHarmless).length >= MIN_ADDITION_COUNT;
  if (!isFullList) return [subsection];
  // Between two lists, a paragraph introduces the second.
  const start = !isBelowProse && above.at(-1)!.type === "paragraph" ? itemIndex - 1 : itemIndex;
  // Where prose has the breaking changes, the further lists are no part of it either.
  const end = isBelowProse ? blocks.length : itemIndex + items.length;
  return [
    { ...subsection, blocks: blocks.toSpliced(start, end - start) },
    { title: "", depth: 0, headings: [], blocks: blocks.slice(start, end), skipped: [] },
  ];
}
