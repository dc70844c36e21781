import { getPreviousReleases } from "#lib/model/releases/range.ts";
import type { Change, History } from "#lib/model/records.ts";
import { createRangeFinder } from "#lib/guide/items.ts";
import { computeMetric, type Metric } from "./metric.ts";
import { runGit } from "./run-git.ts";

/** Checks the records against git's output, independently of the ingester's logic. */
export function auditHistory(repository: string, history: History): Metric[] {
  const readGitLines = (args: string[], input?: string): string[] =>
    runGit(repository, args, input).split("\n").filter(Boolean);
  const gitTags = new Set(readGitLines(["tag"]));
  const releases = history.releases.filter(({ tag }) => gitTags.has(tag));
  const changeByCommit = new Map(
    history.changes.flatMap((change) => change.commits.map((commit) => [commit, change] as const)),
  );

  const tips = [history.project.branch.name ?? "HEAD", ...releases.map(({ tag }) => `refs/tags/${tag}`)];
  const commits = readGitLines(["rev-list", "--no-merges", "--stdin"], `${tips.join("\n")}\n`);

  const findChangesInRange = createRangeFinder(history);
  const previousTags = getPreviousReleases(history.releases);
  // Each release's own range, and the range from each release branch's last patch to the next branch.
  const releaseBranches = [
    ...Map.groupBy(
      releases.filter(({ prerelease }) => !prerelease),
      ({ line }) => line,
    ).values(),
  ];
  const upgrades = new Map(
    [
      ...releases.flatMap(({ tag }) =>
        gitTags.has(previousTags.get(tag) ?? "") ? [[previousTags.get(tag)!, tag] as const] : [],
      ),
      ...releaseBranches
        .slice(1)
        .map((line, index) => [releaseBranches[index]!.at(-1)!.tag, line[0]!.tag] as const),
    ].map((pair) => [pair.join(".."), pair]),
  );

  const releaseRanges: { name: string; isEmpty: boolean }[] = [];
  const copiedChanges: { name: string; change: Change; isListed: boolean }[] = [];
  for (const [name, [from, to]] of upgrades) {
    const rangeCommits = markCopies(readGitLines, from, to);
    const listedChanges = new Set(findChangesInRange(from, to));
    if (from === previousTags.get(to) && rangeCommits.some(({ isCopy }) => !isCopy))
      releaseRanges.push({ name, isEmpty: listedChanges.size === 0 });
    for (const [change, changeCommits] of Map.groupBy(rangeCommits, ({ commit }) =>
      changeByCommit.get(commit),
    ))
      if (change && changeCommits.every(({ isCopy }) => isCopy))
        copiedChanges.push({ name, change, isListed: listedChanges.has(change) });
  }
  return [
    computeMetric(
      { name: "Commits in a record", target: 1 },
      commits,
      (commit) => changeByCommit.has(commit),
      String,
    ),
    computeMetric(
      { name: "Releases with new commits that read as empty", target: 0, atMost: true },
      releaseRanges,
      ({ isEmpty }) => isEmpty,
      ({ name }) => name,
    ),
    computeMetric(
      { name: "Changes listed again, though `from` has their patches", target: 0.01, atMost: true },
      copiedChanges,
      ({ isListed }) => isListed,
      ({ name, change }) => `${name}: ${change.id} ${change.title}`,
    ),
  ];
}

/** Lists the commits in `from..to`. `isCopy` is set if `from` contains an equivalent patch. */
function markCopies(
  readGitLines: (args: string[]) => string[],
  from: string,
  to: string,
): { commit: string; isCopy: boolean }[] {
  const args = ["rev-list", "--no-merges", "--right-only", `refs/tags/${from}...refs/tags/${to}`];
  try {
    return readGitLines([...args, "--cherry-mark"]).map((line) => ({
      commit: line.slice(1),
      isCopy: line.startsWith("="),
    }));
  } catch {
    console.error(`${from}..${to}: the clone lacks file contents, so no patches are compared.`);
    return readGitLines(args).map((commit) => ({ commit, isCopy: false }));
  }
}
