import { parseBody } from "#lib/ingest/messages/index.ts";
import type { Relations } from "#lib/ingest/relations/index.ts";
import type { JoinedChange } from "#lib/ingest/source-change.ts";
import type { Commit } from "#lib/ingest/sources/commit.ts";
import type { Source } from "#lib/ingest/sources/source.ts";

/** A shorter note line is removed only where it is a whole line, as it could be a substring of unrelated text. */
const MIN_SUBSTRING_LENGTH = 8;

export const hasWithheldNotes = (sources: readonly Source[]): boolean =>
  sources.some(({ withheldNotes = [] }) => withheldNotes.length > 0);

/**
 * Removes each note marked `do_not_publish` from the messages of its change, batch and backports.
 * A change whose text is unaffected keeps its identity.
 */
export function redactWithheldNotes(
  sources: readonly Source[],
  related: ReadonlyMap<JoinedChange, Relations>,
): Map<JoinedChange, Relations> {
  if (!hasWithheldNotes(sources)) return new Map(related);
  const withheld = sources.flatMap(({ withheldNotes = [] }) => withheldNotes);
  const withheldByNumber = Map.groupBy(withheld, ({ number }): number | null => number);
  // A change with a `note` has a published one in another source.
  const isWithheld = ({ number, note }: JoinedChange): boolean => withheldByNumber.has(number) && !note;
  const getCommits = ({ changeCommits }: JoinedChange): readonly Commit[] => changeCommits?.commits ?? [];
  const byId = new Map(related.keys().map((change) => [change.id, change]));
  const byCommit = Map.groupBy(related.keys(), ({ commit }) => commit);
  const notesToRemove = new Map<JoinedChange | Commit, string[]>();
  for (const [change, { backports }] of related) {
    if (!isWithheld(change)) continue;
    const messages = [change.body, change.message, ...getCommits(change).map(({ message }) => message)];
    const notes = [
      ...withheldByNumber.get(change.number)!.map(({ text }) => text),
      ...messages.map((text) => parseBody(text, null).note.text ?? ""),
    ];
    // The members of a batch can share one message.
    const batchMembers = change.commit === null ? [change] : byCommit.get(change.commit)!;
    const affected = [...batchMembers, ...backports.map((id) => byId.get(id)!)];
    for (const target of [...affected, ...affected.flatMap(getCommits)])
      notesToRemove.getOrInsert(target, []).push(...notes);
  }

  function redactChange(change: JoinedChange): JoinedChange {
    if (![change, ...getCommits(change)].some((target) => notesToRemove.has(target))) return change;
    const commits = getCommits(change).map((commit) => ({
      ...commit,
      message: removeNotes(commit.message, notesToRemove.get(commit)),
    }));
    return {
      ...change,
      body: removeNotes(change.body, notesToRemove.get(change)),
      message: removeNotes(change.message, notesToRemove.get(change)),
      changeCommits: change.changeCommits && { ...change.changeCommits, commits },
      note: isWithheld(change) ? { status: "none", text: null, actionRequired: false } : change.note,
    };
  }
  return new Map(related.entries().map(([change, relations]) => [redactChange(change), relations]));
}

function removeNotes(text: string, notes: readonly string[] = []): string {
  const noteLines = notes
    .flatMap((note) => note.split("\n").map((line) => line.trim()))
    .filter((line) => /[\p{L}\p{N}]/u.test(line) && !line.startsWith("```"))
    .sort((a, b) => b.length - a.length);
  const substrings = noteLines.filter((line) => line.length >= MIN_SUBSTRING_LENGTH);
  const redactLine = (line: string): string =>
    noteLines.includes(line.trim()) ? "" : substrings.reduce((rest, part) => rest.replaceAll(part, ""), line);
  return text.split("\n").map(redactLine).join("\n");
}
