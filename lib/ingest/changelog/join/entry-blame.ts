import { deduplicate, memoize } from "#lib/model/collections.ts";
import type { Commit } from "#lib/ingest/sources/commit.ts";
import { PATCH_ARGUMENTS } from "#lib/git/patches.ts";
import { readGitFields } from "#lib/git/run-git.ts";
import { catchGitExitError } from "#lib/git/spawn-git.ts";
import type { GitRepository } from "#lib/ingest/sources/source.ts";
import { type MatchableChange, type ChangelogEntry, getChangeText } from "#lib/ingest/changelog/types.ts";
import { getComponentDirectory, isChangelogPath, isFragmentPath } from "#lib/ingest/changelog/file-names.ts";
import { parseAddedLines, type ParseOptions } from "#lib/ingest/changelog/formats/index.ts";
import { findVersionInPath } from "#lib/ingest/changelog/formats/release-heading.ts";
import type { ReleaseRanges } from "#lib/ingest/changelog/release-ranges.ts";
import { SimilarTextIndex, getWordKey } from "./similar-texts.ts";

/** A change that adds more entries is documenting other changes. */
const MAX_OWN_ENTRIES = 6;
/** A change to only these paths prepares a release or documents other changes. */
const RELEASE_METADATA_PATH =
  /(?:^|\/)(?:_{0,2}version_{0,2}(?:\.\w+)?|package(?:-lock)?\.json|cargo\.toml|pyproject\.toml|setup\.(?:py|cfg)|[^/]*\.lock|[^/]*-lock\.yaml|authors|readme[^/]*|\.mailmap)$/i;
const RELEASE_TITLE =
  /^(?:\S+: )?(?:(?:update|add|fix|write)\w* (?:the )?(?:change ?log|release notes)|(?:prepar\w+|cut|start\w*)\b.*\b(?:release|version|v?\d+\.\d+)|(?:release|version|publish)(?: v?\d|$)|version bump|bump (?:the )?(?:version|revision|to)\b|v?\d+\.\d+)/i;
/** A change that names the changelog in its title writes up earlier work. */
const NOTES_TITLE = /\bCHANGES\b|\b(?:[Cc]hange ?log|(?:[Rr]elease|[Uu]pdate) notes)\b/;
/** Always searched: a release empties them, but its entries were first added there. */
const FRAGMENT_DIRECTORIES = ".changeset/ changelog.d/ newsfragments/ changelog/ changes/ news/".split(" ");
/** Where one file's patch ends: at the next file, the next commit, or the end of the output. */
const NEXT_HEADER = /\n(?:diff --git |[\da-f]{40,64}\n|$)/;
/** Stems that are too common to relate an entry to a change. */
const STOP_STEMS = new Set(
  "adde addi also bett chan fixe from more some that this upda when will with".split(" "),
);

export interface BlameSource {
  git: GitRepository;
  /** The changelogs' paths at the branch's tip. */
  paths: readonly string[];
  options: ParseOptions;
}

/** Finds the change that wrote `entry` into the changelog along with its own code. */
export type BlameLookup = (
  entry: ChangelogEntry,
  isEligible: (change: MatchableChange, isExact: boolean, writtenKey: string) => boolean,
) => MatchableChange | undefined;

export const isReleaseTitle = (title: string): boolean => RELEASE_TITLE.test(title);

/** Memoized, because each change's paths are tested. */
const isProjectChangelogPath = memoize(
  (path: string): boolean => isChangelogPath(path) && getComponentDirectory(path) === "",
);

/** Reads the changelog edits of the changes in the releases of `entries`, and in the releases that follow those. */
export async function readEntryBlame(
  source: BlameSource | undefined,
  entries: readonly ChangelogEntry[],
  changes: readonly MatchableChange[],
  ranges: ReleaseRanges,
): Promise<BlameLookup> {
  if (!source || entries.length === 0) return () => undefined;
  const nodes = deduplicate(entries.map(({ node }) => node!));
  const candidates = ranges.createIntroducedSelector(changes)([...nodes, ...ranges.getFollowingNodes(nodes)]);
  const eligible = candidates.filter(({ title }) => !isReleaseTitle(title) && !NOTES_TITLE.test(title));
  // A changelog may have had another name when a change edited it.
  const formerPaths = eligible.flatMap(({ paths }) => paths.filter(isProjectChangelogPath));
  const paths = deduplicate([...source.paths, ...formerPaths]);
  const edits = await readEdits({ ...source, paths }, eligible);
  const getPaths = await source.git.diffs.readPaths([...edits.keys()].flatMap(({ commits }) => commits));
  const changelogPaths = new Set(source.paths);
  const isCode = (path: string): boolean => isCodePath(path) && !changelogPaths.has(path);
  const blameIndex = new SimilarTextIndex<MatchableChange>();
  for (const change of eligible) {
    if (!edits.has(change)) continue;
    const { added, removed } = edits.get(change)!;
    const addedCount = added.length - removed.length;
    const codePaths = change.commits.flatMap((commit) => getPaths(commit)!.filter(isCode));
    if (codePaths.length === 0 || addedCount < 1 || addedCount > MAX_OWN_ENTRIES) continue;
    // An unrelated change can add an earlier change's entry, so one stem of its message, or two of its paths, must match.
    const [textStems, pathStems] = [getChangeText(change), codePaths.join(" ")].map(extractStems);
    for (const key of findNewEntryKeys(added, removed)) {
      const stems = extractStems(key);
      if (!stems.isDisjointFrom(textStems!) || stems.intersection(pathStems!).size > 1)
        blameIndex.add(key, change);
    }
  }
  return ({ key }, isEligible) => blameIndex.find(key, isEligible);
}

