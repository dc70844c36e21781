import type { ReactNode } from "react";
import { getPullNoun } from "#lib/model/forges/index.ts";
import { createHit } from "#lib/search/results/hit.ts";
import { getHref, paths } from "#lib/site/urls.ts";
import { pluralize } from "#lib/model/pluralize.ts";
import { formatDay } from "#lib/site/wording.ts";
import { ChangeLink } from "#app/_components/list/change-link.tsx";
import { RowContent } from "#app/_components/list/result-row.tsx";
import { StaticRows } from "#app/_components/list/static-rows.tsx";
import type { Metadata, PageProps } from "#app/_components/shell/document.tsx";
import { AdjacentPageLinks, PageHeading, type PageLink } from "#app/_components/shell/primitives.tsx";
import { AbsentMember, formatBatchTitle } from "#app/_components/batches/members.tsx";
import type { BatchPage } from "./data.ts";

function formatBatchSummary({ site, data: { members, mergedAt } }: PageProps<BatchPage>): string {
  return `${pluralize(members.length, getPullNoun(site.repository))} tested and merged together${mergedAt ? ` on ${formatDay(mergedAt)}` : ""}`;
}

export function getMetadata(props: PageProps<BatchPage>): Metadata {
  return {
    title: formatBatchTitle(props.site, props.data.members),
    description: `${formatBatchSummary(props)}.`,
    section: paths.batches(),
  };
}

export default function BatchView(props: PageProps<BatchPage>): ReactNode {
  const { site, data } = props;
  const { members, unplaced, older, newer } = data;
  const createLink = (text: string, other: string | null): PageLink =>
    other === null ? null : { text, url: getHref(site, paths.batch(other)) };
  return (
    <div className="mx-auto max-w-3xl">
      <PageHeading title={formatBatchTitle(site, members)}>
        {formatBatchSummary(props)}, in this order.
      </PageHeading>
      <ol className="rows" aria-label="Members in merge order">
        {members.map(({ number, row, likely }, index) => (
          <li key={index} className="row flex gap-3">
            <span className="step" aria-hidden>
              {index + 1}
            </span>
            <div className="min-w-0">
              {row ? (
                <RowContent site={site} hit={createHit(row)} />
              ) : (
                <AbsentMember site={site} number={number} />
              )}
              {!row && likely && (
                <p className="mt-1 text-[13px] text-soft">
                  Probably: <ChangeLink site={site} change={likely} />
                </p>
              )}
            </div>
          </li>
        ))}
      </ol>
      {unplaced.length > 0 && (
        <>
          <h2 className="section-title mt-8">In this batch, at a place that is not certain</h2>
          <StaticRows site={site} label="Members with no certain number" rows={unplaced} />
        </>
      )}
      <AdjacentPageLinks
        older={createLink("Earlier batch", older)}
        newer={createLink("Later batch", newer)}
      />
    </div>
  );
}
