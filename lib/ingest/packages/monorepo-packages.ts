import type { TreeFile } from "#lib/git/files.ts";
import { findMostCommon, memoize } from "#lib/model/collections.ts";
import type { Change } from "#lib/model/records.ts";
import type { Tag } from "#lib/ingest/releases/version-tags.ts";
import type { Report } from "#lib/records/report.ts";
import { createDirectoryLister, findDirectoryByName, readPackageDirectories } from "./package-directories.ts";
import type { Package } from "./package-list.ts";
import { isEvidentPackage, type PackageSelection } from "./select-package.ts";

/** Tells the selected package of a repository from the others. */
export interface MonorepoPackages {
  /** The directory of a package that `--package` selects instead of the default one, if it has its own versions. */
  readonly selectedDirectory: string | null;
  /** Undefined unless `--package` is given, or other packages have versions of their own. */
  readonly choice: Omit<NonNullable<Report["package"]>, "omittedChanges"> | undefined;
  /** The other package whose directory contains `path`. */
  findPackageByPath(path: string): string | null;
  /** The other package that has most of `paths`, if the rest are shared files or those of further packages. */
  findChangedPackage(paths: readonly string[]): string | null;
  /** Null if `names` include the selected package or none that is released apart from it; else one of them. */
  findPackageByNames(names: readonly string[]): string | null;
  /**
   * `path` as the search for changelogs judges it: relative to the selected package's directory if it is in that,
   * and null if `--package` excludes it.
   */
  getScopedPath(path: string): string | null;
  getTag(name: string, version: string | null): Tag | undefined;
  /** Whether the selected package's changelog cites `change`, or `change` touches its directory. */
  includesChange(change: Change): boolean;
}

export const NO_PACKAGES: MonorepoPackages = {
  selectedDirectory: null,
  choice: undefined,
  findPackageByPath: () => null,
  findChangedPackage: () => null,
  findPackageByNames: () => null,
  getScopedPath: (path) => path,
  getTag: () => undefined,
  includesChange: () => true,
};

/** Files that accompany a change to any package. */
const SHARED_PATH = /^(?:[^/]*$|(?:docs?|playground|examples?|tests?|e2e|scripts|\.[^/]*)\/)/;
/** No package is deeper. The limit bounds the work for a path with very many segments. */
const MAX_PACKAGE_DEPTH = 12;

export async function createMonorepoPackages(
  repository: string,
  selection: PackageSelection,
  projectName: string,
  files: Promise<readonly TreeFile[]>,
): Promise<MonorepoPackages> {
  const { selected, isDefault, isRequested, hasSharedVersion, packages, separate, releaseTags } = selection;
  if (!isRequested && separate.length === 0) return NO_PACKAGES;
  const listDirectories = createDirectoryLister(packages);
  const knownDirectories =
    selected && isRequested ? await readPackageDirectories(repository, selected, releaseTags) : [];
  const ownDirectories =
    knownDirectories.length > 0
      ? knownDirectories.map(({ directory }) => directory)
      : selected
        ? [
            ...(isRequested ? findDirectoryByName(selected.name, await files) : []),
            ...listDirectories(selected),
          ]
        : [];
  // A package that is nested in the selected one and has no versions of its own is a part of it.
  const isNested = ({ manifest }: Package): boolean =>
    ownDirectories.some((directory) => manifest?.directory.startsWith(`${directory}/`));
  const others = isRequested
    ? packages.filter((item) => item !== selected && (separate.includes(item) || !isNested(item)))
    : separate;

  // A later element replaces an earlier one, so a manifest outranks a directory that a name suggests.
  const ownerByDirectory = new Map([
    ...others
      .toSorted((a, b) => Number(Boolean(a.manifest)) - Number(Boolean(b.manifest)))
      .flatMap((item) => listDirectories(item).map((directory) => [directory, item] as const)),
    ...ownDirectories.map((directory) => [directory, selected] as const),
  ]);
  /** Undefined for a path that is in no package below the root. */
  const findOwner = memoize((path: string): Package | undefined => {
    const segments = path.split("/", MAX_PACKAGE_DEPTH + 1).slice(0, -1);
    for (; segments.length > 0; segments.pop()) {
      const owner = ownerByDirectory.get(segments.join("/"));
      if (owner) return owner;
    }
    return undefined;
  });
  const findPackageByPath = (path: string): string | null =>
    findOwner(path) === selected ? null : (findOwner(path)?.name ?? null);
  const isShared = (path: string): boolean => SHARED_PATH.test(path) && !findOwner(path);

  const root = knownDirectories.find(({ directory }) => directory === "");
  const isOwnPath = (path: string, time: string | null): boolean => {
    if (findOwner(path)) return findOwner(path) === selected;
    // A package that has left the root keeps the root's code from before that time.
    return root !== undefined && (root.until === undefined || (!isShared(path) && (time ?? "") < root.until));
  };
  // The changelog at the root of a project with one version cites the changes of all its packages.
  const isOwnChangelog = (path: string): boolean =>
    findOwner(path) ? findOwner(path) === selected : !hasSharedVersion || root !== undefined;
  const tagsByPackage = new Map(
    others.map(({ name, tags }) => [name, new Map(tags.map((tag) => [tag.parsed.version, tag]))]),
  );
  const otherNames = separate
    .filter(isEvidentPackage)
    .sort((a, b) => Number(!a.manifest) - Number(!b.manifest) || b.tags.length - a.tags.length)
    .map(({ name }) => name);
  const selectedDirectory =
    isRequested && !isDefault && !hasSharedVersion ? (ownDirectories[0] ?? null) : null;
  const name = selected?.name ?? projectName;
  return {
    selectedDirectory,
    choice: isRequested || otherNames.length > 0 ? { name, isRequested, others: otherNames } : undefined,
    findPackageByPath,
    findChangedPackage(paths) {
      const names = paths.filter((path) => !isShared(path)).map(findPackageByPath);
      return names.includes(null) ? null : (findMostCommon(names)?.value ?? null);
    },
    findPackageByNames: (names) =>
      names.every((other) => tagsByPackage.has(other)) ? (names[0] ?? null) : null,
    getScopedPath(path) {
      if (isRequested && findPackageByPath(path) !== null) return null;
      const directory = ownDirectories.find((candidate) => path.startsWith(`${candidate}/`));
      if (directory && findOwner(path) === selected && (isRequested || !hasSharedVersion))
        return path.slice(directory.length + 1);
      // Changesets of all packages are in one directory, and name their packages.
      return selectedDirectory && !path.startsWith(".changeset/") ? null : path;
    },
    getTag: (other, version) => tagsByPackage.get(other)?.get(version ?? ""),
    includesChange: ({ paths, entries, mergedAt, package: other }) =>
      !isRequested ||
      paths.some((path) => isOwnPath(path, mergedAt)) ||
      (other === null && entries.some(({ file }) => isOwnChangelog(file))),
  };
}
