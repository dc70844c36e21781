import { once } from "node:events";
import { join } from "node:path";
import type { IngestOptions } from "#lib/ingest/index.ts";
import { PACKAGE_ROOT } from "#lib/io/package-root.ts";
import type { Logger } from "#lib/model/logger.ts";
import { UserError } from "#lib/model/user-error.ts";
import type { SiteSummary } from "#lib/site/site-writer.ts";
import type { StageOptions } from "#lib/site/stage-site.ts";
import { spawnNode } from "./spawn-node.ts";

export interface StagingJob {
  options: IngestOptions;
  stage: StageOptions;
}

export type StagingMessage =
  [kind: keyof Logger | "error", text: string] | [kind: "summary", summary: SiteSummary];

/** Runs in a child process, so that this one can handle Ctrl-C, and the history's memory is freed before the export ends. */
export async function ingestAndStage(
  job: StagingJob,
  logger: Logger,
  signal?: AbortSignal,
): Promise<SiteSummary> {
  // Of this process's own flags, only heap limits apply: another, such as --eval, would replace the script.
  const heapFlags = process.execArgv.filter((flag) => /^--max[-_]\w+[-_]space[-_]size.*=/.test(flag));
  const child = spawnNode([...heapFlags, join(PACKAGE_ROOT, "bin", "stage-process.js")], {
    stdio: ["inherit", "ignore", "inherit", "ipc"],
    signal,
  });
  let errorMessage: string | undefined;
  let summary: SiteSummary | undefined;
  child.on("message", ([kind, value]: StagingMessage) => {
    if (kind === "summary") summary = value;
    else if (kind === "error") errorMessage = value;
    else logger[kind](value);
  });
  child.send(job);
  const [exitCode, exitSignal] = await once(child, "close");
  if (exitCode !== 0 || !summary)
    throw new UserError(
      errorMessage ?? `The ingest process ended with ${exitSignal ?? `exit code ${exitCode}`}.`,
    );
  return summary;
}
