import type { ReactNode } from "react";
import { getHref, paths } from "#lib/site/urls.ts";
import { PlainSearchForm } from "#app/_components/search/search-field.tsx";
import type { Metadata, PageProps } from "#app/_components/shell/document.tsx";
import { PageHeading } from "#app/_components/shell/primitives.tsx";

export function getMetadata(): Metadata {
  return { title: "Page not found", description: "There is no page at this address.", hasOwnSearch: true };
}

export default function NotFoundView({ site }: PageProps<null>): ReactNode {
  return (
    <div className="mx-auto mt-16 max-w-lg">
      <PageHeading title="Page not found">
        A change has a page here once it has landed and this site is rebuilt. Try its number, its commit or a
        few of its words.
      </PageHeading>
      <PlainSearchForm site={site} label="Search all changes" />
      <div className="mt-5 flex flex-wrap gap-2">
        <a className="button" href={getHref(site, paths.explorer())}>
          Browse all changes
        </a>
        {site.repository && (
          <a className="button" href={site.repository.url}>
            Look in {site.repository.name}
          </a>
        )}
      </div>
    </div>
  );
}
