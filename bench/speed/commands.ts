import { type SpawnOptions, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, globSync, readFileSync, readdirSync, rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import pidtree from "pidtree";
import pidusage from "pidusage";
import { PACKAGE_ROOT } from "#lib/io/package-root.ts";

/** A command's first run makes its bundle, and the second fills V8's compile cache. */
const CODE_CACHE_RUN_COUNT = 2;

export interface CommandMeasurement {
  seconds: number;
  /** The largest sum of resident memory over the command and its children, sampled each second; 0 if it ended sooner. */
  peakMb: number;
  lastLine: string;
}

/** Runs changelog-explorer with `args`. The cached data of earlier runs is deleted first, unless `keepCache` is set. */
export type CommandRunner = (args: string[], options?: { keepCache: boolean }) => Promise<CommandMeasurement>;

/** The runner has its own cache in `workDirectory`, which always contains the compiled code. */
export async function createCommandRunner(workDirectory: string): Promise<CommandRunner> {
  const cacheDirectory = resolve(workDirectory, "cache");
  const env = { ...process.env, XDG_CACHE_HOME: cacheDirectory };
  const runCommand = (args: string[], cwd?: string): Promise<CommandMeasurement> =>
    runScript(join(PACKAGE_ROOT, "bin/changelog-explorer.js"), args, { cwd, env });
  const listEntries = (): Set<string> => new Set(globSync("*/*", { cwd: cacheDirectory }));

  // Without a source, `build` reads the bundled sample. That has no commits, so only code is cached.
  rmSync(cacheDirectory, { recursive: true, force: true });
  for (const args of [
    ["--version"],
    ["notes"],
    ["ingest", "--out", "sample-records"],
    ["build", "--out", "sample"],
  ])
    for (let run = 0; run < CODE_CACHE_RUN_COUNT; run++) await runCommand(args, workDirectory);
  const codeEntries = listEntries();
  return (args, options) => {
    if (!options?.keepCache)
      for (const entry of listEntries().difference(codeEntries))
        rmSync(join(cacheDirectory, entry), { recursive: true });
    return runCommand(args);
  };
}

export async function runScript(
  script: string,
  args: string[],
  options: SpawnOptions,
): Promise<CommandMeasurement> {
  const started = performance.now();
  const child = spawn(process.execPath, [script, ...args], {
    ...options,
    stdio: ["ignore", "ignore", "pipe"],
  });
  let stderr = "";
  let peakBytes = 0;
  child.stderr.on("data", (chunk) => (stderr += chunk));
  const sampleMemory = async (): Promise<void> => {
    const usage = await pidusage(await pidtree(child.pid!, { root: true }));
    const bytes = Object.values(usage).reduce((sum, process) => sum + (process?.memory ?? 0), 0);
    peakBytes = Math.max(peakBytes, bytes);
  };
  const sampler = setInterval(() => sampleMemory().catch(() => {}), 1000); // A process may end between the two calls.
  const [exitCode] = await once(child, "close");
  clearInterval(sampler);
  pidusage.clear();
  if (exitCode !== 0) throw new Error(`${script} ${args.join(" ")} exited with code ${exitCode}:\n${stderr}`);
  return {
    seconds: (performance.now() - started) / 1000,
    peakMb: peakBytes / 1e6,
    lastLine: stderr.trim().split("\n").at(-1)!,
  };
}

/** Clones the repository into `target`, at its state one day before its last merge. */
export function cloneDayBefore(repository: string, target: string): void {
  const runGit = (...args: string[]): string =>
    execFileSync("git", ["-C", target, ...args], { encoding: "utf8" }).trim();
  execFileSync("git", ["clone", "--quiet", "--bare", "--shared", repository, target]);
  runGit("remote", "remove", "origin");
  const cutoff = Number(runGit("log", "-1", "--format=%ct")) - 24 * 60 * 60;
  for (const tag of runGit("tag").split("\n").filter(Boolean)) {
    if (Number(runGit("log", "-1", "--format=%ct", `refs/tags/${tag}`)) > cutoff)
      runGit("tag", "--delete", tag);
  }
  runGit("update-ref", "HEAD", runGit("rev-list", "-1", "--first-parent", `--min-age=${cutoff}`, "HEAD"));
}

/** Counts the files that deploying the directory `after` over `before` must upload. */
export function compareSites(
  before: string,
  after: string,
): { added: number; changed: number; bytes: number; newPermalinks: number } {
  const result = { added: 0, changed: 0, bytes: 0, newPermalinks: 0 };
  for (const name of readdirSync(after, { recursive: true, encoding: "utf8" })) {
    const [file, oldFile] = [join(after, name), join(before, name)];
    if (!statSync(file).isFile() || (existsSync(oldFile) && readFileSync(oldFile).equals(readFileSync(file))))
      continue;
    result[existsSync(oldFile) ? "changed" : "added"]++;
    result.bytes += statSync(file).size;
    if (!existsSync(oldFile) && name.startsWith("pr")) result.newPermalinks++;
  }
  return result;
}
