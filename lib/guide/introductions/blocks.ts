import type { Row } from "#lib/search/format.ts";
import type { NameMention } from "#lib/search/names/name-mentions.ts";

/** A heading, a paragraph or a list item of an introduction. */
export interface IntroductionBlock {
  text: string;
  /** Set only for a heading. */
  depth?: number;
  html?: string;
  mentions?: NameMention[];
}

/** `id` is the release's tag, and `note` the concatenated `blocks`. */
export interface Introduction extends Row {
  note: string;
  /** The release's version without a pre-release suffix. */
  baseVersion: string;
  blocks: IntroductionBlock[];
}

export const joinBlocks = (blocks: readonly IntroductionBlock[]): string =>
  blocks
    .map(({ text }) => text)
    .join("")
    .trim();

/** Removes the blocks that match `isRepeated`, and each heading that is left without content. */
export function removeBlocks<Block extends IntroductionBlock>(
  blocks: readonly Block[],
  isRepeated: (text: string) => boolean,
): Block[] {
  const kept: Block[] = [];
  let hasRemovedContent = false;
  for (const block of blocks.toReversed()) {
    const nextDepth = kept.length > 0 ? (kept.at(-1)!.depth ?? Infinity) : 0;
    const isRemoved: boolean = block.depth
      ? hasRemovedContent && nextDepth <= block.depth
      : isRepeated(block.text);
    if (!isRemoved) kept.push(block);
    hasRemovedContent = isRemoved;
  }
  return kept.reverse();
}
