import type { RootContent } from "mdast";
import { isFragmentPath } from "#lib/ingest/changelog/file-names.ts";
import { convertToMarkdown } from "../markup.ts";
import { findVersionInPath } from "../release-heading.ts";
import { createHeading, createList, createMarkdown, createRoot, type ChangelogFormat } from "../tree.ts";
import { formatKeyAsHeading, getTextField, isMapping, parseYamlMapping, type YamlMapping } from "./yaml.ts";

type ItemFields = Parameters<typeof createList>[0][number];
type TextConverter = (text: string) => string;

const TEXT_KEYS = ["body", "change", "note", "message", "title", "description"];
const KIND_KEYS = ["kind", "change_type", "type"];
const NUMBER_KEY = /^(?:prs?|pull[-_]?requests?|merge_request|issues?)$/i;
const INTRODUCTION_KEY = /^(?:prelude|summary|release_summary)$/;
/** A link, a literal or a role of reStructuredText. */
const RST_MARKUP = /`_|``|:`|::$|^\s*\.\. \w/m;

/**
 * Notes in YAML. A file is one entry (changie, chloggen, GitLab's fragments), or maps each category to its entries
 * (reno, Envoy, Ansible's fragments), or has one such mapping for each version under `releases`.
 */
export const yamlFormat: ChangelogFormat = {
  name: "yaml",
  matches: (path) => /\.ya?ml$/i.test(path),
  parse(text, { path, formatPullLink }) {
    const mapping = parseYamlMapping(text);
    if (!mapping) return createRoot([]);
    const convertText: TextConverter = (source) =>
      convertToMarkdown(RST_MARKUP.test(source) ? "note.rst" : "note.md", source, formatPullLink).trim();
    if (getTextField(mapping, ...TEXT_KEYS) && isFragmentPath(path)) {
      const kind = getTextField(mapping, ...KIND_KEYS);
      const list = createList(convertItem(mapping, convertText));
      return createRoot(kind ? [createHeading(2, formatKeyAsHeading(kind)), list] : [list]);
    }
    if (isFragmentPath(path)) return createRoot(convertCategories(mapping, convertText));
    const ownVersion = findVersionInPath(path) ?? (/change[-_]?log\.\w+$/i.test(path) ? null : "Unreleased");
    const releases = ownVersion ? { [ownVersion]: mapping } : mapping.releases;
    return createRoot(
      Object.entries(isMapping(releases) ? releases : {}).flatMap(([version, release]) => {
        if (!isMapping(release)) return [];
        const date = getTextField(release, "date", "release_date");
        const categories = isMapping(release.changes) ? release.changes : release;
        return [
          createHeading(1, date ? `${version} - ${date}` : version),
          ...convertCategories(categories, convertText),
        ];
      }),
    );
  },
};

function convertCategories(mapping: YamlMapping, convertText: TextConverter): RootContent[] {
  const introduction: RootContent[] = [];
  const categories: RootContent[] = [];
  for (const [key, value] of Object.entries(mapping)) {
    const items = /date$/.test(key) ? [] : [value].flat().flatMap((item) => convertItem(item, convertText));
    if (INTRODUCTION_KEY.test(key))
      introduction.push(...items.map(({ markdown }) => createMarkdown(markdown)));
    else if (items.length > 0) categories.push(createHeading(2, formatKeyAsHeading(key)), createList(items));
  }
  return [...introduction, ...categories];
}

function convertItem(item: unknown, convertText: TextConverter): ItemFields[] {
  if (typeof item === "string") return item.trim() ? [{ markdown: convertText(item) }] : [];
  if (!isMapping(item)) return [];
  const text = [getTextField(item, ...TEXT_KEYS), getTextField(item, "subtext")].filter(Boolean).join("\n\n");
  // In a list, the unquoted sentence `cache: fixes a leak` is a mapping.
  if (!text)
    return Object.entries(item).flatMap(([key, value]) =>
      typeof value === "string" && value ? convertItem(`${key}: ${value}`, convertText) : [],
    );
  const numbers = Object.entries({ ...item, ...(isMapping(item.custom) && item.custom) }).flatMap(
    ([key, value]) =>
      NUMBER_KEY.test(key) ? (String(value).match(/(?<![^\s,#])\d{1,9}(?![^\s,])/g) ?? []) : [],
  );
  return [
    {
      markdown: convertText(text),
      component: getTextField(item, "component", "area", "scope") || undefined,
      citations: numbers.map((number) => `#${number}`).join(" ") || undefined,
    },
  ];
}
