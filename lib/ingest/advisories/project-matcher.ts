import { parseAddress } from "#lib/model/forges/addresses.ts";
import type { Repository } from "#lib/model/records.ts";
import { removeMajorSuffix } from "./go-modules.ts";
import type { OsvAffected } from "./osv-record.ts";
import type { PackageName } from "./project-packages.ts";

/** The ecosystems whose versions are a project's own. A Linux distribution has versions of its own. */
const REGISTRIES = new Set(
  "CRAN crates.io Go Hackage Hex Maven npm NuGet opam Packagist Pub PyPI RubyGems SwiftURL".split(" "),
);

export interface ProjectMatcher {
  /** Returns `entry` if it is about the project. An entry that matches by URL loses the ranges of other repositories. */
  selectEntry(entry: OsvAffected): OsvAffected | null;
  /** Matches the text of every record that has such an entry. */
  readonly textPattern: RegExp;
}

/** Parses an item of `advisoryPackages`: `NAME` or `ECOSYSTEM:NAME`. A Maven name has a colon of its own. */
export function parsePackageSetting(setting: string): PackageName {
  const ecosystem = REGISTRIES.values().find((name) =>
    setting.toLowerCase().startsWith(`${name.toLowerCase()}:`),
  );
  return { ecosystem, name: ecosystem ? setting.slice(ecosystem.length + 1) : setting };
}

function normalizeName(ecosystem: string, name: string): string {
  if (ecosystem === "npm") return name;
  if (ecosystem === "Go") return removeMajorSuffix(name).toLowerCase();
  return (["PyPI", "crates.io"].includes(ecosystem) ? name.replace(/[-_.]+/g, "-") : name).toLowerCase();
}

/** The host and path of `url`, which is also the path of a Go module at the repository's root. */
function getLocation(url: string): string | undefined {
  const address = parseAddress(url);
  return address ? [new URL(address.origin).host, ...address.segments].join("/").toLowerCase() : undefined;
}

export function createProjectMatcher(
  names: readonly PackageName[],
  repository: Repository | null,
): ProjectMatcher {
  const location = repository ? getLocation(repository.url) : undefined;
  const getKey = (ecosystem: string, name: string): string =>
    `${ecosystem} ${normalizeName(ecosystem, name)}`;
  const keys = new Set(
    names.flatMap(({ ecosystem, name }) =>
      (ecosystem ? [ecosystem] : [...REGISTRIES]).map((key) => getKey(key, name)),
    ),
  );
  const namedEcosystems = new Set(
    names.flatMap(({ ecosystem }) => (ecosystem ? [ecosystem] : [...REGISTRIES])),
  );
  const isOwnRepository = (url?: string | null): boolean =>
    Boolean(url && location && getLocation(url) === location);

  const selectEntry: ProjectMatcher["selectEntry"] = (entry) => {
    const { ecosystem = "", name = "" } = entry.package ?? {};
    if (keys.has(getKey(ecosystem, name))) return entry;
    // Another package of a monorepo has the same repository, and other versions.
    if (namedEcosystems.has(ecosystem)) return null;
    const ranges = entry.ranges.filter(({ type, repo }) => type !== "GIT" || isOwnRepository(repo));
    const isOwnName =
      ecosystem === "Go" ? normalizeName(ecosystem, name) === location : isOwnRepository(name);
    return isOwnName || ranges.some(({ type }) => type === "GIT") ? { ...entry, ranges } : null;
  };
  const words = [
    ...names.map(({ name }) => removeMajorSuffix(name)),
    ...(repository ? [repository.name] : []),
  ];
  const patterns = words.map((word) =>
    word
      .split(/[-_.]+/)
      .map(RegExp.escape)
      .join("[-_.]+"),
  );
  return { selectEntry, textPattern: new RegExp(patterns.join("|"), "i") };
}
