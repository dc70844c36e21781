import { createTagCommitLookup } from "#lib/git/refs.ts";
import { readTreeChanges } from "#lib/git/tree-changes.ts";
import type { Release } from "#lib/model/records.ts";
import { classifyPath } from "#lib/ingest/changelog/file-names.ts";
import { parseChangelog } from "#lib/ingest/changelog/formats/index.ts";
import { getBaseVersion } from "#lib/ingest/changelog/release-ranges.ts";
import type { ChangelogFile } from "#lib/ingest/changelog/types.ts";
import { readTexts, type DiscoveryContext } from "./context.ts";

/**
 * Finds the upgrade guides that the tip has deleted or shortened, for the major releases that `lacksGuide`
 * accepts. A guide is often finished after its release, so it is read at the last tag of that release's line.
 */
export async function readDeletedGuides(
  { git, options, releases, packages, projectName }: DiscoveryContext,
  lacksGuide: (release: Release) => boolean,
): Promise<ChangelogFile[]> {
  const stable = releases.filter(({ prerelease }) => !prerelease);
  const findTagCommit = createTagCommitLookup(git.refs);
  const upgrades = stable.flatMap((release, index) => {
    const { version, line } = release;
    if (index === 0 || !version.endsWith(".0.0") || !lacksGuide(release)) return [];
    const last = stable.findLast((other) => other.line === line)!;
    return { version, commits: [findTagCommit(last.tag)!, findTagCommit(stable[index - 1]!.tag)!] as const };
  });
  if (upgrades.length === 0) return [];
  const isGuide = (path: string): boolean =>
    classifyPath(packages.getScopedPath(path) ?? "", projectName) === "upgrade-guide" &&
    packages.findPackageByPath(path) === null;
  const diffs = await readTreeChanges(
    git.path,
    upgrades.map(({ commits }) => commits),
    [],
    isGuide,
  );
  const files = upgrades.flatMap(({ version }, index) => diffs[index]!.map((file) => ({ ...file, version })));
  const found: ChangelogFile[] = [];
  for await (const { path, text, version } of readTexts(git, files)) {
    const sections = parseChangelog(path, text ?? "", options, { isUpgradeGuide: true }).filter(
      (section) => getBaseVersion(section.version ?? "") === version,
    );
    if (sections.length > 0) found.push({ path, package: null, role: "upgrade-guide", sections });
  }
  return found;
}
