/** A job is a path that Next.js exports, whose handler writes pages until no pack is left. */
import { availableParallelism } from "node:os";

/** Next.js exports one file here for each job, which holds the `SiteSummary` of its pages. */
export const EXPORT_JOB_DIRECTORY = "_jobs";

/** Past four workers, the disk is the limit. */
const MAX_WORKER_COUNT = 4;
/** `/_not-found` and `/_global-error`, which precede the jobs in the export. */
const BUILT_IN_PATH_COUNT = 2;

/** Staging occupies one core while the workers render. */
export function getExportWorkerCount(coreCount = availableParallelism()): number {
  return Math.min(MAX_WORKER_COUNT, Math.max(1, coreCount - 1));
}

/** Next.js gives each worker an equal slice of the paths, so the first slice has a job only if it is longer than the built-in paths. */
export function getExportJobCount(workerCount = getExportWorkerCount()): number {
  return (BUILT_IN_PATH_COUNT + 1) * workerCount - BUILT_IN_PATH_COUNT;
}
