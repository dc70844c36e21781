import { posix } from "node:path";
import type { TreeFile } from "#lib/git/files.ts";
import { deduplicate } from "#lib/model/collections.ts";
import type { VersionTag } from "#lib/ingest/releases/version-tags.ts";
import { getShortName, listPackages, type Package } from "./package-list.ts";
import { readPackages } from "./read-packages.ts";

export interface PackageDirectory {
  readonly directory: string;
  /** A time at which the package had left the directory. Undefined if it is still there. */
  readonly until?: string;
}

const CONVENTIONAL_PARENTS = ["", "packages", "crates", "apps", "libs", "modules", "plugins"];
/** Reading the manifests at a tag lists its whole tree, so only this many tags are read. */
const MAX_SAMPLED_TAGS = 8;

/** Returns a function that gives a package's directory or, without a manifest, those that its name suggests. */
export function createDirectoryLister(packages: readonly Package[]): (item: Package) => string[] {
  const siblingParents = packages.flatMap(({ manifest, tags }) =>
    manifest && tags.length > 0 ? posix.dirname(manifest.directory) : [],
  );
  const parents = deduplicate([...CONVENTIONAL_PARENTS, ...siblingParents]);
  return ({ name, manifest }) =>
    manifest
      ? [manifest.directory]
      : parents.flatMap((parent) => [name, getShortName(name)].map((child) => posix.join(parent, child)));
}

/**
 * The directory whose name has the words of the package's `name` and the fewest others, as `shop-maven-plugin` has for
 * `maven`. It locates a package whose kind of manifest is not read.
 */
export function findDirectoryByName(name: string, files: readonly TreeFile[]): string[] {
  const splitWords = (text: string): string[] =>
    posix
      .basename(text)
      .toLowerCase()
      .split(/[\W_]+/);
  const words = new Set(splitWords(name));
  const isCandidate = (directory: string): boolean =>
    CONVENTIONAL_PARENTS.includes(posix.dirname(directory).replace(/^\.$/, "")) &&
    words.isSubsetOf(new Set(splitWords(directory)));
  const directories = files.flatMap(({ path }) => {
    const segments = path.split("/", 3).slice(0, -1);
    return segments.map((_, index) => segments.slice(0, index + 1).join("/"));
  });
  return deduplicate(directories)
    .filter((directory) => !directory.startsWith(".") && isCandidate(directory))
    .sort((a, b) => splitWords(a).length - splitWords(b).length)
    .slice(0, 1);
}

/** Lists the directories in which the manifests at the tip and at its release `tags` have a package, the latest first. */
export async function readPackageDirectories(
  repository: string,
  { name, manifest }: Package,
  tags: readonly VersionTag[],
): Promise<PackageDirectory[]> {
  const readDirectory = async (tag: VersionTag): Promise<string | undefined> => {
    const packages = listPackages(await readPackages(repository, tag.commit), [tag]);
    return packages.find((other) => other.manifest && (other.name === name || other.tags.length > 0))
      ?.manifest!.directory;
  };
  const directories: PackageDirectory[] = manifest ? [{ directory: manifest.directory }] : [];
  if (tags.length === 0 || (manifest && manifest.directory === (await readDirectory(tags[0]!))))
    return directories;
  const step = Math.ceil(tags.length / MAX_SAMPLED_TAGS);
  let until: string | undefined;
  for (const tag of tags.filter((_, index) => index % step === 0 || index === tags.length - 1).reverse()) {
    const directory = await readDirectory(tag);
    const date = tag.commitDate ?? undefined;
    if (directory !== undefined && !directories.some((known) => known.directory === directory))
      directories.push({ directory, until: until ?? date });
    until = date;
  }
  return directories;
}
