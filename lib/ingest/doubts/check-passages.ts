import { memoize } from "#lib/model/collections.ts";
import type { History } from "#lib/model/records.ts";
import { isManualPath } from "#lib/ingest/changelog/file-names.ts";
import type { ChangelogSetting } from "#lib/ingest/changelog/index.ts";
import { getBaseVersion } from "#lib/ingest/changelog/release-ranges.ts";
import type { GitRepository } from "#lib/ingest/sources/source.ts";
import type { DoubtInput } from "./doubt-input.ts";
import { isNotesPath, isTopDocument, readPassages } from "./notes-files.ts";
import type { ReadingSummary } from "./reading-summary.ts";
import { findUnreadPassages } from "./unread-passages.ts";

/** Only a part of such a page is about releases, and no title marks the end of that part. */
const isManual = (path: string): boolean => /(?:^|\/)readme\b/i.test(path) || isManualPath(path);

interface PassageOptions {
  git: GitRepository | undefined;
  setting: ChangelogSetting;
  /** The releases whose records are complete. Undefined for all. */
  tags: readonly string[] | undefined;
}

/** Compares the notes at the tip of the branch with `history`, from which no override may have removed text yet. */
export async function checkPassages(
  history: History,
  summary: ReadingSummary,
  { git, setting, tags }: PassageOptions,
): Promise<Pick<DoubtInput, "unreadPassages" | "isNotesPath">> {
  if (!git || setting === false) return { unreadPassages: [], isNotesPath: () => false };
  const tagSet = tags && new Set(tags);
  const releases = history.releases.filter(({ tag }) => tagSet?.has(tag) ?? true);
  // A file that the `changelog` setting leaves out is left out on purpose.
  const isCandidate = memoize(
    (path: string) => setting === undefined && isNotesPath(git.packages.getScopedPath(path) ?? ""),
  );
  const lacksChangelog = setting === undefined && summary.headingTags.size === 0;
  const isSelected = (path: string): boolean =>
    ((summary.projectPaths.has(path) || (lacksChangelog && isTopDocument(path))) && !isManual(path)) ||
    isCandidate(path);
  const versions = new Set(releases.map(({ version }) => getBaseVersion(version)));
  const passages = await readPassages(git, isSelected, versions);
  return { unreadPassages: findUnreadPassages(passages, history, summary), isNotesPath: isCandidate };
}
