import { type SourceFlags, resolveOptions } from "#lib/cli/config.ts";
import { type Logger, ingest } from "#lib/index.ts";
import { formatDoubts, summarizeReport } from "#lib/records/report.ts";

export async function runIngest(
  sources: string[],
  flags: SourceFlags & { out: string },
  logger: Logger,
): Promise<void> {
  const { report } = await ingest({ ...resolveOptions(sources, flags), outputDirectory: flags.out }, logger);
  for (const doubt of formatDoubts(report)) logger.warn(doubt);
  for (const line of summarizeReport(report)) logger.info(line);
  logger.info(`Wrote the records and report.json to ${flags.out}`);
}
