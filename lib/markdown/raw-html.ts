import type { Root } from "mdast";
import { walkTree } from "./walk.ts";

const FORMATTING_TAG =
  /^<\/?(?:a|b|blockquote|br|code|details|em|h[1-6]|hr|i|img|kbd|li|ol|p|pre|strong|sub|summary|sup|table|tbody|td|th|thead|tr|tt|ul)(?:\s+(?:(?:href|src)="https?:\/\/[^"<>]*"|(?:alt|title|width|height|align|target|rel)="[^"<>]*"|open))*\s*\/?>$/i;
export const BLOCK_PARENTS = new Set(["root", "blockquote", "listItem"]);
const OPTIONAL_END_TAGS = ["br", "hr", "img", "li", "p"];
/** HTML parsing takes time proportional to tag count times depth. Above these limits, HTML is treated as text. */
const MAX_TAGS = 4000;
const MAX_OPEN_TAGS = 40;

/** `tags` are tag prefixes, such as `<b` and `</b`. */
function getMaxNestingDepth(tags: readonly string[]): number {
  const open: string[] = [];
  let maxDepth = 0;
  for (const tag of tags) {
    if (tag === `</${open.at(-1)}`) open.pop();
    else if (tag[1] !== "/" && !OPTIONAL_END_TAGS.includes(tag.slice(1)))
      maxDepth = Math.max(maxDepth, open.push(tag.slice(1)));
  }
  return maxDepth;
}

export function stripHtmlComments(html: string): string {
  const [first, ...rest] = html.split("<!--");
  const stripComment = (part: string): string =>
    part.includes("-->") ? part.slice(part.indexOf("-->") + 3) : `<!--${part}`;
  return first + rest.map(stripComment).join("");
}

/**
 * Converts all HTML except plain formatting to text, and returns whether any HTML remains. Authors write
 * `<path>` and `List<T>` far more often than HTML, and a sanitiser would drop them.
 */
export function keepOnlyFormatting(tree: Root): boolean {
  const fragments: string[] = [];
  walkTree(tree, (node) => void (node.type === "html" && fragments.push(node.value)));
  if (fragments.length === 0) return false;
  const allTags = fragments.flatMap((value) => value.match(/<\/?\w+/g) ?? []);
  // An end tag distinguishes bold text from `List<b>`.
  const closedTags = new Set(
    allTags.flatMap((tag) => (tag[1] === "/" ? tag.slice(2) : [])).concat(OPTIONAL_END_TAGS),
  );
  const isWithinLimits = allTags.length <= MAX_TAGS && getMaxNestingDepth(allTags) <= MAX_OPEN_TAGS;
  const isFormatting = (tag: string): boolean =>
    isWithinLimits && FORMATTING_TAG.test(tag) && closedTags.has(/\w+/.exec(tag)![0]);
  let hasHtml = false;
  walkTree(tree, (node, index, parent) => {
    if (node.type !== "html") return;
    const value = stripHtmlComments(node.value);
    const tags = value.match(/<[^<>]*>?/g) ?? [];
    if (tags.length > 0 && tags.every(isFormatting)) {
      hasHtml = true;
      node.value = value;
      return;
    }
    const text = { type: "text", value } as const;
    const isBlock = BLOCK_PARENTS.has(parent.type) && value.trim() !== "";
    parent.children[index] = isBlock ? { type: "paragraph", children: [text] } : text;
  });
  return hasHtml;
}
