import { isBlank, createLineBlock, type Block } from "./blocks.ts";

/** Lines that a template or a bot wrote, tested against the trimmed line. */
const BOILERPLATE_LINES = [
  /^\[!\[Analytics\]\([^)]*\)\]\(\)$/,
  /^This change is \[<img src="https:\/\/reviewable\.[^\]]*\]\([^)]*\)$/,
  /^\[<img src="https:\/\/reviewable\.[^\]]*\]\([^)]*\)$/,
  /^\[!\[(?:Review on Reviewable|Dependabot compatibility score)\]\([^)]*\)\]\([^)]*\)$/,
  /^\[\/\/\]: # \([^)]*\)$/,
  /^(?:fixes|closes|resolves):? #(?:<issue[ _]number>)?$/i,
  /^\d\. Please read our \[contributor guidelines\]\([^)]*\)\.?$/,
  /^\d\. See our \[developer guide\]\([^)]*\)\.?$/,
  /^\d\. Follow the instructions for \[labeling and writing a release note[^)]*\)[ a-z]*\.?$/,
  /^\* (?:Use the release-note-\* labels to set|Clear this block to use the PR title|Enter your extended release note here)/,
  /^-OR-$/,
  /^&lt;!-- +Steps to write your release note:$/,
  /^> Uncomment only one ` ?\/kind <>` line/,
  /^> ?\/kind [a-z-]+$/,
];
const BOILERPLATE_LINE = new RegExp(BOILERPLATE_LINES.map((line) => line.source).join("|"), "i");
const BOT_HELP = /^<summary>Dependabot commands and options<\/summary>/;
/** Opens the YAML block that Dependabot writes for other tools. */
const BOT_DATA = "updated-dependencies:";

export function isBoilerplate(line: string): boolean {
  return BOILERPLATE_LINE.test(line.trim());
}

export function removeBoilerplate(blocks: readonly Block[]): Block[] {
  const kept: Block[] = [];
  const lastDetailsEnd = blocks.findLastIndex((block) => block.source.trim() === "</details>");
  let inBotHelp = false;
  let inBotData = false;
  for (const [index, block] of blocks.entries()) {
    if (block.source === "---" && blocks[index + 1]?.source === BOT_DATA) {
      inBotData = true;
    } else if (inBotData && !isBlank(block)) {
      inBotData = block.source !== "...";
    } else if (inBotHelp) {
      inBotHelp = block.source.trim() !== "</details>";
    } else if (block.type !== "line" || isBlank(block)) {
      inBotData = false;
      kept.push(block);
    } else if (index < lastDetailsEnd && BOT_HELP.test(blocks[index + 1]?.source ?? "")) {
      inBotHelp = block.source.trim() === "<details>";
      if (!inBotHelp) kept.push(block);
    } else {
      kept.push(isBoilerplate(block.source) ? createLineBlock("") : block);
    }
  }
  return kept;
}
