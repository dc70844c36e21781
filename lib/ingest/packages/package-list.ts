import { posix } from "node:path";
import editDistance from "damerau-levenshtein";
import { UserError } from "#lib/model/user-error.ts";
import { hasReleasePrefix, type VersionTag } from "#lib/ingest/releases/version-tags.ts";
import type { WorkspacePackage } from "./read-packages.ts";

/** A package that a manifest declares, or that only tags name. */
export interface Package {
  readonly name: string;
  /** Undefined if the branch's tip has no manifest for it. */
  readonly manifest: WorkspacePackage | undefined;
  /** The tags that have its name or directory as their component, in version order. */
  readonly tags: VersionTag[];
}

const MAX_SUGGESTION_COUNT = 4;

/** Registries treat `-` and `_` alike, and a tag may omit the `@` of a scope. */
const normalizeName = (name: string): string =>
  name
    .toLowerCase()
    .replace(/^@|^\.\/|\/$/g, "")
    .replaceAll("_", "-");
const removeMajorSuffix = (path: string): string => path.replace(/\/v\d+$/, "");

/** The last part of a name: the `core` of `@shop/core` and of `example.com/shop/core/v2`. */
export const getShortName = (name: string): string => posix.basename(removeMajorSuffix(name));

/** The ways to refer to a package, the most exact first. */
const KEY_READERS: ((item: Package) => string | undefined)[] = [
  ({ name }) => name,
  ({ manifest }) => manifest?.directory,
  ({ manifest }) => manifest && removeMajorSuffix(manifest.directory),
  ({ name }) => name.replace("/", "-"),
  ({ name }) => getShortName(name),
  ({ manifest }) => manifest && posix.basename(manifest.directory),
];

/** Returns a function that lists the packages which match a name in the most exact way. Private ones come last. */
function createPackageFinder(packages: readonly Package[]): (name: string) => Package[] {
  const indexes = KEY_READERS.map((getKey) =>
    Map.groupBy(packages, (item) => normalizeName(getKey(item) ?? "")),
  );
  return (name) => {
    const key = normalizeName(name);
    const matches = (key && indexes.find((index) => index.has(key))?.get(key)) || [];
    const published = matches.filter(({ manifest }) => !manifest?.isPrivate);
    return published.length > 0 ? published : matches;
  };
}

/** Gives each tag to the package that its component names. A component that names none is a package of its own. */
export function listPackages(manifests: readonly WorkspacePackage[], tags: readonly VersionTag[]): Package[] {
  const declared = manifests.map((manifest): Package => ({ name: manifest.name, manifest, tags: [] }));
  const findPackages = createPackageFinder(declared);
  const undeclared = new Map<string, Package>();
  for (const tag of tags) {
    const { component, parsed } = tag;
    if (component === "" || hasReleasePrefix(tag)) continue;
    // Go tags the module in `client/v3` as `client/v3.1.0`.
    const majorMatches = findPackages(`${component}/v${Number.parseInt(parsed.version)}`);
    const matches = majorMatches.length > 0 ? majorMatches : findPackages(component);
    // One directory can have the manifests of several ecosystems.
    const isUnique = new Set(matches.map(({ manifest }) => manifest!.directory)).size === 1;
    const owner = isUnique
      ? matches[0]!
      : undeclared.getOrInsertComputed(component, (name) => ({ name, manifest: undefined, tags: [] }));
    owner.tags.push(tag);
  }
  return [...declared, ...undeclared.values()];
}

/** The package that the repository is named for: by its name, as the root's package, or as `@name/core`. */
export function findNamedPackage(packages: readonly Package[], projectName: string): Package | undefined {
  const stem = normalizeName(projectName).replace(/\.js$/, "");
  // A repository's name can have its language, which the package's name lacks.
  const stems = [stem, stem.replace(/^node-|-(?:js|rs|rust|python|py|go)$/, "")];
  const published = packages.filter(({ manifest, tags }) => !manifest?.isPrivate || tags.length > 0);
  const namesakes = published.filter(({ name }) =>
    [getShortName(name), name.replace("/", "-")].some((spelling) =>
      stems.includes(normalizeName(spelling).replace(/\.js$/, "")),
    ),
  );
  const isRoot = ({ manifest }: Package): boolean => manifest?.directory === "";
  return (
    namesakes.find(({ name, tags }) => name === projectName && tags.length > 0) ??
    namesakes.find(isRoot) ??
    namesakes.toSorted((a, b) => b.tags.length - a.tags.length)[0] ??
    published.find(isRoot) ??
    published.find(({ name }) => normalizeName(name) === `${stem}/core`)
  );
}

/** Resolves the value of `--package`. Throws a `UserError` that suggests names if it matches no single package. */
export function resolvePackageName(packages: readonly Package[], input: string): Package {
  const matches = createPackageFinder(packages)(input);
  const released = matches.filter(({ tags }) => tags.length > 0);
  const candidates = released.length > 0 ? released : matches;
  if (new Set(candidates.map(({ manifest }) => manifest?.directory)).size === 1) return candidates[0]!;
  if (candidates.length > 0) {
    const choices = candidates.map(({ name, manifest }) =>
      manifest ? `${name} in ${manifest.directory || "."}` : name,
    );
    throw new UserError(
      `--package ${input}: several packages match (${choices.join(", ")}); give the directory.`,
    );
  }
  if (packages.length === 0)
    throw new UserError(`--package ${input}: no manifest or tag of the repository names a package.`);
  const key = normalizeName(input).slice(0, 200);
  const getDistance = ({ name, tags }: Package): number =>
    Math.min(
      ...[name, getShortName(name)].map((text) => editDistance(key, normalizeName(text).slice(0, 200)).steps),
    ) +
    // A released package is the likelier choice.
    (tags.length > 0 ? 0 : 1);
  const nearest = packages
    .map((item) => ({ name: item.name, distance: getDistance(item) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MAX_SUGGESTION_COUNT);
  throw new UserError(
    `--package ${input}: no such package. The nearest are ${nearest.map(({ name }) => name).join(", ")}.`,
  );
}
