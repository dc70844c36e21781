import { createRequire } from "node:module";
import type * as xmldom from "@xmldom/xmldom";
import type { Element } from "@xmldom/xmldom";
import type { RootContent } from "mdast";
import { createHeading, createList, createMarkdown, createRoot, type ChangelogFormat } from "../tree.ts";

const HEADING_BY_TYPE = new Map(Object.entries({ add: "Added", fix: "Fixed", remove: "Removed" }));

/** The `changes.xml` of the Maven Changes Plugin. */
export const mavenChangesFormat: ChangelogFormat = {
  name: "maven-changes",
  matches: (path) => /\.xml$/i.test(path),
  parse: (text) => createRoot(parseReleases(text).flatMap(convertRelease)),
};

function parseReleases(text: string): Element[] {
  // Loaded on first use, because it is slow to load and few projects need it.
  const { DOMParser, onErrorStopParsing }: typeof xmldom = createRequire(import.meta.url)("@xmldom/xmldom");
  try {
    const document = new DOMParser({ onError: onErrorStopParsing }).parseFromString(text.trim(), "text/xml");
    return [...document.getElementsByTagName("release")];
  } catch {
    return [];
  }
}

/** The text of XML is plain: its indentation is no code block, and its `<T>` is no tag. */
const convertText = (text: string | null): string =>
  (text ?? "").replace(/\s+/g, " ").replace(/[<*]/g, "\\$&").trim();

function convertRelease(release: Element): RootContent[] {
  const date = release.getAttribute("date") ?? "";
  const title = `${release.getAttribute("version")} - ${/\d/.test(date) ? date : "unreleased"}`;
  const actionsByHeading = Map.groupBy(
    release.getElementsByTagName("action"),
    (action) => HEADING_BY_TYPE.get(action.getAttribute("type") ?? "") ?? "Updated",
  );
  const categories = [...actionsByHeading].flatMap(([heading, actions]) => [
    createHeading(2, heading),
    createList(actions.map(convertAction)),
  ]);
  return [
    createHeading(1, title),
    createMarkdown(convertText(release.getAttribute("description"))),
    ...categories,
  ];
}

function convertAction(action: Element): { markdown: string; citations?: string } {
  const [markdown, issue] = [convertText(action.textContent), convertText(action.getAttribute("issue"))];
  if (/^#?\d+$/.test(issue)) return { markdown, citations: issue.replace(/^#?/, "#") };
  return { markdown: issue && !markdown.includes(issue) ? `${markdown} (${issue})` : markdown };
}
