import type { RootContent } from "mdast";
import { isManualPath, isReadmePath } from "#lib/ingest/changelog/file-names.ts";
import { MARKUP_FORMATS } from "./markup.ts";
import { getHeadingText } from "./release-heading.ts";
import { createHeading, createMarkdown, createRoot, getSource, type ChangelogFormat } from "./tree.ts";

/** The words of "Upgrade notes", "Migrating to v3" or "Breaking changes in 2.0", but not of "Upgrading to Postgres 16". */
const HEADING_WORD =
  /^(?:upgrad\w+|migrat\w+|breaking|changes?|guide|notes|from|to|in|version|v?\d[\d.x]*)$/i;
/** Matches in every page with an upgrade heading, and is far cheaper than parsing the page. */
const UPGRADE_TITLE = /(?:upgrad|migrat|breaking)(?:(?<=[#=>] ?.{0,100})|(?=.{0,100}\n\W{3}))/i;
/** "Version 3 needs …" or "Globs were removed in v3". A fence is matched only to be skipped. */
const VERSION_PARAGRAPH =
  /^```[^]*?(?:^```|(?![^]))|(?<=\n\n)(?:\w[^.\n]{0,80} (?:in|to|of|with) )?(?:[Vv]ersion |v)([1-9]\d?)(?:\.[0x]){0,2}\b(?!\.\d)/gm;
/** Ends the last release of a part. */
const END_HEADING = createHeading(1, "Previous releases");

/** Outside the README, "Breaking changes" often titles a policy for contributors. */
function isUpgradeHeading(source: string, path: string): boolean {
  const text = getHeadingText(source);
  return (
    (isReadmePath(path) ? /upgrad|migrat|breaking/i : /upgrad|migrat/i).test(text) &&
    text.match(/[\w.]+/g)!.every((word) => HEADING_WORD.test(word))
  );
}

/** Puts a heading above each paragraph of `markdown` whose first sentence names a major version. */
function splitAtVersions(markdown: string, depth: number): RootContent[] {
  const nodes: RootContent[] = [];
  let offset = 0;
  let currentMajor: string | undefined;
  for (const { 1: major, index } of markdown.matchAll(VERSION_PARAGRAPH)) {
    if (major === undefined || major === currentMajor) continue;
    nodes.push(createMarkdown(markdown.slice(offset, index)), createHeading(depth, `Upgrading to v${major}`));
    [offset, currentMajor] = [index, major];
  }
  return [...nodes, createMarkdown(markdown.slice(offset))];
}

/** A README or another page of a manual as an upgrade guide: only its parts under a heading about upgrading. */
export const readmeFormat: ChangelogFormat = {
  name: "README",
  matches: isManualPath,
  parse(text, context) {
    if (context.isUpgradeGuide && !UPGRADE_TITLE.test(text)) return createRoot([]);
    const tree = MARKUP_FORMATS.find(({ matches }) => matches(context.path, text))!.parse(text, context);
    if (!context.isUpgradeGuide) return tree;
    const nodes: RootContent[] = [];
    let partDepth = 0;
    for (const node of tree.children) {
      if (node.type === "heading" && (partDepth === 0 || node.depth <= partDepth)) {
        if (partDepth > 0) nodes.push(END_HEADING);
        partDepth = isUpgradeHeading(getSource(node), context.path) ? node.depth : 0;
      }
      if (partDepth === 0) continue;
      const previous = nodes.at(-1);
      const lacksVersion =
        previous?.type === "heading" && previous.depth === partDepth && !/\d/.test(getSource(previous));
      nodes.push(
        ...(lacksVersion && node.type === "markdown" ? splitAtVersions(node.value, partDepth + 1) : [node]),
      );
    }
    return createRoot(nodes);
  },
};
