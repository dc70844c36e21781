/** A parsed fence tag or note command. `text` is the remainder of its line. */
export interface NoteTag {
  meaning: "note" | "none" | "action-required";
  text: string;
}

// Tolerates misspellings: "releate-note" and "relase-note" both occur.
const NOTE_TAG = /^\/?rel[a-z]{2,5}[-_ ]?note(?:s\b)?/i;
const TAG_SUFFIX = /^(?:[-_]?(none)\b|[-_](action[-_]required)\b|[-_][a-z-]*|(?![a-z]))[:\\]?/i;

const NONE =
  /^(?:release notes? ?)?(?:none|non|nope|no|n a|na|nil|null|nothing|not? (?:applicable|needed|required|necessary)|none (?:needed|required|necessary)|no (?:release )?notes?(?: (?:is |are )?(?:needed|required|necessary))?|no user (?:facing|visible) changes?)$/;

const PLACEHOLDER = /^(?:tbd|tba|todo|wip|note|release notes?(?: block| here)?|)$/;

const ACTION_REQUIRED = /(?<![a-z])actions?[-_ ]required(?![a-z])/gi;
const NEGATION_BEFORE = /\b(?:no|not|without)[ *_-]{1,4}(?:[a-z]+ ){0,2}$/i;
const NEGATION_AFTER = /^[\]*_) ]{0,5}[:?][*_ ]{0,4}(?:none|no|n\/a)(?:[.,;]| *$)/im;

export function parseNoteTag(info: string): NoteTag | null {
  const tag = NOTE_TAG.exec(info);
  if (!tag) return null;
  const afterTag = info.slice(tag[0].length);
  const suffix = TAG_SUFFIX.exec(afterTag);
  if (!suffix) return null;
  const meaning = suffix[1] ? "none" : suffix[2] ? "action-required" : "note";
  return { meaning, text: afterTag.slice(suffix[0].length).trim() };
}

/** Whether all of `text` is a synonym of "no release note". */
export function isNoneNote(text: string): boolean {
  return text.length <= 80 && NONE.test(normalizeWords(text));
}

/** Whether `text` is a placeholder, such as "TBD" or a single dash. */
export function isPlaceholder(text: string): boolean {
  return text.length <= 80 && PLACEHOLDER.test(normalizeWords(text));
}

function normalizeWords(text: string): string {
  return (text.toLowerCase().match(/[\p{L}\p{N}\p{Extended_Pictographic}]+/gu) ?? []).join(" ");
}

/** Whether `text` contains "BREAKING CHANGE", or "action required" without a negation. */
export function requiresAction(text: string): boolean {
  if (/^[*[\s-]{0,6}BREAKING[ -]CHANGES?\b/m.test(text)) return true;
  // `matchAll` copies its pattern, and most texts have no match.
  if (text.search(ACTION_REQUIRED) < 0) return false;
  return text.matchAll(ACTION_REQUIRED).some(({ 0: phrase, index }) => {
    const after = text.slice(index + phrase.length, index + phrase.length + 30);
    return !NEGATION_BEFORE.test(text.slice(Math.max(0, index - 40), index)) && !NEGATION_AFTER.test(after);
  });
}
