import semver from "semver";
import type { Release } from "#lib/model/records.ts";
import { compareReleases, createRelease } from "#lib/model/releases/versions.ts";
import type { ChangelogFile, ReleaseTimeline } from "./types.ts";
import { getVersionKey } from "./assign-sections.ts";

const NO_TAG_CAVEAT =
  "The repository has no tag for this release, so it has only the changes that the changelog lists.";

/**
 * The releases that only a changelog names. `repositoryFiles` add none after the first tag: git cannot
 * determine their commits, so an upgrade guide from one would list too many changes.
 */
export function findUntaggedReleases(
  repositoryFiles: readonly ChangelogFile[],
  sourceFiles: readonly ChangelogFile[],
  tagged: readonly Release[],
  hasRepository: boolean,
): Release[] {
  const [firstTagged] = tagged.toSorted(compareReleases);
  const prefix = firstTagged && /^\d/.test(firstTagged.tag) ? "" : "v";
  const caveat = hasRepository ? NO_TAG_CAVEAT : null;
  const seenVersions = new Set(tagged.map(({ version }) => getVersionKey(version)));
  return [...sourceFiles, ...repositoryFiles].flatMap((file) =>
    file.sections.flatMap(({ version, date, pending }) => {
      if (version === null || pending || file.package !== null || seenVersions.has(getVersionKey(version)))
        return [];
      if (firstTagged && !sourceFiles.includes(file) && !semver.lt(version, firstTagged.version)) return [];
      seenVersions.add(getVersionKey(version));
      return { ...createRelease(prefix + version, version, date), caveat };
    }),
  );
}

/** Makes the release before the first tag a parent of that tag. With no tag, the last one is the branch's. */
export function linkUntaggedReleases(
  { releases, branch }: ReleaseTimeline,
  tagged: readonly Release[],
): ReleaseTimeline {
  const [firstTagged] = tagged.toSorted(compareReleases);
  const index = firstTagged ? releases.findIndex(({ tag }) => tag === firstTagged.tag) : releases.length;
  const [previous, next] = [releases[index - 1], releases[index]];
  if (!previous || (next ?? branch).parents.length > 0) return { releases, branch };
  const parents = [previous.tag];
  return next
    ? { releases: releases.with(index, { ...next, parents }), branch }
    : { releases, branch: { ...branch, parents } };
}
