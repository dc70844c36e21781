import { readTree } from "#lib/git/files.ts";
import { createTagCommitLookup } from "#lib/git/refs.ts";
import { readTreeChanges, type ChangedFile } from "#lib/git/tree-changes.ts";
import type { Release } from "#lib/model/records.ts";
import type { HistoryContext } from "./context.ts";

/**
 * Lists, for each of `releases`, the files whose content none of its base tags has at that path.
 * Only the paths under `directories` (all, if it is empty) that `acceptsPath` accepts are listed.
 */
export async function readReleaseFiles(
  { git, ranges }: HistoryContext,
  releases: readonly Release[],
  directories: readonly string[],
  acceptsPath: (path: string) => boolean,
): Promise<Map<Release, ChangedFile[]>> {
  const findTagCommit = createTagCommitLookup(git.refs);
  const getCommit = (tag: string): string => findTagCommit(tag)!;
  const pairs = releases.flatMap((release) =>
    ranges.getBaseTags(release).map((base) => [getCommit(release.tag), getCommit(base)] as const),
  );
  const diffs = (await readTreeChanges(git.path, pairs, directories, acceptsPath)).values();
  const filesByRelease = new Map<Release, ChangedFile[]>();
  for (const release of releases) {
    const [first, ...others] = ranges.getBaseTags(release).map(() => diffs.next().value!);
    const otherFiles = others.map((files) => new Map(files.map((file) => [file.path, file])));
    const files =
      first?.flatMap((file) => {
        const versions = [file, ...otherFiles.map((byPath) => byPath.get(file.path))];
        return versions.includes(undefined) ? [] : (versions.find((other) => other!.previousBlob) ?? file);
      }) ??
      (await readTree(git.path, getCommit(release.tag)))
        .filter(({ path, isSymlink }) => !isSymlink && acceptsPath(path))
        .map((file) => ({ ...file, previousBlob: null }));
    filesByRelease.set(release, files);
  }
  return filesByRelease;
}
