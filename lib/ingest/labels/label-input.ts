import type { Change, Label, LabelField } from "#lib/model/records.ts";
import type { LabelCommand } from "#lib/ingest/messages/index.ts";

/** The parts of a changelog entry that the rules read. */
export interface EntryContent {
  /** The headings above the entry, outermost first, in plain text. */
  headings: readonly string[];
  /** The `CHANGE` of `[CHANGE] …`, or a fragment's type. */
  tags: readonly string[];
  /** The names in a `[SIG …]` suffix. */
  sigs: readonly string[];
  /** The part of the project that the entry's file or format assigns it to. */
  component?: string | null;
  /** The tag under which the entry was published; null if it is unreleased. */
  release?: string | null;
  /** The entry has the marker that its file's legend defines for breaking changes. */
  isMarkedBreaking?: boolean;
  /** Its release announces breaking changes, and marks none of its entries. */
  isInBreakingRelease?: boolean;
  text: string;
}

/** The parts of a change that the rules read. */
export interface LabelInput extends Pick<Change, "title" | "body" | "note" | "author"> {
  paths: readonly string[];
  mentions: readonly string[];
  commands: readonly LabelCommand[];
  /** Upstream labels ("sig/node", "bug"), each with its source's display name ("release notes"). */
  statedLabels: readonly { label: string; source: string }[];
  /** Searched for advisory ids, like `title`. */
  mergeCommitSubject?: string;
  changelogEntries: readonly EntryContent[];
}

export type Labels = Record<LabelField, Label[]>;

export function mapFields<T>(createValue: (field: LabelField) => T): Record<LabelField, T> {
  return { sigs: createValue("sigs"), areas: createValue("areas"), kinds: createValue("kinds") };
}
