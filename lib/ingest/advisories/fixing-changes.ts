import { deduplicate } from "#lib/model/collections.ts";
import { alignEntries } from "#lib/model/entry-classification.ts";
import { parseItemUrl } from "#lib/model/forges/addresses.ts";
import type { Advisory, Change, History } from "#lib/model/records.ts";
import type { OsvRecord } from "./osv-record.ts";

const COMMIT_IN_URL = /(?:\/commits?\/|\/\+\/|[?;&](?:id|h)=)([\da-f]{7,64})\b/i;
const MIN_HASH_LENGTH = 7;

export interface FixFinder {
  /** The changes that brought the commit, whose `hash` may be abbreviated. */
  findByCommit(hash: string): Change[];
  /** The changes that name an id of `records` or that a `FIX` reference links, with their backports. */
  findByRecords(records: readonly OsvRecord[]): Change[];
}

export function createFixFinder({ project: { repository }, changes }: History): FixFinder {
  const byId = new Map(changes.map((change) => [change.id, change]));
  const byKey = new Map<string, Change[]>();
  const listHashes = ({ commit, commits }: Change): string[] => (commit ? [commit, ...commits] : commits);
  for (const change of changes) {
    const keys = [
      ...change.advisories,
      ...listHashes(change).map((hash) => `@${hash.slice(0, MIN_HASH_LENGTH)}`),
      ...(change.number !== null && !change.syncedFrom ? [`#${change.number}`] : []),
    ];
    for (const key of new Set(keys)) byKey.getOrInsert(key, []).push(change);
  }

  const findByCommit: FixFinder["findByCommit"] = (hash) =>
    (byKey.get(`@${hash.slice(0, MIN_HASH_LENGTH)}`) ?? []).filter((change) =>
      listHashes(change).some((own) => own.startsWith(hash)),
    );
  const resolveUrl = (url: string): Change[] => {
    // A hash identifies a commit under any address, such as the repository's former one.
    const matches = findByCommit(COMMIT_IN_URL.exec(url)?.[1]!.toLowerCase() ?? "");
    if (matches.length > 0) return matches;
    const item = parseItemUrl(url, repository);
    const isOwnPull = item?.isPull && item.repository.url.toLowerCase() === repository?.url.toLowerCase();
    return (isOwnPull && byKey.get(`#${item.number}`)) || [];
  };
  const getChanges = (ids: readonly string[]): Change[] => ids.flatMap((id) => byId.get(id) ?? []);

  const findByRecords: FixFinder["findByRecords"] = (records) => {
    const ids = records.flatMap(({ id, aliases }) => [id, ...aliases]);
    const linked = records
      .flatMap(({ references }) => references)
      .flatMap(({ type, url }) => (type === "FIX" ? resolveUrl(url) : []));
    // A backport of several changes does not say which of them is the fix.
    const originals = linked.flatMap(({ backportOf }) =>
      backportOf.length === 1 ? getChanges(backportOf) : [],
    );
    const fixes = [...ids.flatMap((id) => byKey.get(id) ?? []), ...originals, ...linked];
    return deduplicate([...fixes, ...fixes.flatMap(({ backports }) => getChanges(backports))]);
  };
  return { findByCommit, findByRecords };
}

/** Flags each change in a `fixedBy` as a security fix, and adds the advisory's id unless the change names an alias. */
export function markFixingChanges(changes: readonly Change[], advisories: readonly Advisory[]): Change[] {
  const pairs = advisories.flatMap((advisory) => advisory.fixedBy.map((id) => ({ id, advisory })));
  const pairsByChange = Map.groupBy(pairs, ({ id }) => id);
  return changes.map((change) => {
    const addedIds = (pairsByChange.get(change.id) ?? [])
      .filter(
        ({ advisory: { id, aliases } }) => ![id, ...aliases].some((name) => change.advisories.includes(name)),
      )
      .map(({ advisory }) => advisory.id);
    if (addedIds.length === 0) return change;
    const ids = [...change.advisories, ...addedIds];
    return alignEntries({ ...change, advisories: ids, security: true, maintenance: false });
  });
}
