import { hash } from "node:crypto";
import { gzipSync } from "node:zlib";
import type { z } from "zod";
import { createGuideBuilder } from "#lib/guide/build-guide.ts";
import { createHistoryFacts } from "#lib/guide/history-facts.ts";
import { silentLogger } from "#lib/model/logger.ts";
import { type History, advisorySchema, projectSchema, releaseSchema } from "#lib/model/records.ts";
import type { Catalogue } from "#lib/site/catalogue.ts";
import type { Site } from "#lib/site/site.ts";
import type { SiteWriter } from "#lib/site/site-writer.ts";
import { paths, resolveSitePath } from "#lib/site/urls.ts";
import { API_VERSION, GUIDE_DIRECTORY, MANIFEST_FILE, type manifestSchema } from "./format.ts";
import { renderLlmsText } from "./llms-text.ts";
import { createShards } from "./shards.ts";

/** Writes the site's files for scripts: the public records, each release's Markdown, the guide's data and llms.txt. */
export async function writeApi(
  // Not `Records`, so that the report cannot be published.
  { project, changes, batches, releases, advisories, sourceNames }: History,
  site: Site,
  writer: SiteWriter,
  // What staging has already computed.
  shared?: Pick<Catalogue, "facts" | "findItems">,
): Promise<void> {
  const history = { project, changes, batches, releases, advisories, sourceNames };
  const writeHashedFile = (value: unknown): string => {
    const content = gzipSync(JSON.stringify(value));
    const name = `${hash("sha256", content).slice(0, 20)}.bin`;
    writer.write(GUIDE_DIRECTORY + name, content);
    return name;
  };

  writer.write(paths.api("project"), JSON.stringify(projectSchema.parse(project)));
  writer.write(paths.api("releases"), JSON.stringify(releaseSchema.array().parse(releases)));
  writer.write(paths.api("advisories"), JSON.stringify(advisorySchema.array().parse(advisories)));

  const facts = shared?.facts ?? createHistoryFacts(history);
  const shards = createShards(history).map(({ indexes, tags }) => ({
    file: writeHashedFile(indexes.map((index) => [index, changes[index]])),
    tags,
  }));
  const manifest: z.infer<typeof manifestSchema> = {
    version: API_VERSION,
    overview: writeHashedFile({
      project,
      releases,
      advisories,
      introductions: facts.getIntroductions(),
      shards,
    }),
    mentions: writeHashedFile(await facts.getMentionIndex()),
    names: writeHashedFile(await facts.getNameIndex()),
  };
  writer.write(GUIDE_DIRECTORY + MANIFEST_FILE, JSON.stringify(manifest));

  const buildGuide = createGuideBuilder(history, facts, shared?.findItems);
  for (const { tag, aliases } of releases) {
    const markdown = (await buildGuide({ to: tag }, silentLogger)).toMarkdown();
    for (const name of [tag, ...aliases])
      writer.write(resolveSitePath(site, paths.releaseMarkdown(name)), markdown);
  }
  writer.write("/llms.txt", renderLlmsText(history, site));
}
