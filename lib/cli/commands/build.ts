import { type SourceFlags, resolveBranding, resolveOptions } from "#lib/cli/config.ts";
import { type Logger, buildSite } from "#lib/index.ts";
import { pluralize } from "#lib/model/pluralize.ts";

interface BuildFlags extends SourceFlags {
  out: string;
  basePath?: string;
  siteUrl?: string;
}

export async function runBuild(sources: string[], flags: BuildFlags, logger: Logger): Promise<void> {
  const { out: outputDirectory, basePath, siteUrl } = flags;
  const { pageCount, fileCount, byteCount } = await buildSite(
    { ...resolveOptions(sources, flags), ...resolveBranding(flags), outputDirectory, basePath, siteUrl },
    logger,
  );
  const size = `${pluralize(pageCount, "page")}, ${pluralize(fileCount, "file")}, ${(byteCount / 1e6).toFixed(1)} MB`;
  logger.info(`Built ${outputDirectory}: ${size}, in ${Math.round(process.uptime())} s`);
}
