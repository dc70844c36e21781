import { isReadmePath, isTextPath } from "#lib/ingest/changelog/file-names.ts";
import { parseChangelog } from "#lib/ingest/changelog/formats/index.ts";
import type { ChangelogFile } from "#lib/ingest/changelog/types.ts";
import { createVersionCheck, readTexts, type DiscoveryContext } from "./context.ts";

/** These documents name versions without describing them, or are no prose. */
const OTHER_DOCUMENT = /^(?:\.|licen[cs]e|copying|security|roadmap|todo|cmake|requirements|\w+file$)/i;
const MIN_RELEASE_COUNT = 3;
const MAX_FILE_COUNT = 20;

/** Finds the changelog of a project that has none with a usual name: a document at the top whose headings name its releases. */
export async function readUnnamedChangelogs(
  { git, options, releases, packages }: DiscoveryContext,
  readFiles: readonly ChangelogFile[],
): Promise<ChangelogFile[]> {
  if (releases.length < MIN_RELEASE_COUNT) return [];
  const documents = git.files.filter(({ path, isSymlink }) => {
    const name = packages.getScopedPath(path) ?? "/";
    if (name.includes("/") || isSymlink || !isTextPath(name) || OTHER_DOCUMENT.test(name)) return false;
    return isReadmePath(path) || readFiles.every((file) => file.path !== path);
  });
  const hasProjectVersions = createVersionCheck(releases);
  const found: ChangelogFile[] = [];
  for await (const { path, text } of readTexts(git, documents.slice(0, MAX_FILE_COUNT))) {
    const sections = parseChangelog(path, text ?? "", options);
    // A list of news names releases too, with no notes between them.
    const versions = new Set(sections.flatMap(({ version, getSource }) => (getSource() && version) || []));
    if (versions.size >= MIN_RELEASE_COUNT && hasProjectVersions(sections))
      found.push({ path, package: null, role: "supplement", sections });
  }
  return found;
}
