import { UserError } from "#lib/model/user-error.ts";
import type { History } from "#lib/model/records.ts";
import { scanPath } from "#lib/ingest/sources/read-sources.ts";
import { addAdvisories } from "./index.ts";

/**
 * Replaces the advisories of finished records with those in `paths`, which must all be OSV sources.
 *
 * @param origin What `history` was read from, such as "out is a records directory".
 */
export async function replaceAdvisories(
  history: History,
  origin: string,
  paths: readonly string[],
  packageNames: readonly string[] | undefined,
): ReturnType<typeof addAdvisories> {
  const scans = await Promise.all(paths.map(scanPath));
  if (scans.some(({ inputs, advisoryFiles }) => inputs.length > 0 || advisoryFiles.length === 0))
    throw new UserError(`${origin}, which cannot be joined with other sources, except OSV advisories.`);
  return addAdvisories(history, { files: scans.flatMap(({ advisoryFiles }) => advisoryFiles), packageNames });
}
