import type { ChildProcess, SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { UserError } from "#lib/model/user-error.ts";
import { EXPORT_JOB_DIRECTORY, getExportWorkerCount } from "#lib/site/export-jobs.ts";
import { PageStore } from "#lib/site/page-store.ts";
import { type SiteSummary, addSummaries } from "#lib/site/site-writer.ts";
import { createTempDirectoryFullError, isDiskFullError } from "#lib/io/disk-full.ts";
import { PACKAGE_ROOT } from "#lib/io/package-root.ts";
import { provideCompiledApp } from "./compiled-app.ts";
import { createTempDirectory } from "./temp-directory.ts";
import { spawnNode } from "./spawn-node.ts";
import { copyApp, copySources, getWorkspaceParent } from "./workspace.ts";

export function spawnNext(args: string[], pagesDirectory: string, options: SpawnOptions): ChildProcess {
  const env = {
    ...process.env,
    ...options.env,
    NEXT_TELEMETRY_DISABLED: "1",
    CHANGELOG_EXPLORER_PAGES: pagesDirectory,
    CHANGELOG_EXPLORER_PID: String(process.pid),
  };
  return spawnNode([createRequire(import.meta.url).resolve("next/dist/bin/next"), ...args], {
    ...options,
    env,
  });
}

interface ExportDirectories {
  pagesDirectory: string;
  publicDirectory: string;
}

async function runNextBuild(
  mode: "compile" | "generate",
  workspace: string,
  { pagesDirectory, publicDirectory }: ExportDirectories,
  signal: AbortSignal,
): Promise<void> {
  // Outside CI, Next.js installs missing packages and repairs lock files, both over the network.
  const env = { NODE_ENV: "production", CI: "1", NEXT_IGNORE_INCORRECT_LOCKFILE: "1" } as const;
  const next = spawnNext(
    ["build", "--experimental-app-only", "--experimental-build-mode", mode],
    pagesDirectory,
    {
      cwd: workspace,
      env: {
        ...env,
        CHANGELOG_EXPLORER_OUTPUT: publicDirectory,
        CHANGELOG_EXPLORER_WORKERS: String(getExportWorkerCount()),
      },
      signal,
    },
  );
  let log = "";
  for (const stream of [next.stdout!, next.stderr!])
    stream.on("data", (chunk: Buffer) => (log = (log + chunk.toString()).slice(-8000)));
  const [exitCode] = await once(next, "close");
  if (exitCode !== 0) throw new Error(`Next.js could not export the site:\n${log}`);
}

/** Throws if pages are missing: a job that Next.js restarted would lose the pack that it had claimed. */
function readJobSummaries(jobsDirectory: string, pagesDirectory: string): SiteSummary {
  const expectedCount = new PageStore(pagesDirectory).read("contents").flat().length;
  const summary = addSummaries(
    readdirSync(jobsDirectory).map((name) => JSON.parse(readFileSync(join(jobsDirectory, name), "utf8"))),
  );
  if (summary.pageCount !== expectedCount)
    throw new Error(`Next.js exported ${summary.pageCount} pages, but ${expectedCount} were staged.`);
  return summary;
}

/**
 * Runs Next.js's static export over the pages as they are staged, and puts the result in `publicDirectory`. The copy of
 * the app stays out of the user's project, where Next.js would load that project's settings.
 */
export async function exportPages(directories: ExportDirectories, signal: AbortSignal): Promise<SiteSummary> {
  const parent = getWorkspaceParent(realpathSync.native(tmpdir()), realpathSync.native(PACKAGE_ROOT));
  try {
    using workspace = createTempDirectory(parent, "changelog-explorer");
    copyApp(workspace.path);
    await provideCompiledApp(workspace.path, () => {
      copySources(workspace.path);
      return runNextBuild("compile", workspace.path, directories, signal);
    });
    await runNextBuild("generate", workspace.path, directories, signal);
    return readJobSummaries(join(workspace.path, "out", EXPORT_JOB_DIRECTORY), directories.pagesDirectory);
  } catch (error) {
    if (!isDiskFullError(error)) throw error;
    // Only a job writes to the output's file system.
    if (!String(error).includes(`/${EXPORT_JOB_DIRECTORY}/`)) throw createTempDirectoryFullError(parent);
    throw new UserError(
      "The file system of the output directory is full. Free some space, or choose another with --out.",
    );
  }
}
