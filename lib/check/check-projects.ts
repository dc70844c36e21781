import pLimit from "p-limit";
import { type LoadedGuide, loadGuide } from "#lib/api/load-guide.ts";
import { readUsesFiles } from "#lib/guide/uses/read-files.ts";
import { toIngestOptions } from "#lib/ingest/source-settings.ts";
import type { IngestOptions } from "#lib/ingest/options.ts";
import { readSettings, resolveSettingPath } from "#lib/io/read-settings.ts";
import { isUserFacingError } from "#lib/io/user-facing-error.ts";
import { type Exposure, assessExposure } from "#lib/model/advisories/exposure.ts";
import type { Logger } from "#lib/model/logger.ts";
import type { Advisory } from "#lib/model/records.ts";
import { redactSourceUrl } from "#lib/model/source-url.ts";
import { type ProjectEntry, checkFileSchema } from "./check-file.ts";

/** Each project in progress keeps a whole history in memory. */
const CONCURRENT_PROJECT_COUNT = 6;

export interface CheckedProject extends LoadedGuide {
  title: string;
  /** Its `sources` and `uses` are resolved against the check file, and have no credentials. */
  entry: ProjectEntry;
  options: IngestOptions;
  /** Null if no advisory is known for the project, which does not mean that it has none. */
  exposure: Exposure<Advisory> | null;
}

interface FailedProject {
  title: string;
  entry: ProjectEntry;
  error: string;
}

export type ProjectResult = CheckedProject | FailedProject;

async function checkProject(
  file: string,
  input: ProjectEntry,
  cache: boolean,
  logger: Logger,
): Promise<ProjectResult> {
  const options = { ...toIngestOptions(input, file), cache };
  const entry = {
    ...input,
    sources: options.sources.map(redactSourceUrl),
    uses: input.uses?.map((path) => resolveSettingPath(file, path)),
  };
  const label = entry.title ?? entry.repository?.replace(/.*@/, "") ?? entry.sources[0]!;
  const projectLogger: Logger = {
    ...logger,
    step: () => {},
    info: () => {},
    warn: (message) => logger.warn(`${label}: ${message}`),
  };
  try {
    const uses = entry.uses && (await readUsesFiles(entry.uses, projectLogger));
    const loaded = await loadGuide(options, { from: entry.have, to: entry.to, uses }, projectLogger);
    const { project, advisories, releases } = loaded.history;
    return {
      ...loaded,
      title: project.title,
      entry,
      options,
      exposure: assessExposure(advisories, releases, loaded.guide.from!),
    };
  } catch (error) {
    // A bug, or data that passes its schema and still breaks the guide, must not hide the other projects.
    const message = isUserFacingError(error) ? error.message : `Unexpected error: ${(error as Error).stack}`;
    return {
      title: label,
      entry,
      error: message.replace(/^--from /, "have: ").replace(/^--(to|uses) /, "$1: "),
    };
  }
}

/** Checks each project of the check `file`, in parallel. The results are in the file's order. */
export async function checkProjects(file: string, cache: boolean, logger: Logger): Promise<ProjectResult[]> {
  const { projects } = readSettings(file, checkFileSchema);
  logger.step(`Checking the projects of ${file}`);
  return pLimit(CONCURRENT_PROJECT_COUNT).map(projects, (entry) => checkProject(file, entry, cache, logger));
}
