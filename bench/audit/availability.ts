import { createRowReleasesReader } from "#lib/guide/rows.ts";
import { deduplicate, memoize } from "#lib/model/collections.ts";
import type { Change, History } from "#lib/model/records.ts";
import { createAvailabilityIndex } from "#lib/model/releases/availability.ts";
import { createReleaseSummarizer } from "#lib/model/releases/first-releases.ts";
import {
  UNRELEASED,
  getContainedReleases,
  getMinorReleases,
  getReleaseGraph,
} from "#lib/model/releases/range.ts";
import { buildInMemoryStore } from "#lib/search/build/in-memory.ts";
import { selectChanges } from "#lib/search/query/selection.ts";
import { listMatchingDocs } from "#lib/search/query/filters.ts";
import { parseView } from "#lib/search/query/view.ts";
import { groupByRelease } from "#lib/search/results/release-groups.ts";
import { findResults } from "#lib/search/results/results.ts";
import { describeAvailability } from "#lib/search/results/version-availability.ts";
import type { IndexStore } from "#lib/search/store.ts";
import { Random } from "../speed/random.ts";
import { computeMetric, type Metric } from "./metric.ts";
import { runGit } from "./run-git.ts";

/** The number of changes that are compared with git, of each kind: unrelated, backported and reverted. */
const SAMPLE_SIZE = 40;
const INVERSE_FIELDS = [
  ["backportOf", "backports"],
  ["cherryPicks", "cherryPickedBy"],
  ["reverts", "revertedBy"],
  ["relandOf", "relandedBy"],
] as const;

/**
 * Compares each release's answer with `git tag --contains`. The records supply only the links between commits: a tag
 * has a change if it contains the change's commit or a copy's, and no commit of a revert. Changes that a changelog,
 * an advisory or a re-land can place in further releases are left out, since git has no answer for them.
 */
function auditAgainstGit(repository: string, history: History, seed: number): Metric {
  const byId = new Map(history.changes.map((change) => [change.id, change]));
  const getChanges = (ids: readonly string[]): Change[] => ids.map((id) => byId.get(id)!);
  const listTags = (...args: string[]): Set<string> =>
    new Set(runGit(repository, ["tag", ...args]).split("\n"));
  const listCommitTags = memoize((commit: string) => listTags("--contains", commit));
  const listCopies = (change: Change): Change[] => [
    change,
    ...getChanges([...change.backports, ...change.cherryPickedBy]),
  ];
  // A copy under its original's number has no record, and is the last of `commits`.
  const isInTag = (change: Change, tag: string): boolean =>
    listCopies(change).some(({ commit, commits }) =>
      [commit!, ...(commits.includes(commit!) ? commits.slice(commits.indexOf(commit!) + 1) : [])].some(
        (hash) => listCommitTags(hash).has(tag),
      ),
    );
  const listReverts = (change: Change): Change[] =>
    getChanges(listCopies(change).flatMap(({ revertedBy }) => revertedBy));

  const comparable = history.changes.filter(
    (change) =>
      change.commit !== null &&
      change.backportOf.length + change.advisories.length + change.reverts.length === 0 &&
      listCopies(change).every(({ relandedBy }) => relandedBy.length === 0) &&
      change.releases.every(
        ({ tag }) => !change.entries.some(({ release }) => release === tag) || change.releases.length === 1,
      ),
  );
  const kinds = Map.groupBy(comparable, (change) =>
    listReverts(change).length > 0 ? 2 : Math.min(1, listCopies(change).length - 1),
  );
  const sample = [...kinds.values()].flatMap((changes) => new Random(seed).sampleItems(changes, SAMPLE_SIZE));

  const gitTags = listTags();
  const tags = history.releases.map(({ tag }) => tag).filter((tag) => gitTags.has(tag));
  const index = createAvailabilityIndex(getReleaseGraph(history));
  const { getInclusions } = createReleaseSummarizer(history);
  const cases = sample.map((change) => ({
    change,
    wrongTags: tags.filter(
      (tag) =>
        index.isInEffect(getInclusions(change), tag) !==
        (isInTag(change, tag) && !listReverts(change).some((revert) => isInTag(revert, tag))),
    ),
  }));
  return computeMetric(
    { name: `Sampled changes whose answers for all ${tags.length} tags agree with git`, target: 1 },
    cases,
    ({ wrongTags }) => wrongTags.length === 0,
    ({ change, wrongTags }) => `${change.id} ${change.title}: ${wrongTags.length} tags from ${wrongTags[0]}`,
  );
}

