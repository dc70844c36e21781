import type { ReactNode } from "react";
import type { Shell, Site } from "#lib/site/site.ts";
import { getHref, paths } from "#lib/site/urls.ts";
import { Icon } from "./icon.tsx";

interface Props {
  site: Site;
  shell: Shell;
  logoUrl: string;
  /** The path of the current navigation entry. */
  section?: string;
  /** False if the page has its own search field. */
  showSearch: boolean;
}

export function Header({ site, shell, logoUrl, section, showSearch }: Props): ReactNode {
  return (
    <header className="masthead">
      <div className="frame">
        <a className="brand" href={getHref(site, paths.explorer())}>
          <img src={logoUrl} alt="" height={22} />
          <span className="truncate">
            {site.title} <span className="font-normal text-muted max-sm:hidden">changelog</span>
          </span>
        </a>
        <nav aria-label="Site">
          {shell.navigation.map(({ title, path }) => (
            <a key={path} href={getHref(site, path)} aria-current={path === section || undefined}>
              {title}
            </a>
          ))}
        </nav>
        {shell.home && (
          <a className="home-link" href={shell.home}>
            {new URL(shell.home).host}
            <Icon name="external" />
          </a>
        )}
        {showSearch && (
          <form role="search" action={getHref(site, paths.explorer())}>
            <input
              className="field"
              type="search"
              name="q"
              aria-label="Search all changes"
              placeholder="Search"
            />
          </form>
        )}
      </div>
    </header>
  );
}
