import type { JoinedChange } from "#lib/ingest/source-change.ts";

/** What decides which sections and entries one range depends on. */
export interface NotesScope {
  /** The whole history. */
  changes: readonly JoinedChange[];
  isInRange(tag: string | null): boolean;
  /** Their entries can repeat those of the range. */
  nearbyTags: ReadonlySet<string>;
  /** The changes that are in the range, or are backports or originals of one that is. Known once git has compared the commits. */
  related: Promise<readonly JoinedChange[]>;
}
