import type { ReactNode } from "react";
import { ACTION_REQUIRED, UNCLASSIFIED } from "#lib/search/format.ts";
import type { ValueCounts } from "#lib/search/query/selection.ts";
import type { View } from "#lib/search/query/view.ts";
import type { LabelPage } from "#lib/site/pages/labels.ts";
import { getHref, paths } from "#lib/site/urls.ts";
import { pluralize, formatCount } from "#lib/model/pluralize.ts";
import { getFacetValueTitle } from "#lib/site/wording.ts";
import { StaticRows } from "#app/_components/list/static-rows.tsx";
import { PlainSearchForm } from "#app/_components/search/search-field.tsx";
import type { Metadata, PageProps } from "#app/_components/shell/document.tsx";
import { SidebarSection, PageHeading, RatioBar } from "#app/_components/shell/primitives.tsx";
import { SubscribeLink } from "#app/_components/shell/subscribe-link.tsx";

function renderCountBars(
  counts: ValueCounts,
  getLink: (value: string) => [text: string, url: string],
): ReactNode[] {
  const maxCount = Math.max(...counts.map(([, count]) => count));
  return counts.map(([value, count]) => {
    const [text, url] = getLink(value);
    return (
      <a
        key={value}
        href={url}
        className="grid grid-cols-[8rem_minmax(0,1fr)_2.75rem] items-center gap-2 hover:text-accent"
      >
        <span className="truncate">{text}</span>
        <RatioBar ratio={count / maxCount} />
        <span className="text-right text-muted tabular-nums">{formatCount(count)}</span>
      </a>
    );
  });
}

export function getMetadata({ site, data }: PageProps<LabelPage>): Metadata {
  const isSig = data.facet === "sig" && data.name !== UNCLASSIFIED;
  const title = isSig ? `SIG ${data.title}` : data.title;
  return {
    title,
    description: data.description || `${title}: ${pluralize(data.count, "change")} to ${site.title}.`,
    hasOwnSearch: true,
    feed: isSig ? paths.feed(data.name) : undefined,
  };
}

export function LabelView(props: PageProps<LabelPage>): ReactNode {
  const { site, shell, data: page } = props;
  const { facet, name, count } = page;
  const { title, feed } = getMetadata(props);
  const otherFacet = facet === "sig" ? "area" : "sig";
  const getSearchUrl = (view: Partial<View> = {}): string =>
    getHref(site, paths.explorer({ [facet]: [name], ...view }));
  const notes = new Map(page.notes);
  return (
    <>
      <PageHeading title={title}>{page.description}</PageHeading>
      <div className="with-aside">
        <div>
          <PlainSearchForm site={site} label={`Search in ${title}`} hiddenParameter={[facet, name]} />
          <div className="my-4 flex flex-wrap gap-2">
            <a className="button" href={getSearchUrl()}>
              Filter all {pluralize(count, "change")}
            </a>
            {notes.has("note") && (
              <a className="button" href={getSearchUrl({ note: ["note"] })}>
                {pluralize(notes.get("note")!, "release note")}
              </a>
            )}
            {notes.has(ACTION_REQUIRED) && (
              <a
                className="button border-amber-line bg-amber-wash text-amber"
                href={getSearchUrl({ note: [ACTION_REQUIRED] })}
              >
                {formatCount(notes.get(ACTION_REQUIRED)!)} action required
              </a>
            )}
            {feed && <SubscribeLink site={site} shell={shell} feed={feed} />}
          </div>
          {count > 0 && <StaticRows site={site} label="Results" rows={page.recent} />}
          {count > page.recent.length && (
            <a className="button mt-4" href={getSearchUrl({ page: 2 })}>
              Older changes →
            </a>
          )}
        </div>
        <aside aria-label="Activity">
          <SidebarSection
            title="Activity by release"
            items={renderCountBars(page.byRelease, (release) => [release, getSearchUrl({ release })])}
          />
          <SidebarSection
            title={facet === "sig" ? "Main areas" : "Main SIGs"}
            items={renderCountBars(page.companions, (value) => [
              getFacetValueTitle(site, otherFacet, value),
              getSearchUrl({ [otherFacet]: [value] }),
            ])}
          />
          <SidebarSection
            title="Main authors"
            items={renderCountBars(page.authors, (author) => [author, getSearchUrl({ author: [author] })])}
          />
        </aside>
      </div>
    </>
  );
}