/** Searches for each advisory as a user of each stable release. */
async function auditAdvisories(store: IndexStore, { changes, releases }: History): Promise<Metric> {
  const cases: { name: string; answers: string[] }[] = [];
  for (const q of deduplicate(changes.flatMap(({ advisories }) => advisories))) {
    const view = { ...parseView(""), q };
    const selection = await selectChanges(store, view);
    for (const { tag } of releases.filter(({ prerelease }) => !prerelease)) {
      const { hits } = await findResults(store, { ...view, have: tag }, selection);
      const answers = hits.flatMap(({ availability }) =>
        availability ? describeAvailability(availability) : [],
      );
      cases.push({ name: `${q} with ${tag}`, answers: deduplicate(answers) });
    }
  }
  return computeMetric(
    { name: "Searches for an advisory that give exactly one answer", target: 1 },
    cases,
    ({ answers }) => answers.length === 1,
    ({ name, answers }) => `${name}: ${answers.join("; ")}`,
  );
}

/** A group is late if a lower stable release has the change and is its ancestor, on its line, or an `x.y.0`. */
async function auditGroups(store: IndexStore, history: History): Promise<Metric> {
  const graph = getReleaseGraph(history);
  const getContained = memoize((tag: string) => getContainedReleases(graph, tag));
  const minors = new Set(getMinorReleases(history.releases));
  const view = parseView("");
  const { scores, filters, query } = await selectChanges(store, view);
  const groups = await groupByRelease(store, listMatchingDocs(scores, filters), view, query);
  const cases = groups.flatMap(({ tag, docs }) => {
    const order = graph.findIndex((node) => node.tag === tag);
    const earlier = graph
      .slice(0, order)
      .filter((node) => !node.prerelease)
      .filter(
        (node) =>
          tag === UNRELEASED ||
          node.line === graph[order]!.line ||
          minors.has(node) ||
          getContained(tag).has(node.tag),
      );
    return docs.map((doc) => {
      const change = history.changes[doc]!;
      const first = earlier.find((node) =>
        change.releases.some((inclusion) => getContained(node.tag).has(inclusion.tag)),
      );
      return { change, tag, first };
    });
  });
  return computeMetric(
    { name: "Changes grouped under a later release than the first that has them", target: 0, atMost: true },
    cases,
    ({ first }) => first !== undefined,
    ({ change, tag, first }) => `${change.id} is under ${tag}, but in ${first!.tag}`,
  );
}

function auditRelations({ changes }: History): Metric {
  const byId = new Map(changes.map((change) => [change.id, change]));
  const cases = changes.flatMap((change) => [
    ...INVERSE_FIELDS.flatMap((pair) => [pair, pair.toReversed()]).flatMap(([field, inverse]) =>
      change[field].map((id) => ({
        name: `${change.id} ${field} ${id}`,
        isValid: byId.get(id)![inverse!].includes(change.id) && !change[inverse!].includes(id),
      })),
    ),
    ...change.releases.flatMap(({ via }) =>
      via
        ? {
            name: `${change.id} via ${via}`,
            isValid: [...change.backports, ...change.cherryPickedBy].includes(via),
          }
        : [],
    ),
  ]);
  return computeMetric(
    { name: "Links that are named at both ends and have one direction", target: 1 },
    cases,
    ({ isValid }) => isValid,
    ({ name }) => name,
  );
}

/** Checks the answers to "which release has this change?" against git and against each other. */
export async function auditAvailability(
  repository: string,
  history: History,
  seed: number,
): Promise<Metric[]> {
  const getRowReleases = createRowReleasesReader(history.releases, createReleaseSummarizer(history));
  const store = buildInMemoryStore(history, {
    createRow: (change) => ({ id: change.id, title: change.title, labels: [], ...getRowReleases(change) }),
  });
  return [
    auditAgainstGit(repository, history, seed),
    await auditAdvisories(store, history),
    await auditGroups(store, history),
    auditRelations(history),
  ];
}
