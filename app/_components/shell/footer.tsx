import type { ReactNode } from "react";
import type { Shell, Site } from "#lib/site/site.ts";
import { getHref, paths } from "#lib/site/urls.ts";

export function Footer({ site, shell }: { site: Site; shell: Shell }): ReactNode {
  return (
    <footer className="frame">
      <div className="colophon">
        {shell.home && <a href={shell.home}>{new URL(shell.home).host}</a>}
        {site.repository && <a href={site.repository.url}>{site.repository.name}</a>}
        {shell.feeds.length > 0 && <a href={getHref(site, paths.subscribe())}>Subscribe</a>}
        <span className="ml-auto">Made with changelog-explorer</span>
      </div>
    </footer>
  );
}
