import type { History } from "#lib/model/records.ts";
import type { Report } from "#lib/records/report.ts";
import type { Flagger } from "#lib/ingest/labels/flags/index.ts";
import type { ReadingSummary } from "./reading-summary.ts";
import type { UnreadPassage } from "./unread-passages.ts";

export type Doubt = Report["doubts"][number];

/** The records, and what the earlier stages left unread. */
export interface DoubtInput extends History, ReadingSummary, Pick<Flagger, "isDeclaredBreaking"> {
  unreadPassages: readonly UnreadPassage[];
  /** Whether a path suggests notes. False for all if the `changelog` setting chose the files. */
  isNotesPath(path: string): boolean;
  /** Empty if the `tagPattern` setting chose the tags. */
  ignoredTags: readonly string[];
  /** The files at the tip of the branch. */
  paths: readonly string[];
}
