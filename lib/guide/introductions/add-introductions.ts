import type { GuideLine, GuideSection } from "#lib/guide/plan.ts";
import { type SectionHeading, SECTIONS, URGENT_SECTION_KEYS } from "#lib/guide/sections.ts";
import type { GuideRow } from "#lib/guide/wording.ts";
import { createWordSet, isRewording } from "#lib/model/entries/word-overlap.ts";
import { type Introduction, type IntroductionBlock, joinBlocks, removeBlocks } from "./blocks.ts";

type Line = GuideLine<GuideRow>;
type Section = GuideSection<GuideRow>;

/** Limits the pairwise comparisons. Beyond it, only an identical block counts as repeated. */
const MAX_COMPARED_BLOCKS = 200;

function replaceBlocks(introduction: Introduction, blocks: IntroductionBlock[]): Introduction {
  if (blocks.length === introduction.blocks.length) return introduction;
  const html = blocks.map((block) => block.html).join("");
  const noteHtml = introduction.noteHtml && html.replaceAll("</ul><ul>", "");
  return { ...introduction, blocks, note: joinBlocks(blocks), noteHtml };
}

/** Returns `introductions`, which are in version order, newest first and without what a later one of that version repeats. */
export function removeRepetitions(introductions: readonly Introduction[]): Introduction[] {
  const versions = Map.groupBy(introductions.toReversed(), ({ baseVersion }) => baseVersion);
  return [...versions.values()].flatMap((group) => {
    const laterBlocks = new Map<string, Set<string>>();
    return group.flatMap((introduction) => {
      const compared = [...laterBlocks.values()].slice(0, MAX_COMPARED_BLOCKS);
      const blocks = removeBlocks(introduction.blocks, (text) => {
        const words = createWordSet(text);
        return laterBlocks.has(text.trim()) || compared.some((later) => isRewording(words, later));
      });
      for (const { text } of blocks) laterBlocks.set(text.trim(), createWordSet(text));
      return blocks.length > 0 ? replaceBlocks(introduction, blocks) : [];
    });
  });
}

function createLine({ id, title, note, noteHtml }: Introduction): Line {
  const subject: GuideRow = { id, title, note, noteHtml, labels: [], published: true, isIntroduction: true };
  return { subject, release: id, earlier: [] };
}

function createSection(heading: SectionHeading, lines: Line[]): Section {
  return { ...heading, count: lines.length, lines, omittedLineCount: 0 };
}

/** Inserts `added` after the changes, so that the mentions in passing stay last. */
function addAffectedLines(section: Section, added: readonly Line[]): Section {
  const isPassing = ({ mentions }: Line): boolean => mentions!.every((mention) => mention.isPassing);
  const index = section.lines.findLastIndex((line) => !isPassing(line)) + 1;
  const lines = section.lines.toSpliced(index, 0, ...added.filter((line) => !isPassing(line)));
  return { ...section, count: section.count + added.length, lines: [...lines, ...added.filter(isPassing)] };
}

/**
 * Adds a section of `introductions` after the urgent sections. The blocks that have `mentions` are also quoted under
 * "Affects you", so those must be only the reader's names.
 */
export function addIntroductions(
  sections: readonly Section[],
  introductions: readonly Introduction[],
): Section[] {
  const [affectedLines, lines]: [Line[], Line[]] = [[], []];
  for (const introduction of introductions) {
    const matching = introduction.blocks.filter(({ mentions }) => mentions?.length);
    const mentions = new Map(matching.flatMap((block) => block.mentions!).map((item) => [item.name, item]));
    if (matching.length > 0) {
      // Blocks that were not adjacent need a blank line between them.
      const quoted = matching.map((block) => ({ ...block, text: `${block.text.trimEnd()}\n\n` }));
      affectedLines.push({
        ...createLine(replaceBlocks(introduction, quoted)),
        mentions: [...mentions.values()],
      });
    }
    const hasOtherText = introduction.blocks.some((block) => !block.depth && !block.mentions?.length);
    if (hasOtherText || matching.length === 0) lines.push(createLine(introduction));
  }

  const result = [...sections];
  if (affectedLines.length > 0) {
    if (result[0]?.key !== SECTIONS.affected.key) result.unshift(createSection(SECTIONS.affected, []));
    result[0] = addAffectedLines(result[0]!, affectedLines);
  }
  // A release's own section starts with its urgent changes.
  const isUrgent = ({ key }: Section): boolean =>
    URGENT_SECTION_KEYS.includes(key) || key.startsWith("release-");
  if (lines.length > 0)
    result.splice(result.findLastIndex(isUrgent) + 1, 0, createSection(SECTIONS.introductions, lines));
  return result;
}

/** Keeps the mentions for which `getUsedName` returns the reader's spelling. */
export function filterMentions(
  introductions: readonly Introduction[],
  getUsedName: (name: string) => string | undefined,
): Introduction[] {
  const filterBlock = (block: IntroductionBlock): IntroductionBlock => ({
    ...block,
    mentions: block.mentions?.flatMap((mention) => {
      const name = getUsedName(mention.name);
      return name ? { ...mention, name } : [];
    }),
  });
  return introductions.map((introduction) => ({
    ...introduction,
    blocks: introduction.blocks.map(filterBlock),
  }));
}

/** The names that `introductions` mention, with repetitions. */
export const getMentionedNames = (introductions: readonly Introduction[]): string[] =>
  introductions.flatMap(({ blocks }) =>
    blocks.flatMap(({ mentions = [] }) => mentions.map(({ name }) => name)),
  );
