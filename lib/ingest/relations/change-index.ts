import { createLazyValue, memoize } from "#lib/model/collections.ts";
import { REFERENCE, resolveReference } from "#lib/model/forges/references.ts";
import type { Repository } from "#lib/model/records.ts";
import {
  isDescendantOf,
  getCommitSubject,
  getHashKey,
  getTitleKey,
  MIN_TITLE_PREFIX_LENGTH,
  type Commit,
} from "#lib/ingest/sources/commit.ts";
import type { JoinedChange, SourceChange } from "#lib/ingest/source-change.ts";
import { createTargetIndex, type RelationTarget } from "./target-index.ts";

/** Limits the matches for one key, nearest first, so that time stays linear when many changes share a title. */
const MAX_MATCHES = 30;
const MAX_SCANNED_ENTRIES = 3000;
const CONVENTIONAL_PREFIX = /^[a-z]{2,10}(?:\([^)]{0,40}\))?!?: /;
const LIST_SEPARATOR = String.raw`(?:[ ,&+/(:[]|and\b|[PM]Rs?\b(?!#)|(?:pull|merge) requests?\b){0,8}`;
/** A list such as `#1#2` or `PR#1/#2` lacks the delimiter that must precede a reference in prose. */
const NEXT_REFERENCE = new RegExp(
  String.raw`${LIST_SEPARATOR}([#!][1-9]\d{0,8}\b|${REFERENCE.source})`,
  "iy",
);
const NEXT_BARE_NUMBER = new RegExp(String.raw`${LIST_SEPARATOR}([1-9]\d{0,8})(?![\w.]\d|[\w%])`, "iy");
const NEXT_HASH = new RegExp(String.raw`(?:[ ,:]|and\b|commits?\b){0,8}([0-9a-f]{7,64})\b`, "iy");

export type { RelationTarget };

type TargetIndex = ReturnType<typeof createTargetIndex>;
type TitleEntry = RelationTarget & { title: string };

function indexHashes(changes: readonly JoinedChange[]): TargetIndex {
  return createTargetIndex(changes, ({ commit: hash, changeCommits }, addKey) => {
    if (!changeCommits) return addKey(hash ? getHashKey(hash) : null);
    const { integrationCommit: merge, commits } = changeCommits;
    if (merge.isMerge) addKey(merge.hashKey, merge);
    for (const commit of commits) addKey(commit.hashKey, commit);
  });
}

/** A title can be cited without its Conventional Commits prefix. */
const listTitles = ({ title }: JoinedChange): string[] =>
  CONVENTIONAL_PREFIX.test(title) ? [title, title.replace(CONVENTIONAL_PREFIX, "")] : [title];

/** The returned function gives the titles and the commits' other subjects that have a key. */
function indexTitles(changes: readonly JoinedChange[]): (key: number) => TitleEntry[] {
  const findTargets = createTargetIndex(changes, (change, addKey) => {
    const [titleKey, bareKey = titleKey] = listTitles(change).map(getTitleKey);
    addKey(titleKey!);
    if (bareKey !== titleKey) addKey(bareKey!);
    for (const commit of change.changeCommits?.commits ?? [])
      if (!commit.isMerge) addKey(commit.subjectKey, commit);
  });
  return memoize((key: number) =>
    findTargets(key).flatMap(({ change, commit }) => {
      const titles = commit
        ? [getCommitSubject(commit)].filter((subject) => subject !== change.title)
        : listTitles(change).filter((title) => getTitleKey(title) === key);
      return titles.map((title) => ({ change, commit, title }));
    }),
  );
}

/** Looks up the changes that a message refers to. */
export class ChangeIndex {
  private readonly indexByChange = new Map<JoinedChange, number>();
  private readonly byNumber: TargetIndex;
  private readonly byHashPrefix: TargetIndex;
  private readonly byTitlePrefix: (key: number) => TitleEntry[];
  private readonly byBranch = createLazyValue(() =>
    Map.groupBy(
      this.changes.map((change): RelationTarget => ({ change })),
      ({ change }) => change.headBranch,
    ),
  );
  /** Thousands of titles can share a prefix, such as those of automated cherry-picks. */
  private readonly groupByTitle = memoize((entries: readonly TitleEntry[]) =>
    Map.groupBy(entries, ({ title }) => title),
  );
  private readonly getAncestorPredicate = memoize((later: Commit) =>
    memoize((earlier: Commit) => isDescendantOf(later, earlier)),
  );
  private readonly changes: readonly JoinedChange[];
  private readonly repository: Repository | null;

  constructor(changes: readonly JoinedChange[], repository: Repository | null) {
    this.changes = changes;
    this.repository = repository;
    changes.forEach((change, index) => this.indexByChange.set(change, index));
    this.byNumber = createTargetIndex(changes, ({ number }, addKey) => addKey(number));
    this.byHashPrefix = indexHashes(changes);
    this.byTitlePrefix = indexTitles(changes);
  }

  /** The index of `change` in the history, oldest first. */
  getIndex(change: JoinedChange): number {
    return this.indexByChange.get(change)!;
  }

  precedes(earlier: JoinedChange, later: JoinedChange): boolean {
    return this.getIndex(earlier) < this.getIndex(later);
  }

