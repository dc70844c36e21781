import { deduplicate } from "#lib/model/collections.ts";
import { pluralize } from "#lib/model/pluralize.ts";
import type { Progress } from "#lib/model/progress.ts";
import { UserError } from "#lib/model/user-error.ts";
import { isSourceUrl } from "#lib/model/source-url.ts";
import { isRecordsDirectory, readRecords } from "#lib/records/read.ts";
import type { Records } from "#lib/records/report.ts";
import type { IngestOptions, GuideRequest } from "./options.ts";
import { redactSourceNames } from "./overrides/hidden-names.ts";
import { redactReport } from "./overrides/hidden-report.ts";
import { applyOverrides, checkOverrideKeys, readOverrides } from "./overrides/overrides.ts";

export type { IngestOptions };

const MAX_PRINTED_WARNINGS = 5;

/**
 * Creates the records of a history from its sources, or reads them from a directory that `ingest` wrote.
 *
 * @param request With `markdown`, the records are complete only for the Markdown of that guide.
 */
export async function ingest(
  options: IngestOptions,
  progress: Progress,
  request?: GuideRequest,
): Promise<Records> {
  if (options.sources.some(isSourceUrl)) {
    using cleanup = new DisposableStack();
    const { resolveSourceUrls } = await import("./sources/resolve-urls.ts");
    const sources = await resolveSourceUrls(options.sources, options.cache !== false, cleanup, progress);
    return await ingest({ ...options, sources }, progress, request);
  }
  const directory = options.sources.find(isRecordsDirectory);
  // The import is dynamic so that reading records does not load the pipeline's modules.
  const records =
    directory === undefined
      ? await (await import("./pipeline.ts")).runPipeline(options, progress, request)
      : await openRecords(directory, options, progress);
  const { warnings } = records.report;
  for (const warning of warnings.slice(0, MAX_PRINTED_WARNINGS)) progress.warn(warning);
  const omittedCount = warnings.length - MAX_PRINTED_WARNINGS;
  if (omittedCount > 0)
    progress.warn(`${pluralize(omittedCount, "more warning")}; \`ingest\` lists all in report.json.`);
  return records;
}

async function readWithAdvisories(
  directory: string,
  paths: readonly string[],
  packageNames?: readonly string[],
): Promise<Records> {
  const { report, ...stored } = await readRecords(directory);
  if (paths.length === 0) return { ...stored, report };
  const { replaceAdvisories } = await import("./advisories/stored-records.ts");
  const added = await replaceAdvisories(stored, `${directory} is a records directory`, paths, packageNames);
  const skippedFiles = [...report.skippedFiles, ...added.skippedFiles];
  return {
    ...added.history,
    report: { ...report, skippedFiles, warnings: [...added.warnings, ...report.warnings] },
  };
}

/** Of the options, only `title`, `overrides` and `advisoryPackages` apply to stored records. */
async function openRecords(directory: string, options: IngestOptions, progress: Progress): Promise<Records> {
  progress.step(`Reading the records in ${directory}`);
  const overrides = readOverrides(options.overrides);
  const otherSources = options.sources.toSpliced(options.sources.indexOf(directory), 1);
  const { report, ...stored } = await readWithAdvisories(directory, otherSources, options.advisoryPackages);
  if (
    options.package !== undefined &&
    !(report.package?.isRequested && report.package.name === options.package)
  )
    throw new UserError(
      `--package ${options.package}: ${directory} holds records that were not made for that package. Pass the repository as the source.`,
    );
  const project = { ...stored.project, title: options.title ?? stored.project.title };
  const { history, hiddenChanges } = applyOverrides({ ...stored, project }, overrides);
  const warnings = deduplicate([...report.warnings, ...checkOverrideKeys(overrides, stored.changes, report)]);
  const hidden = report.totals.hidden + hiddenChanges.length;
  const totals = { ...report.totals, changes: history.changes.length, hidden };
  return {
    ...redactSourceNames(history),
    report: redactReport({ ...report, totals, warnings }, hiddenChanges),
  };
}
