import type { Release } from "#lib/model/records.ts";
import { parseChangelog, type ParseOptions } from "#lib/ingest/changelog/formats/index.ts";
import type { ChangelogFile } from "#lib/ingest/changelog/types.ts";
import { selectReleases } from "#lib/ingest/releases/create-releases.ts";
import type { Source } from "#lib/ingest/sources/source.ts";

/** Parses the message of each release's annotated tag, which is Markdown or plain text. */
export function parseTagMessages(
  messages: ReadonlyMap<Release, string>,
  options: ParseOptions,
): ChangelogFile[] {
  return Array.from(messages, ([{ tag, version }, text]) => ({
    path: `tag ${tag}`,
    package: null,
    role: "tag",
    sections: parseChangelog("message", text, options, { version }),
  }));
}

/** Parses the release pages of `source`. The repository's `tagged` releases, if any, decide which are the project's. */
export function parseReleasePages(
  { name, releasePages = [], diagnostics }: Source,
  tagged: readonly Release[],
  projectName: string,
  options: ParseOptions,
): ChangelogFile[] {
  if (releasePages.length === 0) return [];
  const tags = releasePages.map(({ tag, date }) => ({ name: tag, commit: tag, date, commitDate: date }));
  const releases = tagged.length > 0 ? tagged : selectReleases(tags, projectName);
  const versionByTag = new Map(
    releases.flatMap(({ tag, aliases, version }) => [tag, ...aliases].map((key) => [key, version] as const)),
  );
  const sections = releasePages.flatMap(({ tag, text, date }) => {
    const version = versionByTag.get(tag);
    if (version) return parseChangelog("page.md", text, options, { version, date });
    diagnostics.foundCount++;
    diagnostics.recordSkipped("pages of tags that are not releases of the project", tag);
    return [];
  });
  return [{ path: name, package: null, role: "source", sections }];
}
