/** Markdown as one line of text, for the index and snippets. Bounded quantifiers keep the time linear. */
export function toPlainText(markdown: string): string {
  return markdown
    .replace(/^[ \t]*(?:`{3,}|~{3,})[\w-]{0,30}[ \t]*$/gm, "")
    .replace(/^[ \t]{0,8}(?:#{1,6}|>|[-*+](?: \[[ xX]\])?)[ \t]/gm, "")
    .replace(/!?\[([^[\]\n]{1,300})\]\([^()\s]{1,500}\)/g, "$1")
    .replace(/\*\*|`/g, "")
    .replace(/\s{2,}|[^\S ]/g, " ")
    .trim();
}
