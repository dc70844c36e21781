// The child process that `ingestAndStage` starts.
import { globSync } from "node:fs";
import { sep } from "node:path";
import { setFlagsFromString } from "node:v8";
import { writeApi } from "#lib/api/write-api.ts";
import { ingest } from "#lib/ingest/index.ts";
import { APP_DIRECTORY } from "#lib/io/package-root.ts";
import { isUserFacingError } from "#lib/io/user-facing-error.ts";
import type { Progress } from "#lib/model/progress.ts";
import { formatDoubts, summarizeReport } from "#lib/records/report.ts";
import { SiteWriter } from "#lib/site/site-writer.ts";
import { type RouteDefinitions, stageSite } from "#lib/site/stage-site.ts";
import type { StagingJob, StagingMessage } from "./run-staging.ts";

const sendMessage = (...message: StagingMessage): void => void process.send!(message);
const progress: Progress = {
  step: (text) => sendMessage("step", text),
  detail: (text) => sendMessage("detail", text),
  warn: (text) => sendMessage("warn", text),
};

function importRouteDefinitions(): Promise<RouteDefinitions> {
  const files = globSync("**/data.ts", { cwd: APP_DIRECTORY, exclude: ["_*/**"] });
  const prefixes = files
    .map((file) => file.replaceAll(sep, "/"))
    .sort()
    .map((file) => file.slice(0, -"data.ts".length));
  // The bundler includes every file that this template can name.
  return Promise.all(
    prefixes.map(async (prefix) => [prefix.slice(0, -1), await import(`../../app/${prefix}data.ts`)]),
  );
}

process.once("message", async ({ options, stage }: StagingJob) => {
  try {
    const [records, definitions] = await Promise.all([ingest(options, progress), importRouteDefinitions()]);
    for (const doubt of formatDoubts(records.report)) progress.warn(doubt);
    for (const line of summarizeReport(records.report)) sendMessage("info", line);
    // Next.js now needs the other core, where Turbofan would compile many functions that run only briefly.
    setFlagsFromString("--invocation-count-for-turbofan=30000");
    const writer = new SiteWriter(stage.publicDirectory);
    const { site, catalogue } = await stageSite(records, definitions, stage, writer, progress);
    await writeApi(records, site, writer, catalogue);
    sendMessage("summary", writer.getSummary());
  } catch (error) {
    if (!isUserFacingError(error)) throw error;
    sendMessage("error", error.message);
    process.exitCode = 1;
  }
});
