import type { Project, Release } from "#lib/model/records.ts";
import { compareReleases, createRelease } from "#lib/model/releases/versions.ts";
import type { Source } from "#lib/ingest/sources/source.ts";

/**
 * Returns the releases of all sources, in version order. Release notes name releases as `v<version>`;
 * in the returned `sources` their changes have the repository's tag for that version, where there is one.
 */
export function collectReleases(
  sources: readonly Source[],
  untagged: readonly Release[],
): { releases: Release[]; branch: Project["branch"]; sources: Source[] } {
  const tagged = new Set(sources.flatMap((source) => source.releases ?? []));
  const byTag = new Map<string, Release>();
  for (const release of [...tagged, ...untagged]) byTag.getOrInsert(release.tag, release);
  const tagsByVersion = new Map(byTag.values().map(({ version, tag }) => [version, tag]));
  const resolveTag = (versionTag: string): string => {
    const version = versionTag.slice("v".length);
    const tag = tagsByVersion.get(version) ?? versionTag;
    return byTag.getOrInsertComputed(tag, () => createRelease(tag, version, null)).tag;
  };
  const taggedSources = sources.map((source) => {
    if (!source.hasVersionTags) return source;
    if (source.version) resolveTag(`v${source.version}`);
    const changes = source.changes.map((change) => ({
      ...change,
      tags: change.tags.map(resolveTag),
      fallbackTags: change.fallbackTags.map(resolveTag),
    }));
    return { ...source, changes };
  });
  const { withTag = [], withoutTag = [] } = Object.groupBy(byTag.values(), (release) =>
    tagged.has(release) ? "withTag" : "withoutTag",
  );
  const releases = mergeInVersionOrder(withTag, withoutTag).map((release, index, all) =>
    tagged.has(release) ? release : { ...release, parents: inferParents(release, all.slice(0, index)) },
  );
  // Without a repository, the branch is assumed to continue from the newest release.
  const inferredBranch = { name: null, parents: releases.slice(-1).map(({ tag }) => tag) };
  return {
    releases,
    branch: sources.find(({ git }) => git)?.git!.branch ?? inferredBranch,
    sources: taggedSources,
  };
}

/** Preserves the order of `tagged`, which is that of the project's version scheme. */
function mergeInVersionOrder(tagged: readonly Release[], untagged: readonly Release[]): Release[] {
  const pending = untagged.toSorted(compareReleases).reverse();
  const merged: Release[] = [];
  for (const release of tagged) {
    while (pending.length > 0 && compareReleases(pending.at(-1)!, release) < 0) merged.push(pending.pop()!);
    merged.push(release);
  }
  return [...merged, ...pending.reverse()];
}

/** The parent is the previous release of the same line or, for a line's first release, the last `x.y.0`. */
function inferParents(release: Release, lowerReleases: readonly Release[]): string[] {
  const previous = lowerReleases.at(-1);
  const parent =
    previous?.line === release.line
      ? previous
      : lowerReleases.findLast(({ version }) => /^\d+\.\d+\.0\b/.test(version));
  return parent ? [parent.tag] : [];
}
