import { readBlobs } from "#lib/git/files.ts";
import { createTagCommitLookup } from "#lib/git/refs.ts";
import { deduplicate, memoize } from "#lib/model/collections.ts";
import type { Project, Release } from "#lib/model/records.ts";
import { parseManifest, readPackages } from "#lib/ingest/packages/read-packages.ts";
import type { GitRepository } from "#lib/ingest/sources/source.ts";
import { getModuleMajor } from "./go-modules.ts";

export interface PackageName {
  /** Undefined matches every package registry. */
  readonly ecosystem?: string;
  readonly name: string;
}

/** The parts of a repository that belong to the project, as opposed to packages with versions of their own. */
interface PackageScope {
  /** The directory of the package that `--package` selects. */
  readonly selectedDirectory?: string | null;
  findPackageByPath(path: string): string | null;
}

const MANIFEST_NAMES = ["go.mod", "package.json", "Cargo.toml", "pyproject.toml", "setup.cfg", "setup.py"];
const MAX_MANIFEST_LENGTH = 100_000;

/** Omits the releases that have no tag in `git`. */
export function mapReleasesToCommits(
  releases: readonly Release[],
  git?: GitRepository,
): Map<Release, string> {
  const findTagCommit = createTagCommitLookup(git?.refs ?? []);
  const pairs = releases.map((release) => [release, findTagCommit(release.tag) ?? ""] as const);
  return new Map(pairs.filter(([, commit]) => commit));
}

function parseMavenName(text: string): string | undefined {
  const header = text.split(/<(?:dependencies|dependencyManagement|build|profiles)>/, 1)[0]!;
  const [start, end] = [header.indexOf("<parent>"), header.indexOf("</parent>")];
  const own = start < 0 ? header : header.slice(0, start) + header.slice(end);
  const findValue = (name: string, xml: string): string | undefined =>
    new RegExp(String.raw`<${name}>\s*([\w.-]+)`).exec(xml)?.[1];
  const [group, artifact] = [
    findValue("groupId", own) ?? findValue("groupId", header),
    findValue("artifactId", own),
  ];
  return group && artifact && `${group}:${artifact}`;
}

/** Manifests that `readPackages` does not know, because they define no workspace that the ingester reads. */
const OTHER_MANIFESTS = [
  { file: /^pom\.xml$/, ecosystem: "Maven", parseName: parseMavenName },
  {
    file: /^composer\.json$/,
    ecosystem: "Packagist",
    parseName: (text: string) => /"name"\s*:\s*"([\w.-]+\/[\w.-]+)"/.exec(text)?.[1],
  },
  {
    file: /^[^/]+\.gemspec$/,
    ecosystem: "RubyGems",
    parseName: (text: string) => /(?:\.name *=|Specification\.new\(?) *["']([\w.-]+)["']/.exec(text)?.[1],
  },
];

function parsePackageName(fileName: string, bytes: Buffer): PackageName[] {
  const other = OTHER_MANIFESTS.find(({ file }) => file.test(fileName));
  const manifest = other
    ? { ...other, name: other.parseName(bytes.toString("utf8", 0, MAX_MANIFEST_LENGTH)), isPrivate: false }
    : parseManifest(fileName, bytes);
  // A private package's name can belong to an unrelated package in the registry.
  return manifest?.name && !manifest.isPrivate
    ? [{ ecosystem: manifest.ecosystem, name: manifest.name }]
    : [];
}

/** Reads the manifests in `prefix` at each of `commits`, with one git process. */
async function readMainPackages(
  git: GitRepository,
  prefix: string,
  commits: readonly string[],
): Promise<PackageName[][]> {
  const otherNames = git.files
    .map(({ path }) => (path.startsWith(prefix) ? path.slice(prefix.length) : ""))
    .filter((name) => !name.includes("\n") && OTHER_MANIFESTS.some(({ file }) => file.test(name)));
  const fileNames = [...MANIFEST_NAMES, ...otherNames];
  const objects = commits.flatMap((commit) => fileNames.map((name) => `${commit}:${prefix}${name}`));
  const blobs = await readBlobs(git.path, objects);
  const parsers = fileNames.map((name) =>
    memoize((content: string) => parsePackageName(name, Buffer.from(content, "latin1"))),
  );
  return commits.map((_, index) =>
    parsers.flatMap((parse, offset) => {
      const bytes = blobs[index * fileNames.length + offset];
      return bytes ? parse(bytes.toString("latin1")) : [];
    }),
  );
}

/**
 * Reads the project's own manifests at every release. It adds the nested packages that share the project's versions,
 * from the tip and the last release of each major version, because listing a tree takes a process.
 *
 * @param configuredNames The config key `advisoryPackages`, which replaces the names that are read.
 */
export async function readProjectPackages(
  git: GitRepository,
  allReleases: readonly Release[],
  scope: PackageScope,
  configuredNames?: readonly string[],
): Promise<Project["packages"]> {
  const commitByRelease = mapReleasesToCommits(allReleases, git);
  const prefix = scope.selectedDirectory ? `${scope.selectedDirectory}/` : "";
  const releases = [...commitByRelease.keys()];
  const lastCommits = new Map(
    releases.map((release) => [parseInt(release.version), commitByRelease.get(release)!]),
  );
  const mainPackages = await readMainPackages(git, prefix, [...commitByRelease.values(), git.tip]);
  // In sequence, so that one git process reads all the manifests.
  const workspaces = [await readPackages(git.path, git.tip, git.files)];
  for (const commit of [...lastCommits.values()].slice(-8))
    workspaces.push(await readPackages(git.path, commit));
  const refNames = new Set(git.refs.map(({ name }) => name));
  const nested = workspaces.flat().filter(({ directory, ecosystem, isPrivate }) => {
    if (isPrivate || directory === "" || !directory.startsWith(prefix)) return false;
    // A nested Go module has a version only through a tag with its directory as the prefix.
    if (ecosystem === "Go") return releases.some(({ tag }) => refNames.has(`refs/tags/${directory}/${tag}`));
    return scope.findPackageByPath(`${directory}/`) === null;
  });
  const isSuffixed = ({ ecosystem, name }: PackageName): boolean =>
    ecosystem === "Go" && getModuleMajor(name) !== null;
  const names = [...mainPackages.flat(), ...nested].map(({ ecosystem, name }) => `${ecosystem}:${name}`);
  return {
    names: deduplicate(configuredNames ?? names),
    suffixedTags: releases.filter((_, index) => mainPackages[index]!.some(isSuffixed)).map(({ tag }) => tag),
  };
}
