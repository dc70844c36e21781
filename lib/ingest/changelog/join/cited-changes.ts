import { posix } from "node:path";
import { createLazyValue, deduplicate, memoize } from "#lib/model/collections.ts";
import { FORGES } from "#lib/model/forges/index.ts";
import type { ReferenceTarget } from "#lib/model/forges/references.ts";
import type { Repository } from "#lib/model/records.ts";
import { MAX_MERGE_DELAY_MS } from "#lib/ingest/delays.ts";
import type { ChangelogEntry, EntryMatch, MatchableChange } from "#lib/ingest/changelog/types.ts";
import type { ReleaseRanges } from "#lib/ingest/changelog/release-ranges.ts";
import { getHashKey } from "#lib/ingest/sources/commit.ts";
import { findPossibleNumbers, parseCitations, type Citations } from "./citations.ts";

export interface CitationResolver {
  /** The changes whose numbers or commits `entry` cites. */
  findCitedChanges(entry: ChangelogEntry): EntryMatch | null;
  /** The changes of `entry`'s release whose numbers it cites in a repository of the same name under another owner. */
  findTransferredChanges(entry: ChangelogEntry): EntryMatch | null;
  /** The changes whose numbers `entry` cites in any form, even for another repository: this one may have been renamed. */
  findPossibleChanges(entry: ChangelogEntry): MatchableChange[];
  /** The pull requests that `entry` cites by URL, and that no change has as its number. */
  findUnknownPulls(entry: ChangelogEntry): ReferenceTarget[];
  /** The numbers in `entry` that may be issues which its change fixes. */
  findIssueNumbers(entry: ChangelogEntry): number[];
}

