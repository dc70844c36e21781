// Each documentation tool has its own syntax for a callout. All become a quotation with a bold title.

/** MkDocs' `!!! note "Title"`, whose indented body would otherwise be a code block. */
const INDENTED_CALLOUT = /^(?:!!!|\?\?\?\+?) ?([\w-]+)(?: "(.*)")?\n((?:\n{0,2} {4}.*)*)/gm;
/** Docusaurus' `:::note Title`, or MyST's `:::{note}`, up to the closing colons. */
const FENCED_CALLOUT =
  /^:{3,4} ?\{?(note|info|tip|warning|important|caution|attention|danger)\b\}?(?:[ [](.*?)\]?)?\n((?:(?!:::).*\n)*):{3,4}$/gm;
const WARNING_TYPE = /^(?:warning|important|caution|attention|danger)$/;

export const isWarningType = (type: string): boolean => WARNING_TYPE.test(type);

export function formatCallout(type: string, caption: string | undefined, markdown: string): string {
  const title = isWarningType(type) ? `Warning${caption ? `: ${caption}` : ""}` : caption || type;
  return `> **${title}**\n>\n${markdown.trim().replace(/^/gm, "> ")}\n`;
}

export function convertCallouts(markdown: string): string {
  if (!["!!!", "???", ":::"].some((marker) => markdown.includes(marker))) return markdown;
  return markdown
    .replace(INDENTED_CALLOUT, (_, type: string, caption: string | undefined, body: string) =>
      formatCallout(type, caption, body.replace(/^ {4}/gm, "")),
    )
    .replace(FENCED_CALLOUT, (_, type: string, caption: string | undefined, body: string) =>
      formatCallout(type, caption, body),
    );
}
