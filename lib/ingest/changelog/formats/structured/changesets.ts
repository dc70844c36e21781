import { normalizeLines } from "#lib/model/message-text.ts";
import { isFragmentPath } from "#lib/ingest/changelog/file-names.ts";
import { convertToMarkdown } from "../markup.ts";
import { createHeading, createList, createRoot, type ChangelogFormat } from "../tree.ts";
import { parseYamlMapping } from "./yaml.ts";

const FRONT_MATTER = /^\s*---\n([^]*?)^---$/my;
const BUMPS = ["Major", "Minor", "Patch"];
/** Lines with which a summary names its pull request, commit or author. They are not part of the text. */
const METADATA_LINE =
  /^[ \t]*(?:(?:pr|pull|pull request):[ \t]*#?(\d{1,9})|commit:[ \t]*(\S+)|(?:author|user):[ \t]*@?(\S+))[ \t]*$\n?/gim;

function parseFrontMatter(text: string): { frontMatter: string; bumpByPackage: Record<string, unknown> } {
  FRONT_MATTER.lastIndex = 0;
  const [frontMatter = "", yaml = ""] = FRONT_MATTER.exec(text) ?? [];
  return { frontMatter, bumpByPackage: parseYamlMapping(yaml) ?? {} };
}

/** The packages that a changeset bumps. Empty for any other fragment. */
export function findChangesetPackages(text: string): string[] {
  return Object.keys(parseFrontMatter(normalizeLines(text)).bumpByPackage);
}

/** A changeset: the bump of each package as front matter, and then a summary. */
export const changesetFormat: ChangelogFormat = {
  name: "changeset",
  matches: (path, text) => isFragmentPath(path) && /\.md$/i.test(path) && /^\s*---\n/.test(text),
  parse(text, { path, formatPullLink }) {
    const { frontMatter, bumpByPackage } = parseFrontMatter(text);
    const bumps = Object.values(bumpByPackage);
    const citations: string[] = [];
    const summary = text.slice(frontMatter.length).replace(METADATA_LINE, (_, number, commit, author) => {
      citations.push(number ? `#${number}` : commit ? `(${commit})` : `@${author}`);
      return "";
    });
    const markdown = convertToMarkdown(path, summary, formatPullLink).trim();
    if (markdown === "") return createRoot([]);
    const list = createList([{ markdown, citations: citations.join(" ") || undefined }]);
    // A changeset is listed under the heading of its largest bump.
    const bump = BUMPS.find((name) => bumps.includes(name.toLowerCase()));
    return createRoot(bump ? [createHeading(2, `${bump} Changes`), list] : [list]);
  },
};
