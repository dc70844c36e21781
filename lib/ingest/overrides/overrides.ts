import * as z from "zod";
import { deduplicate } from "#lib/model/collections.ts";
import { alignEntries } from "#lib/model/entry-classification.ts";
import type { Change, History, Label, LabelField, Note, Project } from "#lib/model/records.ts";
import { UserError } from "#lib/model/user-error.ts";
import { inheritNote } from "#lib/records/inherit-notes.ts";
import { readSettings } from "#lib/io/read-settings.ts";
import { findHiddenIds, removeHiddenContent } from "./hidden-changes.ts";
import { findPreviouslyHiddenKeys } from "./hidden-report.ts";
import type { Report } from "#lib/records/report.ts";
import { isNoneNote, requiresAction } from "#lib/ingest/messages/index.ts";

const labelNamesSchema = z
  .array(z.string().trim().min(1))
  .optional()
  .describe("Replaces the labels; `[]` clears them.");

const overrideSchema = z.strictObject({
  sigs: labelNamesSchema,
  areas: labelNamesSchema,
  kinds: labelNamesSchema,
  note: z.string().trim().min(1).optional().describe("Markdown that replaces the note; `NONE` for no note."),
  actionRequired: z.boolean().optional(),
  hidden: z.boolean().optional().describe("Leaves the record out of everything that is published."),
});

export const overridesSchema = z.strictObject({
  version: z.literal(1),
  changes: z.record(z.string(), overrideSchema).describe("By record id or alias."),
});

type Override = z.infer<typeof overrideSchema>;

export interface Overrides {
  path: string;
  entries: [key: string, override: Override][];
}

export function readOverrides(path: string | undefined): Overrides {
  const changes = path ? readSettings(path, overridesSchema).changes : {};
  return { path: path ?? "", entries: Object.entries(changes) };
}

type KeyedChange = Pick<Change, "id" | "aliases" | "number">;

