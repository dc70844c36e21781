import { removeIndent } from "#lib/ingest/messages/scanner/fences.ts";
import { removeChangelogComments } from "#lib/ingest/messages/scanner/html-comments.ts";
import { formatCallout, isWarningType } from "./callouts.ts";
import { parseOutline } from "./markdown.ts";
import { convertTables } from "./rst-tables.ts";
import { convertRole, TITLED } from "./sphinx-roles.ts";
import type { FormatContext, MarkupFormat, PullLinkFormatter } from "./tree.ts";

const ADORNMENT = /^([=\-~^"'`+*#_.])\1{2,}$/;
const DIRECTIVE = /^( *)\.\.(?: +([\w:-]+):: *(.*)| .*|)$/;
const TARGET = /^ *\.\. _`?([^:`]{1,200})`?: +(\S+)$/;
/** A label has no content, so the indented text after it continues a list. */
const LABEL = /^ *\.\. _[^:]{1,200}:$/;
const REPLACEMENT = /^\.\. \|([\w.-]{1,60})\| replace:: +(.{1,200})$/gm;
const INLINE =
  /``([^`]{1,500}(?:`[^`]{1,500}){0,3}?)``|:((?:[\w-]{1,20}:){1,2})`([^`]{1,300})`|`([^`]{1,500})`(__?)(?!\w)|`(~[\w.]{1,200}(?:\(\))?|[^`<>]{1,100}\s<\w+\.[\w.]{1,200}>)`|(?<![\w`])([^\W_]{1,40})_(?![\w`])|(?<![^\s(])\|([A-Za-z][\w.-]{1,60})\|_{0,2}(?![\w|])/g;

/** Directives whose content is not prose. */
const LAYOUT_DIRECTIVE =
  /^(?:toctree|contents|include|raw|meta|index|highlight|image|figure|(?:\w+:)?(?:current)?module)$/;
const OPTION_LINE = /^:[\w-]+:(?: |$)/;
/** Bounds the recursion into nested directives. */
const MAX_DIRECTIVE_DEPTH = 4;

interface InlineContext {
  formatPullLink: PullLinkFormatter;
  /** The lower-case names of the document's link targets. */
  targets: ReadonlySet<string>;
  /** The text of each substitution that the document defines. */
  replacements: ReadonlyMap<string, string>;
}

function convertToMarkdown(text: string, { formatPullLink }: FormatContext): string {
  const rst = text
    .replaceAll("\t", "    ")
    .replace(/^( *)(?:[•·–o]|\*\)|(?<= )\.)(?= \S)/gm, "$1-")
    .replace(/(?<=^ {0,20})#\.(?= )/gm, "1.");
  const lines = convertTables(rst).split("\n");
  const targets = new Set(lines.flatMap((line) => TARGET.exec(line)?.[1]!.toLowerCase() ?? []));
  const replacements = new Map(rst.matchAll(REPLACEMENT).map(([, name, value]) => [name!, value!]));
  return removeChangelogComments(convertBlocks(lines, { formatPullLink, targets, replacements }));
}

export const rstFormat: MarkupFormat = {
  name: "reStructuredText",
  matches: (path) => /\.re?st$/i.test(path),
  convertToMarkdown,
  parse: (text, context) => parseOutline(convertToMarkdown(text, context), context, { dedentsBodies: true }),
};

/** The reStructuredText that changelogs use, as Markdown: titles, literal blocks, links and Sphinx roles. */
function convertBlocks(lines: readonly string[], context: InlineContext, depth = 0): string {
  const output: string[] = [];
  const styles: string[] = [];
  let prose: string[] = [];
  const flushProse = (): void => {
    if (prose.length > 0) output.push(convertInline(prose.join("\n"), context));
    prose = [];
  };
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    const isOverlined = ADORNMENT.test(line) && lines[index + 2] === line && lines[index + 1] !== "";
    const [title = "", underline = ""] = lines.slice(index + Number(isOverlined), index + 3);
    const isTitle = isOverlined || (/^\S/.test(title) && !/^[-*] |^```/.test(title) && underline !== "```");
    if (ADORNMENT.test(underline) && isTitle) {
      const style = `${isOverlined}${underline[0]}`;
      if (!styles.includes(style)) styles.push(style);
      prose.push(`${"#".repeat(Math.min(6, styles.indexOf(style) + 1))} ${title.trim()}`);
      index += isOverlined ? 2 : 1;
      continue;
    }
    const [, label, url] = TARGET.exec(line) ?? [];
    const [directive, , name, argument = ""] = DIRECTIVE.exec(line) ?? [];
    if (label) prose.push("", `[${label}]: ${url}`);
    else if (LABEL.test(line) && lines[index + 1] === "") continue;
    else if (directive === undefined && !line.endsWith("::")) prose.push(line);
    else {
      const margin = directive === undefined ? /^ *(?:[-*+] +)?/.exec(line)![0].length : line.search(/\S/);
      const block = readIndentedBlock(lines, index + 1, margin);
      const indentLines = (texts: string[]): string[] =>
        texts.map((text) => text && " ".repeat(margin) + text);
      index += block.length;
      if (directive === undefined) prose.push(line.replace(/(?:^| )::$|(:):$/, "$1"));
      if (directive === undefined || /code/.test(name ?? "")) {
        const codeLines = block.filter((text) => directive === undefined || !OPTION_LINE.test(text));
        const code = codeLines.join("\n").replace(/^\n+/, "");
        flushProse();
        if (code !== "") output.push(...indentLines(["```" + argument, ...code.split("\n"), "```"]));
      } else if (name !== undefined && !LAYOUT_DIRECTIVE.test(name)) {
        const content = getDirectiveContent(name, argument, block);
        const markdown =
          depth < MAX_DIRECTIVE_DEPTH ? convertBlocks(content, context, depth + 1) : content.join("\n");
        flushProse();
        const isCallout = margin === 0 && depth === 0 && isWarningType(name);
        output.push(
          isCallout ? formatCallout(name, undefined, markdown) : indentLines(markdown.split("\n")).join("\n"),
        );
      }
    }
  }
  flushProse();
  return output.join("\n");
}

