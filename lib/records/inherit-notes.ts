import { deduplicate } from "#lib/model/collections.ts";
import type { Change } from "#lib/model/records.ts";

const normalizeWhitespace = (text: string | null): string => (text ?? "").replace(/\s+/g, " ").trim();

/**
 * Returns `changes` with inherited notes. A backport without a note gets its originals' note and author.
 * Lists show an original in place of its backports, so an original gets a note that only its backport has.
 */
export function propagateNotes(changes: readonly Change[]): Change[] {
  const result = changes.map((change) =>
    change.backportOf.length + change.backports.length > 0 ? { ...change } : change,
  );
  const byId = new Map(result.map((change) => [change.id, change]));
  const getOriginals = ({ backportOf }: Change): Change[] => backportOf.flatMap((id) => byId.get(id) ?? []);
  const backports = result.filter(({ backportOf }) => backportOf.length > 0);

  for (const backport of backports) {
    const [original] = getOriginals(backport);
    if (!original || backport.backportOf.length > 1) continue;
    // A published note takes precedence over one from a message, and a withheld note stays withheld.
    const keepsOwnNote =
      original.noteSource === "published" ||
      (original.note.status === "note" && backport.noteSource !== "published");
    if (backport.note.status === "note" && backport.noteFrom.length === 0 && !keepsOwnNote)
      inheritNote(original, [backport], original.note.actionRequired);
  }
  for (const backport of backports.filter(({ noteFrom }) => noteFrom.length === 0)) {
    const originals = getOriginals(backport);
    if (backport.note.status === "missing") {
      inheritNote(backport, originals, backport.note.actionRequired);
      const [author, ...otherAuthors] = deduplicate(originals.map((original) => original.author));
      if (author && otherAuthors.length === 0 && author !== backport.author)
        [backport.pickedBy, backport.author] = [backport.author, author];
    } else if (repeatsOriginalNotes(backport, originals)) backport.noteFrom = backport.backportOf;
  }
  return result;
}

/** Tools that open a cherry-pick copy the originals' notes into it. */
function repeatsOriginalNotes({ id, note }: Change, originals: readonly Change[]): boolean {
  if (originals.some(({ noteFrom }) => noteFrom.includes(id))) return false;
  const remainder = originals.reduce(
    (text, original) => text.replace(normalizeWhitespace(original.note.text), ""),
    normalizeWhitespace(note.text),
  );
  return note.status === "note" && !/[\p{L}\p{N}]/u.test(remainder);
}

/** Sets `note`, `noteSource` and `noteFrom` of `target`, which must be the caller's own copy, from `sources`. */
export function inheritNote(target: Change, sources: readonly Change[], actionRequired: boolean): void {
  const texts = deduplicate(sources.flatMap(({ note }) => note.text ?? []));
  const isNone = sources.length > 0 && sources.every(({ note }) => note.status === "none");
  target.note = {
    status: texts.length > 0 ? "note" : isNone ? "none" : "missing",
    text: texts.join("\n\n") || null,
    actionRequired: actionRequired || sources.some(({ note }) => note.actionRequired),
  };
  const isMissing = target.note.status === "missing";
  target.noteSource = isMissing ? null : (sources.find(({ note }) => note.text) ?? sources[0]!).noteSource;
  target.noteFrom = isMissing ? [] : sources.map(({ id }) => id);
}
