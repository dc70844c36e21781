import { type View, formatView } from "#lib/search/query/view.ts";
import type { Site } from "./site.ts";

const SAFE_SEGMENTS = /^(?:[A-Za-z0-9](?:[\w.-]{0,60}[A-Za-z0-9])?(?:\/(?!$)|$)){1,3}$/;

/** Windows forbids these names, with any extension. */
const DEVICE_NAME = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;

/** FNV-1a, because browsers have no synchronous hash. */
function hashName(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.codePointAt(0)!, 0x01000193);
  return (hash >>> 0).toString(36);
}

/** A safe directory name for any label or tag: `node`, `provider~azure`, or else a prefix with a hash. */
export function toSlug(name: string): string {
  const isSafe = SAFE_SEGMENTS.test(name) && !/\.(?:html|xml)$/i.test(name) && !DEVICE_NAME.test(name);
  if (isSafe) return name.replaceAll("/", "~");
  const prefix = name.match(/[A-Za-z0-9]+/g)?.join("-") ?? "label";
  return `${prefix.slice(0, 40)}~~${hashName(name)}`;
}

/**
 * On macOS and Windows, `/release/v1-RC1/` and `/release/v1-rc1/` are one directory. Of colliding names, the
 * one nearest to lower case is kept. Returns the new names of the others.
 */
export function renameCaseCollisions(directories: readonly string[]): Site["renamed"] {
  const renamed = [...Map.groupBy(new Set(directories), (directory) => directory.toLowerCase()).values()]
    .flatMap((collisions) => collisions.sort().slice(0, -1))
    .map((directory) => [directory, `${directory.slice(0, -1)}~~${hashName(directory)}/`]);
  return renamed.length > 0 ? Object.fromEntries(renamed) : undefined;
}

/** URL paths below the base path. Each route is defined in the directory of `app/` with the same name. */
export const paths = {
  explorer: (view: Partial<View> = {}): string => `/${formatView(view)}`,
  compare: (view: Partial<View> = {}): string => `/compare/${formatView(view)}`,
  change: (id: string): string => `/pr/${id}/`,
  wholeChange: (id: string): string => `/pr/${id}/whole/`,
  batch: (id: string): string => `/batch/${id}/`,
  batches: (page?: number): string => (page ? `/batches/${page}/` : "/batches/"),
  labels: (facet: "sig" | "area"): string => `/${facet}/`,
  label: (facet: "sig" | "area", name: string): string => `/${facet}/${toSlug(name)}/`,
  releases: (): string => "/releases/",
  release: (tag: string): string => `/release/${toSlug(tag)}/`,
  releaseMarkdown: (tag: string): string => `/release/${toSlug(tag)}/notes.md`,
  api: (name: "project" | "releases" | "advisories"): string => `/api/${name}.json`,
  feed: (sig?: string): string => (sig === undefined ? "/feed.xml" : `/sig/${toSlug(sig)}/feed.xml`),
  releaseFeed: (): string => "/releases/feed.xml",
  securityFeed: (): string => "/security/feed.xml",
  subscribe: (): string => "/subscribe/",
  asset: (name: string): string => `/assets/${name}`,
  searchIndex: (): string => "/search/",
};

/** Applies `renamed` to `path`. */
export function resolveSitePath({ renamed }: Pick<Site, "renamed">, path: string): string {
  return renamed ? path.replace(/^\/[^/]+\/[^/]+\//, (directory) => renamed[directory] ?? directory) : path;
}

export function getHref(site: Pick<Site, "basePath" | "renamed">, path: string): string {
  return site.basePath + resolveSitePath(site, path);
}

/** Requires `siteUrl` to be set. */
export function getPublicUrl(site: Pick<Site, "siteUrl" | "renamed">, path: string): string {
  return site.siteUrl + resolveSitePath(site, path);
}

export type IdentifierUrlBuilder = (name: string) => string;

/** Links a flag or identifier to the changes that name it, release by release. */
export function createIdentifierUrlBuilder(site: Site): IdentifierUrlBuilder | undefined {
  return site.has.releases
    ? (name) => getHref(site, paths.explorer({ q: `"${name}"`, group: "release" }))
    : undefined;
}
