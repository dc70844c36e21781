import type { ReactNode } from "react";
import type { Site } from "#lib/site/site.ts";
import { getHref, paths } from "#lib/site/urls.ts";
import { EmptyState } from "#app/_components/shell/primitives.tsx";

export function NoReleases({ site }: { site: Site }): ReactNode {
  return (
    <EmptyState title="This history has no releases">
      <p>
        Releases come from a repository’s version tags or from release-notes files, and its sources have
        neither.
      </p>
      <a className="button" href={getHref(site, paths.explorer())}>
        Browse all changes
      </a>
    </EmptyState>
  );
}
