import type { Change } from "#lib/model/records.ts";
import type { Manifest } from "#lib/search/format.ts";
import { KEY_RELATIONS, type KeyRelation, encodePathKey, getParentDirectory } from "#lib/search/keys.ts";
import { encodeAdvisoryKey, encodeCommitKey, encodeNumberKey, encodeTitleKey } from "#lib/search/keys.ts";
import { MAX_QUERY_LENGTH, hasOperators, hasText, parseQuery } from "#lib/search/query/parse.ts";
import { type WriteFile, writeJsonFile } from "./hashed-files.ts";
import type { Postings } from "./postings.ts";
import { type DocRange, writeSegment } from "./segments.ts";

/** A fast test that rules out most titles without parsing them. */
const POSSIBLE_OPERATOR = /(?:^|[\s"“”])-|:\S|OR|^[^a-z]*$/;

/** Whether `title`, parsed as a query, is anything but plain text. */
function isAmbiguousTitle(title: string): boolean {
  if (!POSSIBLE_OPERATOR.test(title)) return false;
  const query = parseQuery(title);
  return hasOperators(query) || !hasText(query);
}

function forEachKey(change: Change, visitKey: (key: string, relation: KeyRelation) => void): void {
  if (change.number !== null) visitKey(encodeNumberKey(change.number), "own");
  for (const id of change.aliases) if (/^\d+$/.test(id)) visitKey(encodeNumberKey(id), "own");
  if (change.commit !== null) visitKey(encodeCommitKey(change.commit), "own");
  if (isAmbiguousTitle(change.title)) visitKey(encodeTitleKey(change.title), "own");
  for (const hash of change.commits) visitKey(encodeCommitKey(hash), "contains");
  for (const { commit } of change.innerCommits) visitKey(encodeCommitKey(commit), "contains");
  for (const id of change.advisories) visitKey(encodeAdvisoryKey(id), "fixes");
  for (const { relation, repository, number, kind } of change.references)
    if (relation === "fixes" && repository === null)
      visitKey(encodeNumberKey(number), kind === "issue" ? "fixes-issue" : "fixes");
}

/** A backport's keys also map to its originals. They go in the backport's segment, so older files do not change. */
function collectKeys(
  changes: readonly Change[],
  firstDoc: number,
  docsById: ReadonlyMap<string, number>,
): Map<string, Postings> {
  const keys = new Map<string, Postings>();
  const addPosting = (key: string, doc: number, relation: KeyRelation): void => {
    const [postings, weight] = [keys.get(key), KEY_RELATIONS.indexOf(relation)];
    if (!postings) return void keys.set(key, { docs: [doc], weights: [weight] });
    const { docs, weights } = postings;
    const index = docs.findLastIndex((other) => other <= doc);
    if (docs[index] === doc) weights[index] = Math.max(weights[index]!, weight);
    else {
      docs.splice(index + 1, 0, doc);
      weights.splice(index + 1, 0, weight);
    }
  };
  changes.forEach((change, offset) => {
    const originals = change.backportOf.flatMap((id) => docsById.get(id) ?? []);
    forEachKey(change, (key, relation) => {
      const isFix = relation.startsWith("fixes");
      if (!isFix || originals.length === 0) addPosting(key, firstDoc + offset, relation);
      for (const doc of originals) addPosting(key, doc, isFix ? relation : "backport");
    });
  });
  return keys;
}

interface PathNode extends Postings {
  parent: PathNode | undefined;
}

const LONG_LIVED_BRANCH = String.raw`(?:(?:origin|upstream)/)?(?:main|master|trunk|develop|(?:(?:release|stable)[ /-]?)?v?\d+\.[\w.-]+|release|stable)`;
/** The title of a merge whose source is a long-lived branch: "Merge branch 'main' into x", "Merge back release 2.25". */
const SYNC_TITLE = new RegExp(
  String.raw`^(?:\[[^\]]{1,40}\] |chore: )?(?:merge|sync with) (?:(?:back|the|latest|remote-tracking|branch|tag) ){0,3}['"\x60]?${LONG_LIVED_BRANCH}['"\x60]?(?:\.?$| (?:(?:release )?branch|back|into|to|of|release$)\b)`,
  "i",
);

/** The files of such a merge were changed by other changes, which `path:` lists instead. */
const isBranchSync = ({ title, note }: Change): boolean => !note.text && SYNC_TITLE.test(title);

/**
 * Indexes each changed file and its ancestors, so that a directory of any size is one lookup. A weight is the binary
 * logarithm of the change's file count.
 */
function collectPaths(changes: readonly Change[], firstDoc: number): Map<string, Postings> {
  const nodes = new Map<string, PathNode>();
  const createNode = (path: string): PathNode => ({
    docs: [],
    weights: [],
    parent: getNode(getParentDirectory(path)),
  });
  // `get` is faster than `getOrInsertComputed`, and most paths recur.
  const getNode = (path: string): PathNode | undefined =>
    path ? (nodes.get(path) ?? nodes.getOrInsertComputed(path, createNode)) : undefined;
  changes.forEach((change, offset) => {
    const paths = isBranchSync(change) ? [] : change.paths;
    for (const path of paths) {
      // No query can match a longer path, and the limit bounds the recursion depth.
      let node = getNode(path.slice(0, MAX_QUERY_LENGTH));
      for (; node && node.docs.at(-1) !== firstDoc + offset; node = node.parent) {
        node.docs.push(firstDoc + offset);
        node.weights.push(Math.floor(Math.log2(paths.length)));
      }
    }
  });
  return new Map(nodes.entries().map(([path, node]) => [encodePathKey(path), node]));
}

export function writeTables(
  changes: readonly Change[],
  ranges: readonly DocRange[],
  writeFile: WriteFile,
): Manifest["tables"] {
  const docsById = new Map(changes.map((change, doc) => [change.id, doc]));
  const writeTable = (collectTerms: typeof collectKeys): string => {
    const segments = ranges.map(([start, end]) => {
      const terms = collectTerms(changes.slice(start, end), start, docsById);
      return writeSegment(terms, Math.sqrt(end - start) / 3, writeFile);
    });
    return writeJsonFile(writeFile, segments);
  };
  return { keys: writeTable(collectKeys), paths: writeTable(collectPaths) };
}
