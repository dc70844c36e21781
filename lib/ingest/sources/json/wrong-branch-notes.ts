import semver from "semver";
import { deduplicate, findMostCommon } from "#lib/model/collections.ts";
import { getReleaseLine } from "#lib/model/releases/versions.ts";
import { createSourceChange } from "#lib/ingest/source-change.ts";
import type { Source } from "../source.ts";

/** Fewer shared commits can be a coincidence, such as one commit at a branch point. */
const MIN_SHARED_COMMITS = 5;

/**
 * A backport has its own commit hash. So if the file of a patch release mostly lists the commits of a later release
 * line, it was generated from the wrong branch and would hide those changes from upgrade guides. Returns a
 * replacement for each such source, which has a `caveat` and names its release only in `fallbackTags`.
 */
export function flagWrongBranchNotes(sources: readonly Source[]): Map<Source, Source> {
  const files = sources.flatMap((source) => {
    const hashes = deduplicate(source.changes.flatMap(({ commit }) => commit ?? []));
    return source.version ? [{ source, version: source.version, hashes }] : [];
  });
  const versionsByHash = new Map<string, string[]>();
  for (const { version, hashes } of files)
    for (const hash of hashes) versionsByHash.getOrInsert(hash, []).push(version);

  const replacements = new Map<Source, Source>();
  const sourceByContent = new Map<string, Source>();
  for (const { source, version, hashes } of files.sort((a, b) => semver.compare(a.version, b.version))) {
    const content = source.changes.map(({ number, commit }) => `${number} ${commit}`).join();
    const duplicate = hashes.length >= MIN_SHARED_COMMITS ? sourceByContent.get(content) : undefined;
    if (duplicate && duplicate.version !== version)
      source.diagnostics.addWarning(`repeats ${duplicate.name}`);
    sourceByContent.set(content, source);

    const isLaterLine = (other: string): boolean =>
      getReleaseLine(other) !== getReleaseLine(version) && semver.gt(other, version);
    const laterVersions = hashes.flatMap((hash) => versionsByHash.get(hash)!.findLast(isLaterLine) ?? []);
    if (semver.patch(version) === 0 || laterVersions.length < Math.max(MIN_SHARED_COMMITS, hashes.length / 2))
      continue;
    const laterVersion = findMostCommon(laterVersions)?.value;
    source.diagnostics.addWarning(
      `${laterVersions.length} of its ${hashes.length} commits belong to a later release line ` +
        `(most to ${laterVersion}), so they are not counted in ${version}`,
    );
    const caveat = `The published notes of this release mostly list changes of ${laterVersion}, so they were made from the wrong branch and are not shown here.`;
    const changes = source.changes.map((change) =>
      createSourceChange({ ...change, tags: [], fallbackTags: change.tags }),
    );
    replacements.set(source, { ...source, caveat, changes });
  }
  return replacements;
}
