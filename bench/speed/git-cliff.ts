import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { getMedian } from "#lib/model/collections.ts";
import type { Release } from "#lib/model/records.ts";
import { type CommandRunner, runScript } from "./commands.ts";
import type { Random } from "./random.ts";
import { printRow } from "./report.ts";

const CLIFF = fileURLToPath(import.meta.resolve("git-cliff/cli"));
const RANGE_COUNT = 3;
const RECENT_MINOR_COUNT = 8;
const RUN_COUNT = 3;

interface CommandContext {
  runCommand: CommandRunner;
  /** The arguments that select the source. The first is the path of a git repository. */
  source: string[];
  workDirectory: string;
}

/** git-cliff needs a work tree, but no checked-out files. */
function createClone(repository: string, workDirectory: string): string {
  const clone = resolve(workDirectory, "cliff");
  rmSync(clone, { recursive: true, force: true });
  execFileSync("git", ["clone", "--quiet", "--shared", "--no-checkout", resolve(repository), clone]);
  return clone;
}

/** A shallow clone with only the commits and tags of the range, so that `notes` has no other history to read. */
function createRangeClone(repository: string, workDirectory: string, from: string, to: string): string {
  const clone = resolve(workDirectory, "range.git");
  rmSync(clone, { recursive: true, force: true });
  execFileSync("git", ["clone", "--quiet", "--bare", "--shared", resolve(repository), clone]);
  const readGitLines = (args: string[], input = ""): string[] =>
    execFileSync("git", ["-C", clone, ...args], { input, encoding: "utf8" }).match(/.+/g) ?? [];
  const [base] = readGitLines(["merge-base", from, to]);
  const boundary = readGitLines(["rev-list", "--boundary", from, to, `^${base}`]).flatMap((line) =>
    line.startsWith("-") ? `${line.slice(1)}\n` : [],
  );
  const keptTags = [from, ...readGitLines(["tag", "--merged", to, "--contains", base!])];
  const deletions = readGitLines(["for-each-ref", "--format=%(refname)"])
    .filter((name) => !keptTags.includes(name.replace("refs/tags/", "")))
    .map((name) => `delete ${name}\n`);
  readGitLines(["update-ref", "--stdin"], deletions.join(""));
  readGitLines(["update-ref", "HEAD", `${to}^{commit}`]);
  writeFileSync(join(clone, "shallow"), boundary.join(""));
  return clone;
}

async function timeCliff(clone: string, argument: string): Promise<number> {
  return (await runScript(CLIFF, ["--offline", argument], { cwd: clone })).seconds;
}

function addCommit(clone: string): void {
  const git = ["-C", clone, "-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.com"];
  const args = ["commit-tree", "HEAD^{tree}", "-p", "HEAD", "-m", "Add a commit"];
  execFileSync("git", [
    ...git,
    "update-ref",
    "HEAD",
    execFileSync("git", [...git, ...args])
      .toString()
      .trim(),
  ]);
}

/** Times git's output of every commit's header and message, which `notes` reads once. */
function timeCommitPass(clone: string): number {
  const started = performance.now();
  execFileSync("git", ["-C", clone, "rev-list", "--format=%P %aN %B", "HEAD", "--tags"], { stdio: "ignore" });
  return (performance.now() - started) / 1000;
}

function printSeconds(name: string, ours: number, peer: number): void {
  const ratio = (ours / peer).toFixed(2);
  printRow(name, `${ours.toFixed(2)} s, ${ratio} times the peer`, `git-cliff ${peer.toFixed(2)} s`);
}

/** Times a first `notes`, one after a new commit, and git-cliff alternately on random ranges of `minors`. */
export async function compareNotesWithCliff(
  { runCommand, source: [repository, ...sourceFlags], workDirectory }: CommandContext,
  minors: readonly Release[],
  random: Random,
): Promise<void> {
  const clone = createClone(repository!, workDirectory);
  const upgrades = minors.slice(1).map(({ tag }, index) => [minors[index]!.tag, tag] as const);
  const [startUp, commitPass]: [number[], number[]] = [[], []];
  for (const [from, to] of random.sampleItems(upgrades.slice(-RECENT_MINOR_COUNT), RANGE_COUNT)) {
    const flags = [...sourceFlags, "--from", from, "--to", to];
    const rangeClone = createRangeClone(repository!, workDirectory, from, to);
    const [first, repeated, rangeOnly, peer]: [number[], number[], number[], number[]] = [[], [], [], []];
    for (let run = 0; run < RUN_COUNT; run++) {
      first.push((await runCommand(["notes", clone, ...flags])).seconds);
      addCommit(clone);
      repeated.push((await runCommand(["notes", clone, ...flags], { keepCache: true })).seconds);
      rangeOnly.push((await runCommand(["notes", rangeClone, ...flags])).seconds);
      peer.push(await timeCliff(clone, `${from}..${to}`));
    }
    printSeconds(`\`notes\`, ${from} to ${to}, first run`, getMedian(first), getMedian(peer));
    printSeconds("The same, after one new commit", getMedian(repeated), getMedian(peer));
    printSeconds("The same, with no history outside the range", getMedian(rangeOnly), getMedian(peer));
    startUp.push((await runCommand(["--version"])).seconds);
    commitPass.push(timeCommitPass(clone));
  }
  printRow("The command's start-up", `${getMedian(startUp).toFixed(2)} s`, "");
  printRow("git's pass over every commit", `${getMedian(commitPass).toFixed(2)} s`, "");
}

/** Times `ingest` and git-cliff's `--context`, which takes minutes and fails if a partial clone lacks a file. */
export async function compareIngestWithCliff(context: CommandContext): Promise<void> {
  const { runCommand, source, workDirectory } = context;
  const times: number[] = [];
  for (let run = 0; run < RUN_COUNT; run++)
    times.push((await runCommand(["ingest", ...source, "--out", join(workDirectory, "records")])).seconds);
  const clone = createClone(source[0]!, workDirectory);
  const started = performance.now();
  try {
    printSeconds("`ingest`", getMedian(times), await timeCliff(clone, "--context"));
  } catch {
    const seconds = ((performance.now() - started) / 1000).toFixed(0);
    printRow("`ingest`", `${getMedian(times).toFixed(2)} s`, `git-cliff failed after ${seconds} s`);
  }
}
