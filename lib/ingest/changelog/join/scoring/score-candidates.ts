import { createLazyValue, deduplicate, memoize } from "#lib/model/collections.ts";
import type { Repository } from "#lib/model/records.ts";
import { MAX_BACKPORT_DELAY_MS } from "#lib/ingest/delays.ts";
import type { ReleaseRanges } from "#lib/ingest/changelog/release-ranges.ts";
import type { ChangelogEntry, EntryMatch, MatchableChange } from "#lib/ingest/changelog/types.ts";
import { createCandidateIndex, type CandidateIndex } from "./candidate-index.ts";
import type { CitationResolver } from "#lib/ingest/changelog/join/cited-changes.ts";
import { editsOnlyChangelogs, hasOtherVersion } from "./differences.ts";
import type { BlameLookup } from "#lib/ingest/changelog/join/entry-blame.ts";
import { MIN_DISTINCTIVE_WORD_COUNT } from "#lib/ingest/changelog/join/repeated-entries.ts";
import { getWordKey } from "#lib/ingest/changelog/join/similar-texts.ts";
import { createSimilarityFinder } from "./similarity.ts";
import { findTicketKeys } from "./ticket-keys.ts";
import { createEntrySummary, type Summary } from "#lib/ingest/changelog/join/terms.ts";

/** What each kind of evidence adds to the similarity of the texts, which is from 0 to 1. */
const WEIGHTS = {
  title: 1.5,
  message: 1.5,
  line: 1.2,
  issue: 0.9,
  sentence: 0.5,
  number: 0.3,
  mention: 0.3,
  author: 0.2,
  tag: 0.2,
  doubt: -0.22,
};
const OUTRANKING_LEAD = 0.58;
/** Enough to join an entry that has no candidate in its own release. */
const EARLIER_RELEASE_SCORE = 0.65;
/** The evidence that `joinedBy` names, strongest first. */
const NAMED_EVIDENCE = ["title", "message", "line", "issue"] as const;
/** The author suffix of a list that was generated from the commit log. */
const BYLINE = /\s\([^()]{2,60}\)$/;

type Evidence = keyof typeof WEIGHTS;

export interface Candidate extends Pick<EntryMatch, "joinedBy"> {
  change: MatchableChange;
  score: number;
}

interface ScoringContext {
  ranges: ReleaseRanges;
  repository: Repository | null;
  citations: CitationResolver;
  findBlamedChange: BlameLookup;
}

