import { toPlainText } from "#lib/markdown/plain-text.ts";

const MAX_TITLE_LENGTH = 100;
const MIN_SENTENCE_LENGTH = 20;

/** Release notes have no titles, so the title is the first sentence of `note`, as plain text. */
export function deriveTitleFromNote(note: string): string {
  const blocks = note
    .slice(0, 1_000)
    .replace(/^\W{0,4}action[ -]required\b[\]*:!. -]*/i, "")
    .split(/\n\n|\n(?= {0,4}(?:[-*+] |\d+\. |```))/)
    .map((block) => toPlainText(block.replace(/^\s*\d+\. /, "")))
    .filter(Boolean);
  // A prefix such as "kubeadm:" is joined with the block that follows it.
  const [first = "", second = ""] = blocks;
  const text =
    first.length < MIN_SENTENCE_LENGTH && first.endsWith(":") ? `${first} ${second}`.trim() : first;
  const end = text.slice(MIN_SENTENCE_LENGTH).search(/(?<!\b(?:e\.g|i\.e|etc|vs))[.!?] /);
  const sentence = (end < 0 ? text : text.slice(0, MIN_SENTENCE_LENGTH + end)).replace(/[.:]$/, "");
  if (sentence.length <= MAX_TITLE_LENGTH) return sentence;
  const lastSpaceIndex = sentence.lastIndexOf(" ", MAX_TITLE_LENGTH);
  return `${sentence.slice(0, lastSpaceIndex > MIN_SENTENCE_LENGTH ? lastSpaceIndex : MAX_TITLE_LENGTH).replace(/[,;:]$/, "")}…`;
}
