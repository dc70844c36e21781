import type { Note } from "#lib/model/records.ts";
import { isBlank, createLineBlock, type Block } from "./scanner/blocks.ts";
import { isBoilerplate } from "./boilerplate.ts";
import { removeHtmlComments } from "./scanner/html-comments.ts";
import { getDetailsDepth } from "./scanner/details-elements.ts";
import { removeIndent, type Fence } from "./scanner/fences.ts";
import type { Heading } from "./scanner/headings.ts";
import { isPlaceholder, isNoneNote, parseNoteTag, requiresAction } from "./note-keywords.ts";
import { isProcessTrailer, isSkipTrailer } from "./trailers.ts";

/** A note, or a statement about it, in the blocks before `nextIndex`. `remainingBlocks` replace those blocks. */
interface NoteMatch {
  nextIndex: number;
  text?: string;
  isNone?: boolean;
  actionRequired?: boolean;
  remainingBlocks?: Block[];
}

const SENTENCE = /^[^(@/]\S* +\S+ +\S/;
/** A question to the reviewers, or a remark on whether a note is needed. */
const REMARK_ABOUT_NOTE = /\?$|release[- ]note/i;
/** A squash commit lists each commit's subject after `* `. */
const BREAKING_SUBJECT = /^\* (?:[^\sa-z]{1,8} |:\w{1,30}: )?[a-z]{1,20}(?:\([^()]{0,80}\))?!: /i;
const BREAKING_CHANGE = /^[ \t]{0,8}(?:\*\*)?BREAKING[ -]CHANGES?(?:\*\*)?:(?:\*\*)?/;
/** A git trailer, an issue footer, the next Conventional Commit of a squash, or a thematic break. */
const NEXT_FOOTER =
  /^(?:[a-z]+(?:-[a-z]+)*-(?:by|id|on|url|to): |(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?|refs?):? (?:#|https?:|[a-z]+-\d)|(?:refs?|references|closes|fixes|resolves|issues?|ticket|jira|related|see-also|cc): |See merge request |\(cherry picked from |\* [a-z]+(?:\([^()]*\))?!?: |-{3,}$)/i;
const ONE_LINE_FENCE = /^```([^`].*)```$/;
const PLAIN_TEXT_TAG = /^(?:|text|txt|markdown|md)$/i;

/** Returns the release note, and the remaining blocks as the description. */
export function extractNote(blocks: readonly Block[]): { note: Note; description: Block[] } {
  const matches: NoteMatch[] = [];
  const description: Block[] = [];
  const fences = blocks.filter((block) => block.type === "fence");
  const hasNoteBlock = fences.some(({ tag, content }) => tag && cleanNoteText(content));
  let detailsDepth = 0;
  for (let index = 0; index < blocks.length;) {
    const block = blocks[index]!;
    if (block.type === "line") detailsDepth = getDetailsDepth(block.source, detailsDepth);
    // A footer inside <details> is quoted from a dependency's release notes.
    const canBeFooter = block.type === "line" || block.type === "indented-code";
    const footer = canBeFooter && detailsDepth === 0 ? matchFooter(blocks, index) : null;
    const match = matchNoteAt(blocks, index, hasNoteBlock) ?? footer;
    if (match) {
      matches.push(match);
      description.push(...(match.remainingBlocks ?? []));
    } else description.push(block);
    index = match?.nextIndex ?? index + 1;
  }

  if (matches.length === 0)
    return { note: { status: "missing", text: null, actionRequired: false }, description };
  const text = [...new Set(matches.flatMap((match) => match.text || []))].join("\n\n");
  const status = text ? "note" : matches.some((match) => match.isNone) ? "none" : "missing";
  const actionRequired = matches.some((match) => match.actionRequired) || requiresAction(text);
  return { note: { status, text: text || null, actionRequired }, description };
}

function matchNoteAt(blocks: readonly Block[], index: number, hasNoteBlock: boolean): NoteMatch | null {
  const block = blocks[index];
  if (block?.type === "fence") {
    const isBareNone = block.info === "none" && (block.content.trim() === "" || isNoneNote(block.content));
    if (isBareNone || (block.info === "" && matchCommand(block.content, index)?.isNone))
      return createNoneMatch(index + 1);
    return block.tag && matchFence(block, index + 1);
  }
  if (block?.type === "heading" && block.role === "note") {
    const answer = matchAnswer(blocks, index, hasNoteBlock);
    // The heading is kept, because it ends the previous section.
    return answer && { ...answer, remainingBlocks: [block, ...(answer.remainingBlocks ?? [])] };
  }
  return block?.type === "line" ? matchCommand(block.source, index + 1) : null;
}

function cleanNoteText(content: string): string {
  const lines = removeHtmlComments(content)
    .split("\n")
    .filter((line) => !isBoilerplate(line));
  // Trimming the first line alone would nest the rest of an indented list under it.
  const indent = lines.find((line) => line.trim() !== "")?.search(/\S/) ?? 0;
  const text = lines.map((line) => removeIndent(line, indent)).join("\n");
  return isPlaceholder(text) ? "" : text.trim().replace(/^\/release-note +/, "");
}

function createNoneMatch(nextIndex: number, ...remainingBlocks: Block[]): NoteMatch {
  return { nextIndex, isNone: true, remainingBlocks };
}

function matchFence(fence: Fence, nextIndex: number): NoteMatch {
  const text = cleanNoteText(fence.content);
  if (isNoneNote(text)) return createNoneMatch(nextIndex);
  if (fence.tag?.meaning === "none") return createNoneMatch(nextIndex, createLineBlock(`\n${text}\n`));
  const [firstLine = ""] = text.split("\n", 1);
  if (isNoneNote(firstLine) && /none|n\/a/i.test(firstLine))
    return createNoneMatch(nextIndex, createLineBlock(`${text.slice(firstLine.length)}\n`));
  return { nextIndex, text, actionRequired: fence.tag?.meaning === "action-required" };
}

/** Matches `/release-note-none` and the other note commands, with or without the slash. */
function matchCommand(line: string, nextIndex: number): NoteMatch | null {
  const command = line.trim().replace(/^`([^`]*)`$/, "$1");
  const tag = parseNoteTag(command);
  if (!tag) return null;
  if (tag.text === "" ? tag.meaning === "none" : isNoneNote(tag.text)) return createNoneMatch(nextIndex);
  if (!command.startsWith("/") || tag.meaning === "none") return null;
  return { nextIndex, text: tag.text, actionRequired: tag.meaning === "action-required" };
}

/** Matches the Conventional Commits `BREAKING CHANGE:` footer, or `type!:` subject, at `blocks[index]`. */
function matchFooter(blocks: readonly Block[], index: number): NoteMatch | null {
  const first = blocks[index]!;
  let nextIndex = index + 1;
  if (isSkipTrailer(first.source)) return createNoneMatch(nextIndex);
  if (isProcessTrailer(first.source)) return { nextIndex };
  if (BREAKING_SUBJECT.test(first.source))
    return { nextIndex, actionRequired: true, remainingBlocks: [first] };
  if (!BREAKING_CHANGE.test(first.source)) return null;
  const lines = [first.source.replace(BREAKING_CHANGE, "")];
  let lastText = lines[0]!.trim();
  for (let block; (block = blocks[nextIndex]); nextIndex++) {
    if (block.type === "heading" || (block.type === "fence" && block.tag)) break;
    if (startsFooter(block.source) || BREAKING_CHANGE.test(block.source)) break;
    const introducesList = lastText === "" || lastText.endsWith(":");
    if (!introducesList && isSquashedSubject(blocks, nextIndex)) break;
    lines.push(removeIndent(block.source, first.source.search(/\S/)));
    lastText = block.source.trim() || lastText;
  }
  const text = lines.join("\n").trim();
  return isNoneNote(text) ? null : { nextIndex, text, actionRequired: text !== "" };
}

function startsFooter(line: string): boolean {
  return NEXT_FOOTER.test(line) || isProcessTrailer(line) || isSkipTrailer(line);
}

/** A `* ` line between blank lines is a squashed commit's subject; list items are adjacent. */
function isSquashedSubject(blocks: readonly Block[], index: number): boolean {
  const [before, after] = [blocks[index - 1], blocks[index + 1]];
  return blocks[index]!.source.startsWith("* ") && isBlank(before!) && (!after || isBlank(after));
}

function matchAnswer(blocks: readonly Block[], start: number, hasNoteBlock: boolean): NoteMatch | null {
  let index = start + 1;
  while (blocks[index] && isBlank(blocks[index]!)) index++;
  const answer = blocks[index];
  if (answer?.type === "fence") {
    if (answer.tag) return null;
    if (isNoneNote(answer.info))
      return cleanNoteText(answer.content) ? createNoneMatch(index + 1, answer) : createNoneMatch(index + 1);
    if (hasNoteBlock) return null;
    // A sentence in the fence's info string is the note's first line.
    const firstLine = SENTENCE.test(answer.info) ? answer.info : "";
    if (!firstLine && !PLAIN_TEXT_TAG.test(answer.info)) return null;
    const content = `${firstLine}\n${answer.content}`.replace(/(?<=[^`\n])```\s*$/, "");
    return matchFence({ ...answer, content }, index + 1);
  }
  if (!answer || answer.type === "heading") return null;
  if (isNoneNote(answer.source)) return createNoneMatch(index + 1);
  const oneLineFence = ONE_LINE_FENCE.exec(answer.source.trim())?.[1];
  if (oneLineFence && !hasNoteBlock) return { nextIndex: index + 1, text: cleanNoteText(oneLineFence) };
  // Prose below the heading may be a "cc" or, in a dump, another commit, so only inline text is a note.
  if ((blocks[start] as Heading).rest === "" || hasNoteBlock) return null;
  if (!SENTENCE.test(answer.source) || REMARK_ABOUT_NOTE.test(answer.source)) return null;
  const lines: string[] = [];
  for (let block; (block = blocks[index]) && block.type === "line" && !isBlank(block); index++) {
    if (lines.length > 0 && startsFooter(block.source)) break;
    lines.push(block.source);
  }
  return lines.length > 0 ? { nextIndex: index, text: lines.join("\n").trim() } : null;
}