/** Returns the candidates of each entry among the changes that its release introduces, best first. */
export function scoreCandidates(
  entries: readonly ChangelogEntry[],
  changes: readonly MatchableChange[],
  { ranges, repository, citations, findBlamedChange }: ScoringContext,
): Map<ChangelogEntry, Candidate[]> {
  const findSimilarChanges = createSimilarityFinder();
  const getAuthorKeys = memoize(({ author, commits }: MatchableChange) =>
    [author ?? "", ...commits.slice(0, 5).map((commit) => commit.author ?? "")].map(getWordKey),
  );

  const getUnnumberedIndex = createLazyValue(() =>
    createCandidateIndex(
      changes.filter(({ number }) => number === null),
      repository,
    ),
  );

  /** Notes also list pull requests that a recent release had, such as one that was withdrawn. */
  function findEarlierCandidates({ node }: ChangelogEntry, { sentenceKey }: Summary): Candidate[] {
    if (sentenceKey.split(" ").length < MIN_DISTINCTIVE_WORD_COUNT) return [];
    const minTime = Date.parse(ranges.getRelease(node)?.date ?? "") - MAX_BACKPORT_DELAY_MS;
    return deduplicate(
      getUnnumberedIndex()
        .findBySentence(sentenceKey)
        .map(({ change }) => change),
    )
      .filter((change) => ranges.hasChange(node!, change) && !ranges.introducesChange(node, change))
      .filter(({ mergedAt }) => Date.parse(mergedAt ?? "") >= minTime)
      .map((change) => ({ change, score: EARLIER_RELEASE_SCORE, joinedBy: "similarity" }));
  }

  function scoreEntry(entry: ChangelogEntry, index: CandidateIndex): Candidate[] {
    const isIntroduced = (change: MatchableChange): boolean => ranges.introducesChange(entry.node, change);
    // Under "Removed", an entry often has no verb, while the title of its change has one.
    const lacksVerb = /^remove/i.test(entry.headings.at(-1) ?? "") && !/remov|drop|delet/i.test(entry.text);
    const summary = createEntrySummary(lacksVerb ? `Remove ${entry.text}` : entry.text);
    const similarities = findSimilarChanges(summary, index);
    const evidenceByChange = new Map(similarities.keys().map((change) => [change, new Set<Evidence>()]));
    const addEvidence = (evidence: Evidence, found: readonly MatchableChange[]): void => {
      for (const change of found) evidenceByChange.getOrInsert(change, new Set()).add(evidence);
    };
    addEvidence("title", index.findByTitle(entry.key));
    if (BYLINE.test(entry.text))
      addEvidence("title", index.findByTitle(getWordKey(entry.text.replace(BYLINE, ""))));
    // A generator puts the commit's scope before the footer's text.
    const [paragraph = ""] = entry.text.replace(/^\*\*[^*]{1,60}\*\*/, "").split("\n\n", 1);
    addEvidence("message", index.findByFooter(getWordKey(paragraph)));
    const getSimilarity = (change: MatchableChange): number => similarities.get(change)?.score ?? 0;
    const blamed = findBlamedChange(
      entry,
      (change, isExact, key) => isIntroduced(change) && (isExact || !hasOtherVersion(entry.key, key)),
    );
    // A change can add the entry of another one, which then resembles it far more.
    const isOutranked = (change: MatchableChange): boolean =>
      similarities.values().some(({ score }) => score - getSimilarity(change) >= OUTRANKING_LEAD);
    addEvidence("line", blamed && !isOutranked(blamed) ? [blamed] : []);
    const issueNumbers = citations.findIssueNumbers(entry);
    addEvidence("issue", issueNumbers.flatMap(index.findByFixedIssue));
    addEvidence("issue", findTicketKeys(entry.text).flatMap(index.findByTicket));
    addEvidence(
      "mention",
      issueNumbers
        .map(String)
        .flatMap(index.findByMention)
        .filter((change) => !editsOnlyChangelogs(change)),
    );
    addEvidence("number", citations.findPossibleChanges(entry));
    const sameSentence = index.findBySentence(summary.sentenceKey).map(({ change }) => change);
    addEvidence("sentence", sameSentence);

    const hasOwnNumber = citations.findUnknownPulls(entry).length > 0;
    const credits = ` ${entry.author ?? ""} ${getWordKey(entry.written.slice(-200))} `.toLowerCase();
    const candidates = hasOwnNumber ? findEarlierCandidates(entry, summary) : [];
    for (const [change, evidence] of evidenceByChange) {
      // A pre-release's section can be extended after its tag, until the final release.
      const isLate =
        (evidence.has("title") || evidence.has("sentence")) && !ranges.hasChange(entry.node!, change);
      if (
        !isIntroduced(change) &&
        !(isLate && ranges.introducesChange(ranges.getFinalTag(entry.node) ?? null, change))
      )
        continue;
      const joinedBy = NAMED_EVIDENCE.find((name) => evidence.has(name)) ?? "similarity";
      // Another number speaks against a change, a package's range is an estimate, and a topic is about many things.
      const isDoubtful = (hasOwnNumber && change.number !== null) || entry.package !== null;
      if (joinedBy === "similarity" && (isDoubtful || entry.isGuideTopic) && !evidence.has("sentence"))
        evidence.add("doubt");
      // The first pre-release with a change lists it, which separates changes that have one title.
      if (evidence.size > 0 && !evidence.has("doubt") && change.inclusionTags.includes(entry.node!))
        evidence.add("tag");
      if (getAuthorKeys(change).some((key) => key.length > 2 && credits.includes(` ${key} `)))
        evidence.add("author");
      const score = evidence.values().reduce((sum, name) => sum + WEIGHTS[name], getSimilarity(change));
      candidates.push({ change, score, joinedBy });
    }
    candidates.sort((a, b) => b.score - a.score || a.change.backportOf.length - b.change.backportOf.length);
    // A change and its backport are one candidate, and so are two that resemble the entry by the same subject.
    const best = candidates[0]?.change;
    const getSentence = (change: MatchableChange): string | undefined =>
      hasOwnNumber ? undefined : similarities.get(change)?.subject.sentenceKey;
    const isCopyOfBest = (change: MatchableChange): boolean =>
      best!.backportOf.includes(change.id) ||
      change.backportOf.includes(best!.id) ||
      (change !== best && getSentence(change) !== undefined && getSentence(change) === getSentence(best!));
    return candidates.filter(({ change }) => !isCopyOfBest(change));
  }

  const selectIntroduced = ranges.createIntroducedSelector(changes);
  const candidatesByEntry = new Map<ChangelogEntry, Candidate[]>();
  // Pre-releases and their stable release share one index.
  for (const group of Map.groupBy(entries, ({ node }) => ranges.getRangeKey(node!)).values()) {
    const index = createCandidateIndex(
      selectIntroduced(group.flatMap(({ node }) => [node!, ranges.getFinalTag(node) ?? node!])),
      repository,
    );
    for (const entry of group) candidatesByEntry.set(entry, scoreEntry(entry, index));
  }
  return candidatesByEntry;
}
