import { expect, test } from "vitest";
import { splitIntoChunks } from "#lib/search/build/hashed-files.ts";
import { getExportJobCount, getExportWorkerCount } from "./export-jobs.ts";

test.each([
  [1, 1],
  [2, 1],
  [4, 3],
  [64, 4],
])("with %i cores, each of %i workers gets a job", (coreCount, expectedWorkerCount) => {
  const workerCount = getExportWorkerCount(coreCount);
  const paths = ["/_not-found", "/_global-error", ...Array(getExportJobCount(workerCount)).fill("job")];
  // The batches of Next.js's `exportPagesInBatches`.
  const batches = splitIntoChunks(Math.ceil(paths.length / workerCount), paths);
  expect(batches.filter((batch) => batch.includes("job"))).toHaveLength(expectedWorkerCount);
});
