import { deduplicate } from "#lib/model/collections.ts";
import type { Change, Note, Reference, Repository } from "#lib/model/records.ts";
import type { MonorepoPackages } from "./packages/monorepo-packages.ts";
import {
  appendBreakingNote,
  getReferenceText,
  selectFinalEntries,
  formatPublishedNote,
  createEntryRecords,
} from "./changelog/published-note.ts";
import type { Description } from "./description.ts";
import type { Labeller } from "./labels/index.ts";
import type { JoinedChange } from "./source-change.ts";
import { replaceShortcodes } from "./messages/clean-prose.ts";
import { parseReferences, requiresAction, type ParsedBody } from "./messages/index.ts";
import { combineReferences } from "./messages/references.ts";
import type { Relations } from "./relations/index.ts";
import { getFirstLine } from "#lib/model/message-text.ts";

interface RecordContext {
  repository: Repository | null;
  labeller: Labeller;
  packages: MonorepoPackages;
  getDescription(change: JoinedChange): Description;
}

/** Labels `change`, and combines it with its description and relations into a record. */
export function createChangeRecord(
  change: JoinedChange,
  relations: Relations,
  { repository, labeller, packages, getDescription }: RecordContext,
): Change {
  const parsed = getDescription(change);
  const note = chooseNote(change, parsed);
  const { body, mentions, commands } = parsed;
  const { title, author, paths, statedLabels, number, changeCommits, changelogEntries } = change;
  const labels = labeller.labelChange({
    title,
    body,
    note,
    paths,
    mentions,
    commands,
    statedLabels,
    author,
    changelogEntries: selectFinalEntries(changelogEntries),
    mergeCommitSubject: getFirstLine(changeCommits?.integrationCommit.message ?? change.message),
  });
  const actionRequired = note.actionRequired || labels.actionRequired;
  // A release branch that is merged back adds no commits of its own.
  const isEmpty =
    Boolean(changeCommits?.head) &&
    changeCommits!.commits.length + changelogEntries.length === 0 &&
    !labels.security;
  // One literal with no spread, so that all records share one hidden class, which V8 reads faster.
  return {
    id: change.id,
    title,
    origin: change.origin,
    body,
    message: change.message,
    note: { status: note.status, text: note.text && replaceShortcodes(note.text), actionRequired },
    number,
    numberSource: change.numberSource,
    likelyNumber: change.likelyNumber,
    author,
    mergedAt: change.mergedAt,
    batch: change.batch?.id ?? null,
    noteSource:
      note.status === "missing" ? null : change.note || changelogEntries.length > 0 ? "published" : "message",
    pickedBy: null,
    dependency: labels.dependency,
    package: getPackageName(change, packages),
    url: change.url,
    syncedFrom: change.syncedFrom,
    commit: change.commit,
    security: labels.security,
    maintenance: labels.maintenance || isEmpty,
    awaitsRelease: relations.awaitsRelease,
    reverted: relations.reverted,
    sigs: labels.sigs,
    areas: labels.areas,
    kinds: labels.kinds,
    noteFrom: [],
    entries: createEntryRecords(changelogEntries, labeller.classifyEntry),
    advisories: labels.advisories,
    commits: [...(changeCommits?.commits ?? []), ...change.copies].map(({ hash }) => hash),
    innerCommits: parsed.innerCommits,
    sections: parsed.sections,
    references: collectReferences(change, parsed, repository),
    mentions,
    paths,
    documentation: change.documentation,
    aliases: change.aliases,
    releases: relations.releases,
    backportOf: relations.backportOf,
    backports: relations.backports,
    cherryPicks: relations.cherryPicks,
    cherryPickedBy: relations.cherryPickedBy,
    reverts: relations.reverts,
    revertedBy: relations.revertedBy,
    relandOf: relations.relandOf,
    relandedBy: relations.relandedBy,
  };
}

/** In order of precedence: changelog entries, a release-notes file, the message. */
function chooseNote({ title, note, statedLabels, changelogEntries }: JoinedChange, parsed: ParsedBody): Note {
  if (changelogEntries.length > 0) {
    const text = appendBreakingNote(
      formatPublishedNote(selectFinalEntries(changelogEntries)),
      title,
      parsed.note,
    );
    return { status: "note", text, actionRequired: (note ?? parsed.note).actionRequired };
  }
  if (note) return { ...note, actionRequired: note.actionRequired || requiresAction(note.text ?? "") };
  const isLabelledNone = statedLabels.some(({ label }) => label === "release-note-none");
  return isLabelledNone && parsed.note.status === "missing"
    ? { ...parsed.note, status: "none" }
    : parsed.note;
}

/** A change that the project's own changelog lists is the project's, whichever files it touches. */
function getPackageName(
  { origin, paths, changelogEntries }: JoinedChange,
  packages: MonorepoPackages,
): string | null {
  if (changelogEntries.some((entry) => entry.package === null)) return null;
  return origin === "changelog" ? changelogEntries[0]!.package : packages.findChangedPackage(paths);
}

function collectReferences(
  change: JoinedChange,
  parsed: ParsedBody,
  repository: Repository | null,
): Reference[] {
  const { syncedFrom, changelogEntries, number } = change;
  // A bare `#1` in a synced change refers to the source repository, and is omitted if that is unknown.
  const qualifyReference = (reference: Reference): Reference | [] => {
    if (reference.repository !== null) return reference;
    return syncedFrom!.repository ? { ...reference, repository: syncedFrom!.repository.name } : [];
  };
  const ownReferences = syncedFrom ? parsed.references.flatMap(qualifyReference) : parsed.references;
  if (changelogEntries.length === 0) return ownReferences;
  const entryText = deduplicate(changelogEntries.map(getReferenceText)).join("\n\n");
  const isOther = (cited: Reference): boolean => cited.repository !== null || cited.number !== number;
  return combineReferences([...ownReferences, ...parseReferences(entryText, repository).filter(isOther)]);
}
