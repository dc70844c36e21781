import type { Root } from "mdast";
import { createLazyValue } from "#lib/model/collections.ts";
import { parseLegend } from "#lib/ingest/labels/flags/legend.ts";
import { isDraftPath, isFragmentPath } from "#lib/ingest/changelog/file-names.ts";
import { readTreeBlocks } from "#lib/ingest/changelog/sections/blocks.ts";
import { parseEntry } from "#lib/ingest/changelog/sections/entry.ts";
import {
  parseLinkDefinitions,
  resolveLinks,
  type LinkContext,
} from "#lib/ingest/changelog/sections/links.ts";
import { readSectionContent, type SectionContent } from "#lib/ingest/changelog/sections/section-content.ts";
import {
  splitSections,
  type FileFacts,
  type RawSection,
} from "#lib/ingest/changelog/sections/split-sections.ts";
import { convertToMarkdown } from "./markup.ts";
import { parseTree } from "./registry.ts";
import { findVersionInPath } from "./release-heading.ts";
import { getSource, type FormatContext } from "./tree.ts";

export type { ParsedEntry } from "#lib/ingest/changelog/sections/entry.ts";
export type { FileFacts };

export interface ChangelogSection extends Omit<RawSection, "nodes" | "isUpgradeGuide"> {
  isUpgradeGuide: boolean;
  /** Its Markdown, not yet parsed. */
  getSource(): string;
  /** Parses the section on the first call. */
  read(): SectionContent;
}

export interface ParseOptions
  extends Pick<LinkContext, "getFileUrl">, Pick<FormatContext, "formatPullLink" | "isRelease"> {}

/** A changelog's sections, in the file's order. There are none if no heading, nor the path, names a release. */
export function parseChangelog(
  path: string,
  text: string,
  options: ParseOptions,
  facts: FileFacts = {},
): ChangelogSection[] {
  // The draft of a release's notes is headed with whichever pre-release it was last made from.
  const draftVersion = (isDraftPath(path) && findVersionInPath(path)) || undefined;
  const version = isFragmentPath(path) ? null : draftVersion;
  return readChangelogTree(
    parseTree(text, { ...options, path, isUpgradeGuide: facts.isUpgradeGuide }),
    path,
    options,
    {
      version,
      ...facts,
    },
  );
}

/** The sections of `tree`, whatever its format. Relative links are resolved against `path`. */
function readChangelogTree(
  tree: Root,
  path: string,
  options: ParseOptions,
  facts: FileFacts = {},
): ChangelogSection[] {
  const getDefinitions = createLazyValue(() => parseLinkDefinitions(tree.children.map(getSource)));
  const context = { ...options, getDefinitions, path };
  const resolveSource = (markdown: string): string => resolveLinks(markdown, context);
  const sections = splitSections(tree, path, facts, options.isRelease);
  const getLegend = createLazyValue(() => {
    const firstNode = sections.find(({ nodes }) => nodes.length > 0)?.nodes[0];
    const preamble = tree.children.slice(0, Math.max(0, tree.children.indexOf(firstNode!)));
    return parseLegend(preamble.map(getSource).join("\n\n"));
  });
  return sections.map(({ nodes, isUpgradeGuide = facts.isUpgradeGuide ?? false, ...release }) => ({
    ...release,
    isUpgradeGuide,
    getSource: () => nodes.map(getSource).join("\n\n"),
    read: createLazyValue(() =>
      readSectionContent(readTreeBlocks(nodes, resolveSource), {
        ...facts,
        isUpgradeGuide,
        legend: getLegend(),
      }),
    ),
  }));
}

/** The text of each entry that starts within some lines of a changelog, such as those that a commit adds. */
export function parseAddedLines(path: string, lines: string, options: ParseOptions): string[] {
  const fragment = isFragmentPath(path) ? parseChangelog(path, lines, options)[0]!.read() : null;
  if (fragment) return fragment.entries.map(({ text }) => text);
  const [, ...items] = convertToMarkdown(path, lines, options.formatPullLink).split(/^ ?[-*+] +/m);
  // What follows a blank line at the margin is no longer the entry.
  return items.map((item) => parseEntry(item.split(/\n\n(?=\S)/, 1)[0]!.trim(), [], true).text);
}
