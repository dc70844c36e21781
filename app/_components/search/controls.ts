import type { Overview, Results } from "#lib/search/results/results.ts";
import type { HighlightedText } from "#lib/search/results/highlight.ts";
import type { QueryExplanation } from "#lib/search/results/notices.ts";
import type { View } from "#lib/search/query/view.ts";
import type { IntroductionHits } from "#lib/guide/introductions/indexed-introductions.ts";
import type { GuideSection } from "#lib/guide/plan.ts";
import type { GuideRow } from "#lib/guide/wording.ts";
import type { SearchPage } from "#lib/site/pages/search.ts";
import type { Site } from "#lib/site/site.ts";

export type Problem =
  { kind: "network" | "stalled" | "outdated" } | { kind: "tag"; tag: string; nearest: string[] };

interface GuideAnswer {
  /** The canonical tags of the range. */
  from: string | null;
  to: string;
  /** A closed fold has no lines. */
  sections: GuideSection<GuideRow>[];
  /** Each change counts once, even if it has entries in several sections. */
  changeCount: number;
  /** A sentence on what the query and the filters leave out. */
  filterSummary?: string;
  caveats: string[];
  corrected: string | null;
  /** The user's names that a change under "Affects you" mentions. */
  mentioned: string[];
}

/** The engine sends it in parts, in order of priority. */
export interface Answer extends Partial<Overview>, Partial<QueryExplanation> {
  results?: Results;
  snippets?: Record<string, HighlightedText>;
  introductions?: IntroductionHits;
  guide?: GuideAnswer;
  /** The advisories that match the query, and the exposure of the user's version. `path` is below the base path. */
  advisoryLinks?: { path: string; label: string; text: string }[];
  /** More of the list will follow. */
  partial?: boolean;
  /** The facets' counts and the chart are still those of an earlier view. */
  countsStale?: boolean;
  problem?: Problem;
}

/**
 * The props of the search components. They have no state and use no hooks, because the export renders them with
 * React's server build; in the browser, `SearchState` supplies the state.
 */
export interface Controls {
  site: Site;
  tags: SearchPage["tags"];
  hasDates: boolean;
  isHydrated?: boolean;
  view: View;
  answer: Answer;
  /** `answer` belongs to an earlier view. */
  busy: boolean;
  /** `busy` has lasted long enough to show a loading message. */
  slow?: boolean;
  /** Resets `page` to 1 unless `patch` sets it. */
  update(patch: Partial<View>): void;
  retry(): void;
}
