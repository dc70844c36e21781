import type { Block } from "./scanner/blocks.ts";
import { CODE_MASK, maskCodeSpans } from "./scanner/code-spans.ts";
import { removeHtmlComments } from "./scanner/html-comments.ts";

const HTML_CODE = /<(code|pre)>[^<]*<\/\1>/g;
const HTML_LINK = /<a href="([^"<>]*)"[^<>]{0,200}>[^<]*(?:<\/a>)?/g;
const MARKDOWN_LINK = /\[[^[\]\n]*\]\((https?:[^\s()[\]]*)\)/g;

function extractBlockProse(block: Block): string {
  if (block.type === "indented-code" || (block.type === "fence" && !block.tag)) return CODE_MASK;
  // With the colon, "Which issue this PR fixes" is a closing keyword for the references below it.
  if (block.type === "heading" && block.role === "template") return `${block.title}:`;
  if (block.type !== "fence") return maskCodeSpans(block.source);
  // A note block contains Markdown. The parts at odd indexes are code blocks nested in it.
  const parts = removeHtmlComments(block.content).split(/^ {0,8}(?:```|~~~).*$/m);
  return parts
    .flatMap((part, index) => (index % 2 ? CODE_MASK : part.split("\n").map(maskCodeSpans)))
    .join("\n");
}

/**
 * Returns the text to search for references and mentions. Code is masked, and a link is replaced with its URL,
 * because a "#12" in the link text belongs to the repository in that URL.
 */
export function extractProse(blocks: readonly Block[]): string {
  const prose = blocks.map(extractBlockProse).join("\n");
  return prose.replace(HTML_CODE, CODE_MASK).replace(HTML_LINK, " $1 ").replace(MARKDOWN_LINK, " $1 ");
}
