// Measures what the scan for names adds to an ingest: npm run bench:names -- REPOSITORY [RUN_COUNT]
import { spawnSync } from "node:child_process";
import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { getMedian } from "#lib/model/collections.ts";

const SCRIPT = 'await (await import("changelog-explorer")).ingest(JSON.parse(process.argv[1]))';
const [repository, runCount = "5"] = process.argv.slice(2);
if (!repository) throw new Error("Expected the path of a repository.");

/** Uses the shell's `time`, which includes the git processes. */
function measureIngest(scanNames: boolean): { wall: number; cpu: number } {
  using directory = mkdtempDisposableSync(join(tmpdir(), "names-cost-"));
  const options = JSON.stringify({
    sources: [repository],
    scanNames,
    outputDirectory: join(directory.path, "records"),
  });
  const command = ["-c", 'TIMEFORMAT="%R %U %S"; time "$@"', "bash", process.execPath, "-e", SCRIPT, options];
  const { status, stderr } = spawnSync("bash", command, { cwd: import.meta.dirname, encoding: "utf8" });
  if (status !== 0) throw new Error(`The ingest failed: ${stderr}`);
  const [wall, user, system] = stderr.trim().split(/\s/).slice(-3).map(Number);
  return { wall: wall!, cpu: user! + system! };
}

const runs = Array.from(
  { length: Number(runCount) },
  () => [measureIngest(false), measureIngest(true)] as const,
);
for (const measure of ["cpu", "wall"] as const) {
  const [baseline, scanning] = [0, 1].map((index) => getMedian(runs.map((run) => run[index]![measure]))) as [
    number,
    number,
  ];
  console.log(
    `${measure}: ${baseline.toFixed(2)} s without names, ${scanning.toFixed(2)} s with them (${(scanning / baseline).toFixed(2)} times)`,
  );
}
