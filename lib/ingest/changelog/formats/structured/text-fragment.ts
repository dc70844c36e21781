import { posix } from "node:path";
import { getFragmentDirectory, isFragmentPath } from "#lib/ingest/changelog/file-names.ts";
import { convertToMarkdown } from "../markup.ts";
import { createHeading, createList, createMarkdown, createRoot, type ChangelogFormat } from "../tree.ts";
import { formatKeyAsHeading } from "./yaml.ts";

/** towncrier's default types, and those that projects commonly add. */
const KNOWN_TYPE =
  /^(?:feat(?:ure)?s?|(?:bug)?fix(?:e[sd])?|bugs?|docs?|remov(?:als?|ed)|misc|breaking|deprecat\w+|security|added|changed?|improvement|enhancement|trivial|internal|performance)$/;
/** A block of go-changelog, whose info string has the entry's type. */
const TYPED_BLOCK = /^```release-note:([\w-]{1,40})[ \t]*\n([^]*?)^```/gm;
const CATEGORY_DIRECTORY =
  /(?:changes|fixes|features|^deprecat\w+|^removed.*|^added|^changed|^fixed|^security|^breaking)$/;

/** A fragment in Markdown, reStructuredText or plain text, as towncrier, scriv and go-changelog read them. */
export const textFragmentFormat: ChangelogFormat = {
  name: "fragment",
  matches: isFragmentPath,
  parse(text, { path, formatPullLink }) {
    const name = posix.basename(path).replace(/\.(?:md|markdown|rst|txt|adoc)$/i, "");
    const type = findTowncrierType(name);
    const number = /^(?:(?:gh|issue|pull|pr)[-_])?(\d{1,7})(?:$|[-.](?!\d))/i.exec(name)?.[1];
    const citations = number && `#${number}`;
    const blocks = Array.from(text.matchAll(TYPED_BLOCK), ([, key = "", content = ""]) => [
      createHeading(2, formatKeyAsHeading(key)),
      createList([{ markdown: content.trim(), citations }]),
    ]);
    if (blocks.length > 0) return createRoot(blocks.flat());

    const markdown = convertToMarkdown(path, text, formatPullLink).trim();
    if (markdown === "") return createRoot([]);
    if (!type && /^(?:#{1,6}|[-*+]) /.test(markdown)) return createRoot([createMarkdown(markdown)]);
    // A subdirectory is a section of the changelog: a category, or else a component.
    const directory = posix.dirname(path.slice(getFragmentDirectory(path)!.length)).replace(/^\.$/, "");
    const isCategory = !type && CATEGORY_DIRECTORY.test(directory);
    const component = (isCategory ? /^(.+?)__/.exec(name)?.[1] : directory) || undefined;
    const list = createList([{ markdown, citations, component, tags: type ? [type] : [] }]);
    return createRoot(isCategory ? [createHeading(2, formatKeyAsHeading(directory)), list] : [list]);
  },
};

/** The type in `123.bugfix`, `cart.total.bugfix`, `+slug.doc` or `123.feature.2`. */
function findTowncrierType(name: string): string | undefined {
  const parts = name.split(".").slice(1);
  const words = parts.filter((part) => /^[a-z][a-z_-]+$/.test(part));
  return words.findLast((word) => KNOWN_TYPE.test(word)) ?? words.at(-1);
}