  /** Whether `earlier` is an ancestor of `later` in the commit graph. */
  isBuiltOn({ changeCommits: later }: SourceChange, { changeCommits: earlier }: SourceChange): boolean {
    return (
      !!later && !!earlier && this.getAncestorPredicate(later.integrationCommit)(earlier.integrationCommit)
    );
  }

  /** For a number that was merged twice, prefers the last merge before `from`. */
  findByNumbers(numbers: readonly number[], from: JoinedChange): RelationTarget[] {
    // The numbers in a synced change are another project's. Only an inherited history has that project's changes.
    return (from.syncedFrom && from.number === null ? [] : numbers).flatMap((number) => {
      const targets = this.byNumber(number).filter(({ change }) => change.isSynced === from.isSynced);
      return this.findPreceding(targets, from).at(-1) ?? targets.find(({ change }) => change !== from) ?? [];
    });
  }

  /** Finds the commits in the lists of hashes that follow `phrase`. */
  findByHashesAfter(phrase: RegExp, text: string): RelationTarget[] {
    return parseListsAfter(phrase, NEXT_HASH, text).flatMap((hash) => this.findByHash(hash));
  }

  findByHash(hashPrefix: string): RelationTarget[] {
    return this.byHashPrefix(getHashKey(hashPrefix))
      .filter(({ change, commit }) =>
        commit
          ? commit.hash.startsWith(hashPrefix) || hashPrefix.startsWith(commit.hash)
          : change.commit!.startsWith(hashPrefix),
      )
      .map(({ change, commit }) => (commit && !commit.isMerge ? { change, commit } : { change }));
  }

  findByHeadBranch(branch: string, from: JoinedChange): RelationTarget[] {
    return this.findPreceding(this.byBranch().get(branch) ?? [], from);
  }

  /** Changes before `from` with this title or commit subject, oldest first. GitHub truncates a long one with an ellipsis. */
  findByTitle(query: string, from: JoinedChange): RelationTarget[] {
    const prefix = query.replace(/(?:…|\.\.\.)$/, "");
    const isTruncated = prefix !== query && prefix.length >= MIN_TITLE_PREFIX_LENGTH;
    const entries = this.byTitlePrefix(getTitleKey(query));
    return isTruncated
      ? this.findPreceding(entries, from, ({ title }) => title.startsWith(prefix))
      : this.findPreceding(this.groupByTitle(entries).get(query) ?? [], from);
  }

  /** Every change whose title is `title`. */
  listByTitle(title: string): JoinedChange[] {
    const entries = this.groupByTitle(this.byTitlePrefix(getTitleKey(title))).get(title) ?? [];
    return entries.flatMap(({ change }) => (change.title === title ? change : []));
  }

  /** The project's own numbers in the lists that follow a phrase: `#1, #2 and <URL>`. */
  parseNumbersAfter(phrase: RegExp, text: string): number[] {
    return parseListsAfter(phrase, NEXT_REFERENCE, text).flatMap((reference) => {
      // After such a phrase, both `#` and `!` mean a pull request on any forge.
      if (/^[#!]/.test(reference)) return Number(reference.slice(1));
      const target =
        resolveReference(reference, this.repository) ?? resolveReference(reference.replace("!", "#"), null);
      return target && this.isOwnProject(target.repository) ? target.number : [];
    });
  }

  /** Only the name is compared, since projects move between owners. */
  private isOwnProject(project: string | null): boolean {
    const getName = (path: string): string | undefined => path.toLowerCase().split("/").at(-1);
    return !project || !this.repository || getName(project) === getName(this.repository.name);
  }

  /** The last `MAX_MATCHES` matching items before `from`. `items` must be oldest first. */
  private findPreceding<Item extends RelationTarget>(
    items: readonly Item[],
    from: JoinedChange,
    isMatch: (item: Item) => boolean = () => true,
  ): Item[] {
    let [low, high] = [0, items.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.precedes(items[middle]!.change, from)) low = middle + 1;
      else high = middle;
    }
    const matches: Item[] = [];
    const minIndex = Math.max(0, low - MAX_SCANNED_ENTRIES);
    for (let next = low - 1; next >= minIndex && matches.length < MAX_MATCHES; next--)
      if (isMatch(items[next]!)) matches.push(items[next]!);
    return matches.reverse();
  }
}

function parseListsAfter(phrase: RegExp, next: RegExp, text: string): string[] {
  const items: string[] = [];
  // `matchAll` copies its pattern, and most texts have no match.
  if (text.search(phrase) < 0) return items;
  for (const match of text.matchAll(phrase)) {
    next.lastIndex = match.index + match[0].length;
    for (let item = next.exec(text); item; item = next.exec(text)) items.push(item[1]!);
  }
  return items;
}

/** Numbers without `#` or `!`, which could also be a count or a version. */
export function parseBareNumbersAfter(phrase: RegExp, text: string): number[] {
  return parseListsAfter(phrase, NEXT_BARE_NUMBER, text).map(Number);
}

/** The part of a body that is certainly the pull request's own. */
export function getOwnBody({ body, hasStrayText }: SourceChange): string {
  return hasStrayText ? body.split("\n", 1)[0]! : body;
}
