import { memoizeLatest } from "#lib/model/collections.ts";
import type { EntryClassification } from "#lib/model/entry-classification.ts";
import type { Change } from "#lib/model/records.ts";
import { isChangelogPath, isDocumentationPath, isTextPath } from "#lib/ingest/changelog/file-names.ts";
import {
  findAdvisoryIds,
  isScannerExceptionsPath,
  removeComparisons,
  removeExamples,
} from "#lib/ingest/labels/advisories.ts";
import { parseDependencyUpdate } from "#lib/ingest/labels/dependency.ts";
import type { EntryContent, LabelInput } from "#lib/ingest/labels/label-input.ts";
import type { Taxonomy } from "#lib/ingest/labels/taxonomy.ts";
import type { TitleParts } from "#lib/ingest/labels/title.ts";
import { removeDetailsElements } from "#lib/ingest/messages/scanner/details-elements.ts";
import { removeHtmlComments } from "#lib/ingest/messages/scanner/html-comments.ts";
import { hasDeclaration, isActionRequired } from "./action-required.ts";
import { createMarkerRules, type MarkerRules } from "./marker-rules.ts";

/** The fields that determine a change's priority in a guide. */
export interface Flags extends Pick<Change, "advisories" | "security" | "maintenance" | "dependency"> {
  actionRequired: boolean;
}

const USER_FACING_TYPE = /^(?:feat|feature|fix|bugfix|perf|enhancement)$/;
/** A title with only a version and words such as "Release". With a description, the commit may hold the release's notes. */
const VERSION_TITLE =
  /^(?:(?:(?:pre-?)?releas|prepar|bump|tag)\w*:? (?:for |to )?|updat\w+ (?:to )?(?=version))?(?:(?:version|release) (?:to |for )?)?`?v?\d+\.\d[\w.+-]*`?(?: release)?\.?$/i;

export interface Flagger {
  /** The flags that an entry's own headings, tags and text declare. */
  getEntryFlags(entry: EntryContent): Omit<EntryClassification, "kinds">;
  /** Whether the maintainers mark `entry` as requiring action, so that its flag does not rest on its wording. */
  isDeclaredBreaking(entry: EntryContent): boolean;
  /** The flags of a change, which include those of its entries. */
  getFlags(input: LabelInput, title: TitleParts): Flags;
}

export function createFlagger(taxonomies: readonly Taxonomy[]): Flagger {
  const createRules = (name: keyof Taxonomy["markers"]): MarkerRules =>
    createMarkerRules(taxonomies.map(({ markers }) => markers[name]));
  const actionRules = createRules("actionRequired");
  const securityRules = createRules("security");
  const maintenanceRules = createRules("maintenance");

  // Cached, because a change and then each of its entries are classified.
  const getEntryFlags: Flagger["getEntryFlags"] = memoizeLatest(16, (entry) => {
    const maintenance = maintenanceRules.matchesEntry(entry);
    const actionRequired = isActionRequired(entry, actionRules, maintenance ? "maintenance" : undefined);
    const security =
      securityRules.matchesEntry(entry) ||
      /^[*_[(]{0,3}(?:SECURITY\b|Security(?: [Ff]ix)?[*_]{0,2}:)/.test(entry.text) ||
      findAdvisoryIds(removeExamples([...entry.headings, entry.text].join("\n"))).length > 0;
    return { actionRequired, security, maintenance };
  });

  /** A change to tests or tooling alone removes nothing from users. One to documents may only announce a removal. */
  const isRefutedByPaths = (entry: EntryContent, paths: readonly string[]): boolean =>
    maintenanceRules.matchesPaths(paths) &&
    !paths.every((path) => isChangelogPath(path) || isDocumentationPath(path) || isTextPath(path)) &&
    !isActionRequired(entry, actionRules, "unshipped");

  const getFlags: Flagger["getFlags"] = (input, title) => {
    const { note } = input;
    const entryFlags = input.changelogEntries.map(getEntryFlags);
    const hasMarker = (rules: MarkerRules, parts = title): boolean =>
      rules.matchesChange(input, parts) || rules.matchesSentence(parts);
    const mayBeFix = canFixAdvisory(input);
    const searchText = mayBeFix ? removeExamples(getAdvisorySearchText(input)) : "";
    const hasAdvisoryId = findAdvisoryIds(searchText).length > 0;
    const advisories = hasAdvisoryId ? findAdvisoryIds(removeComparisons(searchText)) : [];
    // A padlock also illustrates a lock file or a mutex.
    const securityTitle = /\b(?:dead)?lock/i.test(title.sentence) ? { ...title, emoji: [] } : title;
    const security =
      hasAdvisoryId ||
      (mayBeFix && (hasMarker(securityRules, securityTitle) || entryFlags.some((flags) => flags.security)));
    // In a title, "⚠️" can mean a compiler's warning. The changelog's category for the change is better evidence.
    const isCategorized = input.changelogEntries.some(
      ({ headings, tags }) => headings.length + tags.length > 0,
    );
    const emoji = title.emoji.filter((character) => !isCategorized || character !== "⚠");
    const actionRequired =
      title.breaking ||
      hasMarker(actionRules, { ...title, emoji }) ||
      input.changelogEntries.some(
        (entry, index) => entryFlags[index]!.actionRequired && !isRefutedByPaths(entry, input.paths),
      );
    const maintenance =
      !security && !actionRequired && !note.actionRequired && isMaintenance(input, title, maintenanceRules);
    return { advisories, security, actionRequired, maintenance, dependency: parseDependencyUpdate(title) };
  };
  return { getEntryFlags, getFlags, isDeclaredBreaking: (entry) => hasDeclaration(entry, actionRules) };
}

function isMaintenance(input: LabelInput, title: TitleParts, rules: MarkerRules): boolean {
  const { changelogEntries, note } = input;
  // An entry that only repeats the title is no evidence that the change affects users.
  const curatedEntries = changelogEntries.filter((entry) => !repeatsTitle(entry, input.title));
  if (curatedEntries.length > 0) return curatedEntries.every(rules.matchesEntry);
  if (changelogEntries.some(rules.matchesEntry)) return true;
  if (note.status === "note" && changelogEntries.length === 0) return false;
  const isUserFacing = [title.type ?? "", ...title.tags].some((prefix) => USER_FACING_TYPE.test(prefix));
  const isReleaseCommit = VERSION_TITLE.test(input.title) && input.body === "";
  return (
    isReleaseCommit || rules.matchesChange(input, title) || (!isUserFacing && rules.matchesSentence(title))
  );
}

/** False if the change edits only scanner exceptions, or only changelog files while it has no entry of its own. */
function canFixAdvisory({ paths, changelogEntries }: LabelInput): boolean {
  const isMetadataPath = (path: string): boolean =>
    isScannerExceptionsPath(path) || (changelogEntries.length === 0 && isChangelogPath(path));
  return paths.length === 0 || !paths.every(isMetadataPath);
}

function getAdvisorySearchText(input: LabelInput): string {
  const { title, mergeCommitSubject, note, changelogEntries, body } = input;
  const entryTexts = changelogEntries.flatMap(({ headings, text }) => [...headings, text]);
  const visibleBody = findAdvisoryIds(body).length > 0 ? removeDetailsElements(removeHtmlComments(body)) : "";
  return [title, mergeCommitSubject, note.text, ...entryTexts, visibleBody].join("\n\n");
}

function repeatsTitle({ headings, tags, text }: EntryContent, title: string): boolean {
  return headings.length + tags.length === 0 && text.startsWith(title.slice(0, 40));
}
