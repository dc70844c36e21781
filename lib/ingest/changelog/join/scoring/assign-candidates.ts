import type { ChangelogEntry, EntryMatch, MatchableChange } from "#lib/ingest/changelog/types.ts";
import type { PullGroup } from "#lib/ingest/changelog/join/unknown-pulls.ts";
import type { Candidate } from "./score-candidates.ts";

/** A lower score joins nothing, because a wrong join is worse than a duplicate. */
const MIN_SCORE = 0.55;
/** The lead that the best candidate needs over the next one. */
const MIN_MARGIN = 0.15;
/** From this score no lead is needed: the candidates are then several commits of the work that the entry describes. */
const CONCLUSIVE_SCORE = 0.75;
/** A later pass decides the ties that an earlier pass has reduced to one candidate. */
const PASS_COUNT = 3;

/**
 * Assigns each entry its best candidate, where that one has a clear lead. `getPull` gives the pull request
 * that an entry cites and the history lacks: a change without a number takes the entries of only one.
 */
export function assignCandidates(
  candidatesByEntry: ReadonlyMap<ChangelogEntry, readonly Candidate[]>,
  getPull: (entry: ChangelogEntry) => PullGroup | undefined,
  citedChanges: readonly MatchableChange[],
): Map<ChangelogEntry, EntryMatch> {
  const matches = new Map<ChangelogEntry, EntryMatch>();
  const pullByChange = new Map<MatchableChange, PullGroup>();
  const matchByPull = new Map<PullGroup | undefined, EntryMatch>();

  for (let pass = 0; pass < PASS_COUNT; pass++) {
    // Among close candidates, a change that has an entry already is the less likely one.
    const described = new Set(
      pass === 0 ? [] : [...citedChanges, ...matches.values().flatMap(({ changes }) => changes)],
    );
    const getRank = ({ change, score }: Candidate): number =>
      score - (described.has(change) ? MIN_MARGIN : 0);
    const claims = [...candidatesByEntry].flatMap(([entry, candidates]) => {
      const pull = getPull(entry);
      if (matches.has(entry) || matchByPull.has(pull)) return [];
      const [best, next] = candidates
        .filter(({ change }) => pull === undefined || !pullByChange.has(change))
        .sort((a, b) => getRank(b) - getRank(a));
      if (!best || best.score < MIN_SCORE) return [];
      const isLastPass = pass === PASS_COUNT - 1;
      const isClear =
        getRank(best) - (next ? getRank(next) : 0) >= MIN_MARGIN ||
        (isLastPass && best.score >= CONCLUSIVE_SCORE);
      return isClear ? { ...best, entry, pull } : [];
    });
    claims.sort((a, b) => b.score - a.score);
    const numberedClaims = Map.groupBy(claims, ({ change, pull }) => (pull === undefined ? null : change));
    for (const { entry, pull, change, score, joinedBy } of claims) {
      const match = { changes: [change], joinedBy };
      if (pull !== undefined && matchByPull.has(pull)) continue;
      // The commits of one merge, or the lines that one change wrote, can have several numbers.
      if (pull !== undefined && change.number === null && change.innerCommits.length === 0) {
        const rival = numberedClaims.get(change)!.find((claim) => claim.pull !== pull);
        if (pullByChange.has(change) || (rival && score - rival.score < MIN_MARGIN)) continue;
        pullByChange.set(change, pull);
      }
      if (pull !== undefined) matchByPull.set(pull, match);
      matches.set(entry, match);
    }
  }
  // The entries of one pull request belong together, whichever release lists them.
  for (const entry of candidatesByEntry.keys()) {
    const match = matchByPull.get(getPull(entry));
    if (match) matches.getOrInsert(entry, match);
  }
  return matches;
}
