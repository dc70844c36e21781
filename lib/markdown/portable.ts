// Converts untrusted text to syntax trees that are safe to paste anywhere as Markdown: no HTML, only HTTP(S) links.
import type { InlineCode, Link, Nodes, PhrasingContent, RootContent, Text } from "mdast";
import { type TextStyle, parseParts } from "./parse.ts";
import { BLOCK_PARENTS, stripHtmlComments } from "./raw-html.ts";

const URL_IN_TITLE = /(\bhttps?:\/\/[\w.~:/?#@!$&+,;=%-]*[\w/])/;

/** A terminal would execute C0 and C1 controls, and bidirectional controls reorder the visible text. */
const stripControls = (value: string): string =>
  value.replace(/\r\n?/g, "\n").replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, "");

const toSingleLine = (value: string): string => stripControls(value).replaceAll("\n", " ");

export const createText = (value: string): Text => ({ type: "text", value: toSingleLine(value) });
export const createCode = (value: string): InlineCode => ({ type: "inlineCode", value: toSingleLine(value) });
export const createLink = (label: string, url: string): Link => ({
  type: "link",
  url: toSingleLine(url),
  children: [createText(label)],
});

/** A title is plain text except for code spans and URLs, as on the forges. */
export function parsePortableTitle(title: string): PhrasingContent[] {
  const spans = toSingleLine(title).split("`");
  const isPaired = spans.length % 2 === 1 && spans.slice(1, -1).every(Boolean);
  return (isPaired ? spans : [spans.join("`")]).flatMap((value, index): PhrasingContent[] =>
    index % 2 === 1
      ? [createCode(value)]
      : value
          .split(URL_IN_TITLE)
          .map((part, partIndex) => (partIndex % 2 === 1 ? createLink(part, part) : createText(part))),
  );
}

const splitLines = (value: string): PhrasingContent[] =>
  value
    .split(/\n+/)
    .flatMap((line, index) => (index > 0 ? [{ type: "break" }, createText(line)] : [createText(line)]));

function convertChildren(parent: Nodes): Nodes[] {
  if (!("children" in parent)) return [];
  const children = parent.children.flatMap((child) => convertNode(child, BLOCK_PARENTS.has(parent.type)));
  // A leading or trailing break, such as one beside a removed comment, would be serialised as a stray backslash.
  const isVisible = (node: Nodes): boolean =>
    node.type !== "break" && !(node.type === "text" && !node.value.trim());
  return children.slice(children.findIndex(isVisible), children.findLastIndex(isVisible) + 1);
}

function convertNode(node: Nodes, isBlock: boolean): Nodes[] {
  const children = convertChildren(node) as PhrasingContent[];
  switch (node.type) {
    case "html": {
      const literal = splitLines(stripHtmlComments(node.value).trim());
      return isBlock ? convertNode({ type: "paragraph", children: literal }, true) : literal;
    }
    case "heading":
      return children.length > 0 ? [{ type: "paragraph", children: [{ type: "strong", children }] }] : [];
    case "paragraph":
      return children.length > 0 ? [{ type: "paragraph", children }] : [];
    case "image":
      return convertNode(createLink(node.alt || "Image", node.url), false);
    case "link": {
      // Links cannot nest. A relative URL resolves only on the forge, and `<!a@b.example>` would parse as HTML.
      const label = children.flatMap((child) => (child.type === "link" ? child.children : child));
      return /^https?:\/\//i.test(node.url) ? [{ ...node, children: label }] : label;
    }
    case "text":
      return [createText(node.value)];
    default:
      return ["children" in node ? ({ ...node, children } as Nodes) : node];
  }
}

export function parsePortableNote(note: string, style: TextStyle): RootContent[] {
  const value = stripControls(note);
  const [tree] = parseParts([value], style) ?? [];
  return tree ? (convertChildren(tree) as RootContent[]) : [{ type: "code", value }];
}
