import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { IngestOptions } from "#lib/ingest/index.ts";
import { validateValue } from "#lib/io/read-settings.ts";
import type { Logger } from "#lib/model/logger.ts";
import { type SiteSummary, SiteWriter, addSummaries } from "#lib/site/site-writer.ts";
import { type Branding, brandingSchema } from "./branding.ts";
import { exportPages } from "./next-export.ts";
import { replaceOutput } from "./output-directory.ts";
import { ingestAndStage } from "./run-staging.ts";
import { parseSiteAddress } from "./site-address.ts";

export type { SiteSummary };

export interface SiteOptions extends IngestOptions, Branding {
  /** A new or empty directory, or one that contains an earlier build. */
  outputDirectory: string;
  /** The path below which the site is served. The default is that of `siteUrl`. */
  basePath?: string;
  /** The site's public address, which feeds and the sitemap require. */
  siteUrl?: string;
}

/** The first failure aborts the other tasks, and is thrown when they have all settled. */
async function runConcurrently<Result>(
  tasks: ((signal: AbortSignal) => Promise<Result>)[],
): Promise<Result[]> {
  const controller = new AbortController();
  const results = await Promise.all(
    tasks.map((task) => task(controller.signal).catch((error) => controller.abort(error))),
  );
  controller.signal.throwIfAborted();
  return results as Result[];
}

export async function buildSite(options: SiteOptions, logger: Logger): Promise<SiteSummary> {
  const branding = validateValue("buildSite", options, brandingSchema);
  const address = parseSiteAddress(options);
  const marker = { holds: "site", basePath: address.basePath } as const;
  return replaceOutput(options.outputDirectory, marker, async (publicDirectory, tempDirectory) => {
    const stage = { ...address, ...branding, publicDirectory, pagesDirectory: join(tempDirectory, "pages") };
    mkdirSync(stage.pagesDirectory);
    const summaries = await runConcurrently([
      async (signal) => {
        const summary = await ingestAndStage({ options, stage }, logger, signal);
        logger.step("Exporting pages");
        return summary;
      },
      (signal) => exportPages(stage, signal),
      // Imported late, so that the two slower tasks start first.
      async () => (await import("./assets/write-assets.ts")).writeAssets(stage, branding),
    ]);
    const writer = new SiteWriter(publicDirectory);
    // Without this file, GitHub Pages runs a branch's files through Jekyll.
    writer.write("/.nojekyll", "");
    return addSummaries([...summaries, writer.getSummary()]);
  });
}