/** The keys in `added` that are not a moved, rewrapped or reworded key of `removed`. */
function findNewEntryKeys(added: readonly string[], removed: readonly string[]): string[] {
  const netCounts = new Map<string, number>();
  for (const key of added) netCounts.set(key, (netCounts.get(key) ?? 0) + 1);
  for (const key of removed) netCounts.set(key, (netCounts.get(key) ?? 0) - 1);
  const reworded = new SimilarTextIndex<null>();
  for (const [key, count] of netCounts) if (count < 0) reworded.add(key, null);
  return [...netCounts]
    .filter(([key, count]) => count > 0 && reworded.find(key) === undefined)
    .map(([key]) => key);
}

/** The entries that each change's commits added to, and removed from, the changelogs. */
async function readEdits(
  { git, paths, options }: BlameSource,
  changes: readonly MatchableChange[],
): Promise<Map<MatchableChange, { added: string[]; removed: string[] }>> {
  const pathspecs = deduplicate([...paths.map(createPathspec), ...FRAGMENT_DIRECTORIES]);
  const pathPrefixes = pathspecs.map((pathspec) => pathspec.replace(/[*\\].*/, ""));
  // Skips commits whose paths are already known to include no changelog.
  const mayEdit = (commit: Commit): boolean =>
    git.diffs.getPaths(commit)?.some((path) => pathPrefixes.some((start) => path.startsWith(start))) ?? true;
  const changeByHash = new Map(
    changes.flatMap((change) => change.commits.filter(mayEdit).map(({ hash }) => [hash, change] as const)),
  );
  const input = Array.from(changeByHash.keys(), (hash) => `${hash}\n`).reverse();
  const args = ["diff-tree", "--stdin", "-r", ...PATCH_ARGUMENTS, "-U0", "--no-renames", "--", ...pathspecs];
  const parts: string[] = [];
  // A NUL occurs only in a binary file; the rest of that file's patch is discarded.
  const appendText = (field: string): void => {
    const start = parts.length === 0 ? 0 : field.search(NEXT_HEADER);
    if (start >= 0) parts.push(field.slice(start));
  };
  // A partial clone lacks old blobs. Commits are sent newest first, so partial output is usable.
  await readGitFields(git.path, args, input.join(""), appendText).catch(catchGitExitError(() => null));
  const edits = new Map<MatchableChange, { added: string[]; removed: string[] }>();
  for (const patch of parts.join("\0").split(/^(?=[\da-f]{40,64}$)/m)) {
    const change = changeByHash.get(patch.slice(0, patch.indexOf("\n")));
    if (!change) continue;
    const edit = edits.getOrInsert(change, { added: [], removed: [] });
    for (const diff of patch.split(/^diff --git /m).slice(1)) {
      if (diff.includes("\0")) continue;
      const [header = "", ...hunks] = diff.split(/^@@ .*\n/m);
      const path = /^(?:---|\+\+\+) [ab]\/(.*?)\t?$/m.exec(header)?.[1] ?? "";
      for (const hunk of hunks) {
        const parseKeys = (sign: string): string[] => {
          const lines = hunk.split("\n").flatMap((line) => (line.startsWith(sign) ? line.slice(1) : []));
          return parseAddedLines(path, lines.join("\n"), options).map(getWordKey);
        };
        edit.added = edit.added.concat(parseKeys("+"));
        edit.removed = edit.removed.concat(parseKeys("-"));
      }
    }
  }
  return edits;
}

export function isCodePath(path: string): boolean {
  return !isChangelogPath(path) && !isFragmentPath(path) && !RELEASE_METADATA_PATH.test(path);
}

/** The first four letters of each word, except `STOP_STEMS`. */
function extractStems(text: string): Set<string> {
  const spaced = text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");
  const words = spaced.toLowerCase().match(/\p{L}{4,}/gu) ?? [];
  return new Set(words.map((word) => word.slice(0, 4)).filter((stem) => !STOP_STEMS.has(stem)));
}

/** A changelog's siblings count too: it may have been renamed, and fragments are deleted on release. */
function createPathspec(path: string): string {
  const escaped = path.replace(/[*?[\\]/g, "\\$&");
  return isFragmentPath(path) || findVersionInPath(path)
    ? escaped.replace(/[^/]*$/, (name) => (name === escaped ? name : ""))
    : `${escaped.replace(/\.\w+$/, "")}*`;
}