export function createCitationResolver(
  changes: readonly MatchableChange[],
  ranges: ReleaseRanges,
  repository: Repository | null,
): CitationResolver {
  const getCitations = memoize((entry: ChangelogEntry) => parseCitations(entry, repository));
  const sharesNumbers = FORGES[repository?.forge ?? "github"].referenceKinds["#"] === "either";
  const byNumber = Map.groupBy(changes, ({ number }) => number);
  /** An inherited change has a former project's number, which only the notes of its own release mean. */
  const findByNumber = (number: number, { node }: ChangelogEntry): MatchableChange[] =>
    byNumber.get(number)?.filter((change) => change.isOwn || ranges.introducesChange(node, change)) ?? [];
  const getCommitIndex = createLazyValue(() =>
    Map.groupBy(
      changes.flatMap((change) =>
        [change.commit ?? "", ...change.commits.map(({ hash }) => hash)].map((hash) => ({ hash, change })),
      ),
      ({ hash }) => getHashKey(hash),
    ),
  );

  function findCitedChanges(entry: ChangelogEntry): EntryMatch | null {
    const { own, inline } = getCitations(entry);
    const ownCommits = new Set(resolveCommits(own));
    // A generated entry links every number in its commit's title, such as the one that it reverts.
    const titleNumbers = new Set([...ownCommits].flatMap(({ title }) => title.match(/(?<=#)\d+/g) ?? []));
    // A commit from a fork has the fork's number, so a number next to a hash must agree with `entry.node`.
    const isConsistent = (change: MatchableChange): boolean =>
      own.commits.length === 0 ||
      entry.node === null ||
      ranges.introducesChange(entry.node, change) ||
      !ranges.hasChange(entry.node, change);
    const ownPulls = resolvePulls(own, entry).filter(
      (change) =>
        ownCommits.has(change) || (!titleNumbers.has(String(change.number)) && isConsistent(change)),
    );
    // Among inline citations, changes that the release introduces take precedence.
    const hasOwn = ownPulls.length + ownCommits.size > 0;
    const pulls = hasOwn ? ownPulls : preferIntroduced(resolvePulls(inline, entry), entry);
    const commits = hasOwn ? ownCommits : preferIntroduced(resolveCommits(inline), entry);
    const cited = deduplicate([...pulls, ...commits]);
    if (cited.length === 0) return null;
    return {
      changes: dropRevertedChanges(cited, entry),
      joinedBy: pulls.length > 0 ? "pull-request" : "commit",
    };
  }

  function findTransferredChanges(entry: ChangelogEntry): EntryMatch | null {
    const { own, inline } = getCitations(entry);
    const getBaseName = (name = ""): string => posix.basename(name).toLowerCase();
    const cited = (own.foreignItems.length > 0 ? own : inline).foreignItems
      .filter((item) => getBaseName(item.repository!) === getBaseName(repository?.name))
      .flatMap(({ number }) => byNumber.get(number) ?? [])
      .filter((change) => ranges.introducesChange(entry.node, change));
    return cited.length > 0 ? { changes: deduplicate(cited), joinedBy: "pull-request" } : null;
  }

  function getPrimaryItems(entry: ChangelogEntry): ReferenceTarget[] {
    const { own, inline } = getCitations(entry);
    return own.items.length > 0 ? own.items : inline.items;
  }

  function findIssueNumbers(entry: ChangelogEntry): number[] {
    // An entry with several parts cites issues as background.
    if (getCitations(entry).own.items.length === 0 && /\n *[-*+] /.test(entry.text)) return [];
    // A forge with one sequence of numbers redirects `/pull/1` to the issue, so changelogs use it for both.
    return getPrimaryItems(entry).flatMap(({ kind, number }) =>
      kind === "pull" && (findByNumber(number, entry).length > 0 || !sharesNumbers) ? [] : number,
    );
  }

  function resolvePulls({ items }: Citations, entry: ChangelogEntry): MatchableChange[] {
    const date = ranges.getRelease(entry.node)?.date;
    // A number merged more than `MAX_MERGE_DELAY_MS` after the release is a typo.
    const isMergedInTime = (change: MatchableChange): boolean =>
      !date ||
      !change.mergedAt ||
      ranges.hasChange(entry.node!, change) ||
      Date.parse(change.mergedAt) < Date.parse(date) + MAX_MERGE_DELAY_MS;
    return items
      .filter(({ kind }) => kind !== "issue")
      .flatMap(({ number }) => preferIntroduced(findByNumber(number, entry), entry))
      .filter(isMergedInTime);
  }

  function resolveCommits({ commits }: Citations): MatchableChange[] {
    return commits.flatMap((cited) => {
      const bucket = getCommitIndex().get(getHashKey(cited)) ?? [];
      const matches = bucket.filter(({ hash }) => hash.startsWith(cited));
      return deduplicate(matches.map(({ hash }) => hash)).length === 1 ? [matches[0]!.change] : [];
    });
  }

  function preferIntroduced(cited: MatchableChange[], { node }: ChangelogEntry): MatchableChange[] {
    const introduced = cited.filter((change) => ranges.introducesChange(node, change));
    return introduced.length > 0 ? introduced : cited;
  }

  const findUnknownPulls = (entry: ChangelogEntry): ReferenceTarget[] =>
    getPrimaryItems(entry).filter(
      ({ kind, number }) => kind === "pull" && findByNumber(number, entry).length === 0,
    );
  const findPossibleChanges = (entry: ChangelogEntry): MatchableChange[] =>
    findPossibleNumbers(entry).flatMap((number) => findByNumber(number, entry));
  return {
    findCitedChanges: memoize(findCitedChanges),
    findTransferredChanges,
    findPossibleChanges,
    findUnknownPulls,
    findIssueNumbers,
  };
}

/** An entry about a revert also cites the reverted change, which it does not describe. */
function dropRevertedChanges(cited: MatchableChange[], { key }: ChangelogEntry): MatchableChange[] {
  if (cited.length === 1 || !/\brevert/.test(key)) return cited;
  const revertedIds = new Set(cited.flatMap(({ reverts }) => reverts));
  const kept = cited.filter(({ id }) => !revertedIds.has(id));
  return kept.length > 0 ? kept : cited;
}
