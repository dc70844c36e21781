import type { ReactNode } from "react";
import { describeFixes } from "#lib/model/advisories/wording.ts";
import { getAdvisoryPath } from "#lib/site/pages/advisory-paths.ts";
import { getHref, paths } from "#lib/site/urls.ts";
import { formatChangeNumber, formatDay } from "#lib/site/wording.ts";
import { SeverityFlag } from "#app/_components/advisories/advisory-entry.tsx";
import { DatabaseCredit } from "#app/_components/advisories/database-credit.tsx";
import { ExposurePanel } from "#app/_components/advisories/exposure-panel.tsx";
import { Title } from "#app/_components/list/title.tsx";
import type { Metadata, PageProps } from "#app/_components/shell/document.tsx";
import { PageHeading, Prose } from "#app/_components/shell/primitives.tsx";
import { type RedirectPage, RedirectView, getRedirectMetadata } from "#app/_components/shell/redirect.tsx";
import type { AdvisoryPage } from "./data.ts";
import { ReleaseLines } from "./release-lines.tsx";

export function getMetadata({ data }: PageProps<AdvisoryPage | RedirectPage>): Metadata {
  if ("redirectTo" in data) return getRedirectMetadata(data);
  const { id, summary } = data.advisory;
  return {
    title: id,
    description: summary ?? id,
    section: getAdvisoryPath(),
    feed: paths.securityFeed(),
    hasAdvisoryAssets: true,
  };
}

function Fix({ site, data: { advisory, fixes } }: Omit<PageProps<AdvisoryPage>, "shell">): ReactNode {
  return (
    <>
      <h2>Fix</h2>
      <p>
        {advisory.fixedIn.length === 0 ? describeFixes(advisory) : "Fixed in "}
        {advisory.fixedIn.map((tag, index) => (
          <span key={tag}>
            {index > 0 && ", "}
            <a className="link" href={getHref(site, paths.release(tag))}>
              {tag}
            </a>
          </span>
        ))}
        .{fixes.length === 0 && " No change is linked to it."}
      </p>
      {fixes.length > 0 && (
        <ul aria-label="Fixing changes" className="mt-2">
          {fixes.map((change) => (
            <li key={change.id} className="mt-1">
              <a className="link" href={getHref(site, paths.change(change.id))}>
                <Title pieces={[change.title]} />
              </a>{" "}
              <span className="text-muted">{formatChangeNumber(site.repository, change)}</span>{" "}
              {change.reverted && <span className="flag">Reverted</span>}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

export default function AdvisoryView({ site, data }: PageProps<AdvisoryPage | RedirectPage>): ReactNode {
  if ("redirectTo" in data) return <RedirectView site={site} data={data} />;
  const { advisory, detailsHtml, lines, databases, packed } = data;
  const { id, aliases, summary, severity, score, publishedAt, url, fixedIn } = advisory;
  return (
    <div className="advisory-page">
      <PageHeading title={summary ?? id}>
        <div className="meta">
          {severity ? <SeverityFlag severity={severity} /> : <span>Severity not stated</span>}
          {score !== null && <span>CVSS {score.toFixed(1)}</span>}
          {url ? (
            <a className="link" href={url}>
              {id}
            </a>
          ) : (
            <span>{id}</span>
          )}
          {aliases.map((alias) => (
            <span key={alias}>{alias}</span>
          ))}
          {publishedAt && <time dateTime={publishedAt}>{formatDay(publishedAt)}</time>}
        </div>
      </PageHeading>
      <ExposurePanel packed={packed} />
      <Fix site={site} data={data} />
      {lines.length > 0 && (
        <>
          <h2>Release lines</h2>
          <ReleaseLines lines={lines} fixedIn={fixedIn} />
        </>
      )}
      {detailsHtml && (
        <>
          <h2>Details</h2>
          <Prose html={detailsHtml} />
        </>
      )}
      <DatabaseCredit databases={databases} />
    </div>
  );
}
