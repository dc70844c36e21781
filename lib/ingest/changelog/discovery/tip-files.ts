import { posix } from "node:path";
import picomatch from "picomatch";
import { readTree, type TreeFile } from "#lib/git/files.ts";
import { UserError } from "#lib/model/user-error.ts";
import {
  classifyPath,
  isFragmentPath,
  isManualPagePath,
  isReadmePath,
  isStructuredChangelogPath,
  isTextPath,
  isUpgradeGuidePath,
  type NotesKind,
} from "#lib/ingest/changelog/file-names.ts";
import { readTexts, type DiscoveryContext } from "./context.ts";

/** A file that may hold notes. */
export interface TipFile extends TreeFile {
  readonly kind: NotesKind;
  /** The path that selected the file: `path`, or that of a symbolic link to it. */
  readonly listedPath: string;
  readonly text: string | null;
}

const DEFAULT_BRANCH = /^refs\/(?:remotes\/origin\/HEAD|(?:heads|remotes\/origin)\/(?:main|master))$/;
const MAX_LINK_DEPTH = 8;
const GUIDE_TITLE = /^\s*# [^\n]{0,60}\b(?:migration|upgrade) guide\b/i;

/** Reads the files at the branch's tip that match `context.patterns`, or else those with conventional names. */
export async function readTipFiles(
  context: DiscoveryContext,
): Promise<{ tipFiles: TipFile[]; isFromOtherBranch: boolean }> {
  const { git, patterns, projectName, packages } = context;
  const matchers = patterns?.map(createPathMatcher);
  const getKind = (path: string): NotesKind | null => {
    if (!matchers) {
      const scopedPath = packages.getScopedPath(path) ?? "";
      const isManual = isReadmePath(path) || (scopedPath === path && isManualPagePath(path));
      return isManual ? "upgrade-guide" : classifyPath(scopedPath, projectName);
    }
    if (!matchers.some((matches) => matches(path))) return null;
    if (isFragmentPath(path)) return "fragment";
    return isUpgradeGuidePath(posix.basename(path), projectName) ||
      classifyPath(path, projectName) === "upgrade-guide"
      ? "upgrade-guide"
      : "changelog";
  };
  // Some projects keep the notes of all their branches on the default one.
  const hasNotes =
    git.isTrunk || git.files.some(({ path }) => /^(?:changelog|fragment)$/.test(getKind(path) ?? ""));
  const trunk = hasNotes ? undefined : git.refs.find(({ name }) => DEFAULT_BRANCH.test(name));
  const tree = trunk ? await readTree(git.path, trunk.commit) : git.files;
  const listed = tree.flatMap((file) => {
    const kind = getKind(file.path);
    return kind ? { ...file, kind, listedPath: file.path } : [];
  });
  const unmatched = patterns?.find((_, index) => !listed.some(({ path }) => matchers![index]!(path)));
  if (unmatched !== undefined)
    throw new UserError(
      `The "changelog" setting names ${unmatched}, but the branch ${git.branch.name} has no such file.`,
    );

  const fileByPath = new Map<string, TipFile>();
  let pending = listed;
  for (let depth = 0; depth < MAX_LINK_DEPTH && pending.length > 0; depth++) {
    const files = await Array.fromAsync(readTexts(git, pending, Infinity));
    pending = [];
    for (const file of files) {
      if (!file.isSymlink) {
        // Of a file and a link to it, the path nearer to the root decides what the file describes.
        const other = fileByPath.get(file.path);
        if (!other || getDepth(file.listedPath) < getDepth(other.listedPath)) fileByPath.set(file.path, file);
        continue;
      }
      const targetPath = posix.join(posix.dirname(file.path), file.text ?? "");
      const target = tree.find(({ path }) => path === targetPath);
      if (target) pending.push({ ...file, isSymlink: false, ...target });
      else if (file.kind === "changelog" && !file.path.includes("/"))
        context.diagnostics.addWarning(
          `${file.path} is not read, because it is a symbolic link to no file of the repository`,
        );
    }
  }
  return { tipFiles: Array.from(fileByPath.values(), applyTitle), isFromOtherBranch: trunk !== undefined };
}

/** Only its title shows that a page such as `9.0.0.md` is an upgrade guide. */
function applyTitle(file: TipFile): TipFile {
  const isGuide = file.kind === "possible-changelog" && GUIDE_TITLE.test(file.text ?? "");
  return isGuide ? { ...file, kind: "upgrade-guide" } : file;
}

const getDepth = (path: string): number => path.split("/").length;

/** `pattern` matches files, or directories that contain changelogs or fragments. */
function createPathMatcher(pattern: string): (path: string) => boolean {
  const trimmed = pattern.replace(/^\.?\/|\/$/g, "") || ".";
  const isFile = picomatch(trimmed, { dot: true });
  const isInside = picomatch(`${trimmed}/*{,/**}`, { dot: true });
  const isNotes = (path: string): boolean =>
    isFragmentPath(path) ||
    isStructuredChangelogPath(path) ||
    (isTextPath(path) && !/\/(?:readme|owners)[^/]*$/i.test(path));
  return (path) => isFile(path) || (isInside(path) && isNotes(path));
}
