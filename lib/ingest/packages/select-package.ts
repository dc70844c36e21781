import type { TreeFile } from "#lib/git/files.ts";
import { compareText } from "#lib/model/message-text.ts";
import { prependBareTags, selectProjectTags } from "#lib/ingest/releases/project-tags.ts";
import type { VersionTag } from "#lib/ingest/releases/version-tags.ts";
import { findNamedPackage, listPackages, resolvePackageName, type Package } from "./package-list.ts";
import { readPackages } from "./read-packages.ts";

interface SelectionInput {
  readonly path: string;
  readonly tip: string;
  /** The files at `tip`. They are awaited only if there are packages to tell apart. */
  readonly files: Promise<readonly TreeFile[]>;
  /** In version order. */
  readonly tags: readonly VersionTag[];
  /** `owner/name`, or the directory's name. */
  readonly projectName: string;
  readonly hasTagPattern: boolean;
  /** The value of `--package`. */
  readonly requestedName: string | undefined;
  /** The values of `--from` and `--to`. */
  readonly requestedVersions: readonly string[];
}

export interface PackageSelection {
  /** The tags that are the releases. */
  readonly releaseTags: readonly VersionTag[];
  /** Undefined if the releases are those of the repository as a whole. */
  readonly selected: Package | undefined;
  /** `selected` is the package that is used without `--package`. */
  readonly isDefault: boolean;
  readonly isRequested: boolean;
  /** Other packages are released under the versions of `selected`. */
  readonly hasSharedVersion: boolean;
  readonly packages: readonly Package[];
  /** The packages that have versions of their own, apart from `selected`. */
  readonly separate: readonly Package[];
}

/** Chooses the package to describe, and its release tags. */
export async function selectPackage(input: SelectionInput): Promise<PackageSelection> {
  const { path, tip, tags, requestedName } = input;
  const projectName = input.projectName.split("/").at(-1)!.toLowerCase();
  const hasPackages = requestedName !== undefined || tags.some(({ component }) => component !== "");
  const packages = hasPackages ? listPackages(await readPackages(path, tip, await input.files), tags) : [];
  const named =
    findNamedPackage(packages, projectName) ?? (await findFormerRootPackage(path, packages, tags));
  const manifestTags = new Set(packages.flatMap((item) => (item.manifest ? item.tags : [])));
  const defaultTags = input.hasTagPattern
    ? tags.filter(({ matchesPattern }) => matchesPattern)
    : selectProjectTags(tags, { projectName, namedTags: named && new Set(named.tags), manifestTags });

  const defaultTagSet = new Set(defaultTags);
  const isSelected = (tag: VersionTag): boolean => defaultTagSet.has(tag);
  const newestTag = defaultTags.toSorted(compareByDate).at(-1);
  const defaultPackage =
    packages.find((item) => newestTag && item.tags.includes(newestTag)) ??
    (named && (named.tags.length === 0 || named.tags.some(isSelected)) ? named : undefined);
  // Modules that are tagged with the project's version, on its commit, are parts of it.
  const getKey = ({ parsed, commit }: VersionTag): string => `${parsed.version} ${commit}`;
  const isProjectWide = ({ component }: VersionTag): boolean => component === "" || defaultPackage === named;
  const projectKeys = new Set(defaultTags.filter(isProjectWide).map(getKey));
  const minLockstepRatio = newestTag?.component ? 1 : 0.5;
  const isSeparate = ({ tags: packageTags }: Package): boolean =>
    !packageTags.some(isSelected) &&
    packageTags.filter((tag) => projectKeys.has(getKey(tag))).length < packageTags.length * minLockstepRatio;

  const hasRequestedTag = (item: Package): boolean =>
    !input.hasTagPattern &&
    isSeparate(item) &&
    item.tags.some(({ name }) => input.requestedVersions.includes(name));
  const requested =
    requestedName === undefined
      ? packages.find(hasRequestedTag)
      : resolvePackageName(packages, requestedName);
  const selected = requested ?? defaultPackage;
  const isDefault = selected === defaultPackage;
  const separate = packages.filter((item) => item !== selected && isSeparate(item));
  const getReleaseTags = (): readonly VersionTag[] => {
    if (!selected || isDefault || input.hasTagPattern) return defaultTags;
    if (selected.tags.length > 0) return prependBareTags(selected.tags, tags);
    // Among packages that have tags of their own, one without any is unreleased.
    return separate.some(isEvidentPackage) ? [] : defaultTags;
  };
  const isRequested = requested !== undefined;
  const releaseTags = getReleaseTags();
  const hasSharedVersion = isDefault
    ? !separate.some(isEvidentPackage)
    : releaseTags.length > 0 && !isSeparate(selected!);
  return { releaseTags, selected, isDefault, isRequested, hasSharedVersion, packages, separate };
}

/** False for a prefix such as `nightly-` or `stable/`, which may be no package's name. */
export function isEvidentPackage({ manifest, tags }: Package): boolean {
  return manifest !== undefined || tags.some(({ prefix }) => prefix.endsWith("@"));
}

const compareByDate = (a: VersionTag, b: VersionTag): number =>
  compareText(a.commitDate ?? "", b.commitDate ?? "");

/** The package that was the repository's root at the last bare version, and has had its own tags since. */
async function findFormerRootPackage(
  repository: string,
  packages: readonly Package[],
  tags: readonly VersionTag[],
): Promise<Package | undefined> {
  const lastBare = tags.findLast(({ component }) => component === "");
  const successors = packages.filter(
    ({ tags: [first] }) => first && lastBare && compareByDate(first, lastBare) > 0,
  );
  if (successors.length === 0) return undefined;
  const roots = (await readPackages(repository, lastBare!.commit)).filter(
    ({ directory }) => directory === "",
  );
  return successors.find(({ name }) => roots.some((root) => root.name === name));
}
