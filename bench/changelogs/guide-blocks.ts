import MarkdownIt from "markdown-it";
import { tokenizeText } from "./text.ts";

/** One top-level list item of a guide, or a whole section that contains prose (an introduction). */
export interface GuideBlock {
  section: string;
  text: string;
  words: string[];
  isItem: boolean;
  isFlagged: boolean;
}

const ACTION_HEADING = /^Action required\b/i;
const ACTION_PREFIX = /^\s*[-*] \*\*[^*]*\bAction required\b[^*]*\*\*/;

export function parseGuide(markdown: string): GuideBlock[] {
  const lines = markdown.split("\n");
  const tokens = new MarkdownIt().parse(markdown, {});
  const blocks: GuideBlock[] = [];
  let section = { title: "", firstLine: 0, hasProse: false };
  const addBlock = (firstLine: number, endLine: number, isItem: boolean): void => {
    const text = lines.slice(firstLine, endLine).join("\n").trim();
    const isFlagged = ACTION_HEADING.test(section.title) || (isItem && ACTION_PREFIX.test(text));
    blocks.push({ section: section.title, text, words: tokenizeText(text), isItem, isFlagged });
  };
  for (const [index, { type, tag, level, map }] of tokens.entries()) {
    if (!map) continue;
    if (level === 0 && (tag === "h1" || tag === "h2")) {
      if (section.hasProse) addBlock(section.firstLine, map[0], false);
      section = { title: tokens[index + 1]!.content, firstLine: map[1], hasProse: false };
    } else if (level === 1 && type === "list_item_open") addBlock(map[0], map[1], true);
    else if (level === 0 && type !== "bullet_list_open" && !lines[map[0]]!.startsWith("Not listed:"))
      section.hasProse = true;
  }
  if (section.hasProse) addBlock(section.firstLine, lines.length, false);
  return blocks;
}
