/** The exports of a route's `data.ts` in `app/`. See docs/architecture.md. */
import type { WriteFile } from "#lib/search/build/hashed-files.ts";
import type { IndexStore } from "#lib/search/store.ts";
import type { Catalogue } from "./catalogue.ts";
import type { Feed } from "./feeds.ts";
import type { Site } from "./site.ts";

export interface StagingContext {
  catalogue: Catalogue;
  site: Site;
}

export interface Page<Data> {
  /** Replaces the directory's `[bracketed]` segment. */
  key?: string;
  /** Passed to the view as JSON. */
  data: Data;
  /** Keeps the page out of the sitemap and of search engines. */
  unlisted?: boolean;
}

export type Pages<Data> = Iterable<Page<Data>>;

export interface Navigation {
  title: string;
  /** The sort key, from left to right. */
  order: number;
  /** If false, the page is exported but unlisted. */
  shown?(site: Site): boolean;
}

export interface RouteDefinition {
  navigation?: Navigation;
  getPages?(context: StagingContext): Pages<unknown>;
  /** For a page that needs the search index. It is exported last, since the others need not wait for that. */
  getSearchPage?(context: StagingContext, index: IndexStore, writeIndexFile: WriteFile): unknown;
  getFeeds?(context: StagingContext): Iterable<Feed & { key?: string }>;
}

/** The URL path of `directory` below `app/`, such as `pr/[id]`. Without `key`, a bracketed segment is omitted. */
export function getRoutePath(directory: string, key = ""): string {
  const segments = directory.split("/").map((segment) => (segment.startsWith("[") ? key : segment));
  const isFile = /\.(?:html|xml)$/.test(directory);
  return `/${segments.join("/")}${isFile ? "" : "/"}`.replace(/\/+/g, "/");
}
