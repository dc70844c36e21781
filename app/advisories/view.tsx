import type { ReactNode } from "react";
import { countAdvisories } from "#lib/model/advisories/wording.ts";
import { paths } from "#lib/site/urls.ts";
import { AdvisoryEntry } from "#app/_components/advisories/advisory-entry.tsx";
import { DatabaseCredit } from "#app/_components/advisories/database-credit.tsx";
import { ExposurePanel } from "#app/_components/advisories/exposure-panel.tsx";
import type { Metadata, PageProps } from "#app/_components/shell/document.tsx";
import { EmptyState, PageHeading } from "#app/_components/shell/primitives.tsx";
import { SubscribeLink } from "#app/_components/shell/subscribe-link.tsx";
import type { AdvisoriesPage } from "./data.ts";

const TITLE = "Advisories";

export function getMetadata({ site }: PageProps<AdvisoriesPage>): Metadata {
  return {
    title: TITLE,
    description: `Security advisories for ${site.title}, with the releases that they affect.`,
    feed: paths.securityFeed(),
    hasAdvisoryAssets: site.has.advisories,
  };
}

export default function AdvisoriesView({ site, shell, data }: PageProps<AdvisoriesPage>): ReactNode {
  const { lines, databases, packed } = data;
  if (lines.length === 0)
    return (
      <>
        <PageHeading title={TITLE} />
        <EmptyState title="This site has no advisory data">
          <p>That says nothing about whether a version has vulnerabilities.</p>
        </EmptyState>
      </>
    );
  return (
    <div className="advisory-page">
      <div className="flex items-start justify-between gap-x-3 max-sm:mb-4 max-sm:flex-col">
        <PageHeading title={TITLE}>
          {countAdvisories(lines.length)} about {site.title}, as of this site’s last build. A version can have
          vulnerabilities that are not listed.
        </PageHeading>
        <SubscribeLink site={site} shell={shell} feed={paths.securityFeed()} />
      </div>
      <ExposurePanel packed={packed} />
      <ul aria-label={TITLE} data-advisory-list>
        {lines.map((line) => (
          <AdvisoryEntry key={line.ids[0]} site={site} line={line}>
            <span className="flag" data-status="" />
          </AdvisoryEntry>
        ))}
      </ul>
      <DatabaseCredit databases={databases} />
    </div>
  );
}
