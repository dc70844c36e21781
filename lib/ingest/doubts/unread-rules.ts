// Doubts about notes that the project has, or may have, and that the records lack.
import { pluralize } from "#lib/model/pluralize.ts";
import type { Change } from "#lib/model/records.ts";
import { GUIDE_PATH } from "./passages.ts";
import type { ReleaseRule } from "./release-facts.ts";
import type { UnreadPassage } from "./unread-passages.ts";

const MAX_NAMED_FILES = 3;
/** Maintainers often write no notes for a release with fewer changes that users see. */
const MIN_VISIBLE_CHANGE_COUNT = 5;
const MIN_UNREAD_COUNT = 2;
const MIN_UNREAD_RATIO = 0.05;
/** One edit is often a correction, or a new version number. */
const MIN_EDIT_COUNT = 2;
/** A guide is at the top, names a version or has no other word. Other pages about migrations describe a feature. */
const RELEASE_GUIDE =
  /^[^/]*$|(?:v\d|\d[._-][\dx])[^/]*$|\/(?:upgrad(?:e|ing)|migrat(?:e|ing|ion)|breaking)(?:[-_]?(?:guide|notes|changes))?\.\w+$/i;
const SETTING = `List the files to read in the "changelog" setting; each needs headings that name its releases.`;

export function formatFileList(names: readonly string[]): string {
  const omittedCount = names.length - MAX_NAMED_FILES;
  return new Intl.ListFormat("en").format(
    omittedCount > 0 ? [...names.slice(0, MAX_NAMED_FILES), pluralize(omittedCount, "other file")] : names,
  );
}

export const findUnreadText: ReleaseRule = ({ release, entries, hasNotes }, { unreadPassages }) => {
  const isSignificant = ({ unreadCount, blockCount }: UnreadPassage): boolean =>
    !hasNotes ||
    (unreadCount >= MIN_UNREAD_COUNT &&
      unreadCount > MIN_UNREAD_RATIO * Math.max(blockCount, entries.length));
  const passages = unreadPassages.filter((item) => item.version === release.version && isSignificant(item));
  if (passages.length === 0) return null;
  const count = passages.reduce((sum, { unreadCount }) => sum + unreadCount, 0);
  const locations = formatFileList(passages.map(({ path, lineNumber }) => `${path}:${lineNumber}`));
  return `The guide lacks ${pluralize(count, "paragraph or item", "paragraphs or items")} about this release, starting at ${locations}. ${SETTING}`;
};

/** A changelog with no version in its path matters only to the releases that have no notes. */
export const findUnreadFiles: ReleaseRule = ({ release, hasNotes }, { unreadFiles, headingTags }) => {
  const files = unreadFiles.filter(({ kind, version }) =>
    version === null
      ? kind === "changelog" && !hasNotes && headingTags.size === 0
      : version === release.version && (kind === "upgrade-guide" || !hasNotes),
  );
  if (files.length === 0) return null;
  const names = formatFileList(files.map(({ path }) => path));
  return `${names} may hold notes or upgrade steps, but ${files.length > 1 ? "were" : "was"} not read. ${SETTING}`;
};

/**
 * The release's own commits show which files it wrote notes in, even if the tip no longer has them. Other releases
 * edit an upgrade guide too, so that counts only for a major one.
 */
export const findEditedFiles: ReleaseRule = (
  { tags, changes, entries, introduction, isMajor },
  { isNotesPath, listedEntries },
) => {
  const readPaths = new Set(entries.map(({ entry }) => entry.file));
  const hasFileEntries = readPaths.values().some((path) => !/^(?:tag |commit message$)/.test(path));
  if ((hasFileEntries || introduction !== "") && !isMajor) return null;
  // The notes may have the guide as a part, beside a page on upgrading in general.
  const hasGuide =
    readPaths.values().some((path) => GUIDE_PATH.test(path)) ||
    tags.some((tag) =>
      listedEntries.get(tag)?.some(({ headings }) => /upgrad|migrat/i.test(headings[0] ?? "")),
    );
  const isUnread = (path: string): boolean =>
    GUIDE_PATH.test(path)
      ? isMajor && !hasGuide && RELEASE_GUIDE.test(path)
      : !hasFileEntries && introduction === "";
  const edits = Map.groupBy(changes.flatMap(({ paths }) => paths).filter(isNotesPath), (path) => path);
  const paths = [...edits].flatMap(([path, { length }]) =>
    length >= MIN_EDIT_COUNT && isUnread(path) ? path : [],
  );
  return paths.length > 0
    ? `This release's commits edited ${formatFileList(paths)}, but the guide has no entry from there. ${SETTING} A file that the branch no longer has can be given as a source.`
    : null;
};

/** A patch release between two that have notes, or any other release after the changelog's first. */
export const findMissingSection: ReleaseRule = (facts, { headingTags }) => {
  const { release, changes, hasNotes, expectsNotes, isBetweenHeadings } = facts;
  if (hasNotes || !expectsNotes || headingTags.size === 0) return null;
  if (!release.version.endsWith(".0") && !isBetweenHeadings) return null;
  const isVisible = ({ maintenance, dependency, package: name, note }: Change): boolean =>
    !maintenance && dependency === null && name === null && note.status === "missing";
  return changes.filter(isVisible).length < MIN_VISIBLE_CHANGE_COUNT
    ? null
    : `The changelog has no section for this release, so its changes come from commit messages alone. List the file that has its notes in the "changelog" setting, or give an export of the project's release pages as a source. If the changelog's headings name other tags, set "tagPattern" (--tag-pattern).`;
};

export const findSkippedSection: ReleaseRule = ({ release }, { mostlySkippedTags }) =>
  mostlySkippedTags.includes(release.tag)
    ? `Most of the changelog's section was skipped as not describing changes, and report.json gives the reasons. If the notes are in another file, list it in the "changelog" setting.`
    : null;
