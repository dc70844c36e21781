import type { Release } from "#lib/model/records.ts";
import type { JoinedChange } from "#lib/ingest/source-change.ts";
import type { RelationCandidate } from "./evidence.ts";

/**
 * Published notes list a cherry-pick under its own number, without citing the original. Without commits,
 * it is identified by the same author and the same note on an older release line.
 *
 * @param releases In version order.
 */
export function findCandidatesByNote(
  changes: readonly JoinedChange[],
  releases: readonly Release[],
): Map<JoinedChange, RelationCandidate[]> {
  const lines = [...new Set(releases.map(({ line }) => line))];
  const lineIndexByTag = new Map(releases.map(({ tag, line }) => [tag, lines.indexOf(line)]));
  const getLineIndex = ({ tags }: JoinedChange): number =>
    Math.max(...tags.map((tag) => lineIndexByTag.get(tag) ?? -1));
  const published = changes
    .filter(({ changeCommits, note, author, number }) => !changeCommits && note?.text && author && number)
    .filter((change) => getLineIndex(change) >= 0);
  const getNoteKey = ({ author, note }: JoinedChange): string =>
    `${author} ${note!
      .text!.toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim()}`;

  const candidates = new Map<JoinedChange, RelationCandidate[]>();
  for (const duplicates of Map.groupBy(published, getNoteKey).values()) {
    let original: JoinedChange | undefined;
    // A cherry-pick is opened after its original.
    for (const change of duplicates.sort((a, b) => a.number! - b.number!)) {
      if (original && getLineIndex(change) < getLineIndex(original))
        candidates.set(change, [{ targets: [{ change: original }], describesWholeChange: true }]);
      else original = change;
    }
  }
  return candidates;
}
