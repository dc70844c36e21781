import type { Heading, List, Literal, Root, RootContent } from "mdast";

/** Unparsed Markdown blocks. Most sections of a changelog's old copies are never read, so they are parsed lazily. */
export interface MarkdownNode extends Literal {
  type: "markdown";
}

/** What a structured format, such as YAML, states about an entry outside its text. */
export interface EntryFields {
  /** Words such as "bugfix" or "breaking", which give the entry's kind and flags. */
  tags?: string[];
  component?: string;
  /** References to the entry's own change, such as "#12". */
  citations?: string;
}

declare module "mdast" {
  interface RootContentMap {
    markdown: MarkdownNode;
  }
  interface BlockContentMap {
    markdown: MarkdownNode;
  }
  interface ListItemData {
    entry?: EntryFields;
  }
}

/** Formats a Markdown link to the project's pull request `number`. */
export type PullLinkFormatter = (number: number) => string;

/** Whether the project has a tag for `version`. */
export type ReleasePredicate = (version: string) => boolean;

export interface FormatContext {
  path: string;
  formatPullLink: PullLinkFormatter;
  /** Undefined if the project has no release tags. */
  isRelease?: ReleasePredicate;
  isUpgradeGuide?: boolean;
}

/** A syntax in which changelogs are written. `text` has LF line endings and no byte order mark. */
export interface ChangelogFormat {
  name: string;
  matches(path: string, text: string): boolean;
  /** Returns a tree whose children are the results of `createHeading`, `createMarkdown` and `createList`. */
  parse(text: string, context: FormatContext): Root;
}

/** A markup language. Its texts also occur inside other formats, as reStructuredText does in reno's YAML. */
export interface MarkupFormat extends ChangelogFormat {
  convertToMarkdown(text: string, context: FormatContext): string;
}

export function createRoot(children: RootContent[]): Root {
  return { type: "root", children };
}

/** `text` is inline Markdown. */
export function createHeading(depth: number, text: string): Heading {
  const clampedDepth = Math.min(6, Math.max(1, depth)) as Heading["depth"];
  return { type: "heading", depth: clampedDepth, children: [{ type: "text", value: text }] };
}

/** A heading inside `source` is never a release's. */
export function createMarkdown(source: string): MarkdownNode {
  return { type: "markdown", value: source };
}

/** Each item becomes exactly one entry. */
export function createList(items: readonly (EntryFields & { markdown: string })[]): List {
  return {
    type: "list",
    children: items.map(({ markdown, ...entry }) => ({
      type: "listItem",
      data: { entry },
      children: [createMarkdown(markdown)],
    })),
  };
}

/** The Markdown source of `node`'s descendants. */
export function getSource(node: Root | RootContent): string {
  if ("value" in node) return node.value;
  return "children" in node ? node.children.map(getSource).join("\n\n") : "";
}
