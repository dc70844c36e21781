import { findMostCommon } from "#lib/model/collections.ts";
import type { Batch, Repository } from "#lib/model/records.ts";
import { UNRELEASED } from "#lib/model/releases/range.ts";
import { getUpstreamFields } from "#lib/ingest/repository.ts";
import {
  createJoinedChange,
  isFromRepository,
  type JoinedChange,
  type SourceChange,
} from "#lib/ingest/source-change.ts";
import { SHORT_HASH_LENGTH } from "#lib/ingest/sources/commit.ts";
import { READERS } from "#lib/ingest/sources/readers.ts";
import type { Source, SourceReader } from "#lib/ingest/sources/source.ts";
import { collectBatches } from "./batches.ts";
import { createIdAllocator } from "./ids.ts";
import { mergeChronologically } from "./order.ts";
import { combineEntries, type SourceEntry } from "./precedence.ts";

/** Bounds the work for a key that a source repeats many times. */
const MAX_CANDIDATES = 100;
/** A project name that this fraction of the changes states is the project's own, from before a rename. */
const FORMER_NAME_MIN_RATIO = 0.1;

/** Returns one change, oldest first, for each set of entries that describe the same change. */
export function joinSources(
  sources: readonly Source[],
  repository: Repository | null,
  projectName: string | undefined,
): { changes: JoinedChange[]; batches: Batch[] } {
  const combined = mergeChronologically(combineSourceLists(sources, projectName));
  const authorSpellings = chooseAuthorSpellings(combined);
  const allocateIds = createIdAllocator();
  const changes = combined.map((change): JoinedChange => {
    const { id, aliases } = allocateIds(change);
    const { url, syncedFrom } = getUpstreamFields(change, repository);
    // Another project's number is shown only in the id and the URL.
    const isOwn = change.project === null;
    // `change` is this stage's own copy.
    return Object.assign(change, {
      id,
      aliases,
      url,
      syncedFrom,
      number: isOwn ? change.number : null,
      numberSource: isOwn ? change.numberSource : null,
      origin: change.number === null && change.changeCommits ? "commit" : "pull-request",
      author: authorSpellings.get(change.author?.toLowerCase())!,
      tags: resolveTags(change),
    } satisfies Partial<JoinedChange>);
  });
  return collectBatches(changes);
}

/** Returns, for each list of the sources, the changes that no earlier list has, combined with all later entries. */
function combineSourceLists(sources: readonly Source[], projectName: string | undefined): JoinedChange[][] {
  const getForeignProject = createForeignProjectLookup(sources, projectName);
  const lists: JoinedChange[][] = [];
  const entriesByChange = new Map<JoinedChange, SourceEntry[]>();
  const changesByKey = new Map<string, JoinedChange[]>();

  const addList = (list: readonly SourceChange[], reader: SourceReader): void => {
    // A list is indexed only when another follows it, so a single source needs no index.
    for (const change of lists.at(-1) ?? [])
      for (const key of getJoinKeys(change, change.project)) changesByKey.getOrInsert(key, []).push(change);
    const matches = reader.matchChanges?.(list, lists.flat());
    // A number that occurs twice in one list was merged twice.
    const matched = new Set<JoinedChange>();
    const added: JoinedChange[] = [];
    for (const change of list) {
      const project = getForeignProject(change);
      const findCandidates = (): JoinedChange[] =>
        getJoinKeys(change, project).flatMap((key) => changesByKey.get(key)?.slice(-MAX_CANDIDATES) ?? []);
      const target = matches
        ? matches.get(change)
        : changesByKey.size > 0 && matchByKey(change, reader, findCandidates(), matched);
      const entry = { change, format: reader.format };
      if (target) {
        const entries = entriesByChange.get(target)!;
        entries.push(entry);
        // `target` is this function's own copy, and later lists are matched against its combined fields.
        Object.assign(target, combineEntries(entries), { project: target.project });
        matched.add(target);
      } else {
        added.push(createJoinedChange(change, { project }));
        entriesByChange.set(added.at(-1)!, [entry]);
      }
    }
    lists.push(added);
  };

  for (const reader of READERS) {
    const readerSources = sources.filter(({ format }) => format === reader.format);
    if (readerSources.length === 0) continue;
    for (const list of reader.combineSources?.(readerSources) ?? readerSources.map(({ changes }) => changes))
      addList(list, reader);
  }
  return lists;
}

function getJoinKeys({ number, commit, changeCommits }: SourceChange, project: string | null): string[] {
  const hashes = [commit ?? [], changeCommits?.commits.map(({ hash }) => hash) ?? []].flat();
  const hashKeys = hashes.map((hash) => hash.slice(0, SHORT_HASH_LENGTH));
  return number === null ? hashKeys : [`${project ?? ""}#${number}`, ...hashKeys];
}

function matchByKey(
  { number, commit, title }: SourceChange,
  { role }: SourceReader,
  candidates: readonly JoinedChange[],
  matched: ReadonlySet<JoinedChange>,
): JoinedChange | undefined {
  const isSameCommit = (hash: string | null): boolean =>
    hash !== null && commit !== null && (hash.startsWith(commit) || commit.startsWith(hash));
  const containsCommit = (other: JoinedChange): boolean =>
    isSameCommit(other.commit) ||
    (other.changeCommits?.commits.some(({ hash }) => isSameCommit(hash)) ?? false);
  if (number === null) return candidates.find(containsCommit);
  const sameNumber = candidates.filter((other) => other.number === number && !matched.has(other));
  return (
    sameNumber.find(containsCommit) ??
    sameNumber.find((other) => other.title === title) ??
    (role === "creates" && commit !== null ? undefined : sameNumber.find(({ isSynced }) => !isSynced))
  );
}

/** The lookup returns a change's project unless that is `projectName` or a name that much of the history states. */
function createForeignProjectLookup(
  sources: readonly Source[],
  projectName: string | undefined,
): (change: SourceChange) => string | null {
  const numbered = sources.flatMap(({ changes }) => changes.filter(({ number }) => number !== null));
  const commonest = findMostCommon(
    numbered.flatMap(({ project, isSynced }) => (isSynced ? [] : (project?.toLowerCase() ?? []))),
  );
  const isFormerName = commonest !== undefined && commonest.count >= numbered.length * FORMER_NAME_MIN_RATIO;
  const ownNames = [projectName?.toLowerCase(), isFormerName || !projectName ? commonest?.value : undefined];
  return ({ project }) => (project === null || ownNames.includes(project.toLowerCase()) ? null : project);
}

/** Logins are case-insensitive. Maps each lower-case name to its commonest spelling in pull requests. */
function chooseAuthorSpellings(changes: readonly JoinedChange[]): Map<string | undefined, string | null> {
  const groups = Map.groupBy(changes, ({ author }) => author?.toLowerCase());
  return new Map(
    groups.entries().map(([key, group]) => {
      const pulls = group.filter(({ number }) => number !== null);
      return [key, findMostCommon((pulls.length > 0 ? pulls : group).map(({ author }) => author))!.value];
    }),
  );
}

/** Without a commit graph, a change in no release is assumed to be unreleased on the trunk. */
function resolveTags(change: JoinedChange): JoinedChange["tags"] {
  const tags = change.tags.length > 0 ? change.tags : change.fallbackTags;
  const isUnreleased =
    tags.length === 0 && change.releaseBranch?.isTrunk !== false && !isFromRepository(change);
  return isUnreleased ? [UNRELEASED] : tags;
}
