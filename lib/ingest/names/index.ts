import { type CommitPair, isPartialClone } from "#lib/git/file-versions.ts";
import { createTagCommitLookup } from "#lib/git/refs.ts";
import { catchGitExitError } from "#lib/git/spawn-git.ts";
import type { Change, History, Release } from "#lib/model/records.ts";
import { UNRELEASED, createContainmentPredicate } from "#lib/model/releases/containment.ts";
import { getInclusionTags, getReleaseGraph } from "#lib/model/releases/range.ts";
import { hashNameKey } from "#lib/model/source-names/name-hash.ts";
import { type SourceNames, createUnavailableNames } from "#lib/model/source-names/schema.ts";
import type { JoinedChange } from "#lib/ingest/source-change.ts";
import type { GitRepository } from "#lib/ingest/sources/source.ts";
import { BlobScanner, ScanLimitError, type ScanLimits } from "./blob-scanner.ts";
import { computeSpans } from "./name-spans.ts";
import { findRemovingChanges } from "./removing-changes.ts";

const SCAN_LIMITS: ScanLimits = { blobCount: 100_000, totalBytes: 1e9, fileBytes: 1e6 };

type Revision = { tag: string; commit: string };

/** The stable releases in version order. The branch's tip is last or, on a release branch, follows its releases. */
function listRevisions(git: GitRepository, releases: readonly Release[]): Revision[] {
  const findTagCommit = createTagCommitLookup(git.refs);
  const revisions = releases.flatMap(({ tag, prerelease }) => {
    const commit = findTagCommit(tag);
    return commit && !prerelease ? [{ tag, commit }] : [];
  });
  const parentIndex = git.isTrunk
    ? -1
    : revisions.findLastIndex(({ tag }) => git.branch.parents.includes(tag));
  const tipIndex = parentIndex < 0 ? revisions.length : parentIndex + 1;
  return revisions.toSpliced(tipIndex, 0, { tag: UNRELEASED, commit: git.tip });
}

/** The names that each revision defines. */
interface RevisionScan extends ReturnType<typeof computeSpans> {
  revisions: readonly Revision[];
  scanner: BlobScanner;
}

async function scanRevisions(
  git: GitRepository,
  releases: readonly Release[],
): Promise<RevisionScan | SourceNames> {
  const revisions = listRevisions(git, releases);
  if (revisions.length === 1) return createUnavailableNames("no-source");
  const scanner = new BlobScanner(git.path, SCAN_LIMITS);
  const diffs = await scanner.readChanges(
    revisions.map(({ commit }, index) => [commit, revisions[index - 1]?.commit ?? null]),
  );
  await scanner.scanBlobs(diffs.flat().map(({ newBlob, path }) => [newBlob, path]));
  const { spans: allSpans, incompleteIndexes } = computeSpans(diffs, scanner);
  if (incompleteIndexes.length > 0 && (await isPartialClone(git.path)))
    return createUnavailableNames("partial-clone");
  const spans = allSpans.filter(({ name }) => name.isSetting);
  return spans.length > 0
    ? { revisions, scanner, spans, incompleteIndexes }
    : createUnavailableNames("no-source");
}

async function describeNames(
  git: GitRepository,
  { revisions, scanner, spans, incompleteIndexes }: RevisionScan,
  history: History,
  joined: readonly JoinedChange[],
): Promise<SourceNames> {
  const tags = revisions.map(({ tag }) => tag);
  const contains = createContainmentPredicate(getReleaseGraph(history));
  const isInRelease = (change: Change, index: number): boolean =>
    getInclusionTags(change).some((tag) => contains(tags[index]!, tag));
  const diffCommits = new Map(joined.map(({ id, changeCommits }) => [id, changeCommits?.diffCommits]));
  const removingIds = await findRemovingChanges(spans, scanner, {
    changes: history.changes,
    getCommitPairs: ({ id }) =>
      (diffCommits.get(id) ?? []).flatMap(({ hash, parents: [parent] }): CommitPair[] =>
        parent && git.hasCommit(hash) ? [[hash, parent.hash]] : [],
      ),
    isInNextRelease: (change, index) => isInRelease(change, index + 1) && !isInRelease(change, index),
  }).catch(recoverWith(() => undefined));

  // The first release's commit is particular to the project, and the same in every run.
  const salt = hashNameKey(revisions[0]!.commit, "");
  const names = Array.from(
    Map.groupBy(spans, ({ name }) => name),
    ([{ key }, group]) => ({
      hash: hashNameKey(salt, key),
      spans: group.map((span) => ({
        first: tags[span.first]!,
        last: tags[span.last]!,
        file: span.file,
        removedBy: removingIds?.get(span),
      })),
    }),
  );
  // The order of the source would reveal which names are neighbors.
  names.sort((a, b) => (a.hash < b.hash ? -1 : 1));
  const incomplete = incompleteIndexes.map((index) => tags[index]!);
  return { unavailable: null, salt, releases: tags, incomplete, names };
}

/** Creates a rejection handler for an exceeded limit, or for an object that git cannot read. */
function recoverWith<Value>(getFallback: (isTooLarge: boolean) => Value): (error: unknown) => Value {
  return (error) =>
    error instanceof ScanLimitError ? getFallback(true) : catchGitExitError(() => getFallback(false))(error);
}

/**
 * Starts to find the names that the source of each stable release defines, which needs no records. The returned
 * function waits for them, and adds the changes that removed them.
 */
export function startNameScan(
  git: GitRepository | undefined,
  releases: readonly Release[],
): (history: History, joined: readonly JoinedChange[]) => Promise<SourceNames> {
  if (!git) return async () => createUnavailableNames("no-repository");
  const scanning = scanRevisions(git, releases).catch(
    recoverWith(async (isTooLarge) => {
      if (isTooLarge) return createUnavailableNames("too-large");
      return createUnavailableNames((await isPartialClone(git.path)) ? "partial-clone" : "unreadable");
    }),
  );
  // The returned function reports a failure, unless an earlier stage fails first.
  scanning.catch(() => {});
  return async (history, joined) => {
    const scan = await scanning;
    return "scanner" in scan ? describeNames(git, scan, history, joined) : scan;
  };
}
