import type { Element, ElementContent, Nodes, Root } from "hast";
import { raw } from "hast-util-raw";
import { sanitize } from "hast-util-sanitize";
import { toHtml } from "hast-util-to-html";
import type { Root as MarkdownTree } from "mdast";
import { type Handlers, toHast } from "mdast-util-to-hast";
import { type TextStyle, WEB_URL, parseParts } from "./parse.ts";
import { keepOnlyFormatting } from "./raw-html.ts";
import { type LinkContext, linkIdentifiers, linkReferences } from "./links.ts";
import { walkTree } from "./walk.ts";

interface RenderContext extends LinkContext, TextStyle {
  /** The URL of the history of a flag or an identifier. If undefined, identifiers are not linked. */
  getIdentifierUrl?: (name: string) => string;
}

const createText = (value: string): ElementContent => ({ type: "text", value });

const hasText = (node: ElementContent): boolean =>
  node.type === "text" ? node.value.trim() !== "" : node.type === "element" && node.children.some(hasText);

/** Rewrites sanitised HTML so that it loads no resource, has no form control and adds no heading to the page. */
function restrictElements(tree: Root, isLocal: (url: string) => boolean): void {
  walkTree(tree, (node, _, parent) => {
    if (node.type !== "element") return;
    const { src, alt, checked } = node.properties;
    const replaceElement = (tagName: string, properties: Element["properties"], text?: string): void =>
      void Object.assign(node, { tagName, properties, children: text ? [createText(text)] : node.children });
    delete node.properties.id; // Several texts share a page, so ids would collide.
    if (node.tagName === "img") {
      const isInsideLink = parent.type === "element" && parent.tagName === "a";
      const label = alt ? `Image: ${alt}` : "Image";
      replaceElement(isInsideLink ? "span" : "a", isInsideLink ? {} : { href: src }, label);
    }
    if (node.tagName === "a") {
      const url = String(node.properties.href ?? "");
      // Any other relative URL resolves only on the forge.
      if (isLocal(url)) replaceElement("a", { href: url });
      else if (WEB_URL.test(url)) replaceElement("a", { href: url, rel: ["nofollow", "ugc"] });
      else replaceElement("span", {});
      if (node.tagName === "a" && node.children.length === 0) node.children = [createText(url)];
    }
    if (node.tagName === "input") replaceElement("span", {}, checked ? "☑" : "☐");
    if (/^h[1-6]$/.test(node.tagName)) replaceElement("p", { className: ["heading"] });
    if (node.tagName === "th" && !hasText(node)) node.tagName = "td";
    // A wide table scrolls, so it must be focusable.
    if (node.tagName === "table") node.properties.tabIndex = 0;
  });
}

/** `toHast` starts with a slow search for definitions, which `parseParts` never yields. So it gets an empty root to search. */
function convertToHast(source: MarkdownTree, allowDangerousHtml: boolean): Nodes {
  const handlers: Handlers = { root: (state) => state.wrap(state.all(source)) };
  return toHast({ type: "root", children: [] }, { allowDangerousHtml, handlers });
}

function renderTree(source: MarkdownTree, context: RenderContext): string {
  const localUrls = new Set<string | undefined>();
  const registerLocalUrl = <Url extends string | undefined>(url: Url): Url => {
    localUrls.add(url);
    return url;
  };
  const { getLocalUrl, getIdentifierUrl } = context;
  const hasHtml = keepOnlyFormatting(source);
  linkReferences(source, { ...context, getLocalUrl: (number) => registerLocalUrl(getLocalUrl?.(number)) });
  if (getIdentifierUrl) linkIdentifiers(source, (name) => registerLocalUrl(getIdentifierUrl(name)));
  const converted = convertToHast(source, hasHtml);
  // Markdown without HTML yields only safe elements, and `restrictElements` checks their URLs.
  const tree = (hasHtml ? sanitize(raw(converted)) : converted) as Root;
  restrictElements(tree, (url) => localUrls.has(url));
  return toHtml(tree);
}

const renderPreformatted = (value: string): string => `<pre>${toHtml({ type: "text", value })}</pre>`;

/** Renders the untrusted parts of one message as safe HTML, or as preformatted text if they exceed the parser's limits. */
export function renderParts(parts: readonly string[], context: RenderContext): string[] {
  const trees = parseParts(parts, context);
  return trees ? trees.map((tree) => renderTree(tree, context)) : parts.map(renderPreformatted);
}

export function renderMarkdown(markdown: string, context: RenderContext): string {
  return renderParts([markdown], context)[0]!;
}
