import type { Change, Entry } from "./records.ts";

export type EntryClassification = Pick<Entry, "actionRequired" | "security" | "maintenance" | "kinds">;

/**
 * Returns `change` with entries whose union is its own flags and kinds. An entry keeps only those that the change
 * has, and inherits those that no entry has, such as a flag from the commit's message.
 */
export function alignEntries(change: Change): Change {
  const { entries, kinds, security, note } = change;
  if (entries.length === 0) return change;
  const getNames = (entry: Entry): string[] => entry.kinds.map(({ name }) => name);
  const ownKinds = entries.map((entry) => kinds.filter(({ name }) => getNames(entry).includes(name)));
  const unassignedKinds = [...new Set(kinds).difference(new Set(ownKinds.flat()))];
  const hasEntryWithoutKinds = ownKinds.some(({ length }) => length === 0);
  const hasActionEntry = entries.some((entry) => entry.actionRequired);
  // A fix is a security fix in every release that lists it, even if only one of them says so.
  const securityReleases = new Set(entries.filter((entry) => entry.security).map(({ release }) => release));
  const alignEntry = (entry: Entry, index: number): Entry => {
    const own = ownKinds[index]!;
    return {
      ...entry,
      actionRequired: note.actionRequired && (entry.actionRequired || !hasActionEntry),
      security: security && (entry.security || !securityReleases.has(entry.release)),
      kinds: own.length > 0 && hasEntryWithoutKinds ? own : [...own, ...unassignedKinds],
    };
  };
  return { ...change, entries: entries.map(alignEntry) };
}
