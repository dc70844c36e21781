import { deduplicate, memoize } from "#lib/model/collections.ts";
import type { GitRef } from "#lib/git/refs.ts";
import type { Release } from "#lib/model/records.ts";
import { getVersionKey } from "#lib/ingest/changelog/assign-sections.ts";
import { parseChangelog, type ChangelogSection } from "#lib/ingest/changelog/formats/index.ts";
import { findVersionInPath } from "#lib/ingest/changelog/formats/release-heading.ts";
import { getBaseVersion } from "#lib/ingest/changelog/release-ranges.ts";
import type { ChangelogFile } from "#lib/ingest/changelog/types.ts";
import { createVersionCheck, readTexts, type DiscoveryContext } from "./context.ts";
import { createVersionPattern } from "./version-pattern.ts";

/**
 * Finds the sections of `undescribed` that the tip's copies of `files` lack: those of releases from other branches,
 * and those since moved or deleted. Each is looked for on its line's branch, and then at a tag.
 * A section must have more entries than `tipEntryCounts` has for its release's tag.
 */
export async function readOtherRevisions(
  { git, options, releases }: DiscoveryContext,
  files: readonly ChangelogFile[],
  undescribed: readonly Release[],
  tipEntryCounts: ReadonlyMap<string | null, number> = new Map(),
): Promise<ChangelogFile[]> {
  const foundFiles: ChangelogFile[] = [];
  const missingByVersion = new Map(undescribed.map((release) => [getVersionKey(release.version), release]));
  const hasProjectVersions = createVersionCheck(releases);
  const getPattern = memoize(createVersionPattern);
  const searched = new Set<string>();
  // Files that differ only in their version are one series.
  const series = [
    ...new Map(files.map((file) => [replaceVersion(file.path, "0.0.0", "0.0"), file])).values(),
  ];

  async function searchRevisions(
    targets: Release[],
    getRevisions: (release: Release) => string[],
  ): Promise<void> {
    // A revision is read only for the releases that request it, so the result for one does not depend on the others.
    const requests = new Map<
      string,
      { path: string; file: ChangelogFile; blob: string; keys: Set<string> }
    >();
    for (const release of targets) {
      const key = getVersionKey(release.version);
      for (const revision of getRevisions(release))
        for (const file of series) {
          const path = replaceVersion(file.path, release.version, release.line);
          const blob = `${revision}:${path}`;
          if (searched.size < searched.add(`${key} ${blob}`).size)
            requests.getOrInsert(blob, { path, file, blob, keys: new Set() }).keys.add(key);
        }
    }
    // Several components' files can each have a section for one release, but only the first copy of a file counts.
    const versionByFileKey = new Map<string, string>();
    for await (const { path, file, text, keys } of readTexts(git, [...requests.values()])) {
      if (text === null) continue;
      const isNamed = (key: string): boolean => getPattern(missingByVersion.get(key)!.version).test(text);
      if (!keys.has(getVersionKey(findVersionInPath(path) ?? "")) && !keys.values().some(isNamed)) continue;
      const claimSection = ({ version, read }: ChangelogSection): boolean => {
        const key = getVersionKey(version ?? "");
        if (!keys.has(key) || versionByFileKey.has(`${key} ${path}`)) return false;
        if (read().entries.length <= (tipEntryCounts.get(missingByVersion.get(key)!.tag) ?? 0)) return false;
        versionByFileKey.set(`${key} ${path}`, key);
        return true;
      };
      const allSections = parseChangelog(path, text, options, { component: file.component });
      // A component whose file has no release heading at the tip may have versions of its own.
      if (file.role === "component" && file.sections.length === 0 && !hasProjectVersions(allSections))
        continue;
      const sections = allSections.filter(claimSection);
      if (sections.length > 0) foundFiles.push({ ...file, path, sections });
    }
    for (const key of versionByFileKey.values()) missingByVersion.delete(key);
  }

  const getMissing = (): Release[] => [...missingByVersion.values()].reverse();
  const getTagRevision = ({ tag }: Release): string[] => [`refs/tags/${tag}`];
  const branches = git.refs.filter(({ name }) => !name.startsWith("refs/tags/"));
  const getLineTips = memoize((line: string) => getBranchTips(branches, line));
  await searchRevisions(getMissing(), ({ line }) => getLineTips(line));
  // The last tag of a line usually has the sections of the whole line.
  const lastReleases = [...new Map(releases.map((release) => [release.line, release])).values()];
  const getLastTagRevision = ({ line }: Release, lineOffset = 0): string[] => {
    const last = lastReleases[lastReleases.findIndex((release) => release.line === line) + lineOffset];
    return last ? getTagRevision(last) : [];
  };
  await searchRevisions(getMissing(), getLastTagRevision);
  // The last pre-release of a version usually has the sections of the earlier ones, which the final release drops.
  const lastPrereleases = new Map(
    releases.flatMap((release) => (release.prerelease ? [[getBaseVersion(release.version), release]] : [])),
  );
  await searchRevisions(getMissing(), ({ prerelease, version }) =>
    prerelease ? getTagRevision(lastPrereleases.get(getBaseVersion(version))!) : [],
  );
  // A section is often written just after its tag, so that only the next tag has it.
  const nextByRelease = new Map(
    releases.map((release, index) => [release, releases.slice(index + 1, index + 2)]),
  );
  await searchRevisions(getMissing(), (release) =>
    [release, ...(nextByRelease.get(release) ?? [])].flatMap(getTagRevision),
  );
  // A section can be written after the last tag of its line.
  await searchRevisions(getMissing(), (release) => getLastTagRevision(release, 1));
  return foundFiles;
}

function getBranchTips(refs: readonly GitRef[], line: string): string[] {
  const [major, minor] = line.split(".");
  const branchPattern = new RegExp(
    `^refs/(?:heads|remotes/[^/]+)/(?:(?:releases?|stable|maint\\w*)[-/_]?)?v?${major}(?:[.-]${minor})?(?:\\.x)?(?:[-.](?:stable|latest|maint\\w*))?$`,
  );
  return deduplicate(refs.filter(({ name }) => branchPattern.test(name)).map(({ commit }) => commit));
}

/** Replaces a full version in `path` with `version`, and one of two numbers with `line`. */
function replaceVersion(path: string, version: string, line: string): string {
  if (findVersionInPath(path) === null) return path;
  return path.replace(/\d+\.\d+(\.\d+(?:-[a-z]+\.?\d*)?)?(?=\D*$)/i, (_, patch) => (patch ? version : line));
}
