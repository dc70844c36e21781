import type { Site } from "./site.ts";
import { escapeXml } from "./xml.ts";

/** The protocol's limit for one file. */
const MAX_SITEMAP_URLS = 50_000;

export function* renderSitemaps(
  site: Pick<Site, "siteUrl">,
  pages: readonly string[],
): Generator<[path: string, xml: string]> {
  const renderList = (root: string, item: string, locations: readonly string[]): string =>
    `<?xml version="1.0" encoding="UTF-8"?>\n<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n` +
    locations.map((path) => `<${item}><loc>${escapeXml(site.siteUrl + path)}</loc></${item}>\n`).join("") +
    `</${root}>\n`;
  if (pages.length <= MAX_SITEMAP_URLS) return yield ["/sitemap.xml", renderList("urlset", "url", pages)];
  const parts = Map.groupBy(pages, (_, index) => `/sitemap-${Math.floor(index / MAX_SITEMAP_URLS) + 1}.xml`);
  yield ["/sitemap.xml", renderList("sitemapindex", "sitemap", [...parts.keys()])];
  for (const [path, part] of parts) yield [path, renderList("urlset", "url", part)];
}
