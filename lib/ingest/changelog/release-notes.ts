import type { Release } from "#lib/model/records.ts";
import type { ReadingSummary } from "#lib/ingest/doubts/reading-summary.ts";
import type { Relations } from "#lib/ingest/relations/index.ts";
import type { JoinedChange } from "#lib/ingest/source-change.ts";
import type { ChangelogEntry } from "./types.ts";

export interface ReleaseNotes {
  /** The input releases with `introduction`, `hasPublishedNotes` and `caveat`. */
  releases: Release[];
  summary: ReadingSummary;
  entries: readonly ChangelogEntry[];
  /** With a scope, the changes that one of `entries` may join. */
  candidates: readonly JoinedChange[];
  /** Returns the changes with their `changelogEntries`, and a new change for each unmatched entry. */
  applyEntries(related: ReadonlyMap<JoinedChange, Relations>): Promise<ReadonlyMap<JoinedChange, Relations>>;
}
