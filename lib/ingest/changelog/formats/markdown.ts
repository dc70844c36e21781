import type { Root, RootContent } from "mdast";
import { matchLines } from "#lib/model/message-text.ts";
import { getReleaseLine } from "#lib/model/releases/versions.ts";
import { removeIndent } from "#lib/ingest/messages/scanner/fences.ts";
import { removeChangelogComments } from "#lib/ingest/messages/scanner/html-comments.ts";
import { convertCallouts } from "./callouts.ts";
import { expandOneLineReleases } from "./one-line-releases.ts";
import { findVersionInPath, parseReleaseHeading } from "./release-heading.ts";
import { inferReleaseHeadings, type HeadingLine } from "./release-series.ts";
import { convertMystRoles } from "./sphinx-roles.ts";
import { createHeading, createMarkdown, createRoot, type FormatContext, type MarkupFormat } from "./tree.ts";

/** A fence, a heading with `#` marks, or an underlined one. An indented one is inside an entry. */
const MARKED =
  /^(?:(`{3,}(?![^`\n]*`)|~{3,}).*| ?(#{1,6})[ \t]+(.*)|(?![-*+] |\s|`{3}|~{3})(.{1,400})\n(={3,}|-{3,})$)/my;
/** In plain text, any short line at the margin that follows a blank one may be a heading. */
const UNMARKED = /(?<=^|\n\n)(?![-+] )(?:\* (?=Noteworthy)|=+ )?(?!\* )(\S.{0,200})(?=\n|$)/g;
/** So may a line that starts with a version, if a list follows it. Some files make it the parent item of that list. */
const LIST_TITLE = /^(?:[-*+] )?((?:\*\*)?(?:[Vv]ersion |[Rr]elease |v)?\d.{0,60})(?=\n+ *[-*+] )/gm;
const FRONT_MATTER = /^(---|\+\+\+)\n(?=[\w-]+ *[:=])([^]{0,4000}?)\n\1(?:\n|$)/;
/** Mintlify's element for the notes of one release. */
const UPDATE_TAG = /^<Update [^<>\n]{0,200}?label="([^"\n]{1,80})"[^<>\n]{0,200}>$/gm;
const HTML_HEADING = /^<h([1-6])\b[^<>\n]{0,200}>(.{1,400})<\/h\1>$/gm;

function convertHeadingElements(markdown: string): string {
  const formatHeading = (_: string, depth: string, title: string): string =>
    `${"#".repeat(Number(depth))} ${title}`;
  const converted = markdown.includes("</h") ? markdown.replace(HTML_HEADING, formatHeading) : markdown;
  return converted.includes("<Update ") ? converted.replace(UPDATE_TAG, "# $1") : converted;
}

