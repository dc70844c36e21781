// Usage: npm run audit:packages -- REPOSITORY --repo OWNER/NAME [--misses N] PACKAGE=DIRECTORY...
// Compares the changes of each package with its changelog's citations and with the paths that git reports.
import { parseArgs } from "node:util";
import { ingest } from "#lib/index.ts";
import { computeMetric, formatMetric, meetsTarget } from "./metric.ts";
import { runGit } from "./run-git.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { repo: { type: "string" }, misses: { type: "string", default: "5" } },
});
const [repository, ...specifications] = positionals;
const { repo } = values;
if (!repository || !repo || specifications.length === 0)
  throw new Error("Usage: npm run audit:packages -- REPOSITORY --repo OWNER/NAME PACKAGE=DIRECTORY...");

const findNumbers = (text: string, pattern: RegExp): number[] =>
  Array.from(text.matchAll(pattern), ([, digits]) => Number(digits));
const subjects = runGit(repository, ["log", "--format=%s", "HEAD", "--tags"]);
const mergedNumbers = new Set([
  ...findNumbers(subjects, /\(#(\d+)\)$/gm),
  ...findNumbers(subjects, /^Merge pull request #(\d+)/gm),
]);

/** A `#1` can be an issue, so it counts only if a commit's subject shows that it was merged. */
function readCitedNumbers(path: string, directory: string): number[] {
  const text = runGit(path, ["ls-tree", "--name-only", "HEAD", `${directory}/`])
    .split("\n")
    .filter((file) => /\/change(?:log|s)[^/]*\.md$/i.test(file))
    .map((file) => runGit(path, ["show", `HEAD:${file}`]))
    .join("\n");
  const ownLink = new RegExp(`\\[(#\\d+)\\]\\([^()]*/${RegExp.escape(repo!)}/[^()]*\\)`, "g");
  // A `[#1]` that is still a link after this refers to another repository.
  const unlinked = text.replace(ownLink, "$1");
  const linked = findNumbers(text, new RegExp(`${RegExp.escape(repo!)}/pull/(\\d+)`, "g"));
  const shorthand = findNumbers(unlinked, /(?<![\w/])#(\d+)\b(?!\]\(http)/g).filter((number) =>
    mergedNumbers.has(number),
  );
  return [...new Set([...linked, ...shorthand])];
}

/** Maps each commit to the paths that differ from its first parent. */
function readChangedPaths(path: string, commits: readonly string[]): Map<string, string[]> {
  const args = [
    "log",
    "--no-walk",
    "--stdin",
    "--format=%x00%H",
    "--name-only",
    "--no-renames",
    "--diff-merges=1",
  ];
  const blocks = runGit(path, args, commits.join("\n")).split("\0").slice(1);
  const lines = blocks.map((block) => block.split("\n").filter(Boolean));
  return new Map(lines.map(([commit, ...paths]) => [commit!, paths]));
}

for (const specification of specifications) {
  const [name, directory] = specification.split("=") as [string, string];
  const { changes } = await ingest({ sources: [repository], repo, package: name });
  const listedNumbers = new Set(changes.map(({ number }) => number));
  const committed = changes.filter(({ commit }) => commit !== null);
  const pathsByCommit = readChangedPaths(
    repository,
    committed.flatMap(({ commit, commits }) => [commit!, ...commits]),
  );
  const metrics = [
    computeMetric(
      { name: `${name}: cited pull requests that are listed`, target: 0.98 },
      readCitedNumbers(repository, directory),
      (number) => listedNumbers.has(number),
      (number) => `#${number}`,
    ),
    computeMetric(
      { name: `${name}: listed changes that touch nothing in ${directory}/`, target: 0.1, atMost: true },
      committed,
      ({ commit, commits }) =>
        ![commit!, ...commits].some((hash) =>
          pathsByCommit.get(hash)?.some((path) => path.startsWith(`${directory}/`)),
        ),
      ({ id, title }) => `${id} ${title}`,
    ),
  ];
  for (const metric of metrics) console.log(formatMetric(metric, Number(values.misses)));
  if (!metrics.every(meetsTarget)) process.exitCode = 1;
}
