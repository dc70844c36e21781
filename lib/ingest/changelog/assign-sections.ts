import semver from "semver";
import { UNRELEASED } from "#lib/model/releases/range.ts";
import type { Release } from "#lib/model/records.ts";
import { getReleaseLine } from "#lib/model/releases/versions.ts";
import type { ChangelogFile, ChangelogEntry } from "./types.ts";
import type { MonorepoPackages } from "#lib/ingest/packages/monorepo-packages.ts";
import type { ChangelogSection } from "./formats/index.ts";
import { getBaseVersion, type ReleaseRanges } from "./release-ranges.ts";

interface Assignment extends Pick<ChangelogEntry, "release" | "node"> {
  /** The section is the release's own, and not that of an untagged version before it. */
  isOwn: boolean;
}

export type AssignedSection = Assignment & { file: ChangelogFile; section: ChangelogSection };

/** Normalizes a version, so that a changelog's `1.0.0-rc1` equals the tag's `1.0.0-rc.1`. */
export function getVersionKey(version: string): string {
  return version.toLowerCase().replace(/([a-z])[.-](?=\d)/g, "$1");
}

/** Whether the section lists its release's changes. An upgrade guide has only the few that require action. */
export function isOwnDescription({ isOwn, section }: AssignedSection): boolean {
  return isOwn && !section.isUpgradeGuide && section.read().entries.length > 0;
}

/** Assigns each section to a release and to a node of the release graph. */
export function assignSections(
  files: readonly ChangelogFile[],
  ranges: ReleaseRanges,
  packages: MonorepoPackages,
): AssignedSection[] {
  const { releases } = ranges;
  const byVersion = new Map(releases.map((release) => [getVersionKey(release.version), release]));
  const byLine = Map.groupBy(releases, ({ line }) => line);
  const branchReleases = releases.filter(({ tag }) => ranges.contains(UNRELEASED, tag));
  const branchLine = branchReleases.findLast(({ prerelease }) => !prerelease)?.line;

  function assignSection(file: ChangelogFile, { version, date, pending }: ChangelogSection): Assignment {
    if (file.package !== null) {
      const tag = packages.getTag(file.package, version);
      const time = date ?? tag?.commitDate ?? null;
      const next = time === null ? undefined : branchReleases.find((release) => (release.date ?? "") >= time);
      const node = next?.tag ?? (time !== null || version === null ? UNRELEASED : null);
      return { release: tag?.name ?? null, node, isOwn: false };
    }
    const exactRelease = byVersion.get(getVersionKey(version ?? ""));
    if (exactRelease) return { release: exactRelease.tag, node: exactRelease.tag, isOwn: true };
    // The changes of an untagged version belong to the next tagged release.
    const isLater = (release: Release): boolean => version !== null && semver.gt(release.version, version);
    const next = pending
      ? undefined
      : (byLine.get(getReleaseLine(version ?? ""))?.find(isLater) ?? releases.find(isLater));
    if (next) return { release: next.tag, node: next.tag, isOwn: false };
    // One file can hold the pending notes of several branches.
    const isPatch =
      version !== null && !getBaseVersion(version).endsWith(".0") && byLine.has(getReleaseLine(version));
    const isThisBranch = isPatch ? getReleaseLine(version) === branchLine : !file.isFromOtherBranch;
    return { release: null, node: isThisBranch ? UNRELEASED : null, isOwn: false };
  }

  // In "v1.36.0/v0.130.0", one version may be that of a module, and no release of the project.
  const isRelease = (version: string | null): boolean => byVersion.has(getVersionKey(version ?? ""));
  const isAssignable = ({ version, headingVersions = [] }: ChangelogSection): boolean =>
    isRelease(version) || !headingVersions.some(isRelease);
  return files.flatMap((file) =>
    file.sections.filter(isAssignable).map((section) => ({ file, section, ...assignSection(file, section) })),
  );
}
