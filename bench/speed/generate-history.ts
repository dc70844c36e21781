// `npm run bench:generate -- RECORDS COUNT DIR`: a git repository of COUNT merges, derived from real ones.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { pipeline } from "node:stream/promises";
import { Command } from "commander";
import { readRecords } from "#lib/index.ts";
import { isCollapsedBackport } from "#lib/model/backports.ts";
import { Random } from "./random.ts";

const COMMIT_INTERVAL_SECONDS = 1500;
const PICKS_PER_PATCH = 4;

const program = new Command("npm run bench:generate --")
  .arguments("<RECORDS> <COUNT> <DIR>")
  .option("--lines <COUNT>", "release branches, each with cherry-picks", Number, 30)
  .option("--tags <COUNT>", "tags, spread over those branches", Number, 1200)
  .option("--changelog <MB>", "the size of the changelogs", Number, 0)
  .option("--reverts <COUNT>", "reverts of one title, at the end", Number, 0)
  .parse();
const [recordsDirectory, count, outputDirectory] = program.args as [string, string, string];
const options = program.opts<{ lines: number; tags: number; changelog: number; reverts: number }>();
const patchCount = Math.max(0, Math.round(options.tags / options.lines) - 1);
const pullsPerBranch = Math.floor(Number(count) / options.lines) - patchCount * PICKS_PER_PATCH;
// Each pick needs a pull request on the main branch to copy.
if (pullsPerBranch < patchCount * PICKS_PER_PATCH)
  program.error(
    `--tags ${options.tags} needs a COUNT of at least ${2 * patchCount * PICKS_PER_PATCH * options.lines}, not ${count}.`,
  );
const sourceChanges = (await readRecords(recordsDirectory)).changes.filter(
  (change) => !isCollapsedBackport(change) && change.reverts.length === 0,
);
const random = new Random(1);
const formatData = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}\n`;

interface PullRequest {
  number: number;
  title: string;
  body: string;
  author: string;
  files: string;
  authorMark: number;
}

let [lastMark, lastNumber] = [0, 0];

function formatCommit(
  branch: string,
  message: string,
  parents: number[],
  { files = "", author = "Generator", authorMark = lastMark } = {},
): string {
  const formatIdentity = (mark: number): string =>
    `<generator@example.org> ${1_200_000_000 + mark * COMMIT_INTERVAL_SECONDS} +0000\n`;
  const from = parents
    .filter(Boolean)
    .map((parent, index) => `${index === 0 ? "from" : "merge"} :${parent}\n`);
  return `commit refs/heads/${branch}\nmark :${++lastMark}\nauthor ${author} ${formatIdentity(authorMark)}committer Generator ${formatIdentity(lastMark)}${formatData(message)}${from.join("")}${files}`;
}

/** The pull request's own commit and its merge, which becomes the newest mark. */
function formatMerge(branch: string, head: number, pull: PullRequest, description: string): string {
  const subject = `Merge pull request #${pull.number} from ${pull.author}/topic`;
  return (
    formatCommit(branch, pull.title, [head], pull) +
    formatCommit(branch, `${subject}\n\n${description}`, [head, lastMark], { files: pull.files })
  );
}

/** Each pass over the real merges appends a word to each title, sometimes a new one, so the vocabulary grows. */
function generatePullRequest(): PullRequest {
  const number = ++lastNumber;
  const { title, body, author, paths } = sourceChanges[number % sourceChanges.length]!;
  const pass = Math.floor(number / sourceChanges.length);
  const otherWord =
    random.pickItem(random.pickItem(sourceChanges).title.split(" ")) +
    (random.nextInteger(0, 3) === 0 ? String.fromCharCode(97 + (pass % 26)) : "");
  const renumberReferences = (text: string): string =>
    text.replace(/#(\d+)/g, () => `#${Math.max(1, number - random.nextInteger(1, 2000))}`);
  return {
    number,
    title: renumberReferences(`${title} ${otherWord}`),
    body: renumberReferences(body),
    author: `${(author ?? "").replace(/\W/g, "") || "someone"}${pass || ""}`,
    files: paths
      .slice(0, 12)
      .map((path) => `M 644 inline ${JSON.stringify(path)}\n${formatData(String(number))}`)
      .join(""),
    authorMark: lastMark,
  };
}

function* generateImportCommands(): Generator<string> {
  const changelogs: string[][] = Array.from({ length: options.lines }, () => []);
  const formatRelease = (minor: number, patch: number, pulls: PullRequest[], bytes: number): string => {
    let section = `# v1.${minor}.${patch}\n\n## Changes\n\n`;
    for (const { title, body, number } of pulls) {
      if (section.length > bytes) break;
      section += `- ${title}. ${body.replace(/[^\w.,]+/g, " ").slice(0, 300)} (#${number})\n`;
    }
    changelogs[minor]!.unshift(section);
    return `reset refs/tags/v1.${minor}.${patch}\nfrom :${lastMark}\n\n`;
  };

  let [main, branchPoint] = [0, 0];
  for (let minor = 0; minor <= options.lines; minor++) {
    // After the last release come just enough merges for its patches.
    const pulls: PullRequest[] = [];
    while (pulls.length < (minor < options.lines ? pullsPerBranch : patchCount * PICKS_PER_PATCH)) {
      const pull = generatePullRequest();
      pulls.push(pull);
      yield formatMerge("main", main, pull, `${pull.title}\n\n${pull.body}`);
      main = lastMark;
    }
    const bytes = (options.changelog * 1e6) / options.lines;
    if (minor < options.lines)
      yield formatRelease(minor, 0, pulls, bytes - patchCount * PICKS_PER_PATCH * 200);
    for (let patch = 1, head = branchPoint; minor > 0 && patch <= patchCount; patch++) {
      const picked = pulls.slice((patch - 1) * PICKS_PER_PATCH, patch * PICKS_PER_PATCH);
      for (const [index, pull] of picked.entries()) {
        // Half of the cherry-picks do not reference their original.
        const description =
          index % 2 === 0 ? `Automated cherry pick of #${pull.number}` : "Fixes for the next patch";
        yield formatMerge(`release-1.${minor - 1}`, head, { ...pull, number: ++lastNumber }, description);
        head = lastMark;
      }
      yield formatRelease(minor - 1, patch, picked, bytes);
    }
    branchPoint = main;
  }
  for (let revert = 0; revert < options.reverts; revert++)
    for (const title of ["Switch the new parser on", 'Revert "Switch the new parser on"'])
      yield formatCommit("main", `${title} (#${++lastNumber})`, [], {
        files: `M 644 inline switch\n${formatData(title)}`,
      });
  const files = changelogs.map(
    (sections, minor) => `M 644 inline CHANGELOG/CHANGELOG-1.${minor}.md\n${formatData(sections.join("\n"))}`,
  );
  if (options.changelog > 0)
    yield formatCommit("main", "Update the changelogs", [], { files: files.join("") });
}

execFileSync("git", ["init", "--quiet", "--bare", "--initial-branch=main", outputDirectory]);
const importer = spawn("git", ["-C", outputDirectory, "fast-import", "--quiet"], {
  stdio: ["pipe", "inherit", "inherit"],
});
const [[exitCode]] = await Promise.all([
  once(importer, "close"),
  pipeline(generateImportCommands(), importer.stdin),
]);
process.exitCode = exitCode;
