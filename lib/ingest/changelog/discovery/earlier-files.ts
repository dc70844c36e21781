import { memoize } from "#lib/model/collections.ts";
import type { Release } from "#lib/model/records.ts";
import { getVersionKey } from "#lib/ingest/changelog/assign-sections.ts";
import { classifyPath, getComponentDirectory } from "#lib/ingest/changelog/file-names.ts";
import { parseChangelog, type ChangelogSection } from "#lib/ingest/changelog/formats/index.ts";
import { getBaseVersion } from "#lib/ingest/changelog/release-ranges.ts";
import type { ChangelogFile } from "#lib/ingest/changelog/types.ts";
import { createVersionCheck, readTexts, type DiscoveryContext, type HistoryContext } from "./context.ts";
import { readReleaseFiles } from "./release-files.ts";

/** A file that keeps more of its lines from the previous release is cumulative. */
const MAX_KEPT_LINE_RATIO = 0.5;
/** Names of files that may be replaced for each release. `RELEASES.md` and `HISTORY` are often not notes at all. */
const REPLACED_FILE = /(?:notes?|change[-_]?log|changes|whats[-_]?new|current|next)(?:\.\w+)?$/i;
const SINGLE_RELEASE_FILE = /(?:notes?|current|next)(?:\.\w+)?$/i;

/**
 * Finds the notes of `undescribed` in the files that each of those releases changed, which the tip may have
 * renamed, deleted or emptied. `searchedPaths` are known to lack them.
 */
export async function readEarlierFiles(
  context: HistoryContext,
  undescribed: readonly Release[],
  searchedPaths: ReadonlySet<string>,
): Promise<ChangelogFile[]> {
  const { git, projectName, packages, options, releases } = context;
  const isCandidate = memoize(
    (path: string): boolean =>
      /changelog$/.test(classifyPath(packages.getScopedPath(path) ?? "", projectName) ?? "") &&
      !searchedPaths.has(path) &&
      packages.findPackageByPath(path) === null,
  );
  const filesByRelease = await readReleaseFiles(context, undescribed, [], isCandidate);
  const changed = [...filesByRelease].flatMap(([release, files]) =>
    files.map((file) => ({ ...file, release })),
  );
  const hasProjectVersions = createVersionCheck(releases);
  const found: ChangelogFile[] = [];
  const addFile = (path: string, sections: ChangelogSection[]): void => {
    if (sections.length > 0) found.push({ path, package: null, role: "supplement", sections });
  };
  const claimedKeys = new Set<string>();
  /** The sections of `release` and, for a stable one, those of its pre-releases that their own tags lack. */
  const claimSections = (
    path: string,
    sections: readonly ChangelogSection[],
    release: Release,
  ): ChangelogSection[] => {
    const getKey = (version: string | null): string => `${getVersionKey(version ?? "")} ${path}`;
    const claimed = sections.filter(
      ({ version }) =>
        getKey(version) === getKey(release.version) ||
        (getBaseVersion(version ?? "") === release.version && !claimedKeys.has(getKey(version))),
    );
    for (const { version } of claimed) claimedKeys.add(getKey(version));
    // A version that was still in development at this tag has been released since.
    return claimed.map((section) => ({ ...section, pending: false }));
  };
  const unversioned: { path: string; blob: string; newText: string; version: string }[] = [];
  for await (const { path, text, previousBlob, release } of readTexts(git, changed)) {
    if (text === null) continue;
    const sections = parseChangelog(path, text, options);
    const isCentral = classifyPath(path, projectName) === "changelog" && getComponentDirectory(path) === "";
    if (sections.some(({ version }) => version)) {
      if (isCentral || hasProjectVersions(sections)) addFile(path, claimSections(path, sections, release));
    } else if (isCentral && (previousBlob ? REPLACED_FILE : SINGLE_RELEASE_FILE).test(path))
      unversioned.push({ path, blob: previousBlob ?? "", newText: text, version: release.version });
  }
  // A file without versions describes the release that replaced its content.
  for await (const { path, text, newText, version } of readTexts(git, unversioned)) {
    const [oldLines, newLines] = [new Set(text?.match(/\S.*/g)), new Set(newText.match(/\S.*/g))];
    const keptCount = oldLines.intersection(newLines).size;
    if (keptCount > Math.min(oldLines.size, newLines.size) * MAX_KEPT_LINE_RATIO) continue;
    const sections = parseChangelog(path, newText, options, { version });
    addFile(
      path,
      sections.filter(({ read }) => read().entries.length > 0),
    );
  }
  return found;
}

/** A guide often ends with a section that only links to its previous edition. */
function isFullSection(section: ChangelogSection, index: number): boolean {
  return index === 0 || section.read().entries.length > 1;
}

/**
 * Reads the earlier editions of each of `guides`, which are rewritten for each release, at each line's last tag.
 * The lines before the first release that `isRequested` accepts cannot describe it.
 */
export async function readEarlierGuides(
  { git, options, releases }: DiscoveryContext,
  guides: readonly ChangelogFile[],
  isRequested: (tag: string) => boolean,
): Promise<ChangelogFile[]> {
  const firstIndex = releases.findIndex(({ tag }) => isRequested(tag));
  const stableReleases = releases.slice(Math.max(0, firstIndex)).filter(({ prerelease }) => !prerelease);
  const lastTags = [...new Map(stableReleases.map(({ line, tag }) => [line, tag])).values()].reverse();
  const versionKeys = new Set(releases.map(({ version }) => getVersionKey(version)));
  const found: ChangelogFile[] = [];
  for (const guide of guides) {
    const { path } = guide;
    const presentKeys = guide.sections
      .filter(isFullSection)
      .map(({ version }) => getVersionKey(version ?? ""));
    const missingKeys = versionKeys.difference(new Set(presentKeys));
    const seenTexts = new Set<string>();
    for await (const { text } of readTexts(
      git,
      lastTags.map((tag) => ({ blob: `refs/tags/${tag}:${path}` })),
    )) {
      if (text === null || seenTexts.size === seenTexts.add(text).size) continue;
      const sections = parseChangelog(path, text, options, { isUpgradeGuide: true }).filter(
        (section, index) =>
          missingKeys.has(getVersionKey(section.version ?? "")) && isFullSection(section, index),
      );
      for (const { version } of sections) missingKeys.delete(getVersionKey(version!));
      if (sections.length > 0) found.push({ path, package: null, role: "upgrade-guide", sections });
    }
  }
  return found;
}
