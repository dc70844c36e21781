import { spawnSync } from "node:child_process";
import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { changesSchema } from "./duplicates.ts";
import type { CommandOutput } from "./score.ts";
import type { ProjectSpecification } from "./specification.ts";

/** Ingests `repository` once, with no config file, and runs `notes` on the records. */
export function runCommand(
  command: string,
  repository: string,
  { repo, from, to }: ProjectSpecification,
): CommandOutput {
  using directory = mkdtempDisposableSync(join(tmpdir(), "eval-changelogs-"));
  const output: CommandOutput = { markdown: "", stderr: "", changes: [] };
  const runSubcommand = (...args: string[]): string | undefined => {
    if (output.error !== undefined) return undefined;
    const result = spawnSync(process.execPath, [command, ...args], {
      cwd: directory.path,
      encoding: "utf8",
      maxBuffer: 2 ** 29,
    });
    if (result.error) throw result.error;
    output.stderr += result.stderr;
    if (result.status === 0) return result.stdout;
    output.error = `${args[0]} exited with ${result.status ?? result.signal}: ${result.stderr.trim()}`;
    return undefined;
  };
  const notesArguments = ["notes", "records", "--from", from, "--to", to];
  runSubcommand("ingest", repository, "--repo", repo, "--out", "records");
  // `ingest` warns about every release, and only a warning about this upgrade counts.
  output.stderr = "";
  output.markdown = runSubcommand(...notesArguments) ?? "";
  const json = runSubcommand(...notesArguments, "--all", "--format", "json") ?? "[]";
  output.changes = changesSchema.parse(JSON.parse(json));
  return output;
}