/** The `changelog` directive of Sphinx's changelog extension is a release, and its `change` an entry. */
function getDirectiveContent(name: string, argument: string, block: readonly string[]): string[] {
  const getOption = (option: string): string | undefined =>
    block.find((line) => line.startsWith(`:${option}: `))?.replace(/^\S+ +/, "");
  // A bare version would be read as a release heading.
  const verb = /^(?:version(?=added|changed|removed)|(?=deprecated$))(\w+)/.exec(name)?.[1];
  const content = [
    verb ? `This was ${verb} in version ${argument}.` : argument,
    ...block.filter((text) => !OPTION_LINE.test(text)),
  ];
  const version = name === "changelog" && getOption("version");
  if (version) return [`## ${version} - ${getOption("released") ?? "unreleased"}`, ...content];
  if (name === "admonition") return formatAdmonition(content);
  if (name === "seealso") return `See also: ${content.join("\n").trim()}`.split("\n");
  if (name !== "change") return content;
  // Elsewhere, the tag "change" marks a breaking change.
  const tags =
    getOption("tags")
      ?.replace(/\bchange\b/, "changed")
      .replace(/([^, ]+),? */g, "[$1] ") ?? "";
  const tickets = getOption("tickets")?.replace(/\d+/g, "#$&");
  const [first = "", ...rest] = content.join("\n").trim().split("\n\n");
  // A paragraph that leads into a list or a literal block must end in its colon.
  const citedFirst = tickets ? first.replace(/:{0,2}$/, ` (${tickets})$&`) : first;
  return [`- ${tags}${citedFirst}`, ...rest]
    .join("\n\n")
    .split("\n")
    .map((line, index) => (index > 0 && line ? `  ${line}` : line));
}

/** An admonition with a title of its own is about one change, so it becomes one item. */
function formatAdmonition(lines: readonly string[]): string[] {
  const titleEnd = [...lines, ""].indexOf("");
  return [
    `- **${lines.slice(0, titleEnd).join(" ")}**`,
    ...lines.slice(titleEnd).map((line) => line && `  ${line}`),
  ];
}

/** The lines from `start` that are indented more than `margin`, dedented. */
function readIndentedBlock(lines: readonly string[], start: number, margin: number): string[] {
  let end = start;
  for (let index = start; index < lines.length; index++) {
    if (lines[index] === "") continue;
    if (lines[index]!.search(/\S/) <= margin) break;
    end = index + 1;
  }
  const block = lines.slice(start, end);
  const indent = block.find((line) => line !== "")?.search(/\S/) ?? 0;
  return block.map((line) => removeIndent(line, indent));
}

function convertInline(text: string, context: InlineContext): string {
  const { formatPullLink, targets, replacements } = context;
  const hasTarget = (name: string): boolean => targets.has(name.toLowerCase().replace(/\s+/g, " "));
  return text.replace(INLINE, (match, ...groups: (string | undefined)[]) => {
    const [literal, role, content, link, , pythonObject, word, substitution] = groups;
    // A substitution from another file mostly stands for the identifier that it is named after.
    if (substitution !== undefined)
      return convertInline(replacements.get(substitution) ?? `\`\`${substitution}\`\``, {
        ...context,
        replacements: new Map(),
      });
    if (word !== undefined) return hasTarget(word) ? `[${word}]` : match;
    if (pythonObject !== undefined) return convertRole("obj", pythonObject, formatPullLink);
    if (literal !== undefined) return literal.includes("`") ? match : `\`${literal}\``;
    if (role !== undefined) return convertRole(role.split(":").at(-2)!, content!, formatPullLink);
    const [, title, url] = TITLED.exec(link!) ?? [];
    if (url !== undefined) return `[${title!.trim() || url}](${url})`;
    return hasTarget(link!) ? `[${link}]` : link!;
  });
}
