import { posix } from "node:path";
import picomatch from "picomatch";
import { readBlobs, readTree, type TreeFile } from "#lib/git/files.ts";
import { decodeText } from "#lib/io/decode-text.ts";
import { normalizeLines } from "#lib/model/message-text.ts";
import { cargo } from "./manifests/cargo.ts";
import { go } from "./manifests/go.ts";
import type { Ecosystem, Manifest, ManifestFormat } from "./manifests/manifest-format.ts";
import { npm } from "./manifests/npm.ts";
import { python } from "./manifests/python.ts";

export interface WorkspacePackage {
  /** As its registry knows it. For Go, the module path. */
  readonly name: string;
  /** The root directory is "". */
  readonly directory: string;
  readonly ecosystem: Ecosystem;
  readonly isPrivate: boolean;
}

interface ManifestFile extends Manifest {
  readonly directory: string;
  readonly ecosystem: Ecosystem;
}

const FORMATS = [npm, cargo, go, python];
const FILE_NAMES = FORMATS.flatMap(({ parsers }) => Object.keys(parsers));
const MANIFEST_PATH = new RegExp(`(?:^|/)(?:${FILE_NAMES.map((name) => RegExp.escape(name)).join("|")})$`);
/** Vendored code and test data, which a wide glob such as `packages/**` also matches. */
const FOREIGN_DIRECTORY = /(?:^|\/)(?:node_modules|_?vendor|third[-_]?party|testdata|[\w-]*fixtures_*)\//i;
/** These directories hold packages only if a workspace lists them. */
const AUXILIARY_DIRECTORY =
  /(?:^|\/)(?:_*tests?_*|e2e|_?examples?|samples?|templates?|deps|\.[^/]+)(?:\/|$)/i;
const MAX_MANIFEST_BYTES = 1 << 20;
/** Bounds the size of the regular expression for one glob. */
const MAX_GLOB_LENGTH = 200;

/**
 * Reads the packages that the manifests at `ref` declare, including the root's. An invalid manifest declares none.
 *
 * @param files The files of `ref`, if they are already listed.
 */
export async function readPackages(
  repository: string,
  ref: string,
  files?: readonly TreeFile[],
): Promise<WorkspacePackage[]> {
  const candidates = (files ?? (await readTree(repository, ref)))
    .filter(({ path }) => isManifestPath(path))
    .sort((a, b) => getPrecedence(a.path) - getPrecedence(b.path));
  const blobs = candidates.map(({ blob }) => blob);
  const contents = await readBlobs(repository, blobs);
  const manifests = candidates.flatMap(({ path }, index) => parseManifest(path, contents[index]) ?? []);
  return FORMATS.flatMap((format) => {
    const formatManifests = manifests.filter(({ ecosystem }) => ecosystem === format.ecosystem);
    return selectMembers(formatManifests, format);
  });
}

const getPrecedence = (path: string): number => FILE_NAMES.indexOf(posix.basename(path));

/** Whether `path` has a manifest's name, and is neither vendored code nor test data. */
function isManifestPath(path: string): boolean {
  return MANIFEST_PATH.test(path) && !FOREIGN_DIRECTORY.test(path);
}

/** Returns null if `bytes` is missing or invalid. `path` must satisfy `isManifestPath`. */
export function parseManifest(path: string, bytes: Buffer | null | undefined): ManifestFile | null {
  const fileName = posix.basename(path);
  const { ecosystem, parsers } = FORMATS.find((format) => fileName in format.parsers)!;
  const text = bytes && bytes.length <= MAX_MANIFEST_BYTES ? decodeText(bytes) : null;
  if (!text) return null;
  const directory = path.slice(0, -fileName.length - 1);
  try {
    return { ...parsers[fileName]!(normalizeLines(text)), directory, ecosystem };
  } catch {
    // Project templates have manifests with placeholders, which no parser accepts.
    return null;
  }
}

function selectMembers(manifests: readonly ManifestFile[], format: ManifestFormat): WorkspacePackage[] {
  const workspaces = manifests.filter(({ directory }) => !AUXILIARY_DIRECTORY.test(directory));
  const createMatcher = (isExclusion: boolean): ((directory: string) => boolean) => {
    const globs = workspaces.flatMap(({ directory, members = [] }) =>
      members
        .filter((glob) => glob.startsWith("!") === isExclusion && glob.length <= MAX_GLOB_LENGTH)
        .map((glob) => posix.join(directory, glob.replace(/^!|\/$/g, ""))),
    );
    return picomatch(globs, { dot: true, noextglob: true });
  };
  const [isListed, isExcluded] = [createMatcher(false), createMatcher(true)];
  const isExhaustive =
    format.isWorkspaceExhaustive && manifests.some(({ directory, members }) => directory === "" && members);
  const isMember = (directory: string): boolean =>
    !isExcluded(directory) && (isListed(directory) || !(isExhaustive || AUXILIARY_DIRECTORY.test(directory)));
  const byDirectory = new Map<string, WorkspacePackage>();
  for (const { name, directory, isPrivate = false } of manifests)
    if (name && (directory === "" || isMember(directory)))
      byDirectory.getOrInsert(directory, { name, directory, ecosystem: format.ecosystem, isPrivate });
  return [...byDirectory.values()];
}
