import { getHeadingText } from "#lib/ingest/changelog/formats/release-heading.ts";
import { readBlocks } from "./blocks.ts";
import { hasCitation, insertLabel } from "./entry.ts";
import { getHeadingTraits } from "./headings.ts";

interface ListItem {
  text: string;
  headings: readonly string[];
}

/** An item that is one short line and a nested list. */
const GROUP = /^([^\n]{1,50})\n+([ \t]*[-*+] .*)$/s;
/** A noun phrase of up to five words. It does not start with a verb, which the nested items would complete. */
const OUTLINE_LABEL =
  /^(?!(?:Add|Remov|Fix|Updat|Bump|Upgrad|Deprecat|Renam|Support|Drop|Improv)\w* )(?:\S+ ){0,4}\S*[^\s.:]$/i;
/** A component's name, such as "cart-api:". */
const SCOPE_LABEL = /^[\w./-]+:$/;
/** An item that opens with one of these verbs is a change of its own, and no detail of the item above it. */
const OPENING_VERB =
  /^(?:add|remov|fix|updat|deprecat|renam|support|drop|improv|chang|allow|use|make)\w{0,3} \S+ \S/i;
/** A name of up to three words, such as "Cart storage:". */
const SHORT_LABEL = /^(?:\S+ ){0,2}\S+:$/;
const SENTENCE = /^\p{Lu}\S* \S+ [^]*\.$/u;
const CATEGORY_NOUN = /\b(?:changes|features|fixes|notes|improvements|updates)\b/i;
const BARE_NAME = /^`?[\w.:#-]{1,100}(?<![.:])(?:\(\))?`?$/;
const MAX_GROUP_DEPTH = 3;

/** Whether most of a list's `itemTexts` only title their nested lists, so that they are its headings. */
export function isOutline(itemTexts: readonly string[]): boolean {
  const lists = itemTexts.flatMap((text) => {
    const [, label = "", list = ""] = GROUP.exec(text) ?? [];
    return OUTLINE_LABEL.test(label) || SCOPE_LABEL.test(label) ? list : [];
  });
  const hasSeveralItems = (list: string): boolean => /\n[ \t]*[-*+] /.test(list);
  return lists.length > 1 && lists.length * 3 >= itemTexts.length * 2 && lists.some(hasSeveralItems);
}

/**
 * Splits an item that only titles its nested list. A category such as "Bug fixes" becomes the heading of the nested
 * items. A scope such as "**parser:**" becomes their prefix, if they cite changes of their own or `isInOutline`.
 */
export function splitItemGroup(item: ListItem, isInOutline: boolean, depth = 0): ListItem[] {
  const { text, headings } = item;
  const [, label, list = ""] = GROUP.exec(text) ?? [];
  if (label === undefined || hasCitation(label) || depth >= MAX_GROUP_DEPTH) return [item];
  const children = readBlocks(list.replace(new RegExp(`^[ \\t]{0,${list.search(/\S/)}}`, "gm"), ""));
  if (children.some(({ type }) => type !== "item")) return [item];
  const title = getHeadingText(label);
  const texts = children.map((child) => child.text);
  const isOutlineLabel = OUTLINE_LABEL.test(label);
  const namesCategory =
    isOutlineLabel && !label.includes("`") && (isInOutline ? CATEGORY_NOUN : /\bchanges\b/i).test(title);
  if (namesCategory || getHeadingTraits(title).isCategory) {
    // A name alone describes no change.
    if (texts.every((child) => BARE_NAME.test(child))) return [{ text, headings: [...headings, title] }];
    const hasOutline = isOutline(texts);
    return texts.flatMap((child) =>
      splitItemGroup({ text: child, headings: [...headings, title] }, hasOutline, depth + 1),
    );
  }
  const isMarked = /(?::|\*\*)$/.test(label);
  const isScope =
    (isInOutline && (isOutlineLabel || SCOPE_LABEL.test(label))) ||
    (SCOPE_LABEL.test(label) && texts.length > 1 && texts.every((child) => OPENING_VERB.test(child))) ||
    (SHORT_LABEL.test(label) &&
      OUTLINE_LABEL.test(label.slice(0, -1)) &&
      texts.length > 1 &&
      texts.every((child) => SENTENCE.test(child))) ||
    ((isMarked || title.split(" ").length <= 2) && texts.every(hasCitation));
  return isScope
    ? texts.map((child) => ({ text: insertLabel(child, isMarked ? label : `${label}:`), headings }))
    : [item];
}
