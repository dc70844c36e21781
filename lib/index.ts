// The library. Each function imports its implementation when called, so a command loads only the code that it runs.
import type { SiteOptions, SiteSummary } from "./export/build-site.ts";
import type { Guide, GuideOptions } from "./guide/build-guide.ts";
import type { IngestOptions } from "./ingest/index.ts";
import { type Logger, silentLogger } from "./model/logger.ts";
import type { History } from "./model/records.ts";
import type { Report } from "./records/report.ts";

export type { RemovedName } from "./guide/removed-names/find-removed-names.ts";
export type { Batch, Change, Project, Release } from "./model/records.ts";
export { UserError } from "./model/user-error.ts";
export type { Guide, GuideOptions, IngestOptions, Logger, Report, SiteOptions, SiteSummary };

export type Records = History & { report: Report };

/** Reads the sources and returns their records. With `outputDirectory`, it also writes them there. */
export async function ingest(
  { outputDirectory, ...options }: IngestOptions & { outputDirectory?: string },
  logger: Logger = silentLogger,
): Promise<Records> {
  const ingester = await import("./ingest/index.ts");
  if (outputDirectory === undefined) return ingester.ingest(options, logger);
  const { listReplaceableEntries, replaceOutput } = await import("./export/output-directory.ts");
  const { writeRecords } = await import("./records/write.ts");
  listReplaceableEntries(outputDirectory, "records"); // Rejects an unusable directory before the long work starts.
  // Outside `replaceOutput`, whose signal handler would delay Ctrl-C until the synchronous work ends.
  const records = await ingester.ingest(options, logger);
  logger.step("Writing records");
  await replaceOutput(outputDirectory, { holds: "records" }, (directory) => writeRecords(records, directory));
  return records;
}

/** Reads a directory that `ingest` wrote, in the current format or an older one. */
export async function readRecords(directory: string): Promise<Records> {
  return (await import("./records/read.ts")).readRecords(directory);
}

/** Selects and arranges the changes of an upgrade. */
export async function buildGuide(
  records: History,
  options: GuideOptions = {},
  logger: Logger = silentLogger,
): Promise<Guide> {
  return (await import("./guide/build-guide.ts")).createGuideBuilder(records)(options, logger);
}

/** Ingests the sources and exports the static site to `outputDirectory`. */
export async function buildSite(options: SiteOptions, logger: Logger = silentLogger): Promise<SiteSummary> {
  return (await import("./export/build-site.ts")).buildSite(options, logger);
}