function convertToMarkdown(text: string, { formatPullLink }: FormatContext): string {
  const [frontMatter = "", , fields = ""] = FRONT_MATTER.exec(text) ?? [];
  const title = /^title *[:=] *["']?(.*?)["']?$/m.exec(fields)?.[1];
  const body = convertHeadingElements(
    convertMystRoles(removeChangelogComments(text.slice(frontMatter.length)), formatPullLink),
  );
  return convertCallouts(title && !/^\s*# /.test(body) ? `# ${title}\n\n${body}` : body);
}

/** A plain text file with underlined titles can have a few lines that start with `#`, such as shell comments. */
function hasMarkdownHeadings(text: string): boolean {
  const headingCount = text.match(/^#{1,3} \S/gm)?.length ?? 0;
  return headingCount > 0 && headingCount * 2 >= (text.match(/\S\n([~=*^-])\1{4,}$/gm)?.length ?? 0);
}

export const markdownFormat: MarkupFormat = {
  name: "markdown",
  matches: (path, text) => /\.(?:mdx?|markdown)$/i.test(path) || hasMarkdownHeadings(text),
  convertToMarkdown,
  parse: (text, context) => parseOutline(convertToMarkdown(text, context), context),
};

/** Splits `markdown` at its headings, without parsing the text between them. */
export function parseOutline(source: string, context: FormatContext, { dedentsBodies = false } = {}): Root {
  const { isRelease, isUpgradeGuide, path } = context;
  const marked = findMarkedHeadings(source);
  const namesRelease = findVersionInPath(path) !== null || marked.some(({ text }) => isReleaseHeading(text));
  const markdown =
    !namesRelease && !isUpgradeGuide && isRelease ? expandOneLineReleases(source, isRelease) : source;
  const headings = findHeadings(
    markdown,
    markdown === source ? marked : findMarkedHeadings(markdown),
    context,
  );
  const hasUnmarked = headings.some(({ depth }) => depth === 0);
  const children: RootContent[] = [];
  let offset = 0;
  const appendBody = (end?: number): void => {
    const body = markdown.slice(offset, end);
    const dedents = dedentsBodies || hasUnmarked;
    if (/\S/.test(body)) children.push(createMarkdown(dedents ? removeMargin(body) : body));
  };
  for (const { start, end, depth, text } of headings) {
    if (start < offset) continue;
    appendBody(start);
    children.push(createHeading(depth + Number(hasUnmarked), text));
    offset = end;
  }
  appendBody();
  return createRoot(children);
}

/** The headings of `markdown`, in order. A release heading that has no marks has the depth 0. */
function findHeadings(
  markdown: string,
  marked: HeadingLine[],
  { path, isRelease, isUpgradeGuide }: FormatContext,
): HeadingLine[] {
  // The prose of a guide names versions, and its headings have a grammar of their own.
  if (isUpgradeGuide && marked.length > 0) return marked;
  const pathVersion = findVersionInPath(path);
  const namesRelease = pathVersion !== null || marked.some(({ text }) => isReleaseHeading(text));
  const headings = sortHeadings(namesRelease ? marked : [...findUnmarkedHeadings(markdown), ...marked]);
  const isOwnRelease = (version: string): boolean =>
    (pathVersion === null || getReleaseLine(version) === getReleaseLine(pathVersion)) && isRelease!(version);
  const inferHeadings = (known: readonly HeadingLine[]): HeadingLine[] =>
    inferReleaseHeadings(markdown, known, isRelease && isOwnRelease);
  // A date is a version only if the lines beside the dates do not name the project's tags.
  const undated = headings.filter(({ text }) => !isUntaggedDate(text, isRelease));
  const series = undated.length * 2 < headings.length ? inferHeadings(undated) : [];
  return sortHeadings(
    series.length > 0 ? [...series, ...undated] : [...inferHeadings(headings), ...headings],
  );
}

function isUntaggedDate(text: string, isRelease: FormatContext["isRelease"]): boolean {
  const { version, date } = parseReleaseHeading(text) ?? {};
  return !!version && !!date && version.startsWith(date.slice(0, 4)) && isRelease?.(version) === false;
}

/** Of the headings that start at one offset, keeps the first. */
function sortHeadings(headings: readonly HeadingLine[]): HeadingLine[] {
  return headings
    .toSorted((a, b) => a.start - b.start)
    .filter(({ start }, index, all) => start !== all[index - 1]?.start);
}

/** Outside Markdown, an indented list or paragraph is not a code block. */
function removeMargin(body: string): string {
  const indents = body.match(/^ *(?=(?:[-*+]|\d{1,3}\.) )/gm) ?? body.match(/^ *(?=\S)/gm) ?? [];
  const margin = indents.reduce((minimum, { length }) => Math.min(minimum, length), Infinity);
  return margin === 0 ? body : body.replace(/[^\n]+/g, (line) => removeIndent(line, margin));
}

const isReleaseHeading = (text: string): boolean => parseReleaseHeading(text)?.isLoose === false;

function findMarkedHeadings(markdown: string): HeadingLine[] {
  const matches = matchLines(markdown, MARKED);
  let remainingFenceCount = matches.filter(([, marker]) => marker).length;
  const headings: HeadingLine[] = [];
  let fence: string | null = null;
  /** The headings since `fence` opened, which count if it is never closed. */
  let fencedHeadings: HeadingLine[] = [];
  for (const { 0: line, 1: marker, 2: hashes, 3: title, 4: underlined, 5: underline, index } of matches) {
    if (marker) {
      remainingFenceCount--;
      if (fence === null) fence = marker;
      else if (line === marker && marker.startsWith(fence)) [fence, fencedHeadings] = [null, []];
      continue;
    }
    const text = title ?? underlined!;
    const release = parseReleaseHeading(text);
    // A sentence above a thematic break is not a heading.
    if (underlined?.endsWith(".") && !release) continue;
    const depth = hashes?.length ?? (underline!.startsWith("=") ? 1 : 2);
    fencedHeadings.push({ start: index, end: index + line.length, depth, text });
    // An unclosed fence would contain every older release. It is unclosed if the remaining fences are paired.
    const isDetached = remainingFenceCount === 0 || markdown[index - 2] === "\n";
    const closesFence = release && (release.date !== null || (isDetached && remainingFenceCount % 2 === 0));
    if (fence !== null && !closesFence) continue;
    for (const heading of fencedHeadings) headings.push(heading);
    [fence, fencedHeadings] = [null, []];
  }
  return headings.concat(fencedHeadings);
}

function findUnmarkedHeadings(markdown: string): HeadingLine[] {
  const [paragraphs = [], listTitles = []] = [UNMARKED, LIST_TITLE].map((pattern) =>
    Array.from(markdown.matchAll(pattern)).flatMap(({ 0: line, 1: text = "", index }) =>
      isReleaseHeading(text) ? { start: index, end: index + line.length, depth: 0, text } : [],
    ),
  );
  return listTitles.length > paragraphs.length ? listTitles : paragraphs;
}
