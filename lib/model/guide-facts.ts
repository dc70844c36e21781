import { isCollapsedBackport } from "./backports.ts";
import { getDistinctEntries } from "./entries/distinct-entries.ts";
import type { Change } from "./records.ts";

/** The inputs of a change's classification in a guide. The keys are part of the index format; unset ones are omitted. */
export interface GuideFacts {
  security?: true;
  actionRequired?: true;
  /** Its text announces a removal, which a project's own kinds may have no label for. */
  removes?: true;
  /** Who wrote its note, or `none` where the author said that it needs none. */
  note?: "author" | "maintainers" | "none";
  /** Committed without a pull request, so no template asked its author for a note. */
  direct?: true;
  /** It is maintenance, and no changelog entry presents it as anything else. */
  upkeep?: true;
  dependency?: string;
  package?: string;
  kinds?: string[];
  leadSig?: string;
  /** One element for each of `getDistinctEntries`, if there are any. */
  entries?: EntryFacts[];
  /** Set only for a revert, a re-land or the target of one. */
  links?: Pick<Change, "id" | "reverts" | "relandOf">;
}

export interface EntryFacts extends Pick<
  GuideFacts,
  "security" | "actionRequired" | "removes" | "upkeep" | "kinds"
> {
  releases: string[];
  statement: number;
  isInNote?: true;
}

/** "Removed x", "server: drop x" or "x has been removed", but not "x will be removed". */
const REMOVAL =
  /^\W*(?:\d\. )?(?:[^:\n]{1,40}:\W+)?(?:remove[ds]?|drop(?:ped|s)?)\b|\b(?:is|are|was|were|(?:has|have)(?: now| also)? been)(?: now| also)? (?:removed|dropped)\b/i;

const announcesRemoval = (text: string | null): true | undefined =>
  REMOVAL.test(text?.slice(0, 300) ?? "") || undefined;

/** A published entry is upkeep only as a dependency update or by its own heading, never by its commit's paths. */
function isRoutine({ maintenance, entries, dependency, kinds }: Change): boolean {
  if (!maintenance || entries.length === 0 || dependency) return maintenance;
  return entries.some((entry) => entry.maintenance) || kinds.some(({ name }) => name === "dependencies");
}

function getEntryFacts(change: Change): EntryFacts[] | undefined {
  const facts = getDistinctEntries(change).map((entry) => ({
    releases: entry.releases,
    statement: entry.statement,
    isInNote: entry.isInNote || undefined,
    security: entry.security || undefined,
    actionRequired: entry.actionRequired || undefined,
    removes: announcesRemoval(entry.text),
    upkeep: entry.maintenance || (change.maintenance && change.dependency !== null) || undefined,
    kinds: entry.kinds.map(({ name }) => name),
  }));
  return facts.length > 0 ? facts : undefined;
}

function getNoteAuthorship({ note, noteSource, entries }: Change): GuideFacts["note"] {
  if (note.status === "none") return "none";
  if (entries.length > 0 || noteSource === "published" || noteSource === "override") return "maintainers";
  return note.status === "note" ? "author" : undefined;
}

function createRevertLinksReader(changes: readonly Change[]): (change: Change) => GuideFacts["links"] {
  // A guide lists the originals instead of a backport, so a revert of the backport targets them.
  const originals = new Map(
    changes.filter(isCollapsedBackport).map(({ id, backportOf }) => [id, backportOf]),
  );
  const toOriginalIds = (ids: string[]): string[] => ids.flatMap((id) => originals.get(id) ?? id);
  const targets = new Set(
    changes.flatMap(({ reverts, relandOf }) => toOriginalIds([...reverts, ...relandOf])),
  );
  return ({ id, reverts, relandOf }) =>
    targets.has(id) || reverts.length + relandOf.length > 0
      ? { id, reverts: toOriginalIds(reverts), relandOf: toOriginalIds(relandOf) }
      : undefined;
}

export function createGuideFactsReader(changes: readonly Change[]): (change: Change) => GuideFacts {
  const getLinks = createRevertLinksReader(changes);
  return (change) => ({
    security: change.security || undefined,
    actionRequired: change.note.actionRequired || undefined,
    removes: announcesRemoval(change.note.text),
    note: getNoteAuthorship(change),
    direct: change.origin === "commit" || undefined,
    upkeep: isRoutine(change) || undefined,
    dependency: change.dependency?.name,
    package: change.package ?? undefined,
    kinds: change.kinds.length > 0 ? change.kinds.map(({ name }) => name) : undefined,
    leadSig: change.sigs[0]?.name,
    entries: getEntryFacts(change),
    links: getLinks(change),
  });
}

/** Encodes a change's facts as index column values, one JSON object for each key. Merging the objects decodes them. */
export function createGuideColumnEncoder(changes: readonly Change[]): (change: Change) => string[] {
  const getFacts = createGuideFactsReader(changes);
  return (change) =>
    Object.entries(getFacts(change))
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => JSON.stringify({ [name]: value }));
}