/** The records that each key names. Hiding a number hides every merge of it. */
function createMatcher<Item extends KeyedChange>(
  items: readonly Item[],
): (key: string, override: Override) => Item[] {
  const byId = new Map([
    ...items.flatMap((item) => item.aliases.map((alias) => [alias, item] as const)),
    ...items.map((item) => [item.id, item] as const),
  ]);
  const byNumber = Map.groupBy(items, ({ number }) => String(number));
  return (rawKey, { hidden }) => {
    const key = rawKey.replace(/^[#!]/, "");
    return (hidden && /^\d+$/.test(key) && byNumber.get(key)) || (byId.has(key) ? [byId.get(key)!] : []);
  };
}

/**
 * Returns warnings for keys that match no record. An unmatched `hidden` key throws, because a typo would
 * publish the change. `storedReport` is the report of the stored records that `changes` come from, if any.
 */
export function checkOverrideKeys(
  { path, entries }: Overrides,
  changes: readonly KeyedChange[],
  storedReport?: Report,
): string[] {
  if (entries.length === 0) return [];
  const findMatches = createMatcher(changes);
  const unmatched = entries.filter(([key, override]) => findMatches(key, override).length === 0);
  const hiddenKeys = unmatched.filter(([, { hidden }]) => hidden).map(([key]) => key);
  const removedKeys = storedReport ? findPreviouslyHiddenKeys(hiddenKeys, storedReport) : [];
  const unknownKeys = hiddenKeys.filter((key) => !removedKeys.includes(key));
  if (unknownKeys.length > 0)
    throw new UserError(
      `${path}: no record has the id ${unknownKeys.join(" or ")}, so it cannot be hidden. Correct or remove the entry.`,
    );
  // Without digests, a removed key cannot be distinguished from a typo, so it keeps its warning.
  const hasDigests = storedReport?.hiddenKeyDigests !== undefined;
  const keys = unmatched.map(([key]) => key).filter((key) => !hasDigests || !removedKeys.includes(key));
  return keys.length > 0 ? [`These overrides match no record: ${keys.join(", ")}.`] : [];
}

/** Returns `history` with the overrides applied, and the changes that they hide. */
export function applyOverrides(
  history: History,
  { entries }: Overrides,
): { history: History; overridden: number; hidden: number; hiddenChanges: Change[] } {
  if (entries.length === 0) return { history, overridden: 0, hidden: 0, hiddenChanges: [] };
  const findMatches = createMatcher(history.changes);
  const overrides = new Map<string, Override>();
  for (const [key, override] of entries)
    for (const { id } of findMatches(key, override)) overrides.set(id, { ...overrides.get(id), ...override });

  const hiddenFlags = new Map<string, boolean>();
  for (const [id, { hidden }] of overrides) if (hidden !== undefined) hiddenFlags.set(id, hidden);
  const hidden = findHiddenIds(history, hiddenFlags);
  const hiddenChanges = history.changes.filter(({ id }) => hidden.has(id));
  const corrected = new Map<string, Change>();
  for (const change of history.changes) {
    const override = { ...getInheritedLabels(change, overrides), ...overrides.get(change.id) };
    if (!hidden.has(change.id)) corrected.set(change.id, applyOverride(change, override));
  }
  // Recomputes inherited notes. Originals come first, because a backport can inherit their inherited note.
  for (const change of [...corrected.values()].sort((a, b) => a.backportOf.length - b.backportOf.length)) {
    const isAffected = (id: string): boolean => hidden.has(id) || overrides.has(id);
    if (!change.noteFrom.some(isAffected)) continue;
    const originals = change.noteFrom.flatMap((id) => corrected.get(id) ?? []);
    inheritNote(change, originals, false);
    change.note.actionRequired = overrides.get(change.id)?.actionRequired ?? change.note.actionRequired;
    overrides.getOrInsert(change.id, {});
  }
  const changes = [...corrected.values()];
  const project = { ...history.project, labels: describeUsedLabels(history.project.labels, changes) };
  const overridden = entries.filter(([key, override]) => findMatches(key, override).length > 0).length;
  const redacted = removeHiddenContent({ ...history, project, changes }, hiddenChanges, hiddenFlags);
  return {
    history: { ...redacted, changes: redacted.changes.map(alignEntries) },
    overridden,
    hidden: hidden.size,
    hiddenChanges,
  };
}

/** A backport of exactly one change inherits that change's label overrides. */
function getInheritedLabels({ backportOf }: Change, overrides: ReadonlyMap<string, Override>): Override {
  const { sigs, areas, kinds } = (backportOf.length === 1 && overrides.get(backportOf[0]!)) || {};
  return { sigs, areas, kinds };
}

function applyOverride(change: Change, override: Override): Change {
  const createLabel = (name: string): Label => ({ name, basis: "declared", evidence: "set by a maintainer" });
  const getLabels = (field: LabelField): Label[] =>
    override[field] ? deduplicate(override[field]).map(createLabel) : change[field];
  const note = override.note === undefined ? change.note : createNote(override.note, change.note);
  return {
    ...change,
    sigs: getLabels("sigs"),
    areas: getLabels("areas"),
    kinds: getLabels("kinds"),
    entries: change.entries.map((entry) => ({
      ...entry,
      actionRequired: override.actionRequired ?? entry.actionRequired,
      kinds: override.kinds ? getLabels("kinds") : entry.kinds,
    })),
    ...(override.note !== undefined && { noteSource: "override", noteFrom: [], entries: [] }),
    note: { ...note, actionRequired: override.actionRequired ?? note.actionRequired },
  };
}

/** A new note text keeps `actionRequired`; only `actionRequired: false` clears it. */
function createNote(text: string, previous: Note): Note {
  if (isNoneNote(text)) return { status: "none", text: null, actionRequired: false };
  return { status: "note", text, actionRequired: previous.actionRequired || requiresAction(text) };
}

export function describeUsedLabels(
  descriptions: Project["labels"],
  changes: readonly Change[],
): Project["labels"] {
  const describeField = (field: LabelField): Project["labels"][LabelField] => {
    const used = new Set(changes.flatMap((change) => change[field].map(({ name }) => name)));
    const known = descriptions[field].filter(({ name }) => used.delete(name));
    return [...known, ...[...used].sort().map((name) => ({ name, title: name, description: "" }))];
  };
  return { sigs: describeField("sigs"), areas: describeField("areas"), kinds: describeField("kinds") };
}
