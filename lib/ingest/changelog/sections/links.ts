import { posix } from "node:path";
import { maskCodeSpans } from "#lib/ingest/messages/scanner/code-spans.ts";

const DEFINITION = /^ {0,3}\[([^[\]\n]{1,200})\]:[ \t]*\n?[ \t]*<?([^\s<>]{1,1000})/gm;
const LINK = /(!?)\[([^[\]]{1,500})\](?:\(([^()\s]{1,1000})\)|\[([^[\]\n]{0,200})\]|(?!\())/g;
const ABSOLUTE = /^(?:[a-z][a-z\d+.-]{0,20}:|\/\/)/i;

/** A target with no extension and no directory is a label of Sphinx or MyST, and no file. */
const DOCUMENT_LABEL = /^[a-z][\w-]*$/;

const normalizeLabel = (label: string): string => label.toLowerCase().replace(/\s+/g, " ");

/** Maps each label that `parts` of one Markdown file define to its target. */
export function parseLinkDefinitions(parts: readonly string[]): Map<string, string> {
  const matches = parts
    .filter((part) => part.includes("]:"))
    .flatMap((part) => [...part.matchAll(DEFINITION)]);
  return new Map(Array.from(matches, ([, label, target]) => [normalizeLabel(label!), target!]));
}

export interface LinkContext {
  /** Called only for a reference link, because it reads the whole file. */
  getDefinitions: () => ReadonlyMap<string, string>;
  /** The changelog's own path. */
  path: string;
  /** The URL of a file in the repository, if it is known. */
  getFileUrl: (path: string) => string | null;
}

/** Rewrites reference links and relative links as inline links with absolute URLs. */
export function resolveLinks(markdown: string, { getDefinitions, path, getFileUrl }: LinkContext): string {
  const segments = markdown.split(/(^ *```[^]*?^ *```)/m);
  return segments.map((text, index) => (index % 2 ? text : resolveProseLinks(text))).join("");

  function resolveProseLinks(text: string): string {
    const masked = text.split("\n").map(maskCodeSpans).join("\n");
    return text.replace(LINK, (match, image: string, title: string, url = "", label = "", offset = 0) => {
      const target: string | undefined = url || getDefinitions().get(normalizeLabel(label || title));
      const isDefinition = text[offset + match.length] === ":" && (offset === 0 || text[offset - 1] === "\n");
      if (!target || isDefinition || masked[offset] !== match[0] || target.startsWith("#")) return match;
      if (ABSOLUTE.test(target)) return `${image}[${title}](${target})`;
      if (DOCUMENT_LABEL.test(target)) return title;
      const directory = target.startsWith("/") ? "" : posix.dirname(path);
      const fileUrl = getFileUrl(posix.join("/", directory, target).slice(1));
      return fileUrl === null ? title : `[${title}](${fileUrl})`;
    });
  }
}
