import type { ReactNode } from "react";
import { getHref, paths } from "#lib/site/urls.ts";
import { pluralize } from "#lib/model/pluralize.ts";
import { getPullNoun } from "#lib/model/forges/index.ts";
import { formatDay } from "#lib/site/wording.ts";
import { ChangeLink } from "#app/_components/list/change-link.tsx";
import type { Metadata, PageProps } from "#app/_components/shell/document.tsx";
import {
  EmptyState,
  AdjacentPageLinks,
  PageHeading,
  type PageLink,
} from "#app/_components/shell/primitives.tsx";
import { AbsentMember, formatBatchTitle } from "#app/_components/batches/members.tsx";
import type { BatchListPage } from "./data.ts";

export function getMetadata({ site, data: { page } }: PageProps<BatchListPage>): Metadata {
  return {
    title: page ? `Batches, part ${page}` : "Batches",
    description: `A batch is a group of ${getPullNoun(site.repository)}s that were tested and merged together.`,
  };
}

export default function BatchListView(props: PageProps<BatchListPage>): ReactNode {
  const { site, data } = props;
  const { total, batches, older, newer } = data;
  const { title, description } = getMetadata(props);
  const createLink = (text: string, other: number | null): PageLink =>
    other === null ? null : { text, url: getHref(site, paths.batches(other)) };
  return (
    <div className="mx-auto max-w-3xl">
      <PageHeading title={title}>
        {description} {Boolean(total) && `This history has ${pluralize(total!, "batch", "batches")}.`}
      </PageHeading>
      {batches.length === 0 ? (
        <EmptyState title="This history has no batches" />
      ) : (
        <ol className="rows" aria-label="Batches">
          {batches.map(({ id, mergedAt, members }) => (
            <li key={id} className="row">
              <div className="flex flex-wrap items-baseline justify-between">
                <a className="row-title" data-result href={getHref(site, paths.batch(id))}>
                  {formatBatchTitle(site, members)}
                </a>
                {mergedAt && (
                  <time className="text-[13px] text-muted" dateTime={mergedAt}>
                    {formatDay(mergedAt)}
                  </time>
                )}
              </div>
              <ol className="mt-1 text-[13px]/6 text-soft *:truncate">
                {members.map(({ number, change }, index) => (
                  <li key={index}>
                    {change ? (
                      <ChangeLink site={site} change={change} />
                    ) : (
                      <AbsentMember site={site} number={number} />
                    )}
                  </li>
                ))}
              </ol>
            </li>
          ))}
        </ol>
      )}
      <AdjacentPageLinks older={createLink("Older", older)} newer={createLink("Newer", newer)} />
    </div>
  );
}
