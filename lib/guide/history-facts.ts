import { createLazyValue } from "#lib/model/collections.ts";
import type { History } from "#lib/model/records.ts";
import type { Introduction } from "./introductions/blocks.ts";
import { readIntroductions } from "./introductions/read-introductions.ts";
import type { NameIndex } from "./removed-names/name-index.ts";
import type { MentionIndex } from "./uses/match-uses.ts";

/** The inputs of a guide that depend on every change of the history. A site publishes them ready-made. */
export interface HistoryFacts {
  getIntroductions(): Introduction[];
  getMentionIndex(): Promise<MentionIndex>;
  getNameIndex(): Promise<NameIndex>;
}

export function createHistoryFacts(history: History): HistoryFacts {
  const getIntroductions = createLazyValue(() => readIntroductions(history));
  return {
    getIntroductions,
    getMentionIndex: createLazyValue(async () =>
      (await import("./uses/match-uses.ts")).indexMentions(history.changes, getIntroductions()),
    ),
    getNameIndex: createLazyValue(async () =>
      (await import("./removed-names/name-index.ts")).createNameIndex(history),
    ),
  };
}
