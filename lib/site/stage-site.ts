import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import type { Progress } from "#lib/model/progress.ts";
import type { History } from "#lib/model/records.ts";
import { writeGuideIndex } from "#lib/guide/search-index.ts";
import type { WriteFile } from "#lib/search/build/hashed-files.ts";
import { UNCLASSIFIED } from "#lib/search/format.ts";
import { IndexStore } from "#lib/search/store.ts";
import { type Catalogue, createCatalogue } from "./catalogue.ts";
import { type RouteDefinition, type Page, type StagingContext, getRoutePath } from "./route-definition.ts";
import { renderFeed } from "./feeds.ts";
import { PageStore, createPackWriter } from "./page-store.ts";
import type { FeedLink, Shell, Site } from "./site.ts";
import type { SiteWriter } from "./site-writer.ts";
import { renderSitemaps } from "./sitemap.ts";
import { createIdentifierUrlBuilder, resolveSitePath, paths, renameCaseCollisions } from "./urls.ts";

export interface StageOptions
  extends Pick<Site, "basePath" | "siteUrl">, Pick<Shell, "description" | "home"> {
  /** Receives the page data, which Next.js reads. */
  pagesDirectory: string;
  /** Receives the static files. */
  publicDirectory: string;
}

/** Each with its directory below `app/`. */
export type RouteDefinitions = [directory: string, definition: RouteDefinition][];

export function describeSite(
  { project, batches, releases, advisories }: History,
  { basePath, siteUrl }: Pick<Site, "basePath" | "siteUrl">,
): Site {
  const { title, repository, labels } = project;
  const has = {
    sigs: labels.sigs.length > 0,
    areas: labels.areas.length > 0,
    kinds: labels.kinds.length > 0,
    batches: batches.length > 0,
    releases: releases.length > 0,
    advisories: advisories.length > 0 || undefined,
  };
  const namedDirectories = [
    ...releases.flatMap(({ tag, aliases }) => [tag, ...aliases]).map(paths.release),
    ...[UNCLASSIFIED, ...labels.sigs.map(({ name }) => name)].map((name) => paths.label("sig", name)),
    ...[UNCLASSIFIED, ...labels.areas.map(({ name }) => name)].map((name) => paths.label("area", name)),
  ];
  return {
    title,
    basePath,
    siteUrl,
    repository,
    labels,
    has,
    renamed: renameCaseCollisions(namedDirectories),
  };
}

const isShown = ({ navigation }: RouteDefinition, site: Site): boolean => navigation?.shown?.(site) ?? true;

const listNavigation = (definitions: RouteDefinitions, site: Site): Shell["navigation"] =>
  definitions
    .filter(([, definition]) => definition.navigation && isShown(definition, site))
    .sort(([, a], [, b]) => a.navigation!.order - b.navigation!.order)
    .map(([directory, { navigation }]) => ({ title: navigation!.title, path: getRoutePath(directory) }));

/** Feed links must be absolute, so a site without `siteUrl` has no feeds. */
function stageFeeds(definitions: RouteDefinitions, context: StagingContext, writer: SiteWriter): FeedLink[] {
  if (context.site.siteUrl === null) return [];
  return definitions.flatMap(([directory, { getFeeds }]) =>
    [...(getFeeds?.(context) ?? [])].map((feed) => {
      const path = getRoutePath(directory, feed.key);
      const { xml, type } = renderFeed(context, feed, path);
      writer.write(resolveSitePath(context.site, path), xml);
      return { path, type, title: feed.title, description: feed.description };
    }),
  );
}

async function stageIndex(
  catalogue: Catalogue,
  publicDirectory: string,
  writeIndexFile: WriteFile,
): Promise<IndexStore> {
  const directory = join(publicDirectory, paths.searchIndex());
  const manifest = writeGuideIndex(
    catalogue.history,
    catalogue.getIntroductions(),
    writeIndexFile,
    catalogue.getRow,
    await catalogue.facts.getMentionIndex(),
  );
  return new IndexStore(manifest, async (name) => gunzipSync(readFileSync(join(directory, name))));
}

/** Writes everything that derives from `history`: page data, feeds, the search index and the sitemap. */
export async function stageSite(
  history: History,
  definitions: RouteDefinitions,
  options: StageOptions,
  writer: SiteWriter,
  progress: Progress,
): Promise<StagingContext> {
  const { pagesDirectory, description, home } = options;
  const store = new PageStore(pagesDirectory);

  progress.step("Laying out pages");
  const site = describeSite(history, options);
  const context = { site, catalogue: createCatalogue(history, createIdentifierUrlBuilder(site)) };
  const feeds = stageFeeds(definitions, context, writer);
  store.write("site", site);
  store.write("shell", { navigation: listNavigation(definitions, site), feeds, description, home });

  const sitemapPaths: string[] = [];
  const packs = createPackWriter(store);
  const addPage = (directory: string, definition: RouteDefinition, page: Page<unknown>): void => {
    const path = resolveSitePath(site, getRoutePath(directory, page.key));
    const unlisted = page.unlisted ?? !isShown(definition, site);
    if (!unlisted) sitemapPaths.push(path);
    packs.add({ path, directory, unlisted, data: page.data });
  };
  for (const [directory, definition] of definitions)
    for (const page of definition.getPages?.(context) ?? []) addPage(directory, definition, page);
  packs.flush();

  progress.step("Building the search index");
  const writeIndexFile: WriteFile = (name, content) =>
    writer.write(paths.searchIndex() + name, gzipSync(content));
  const index = await stageIndex(context.catalogue, writer.directory, writeIndexFile);
  for (const [directory, definition] of definitions)
    if (definition.getSearchPage)
      addPage(directory, definition, {
        data: await definition.getSearchPage(context, index, writeIndexFile),
      });
  packs.end();

  if (site.siteUrl !== null)
    for (const [path, xml] of renderSitemaps(site, sitemapPaths)) writer.write(path, xml);
  return context;
}
