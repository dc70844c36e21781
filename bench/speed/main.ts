// `npm run bench -- SOURCE…`. docs/performance.md gives the method.
import { existsSync, mkdirSync, mkdtempDisposableSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { getMinorReleases } from "#lib/model/releases/range.ts";
import { readRecords } from "#lib/index.ts";
import { isCollapsedBackport } from "#lib/model/backports.ts";
import { launchBrowser } from "./browser.ts";
import { type CommandMeasurement, cloneDayBefore, compareSites, createCommandRunner } from "./commands.ts";
import { SITE_BENCHMARKS } from "./measure-site.ts";
import { printRow } from "./report.ts";
import { compareIngestWithCliff, compareNotesWithCliff } from "./git-cliff.ts";
import { buildPagefind } from "./peers.ts";
import { Random } from "./random.ts";
import { startServer } from "./server.ts";

const DEFAULT_PARTS = ["commands", ...Object.keys(SITE_BENCHMARKS)];
const PARTS = [...DEFAULT_PARTS, "pagefind", "cliff", "cliff-ingest", "deploy"];
const program = new Command("npm run bench --")
  .argument("[SOURCE...]", "as for `build`")
  .option("--repo <OWNER/NAME>", "as for `build`")
  .option("--seed <NUMBER>", "for the queries", "1")
  .option(
    "--only <PARTS>",
    "a comma-separated list; `cliff`, `cliff-ingest` and `deploy` need a git repository",
    DEFAULT_PARTS.join(),
  )
  .option("--no-peers", "leave out Pagefind and MiniSearch")
  .option("--work <DIR>", "keep the builds here, and reuse them unless `commands` is measured")
  .parse();
const flags = program.opts<{ repo?: string; seed: string; only: string; peers: boolean; work?: string }>();
const parts = flags.only.split(",");
if (!parts.every((part) => PARTS.includes(part)))
  program.error(`Invalid --only "${flags.only}": expected a list of ${PARTS.join(", ")}.`);

using tempDirectory = mkdtempDisposableSync(join(tmpdir(), "changelog-bench-"));
const workDirectory = flags.work ?? tempDirectory.path;
const recordsDirectory = join(workDirectory, "records");
const siteDirectory = join(workDirectory, "site");
const pagefindDirectory = join(workDirectory, "pagefind");
const repoArguments = flags.repo ? ["--repo", flags.repo] : [];
const source = [...program.args, ...repoArguments];
const measuresCommands = parts.includes("commands");
const createRandom = (): Random => new Random(Number(flags.seed));

mkdirSync(workDirectory, { recursive: true });
const runCommand = await createCommandRunner(workDirectory);

async function measureCommand(name: string, ...args: string[]): Promise<CommandMeasurement> {
  const run = await runCommand([name, ...source, ...args]);
  const memory = run.peakMb > 0 ? `, ${run.peakMb.toFixed(0)} MB` : "";
  printRow(`\`${name}\``, `${run.seconds.toFixed(1)} s${memory}`);
  return run;
}

console.log(
  `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}, seed ${flags.seed}\n`,
);
printRow("What", "Ours", "Peers");
printRow("---", "---", "---");
if (measuresCommands)
  for (const directory of [recordsDirectory, siteDirectory])
    rmSync(directory, { recursive: true, force: true });
if (!existsSync(recordsDirectory)) await measureCommand("ingest", "--out", recordsDirectory);
let build: CommandMeasurement | undefined;
if (!existsSync(siteDirectory) && !parts.every((part) => part.startsWith("cliff"))) {
  build = await measureCommand("build", "--out", siteDirectory);
  printRow("Output", /: (.*), in/.exec(build.lastLine)![1]!);
}
const records = await readRecords(recordsDirectory);
const changes = records.changes.filter((change) => !isCollapsedBackport(change));
const facet = changes.some((change) => change.sigs.length > 0) ? "sig" : "area";
const benchmarks = Object.entries(SITE_BENCHMARKS).filter(([part]) => parts.includes(part));
const needsPagefind = flags.peers && benchmarks.length > 0 && !existsSync(pagefindDirectory);
if (needsPagefind || parts.includes("pagefind")) {
  const started = performance.now();
  await buildPagefind(changes, facet, pagefindDirectory);
  const seconds = (performance.now() - started) / 1000;
  const ratio = build ? `; \`build\` takes ${(build.seconds / seconds).toFixed(2)} times that` : "";
  printRow("Pagefind's index alone, with no pages", "", `${seconds.toFixed(1)} s${ratio}`);
}
const minors = getMinorReleases(records.releases);
if (measuresCommands && minors.length > 1)
  await measureCommand("notes", "--from", minors.at(-2)!.tag, "--to", minors.at(-1)!.tag);
const commandContext = { runCommand, source, workDirectory };
if (parts.includes("cliff")) await compareNotesWithCliff(commandContext, minors, createRandom());
if (parts.includes("cliff-ingest")) await compareIngestWithCliff(commandContext);

if (benchmarks.length > 0) {
  await using browser = await launchBrowser();
  const ours = { browser, server: await startServer(siteDirectory) };
  const pagefind = flags.peers ? { browser, server: await startServer(pagefindDirectory) } : undefined;
  for (const [, runBenchmark] of benchmarks)
    await runBenchmark({ ours, pagefind, changes, minors, facet, random: createRandom() });
  for (const target of [ours, pagefind]) target?.server.close();
}

if (parts.includes("deploy")) {
  using directory = mkdtempDisposableSync(join(workDirectory, "day-before-"));
  const [oldRepository, oldSite] = [join(directory.path, "history.git"), join(directory.path, "site")];
  cloneDayBefore(program.args[0]!, oldRepository);
  await runCommand(["build", oldRepository, ...repoArguments, "--out", oldSite]);
  const { added, changed, bytes, newPermalinks } = compareSites(oldSite, siteDirectory);
  printRow(
    `The last day's ${newPermalinks} merges`,
    `${added} new and ${changed} changed files, ${(bytes / 1e6).toFixed(1)} MB`,
  );
}
