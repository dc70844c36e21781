import type { ReactNode } from "react";
import type { LabelIndexPage } from "#lib/site/pages/labels.ts";
import { getHref, paths } from "#lib/site/urls.ts";
import { formatCount } from "#lib/model/pluralize.ts";
import type { Metadata, PageProps } from "#app/_components/shell/document.tsx";
import { EmptyState, PageHeading, RatioBar } from "#app/_components/shell/primitives.tsx";

const TITLES = { sig: "SIGs", area: "Areas" } as const;
const INTRODUCTIONS = {
  sig: "Changes by the special interest group (SIG) that owns them. A change can belong to several.",
  area: "Changes by the part of the project that they touch. A change can touch several.",
};

function formatPercentage(ratio: number): string {
  return ratio < 0.01 ? "<1%" : `${Math.round(ratio * 100)}%`;
}

export function getMetadata({ data: { facet } }: PageProps<LabelIndexPage>): Metadata {
  return { title: TITLES[facet], description: INTRODUCTIONS[facet] };
}

export function LabelIndexView({ site, data }: PageProps<LabelIndexPage>): ReactNode {
  const { facet, total, labels } = data;
  const maxCount = Math.max(...labels.map(({ count }) => count));
  return (
    <div className="mx-auto max-w-4xl">
      <PageHeading title={TITLES[facet]}>{INTRODUCTIONS[facet]}</PageHeading>
      {labels.length === 0 ? (
        <EmptyState title="No change has such a label" />
      ) : (
        <ol className="rows" aria-label={TITLES[facet]}>
          {labels.map(({ name, title, description, count }) => (
            <li
              key={name}
              className="row relative grid items-center gap-x-8 gap-y-2 sm:grid-cols-[minmax(0,1fr)_18rem]"
            >
              <div>
                <a
                  className="row-title after:absolute after:inset-0"
                  data-result
                  href={getHref(site, paths.label(facet, name))}
                >
                  {title}
                </a>
                {description && <p className="text-[13px] text-muted">{description}</p>}
              </div>
              <div className="grid grid-cols-[minmax(0,1fr)_3.5rem_2.5rem] items-center gap-1 text-right text-[13px] tabular-nums">
                <RatioBar ratio={count / maxCount} />
                <span className="font-medium">{formatCount(count)}</span>
                <span className="text-muted">{formatPercentage(count / total)}</span>
              </div>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
