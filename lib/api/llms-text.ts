import type { RootContent } from "mdast";
import { createLink, createText } from "#lib/markdown/portable.ts";
import { stringifyMarkdown } from "#lib/markdown/stringify.ts";
import type { History } from "#lib/model/records.ts";
import type { Site } from "#lib/site/site.ts";
import { paths, resolveSitePath } from "#lib/site/urls.ts";

/** Lists the site's machine-readable files, in the format of llmstxt.org. */
export function renderLlmsText({ project, releases, advisories }: History, site: Site): string {
  const createSection = (
    title: string,
    links: [label: string, path: string, description: string][],
  ): RootContent[] => [
    { type: "heading", depth: 2, children: [createText(title)] },
    {
      type: "list",
      spread: false,
      children: links.map(([label, path, description]) => {
        const link = createLink(label, (site.siteUrl ?? site.basePath) + resolveSitePath(site, path));
        return {
          type: "listItem",
          children: [{ type: "paragraph", children: [link, createText(`: ${description}`)] }],
        };
      }),
    },
  ];
  const summary = `The changelog of ${project.title}. The command "changelog-explorer notes", given this site's URL, prints the guide between any two releases.`;
  const releaseLinks = releases
    .toReversed()
    .map(({ tag, date, prerelease, yanked }): [string, string, string] => [
      tag,
      paths.releaseMarkdown(tag),
      [yanked ? "yanked" : prerelease ? "pre-release" : "stable release", date?.slice(0, 10)]
        .filter(Boolean)
        .join(", "),
    ]);
  return stringifyMarkdown([
    { type: "heading", depth: 1, children: [createText(project.title)] },
    { type: "blockquote", children: [{ type: "paragraph", children: [createText(summary)] }] },
    ...createSection("Data", [
      ["project.json", paths.api("project"), "the title, the repository and the labels"],
      ["releases.json", paths.api("releases"), "every release, in version order"],
      [
        "advisories.json",
        paths.api("advisories"),
        advisories.length > 0
          ? "the advisories, with the releases that each affects"
          : "empty, which does not mean that any release is safe",
      ],
    ]),
    ...(releases.length > 0 ? createSection("Release notes", releaseLinks) : []),
  ]);
}
