import type { ReactNode } from "react";
import { deduplicate } from "#lib/model/collections.ts";
import type { Assets, Shell, Site } from "#lib/site/site.ts";
import { getHref, paths } from "#lib/site/urls.ts";
import { ExportedAnswer, SearchAssets } from "#app/_components/search/page-scripts.tsx";
import type { ClientData } from "#app/_components/search/client-data.ts";
import { Footer } from "./footer.tsx";
import { Header } from "./header.tsx";

/** The argument of a view and of its `getMetadata` function. */
export interface PageProps<Data> {
  site: Site;
  shell: Shell;
  data: Data;
}

export interface Metadata {
  title?: string;
  description: string;
  /** The path of the current navigation entry. Defaults to the first segment of the page's path. */
  section?: string;
  hasOwnSearch?: boolean;
  /** The path of the first feed in the page's `alternate` links. */
  feed?: string;
  redirectTo?: string;
  /** Loads the stylesheet and the script of the advisory pages. */
  hasAdvisoryAssets?: boolean;
  /** Makes the page interactive. Passed to the search engine and to React in the browser. */
  clientData?: ClientData;
}

interface Props {
  site: Site;
  shell: Shell;
  assets: Assets;
  path: string;
  unlisted: boolean;
  page: Metadata;
  children: ReactNode;
}

function buildContentSecurityPolicy({ boot, inlineStyles }: Assets, hasInlineCode: boolean): string {
  const sources = hasInlineCode
    ? `script-src 'self' 'sha256-${boot.hash}'; style-src 'self' 'sha256-${inlineStyles.hash}'`
    : "script-src 'self'";
  return `default-src 'self'; ${sources}; object-src 'none'; base-uri 'none'; form-action 'self'`;
}

export function Document({ site, shell, assets, path, unlisted, page, children }: Props): ReactNode {
  const getAssetUrl = (name: string): string => getHref(site, paths.asset(name));
  const siteName = `${site.title} changelog`;
  const canonicalUrl = site.siteUrl && !unlisted && site.siteUrl + path;
  const feeds = deduplicate([page.feed, paths.feed(), paths.releaseFeed(), paths.securityFeed()]).flatMap(
    (feedPath) => shell.feeds.filter((feed) => feed.path === feedPath),
  );
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta
          httpEquiv="Content-Security-Policy"
          content={buildContentSecurityPolicy(assets, page.clientData !== undefined)}
        />
        <meta name="viewport" content="width=device-width,initial-scale=1" />
        <title>{page.title ? `${page.title} · ${siteName}` : siteName}</title>
        <meta name="description" content={page.description} />
        <meta property="og:title" content={page.title ?? siteName} />
        <meta property="og:description" content={page.description} />
        <meta property="og:site_name" content={siteName} />
        <meta property="og:type" content="website" />
        {canonicalUrl && <meta property="og:url" content={canonicalUrl} />}
        {canonicalUrl && <link rel="canonical" href={canonicalUrl} />}
        {unlisted && <meta name="robots" content="noindex" />}
        {page.redirectTo && <meta httpEquiv="refresh" content={`0;url=${getHref(site, page.redirectTo)}`} />}
        {feeds.map(({ path, type, title }) => (
          <link
            key={path}
            rel="alternate"
            type={type}
            title={`${site.title} ${title}`}
            href={getHref(site, path)}
          />
        ))}
        {page.clientData ? (
          <SearchAssets data={page.clientData} assets={assets} />
        ) : (
          <link rel="stylesheet" href={getAssetUrl(assets.styles)} />
        )}
        {page.hasAdvisoryAssets && (
          <>
            <link rel="stylesheet" href={getAssetUrl(assets.advisories.styles)} />
            <script defer src={getAssetUrl(assets.advisories.script)} />
          </>
        )}
        <link rel="icon" href={getAssetUrl(assets.icon)} />
        {!page.clientData && <script defer src={getAssetUrl(assets.shortcuts)} />}
        {assets.reload && <script defer src={getAssetUrl(assets.reload)} />}
      </head>
      <body>
        <a className="skip-link" href="#main">
          Skip to content
        </a>
        <Header
          site={site}
          logoUrl={getAssetUrl(assets.icon)}
          shell={shell}
          section={page.section ?? /^\/(?:[^/]+\/|$)/.exec(path)?.[0]}
          showSearch={!page.hasOwnSearch}
        />
        <main id="main" className="frame flex-1 pt-7">
          {children}
        </main>
        <Footer site={site} shell={shell} />
        {page.clientData && <ExportedAnswer data={page.clientData} />}
      </body>
    </html>
  );
}
