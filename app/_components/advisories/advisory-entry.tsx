import type { ReactNode } from "react";
import type { AdvisoryLine } from "#lib/guide/advisories/advisory-list.ts";
import type { Advisory } from "#lib/model/records.ts";
import { getAdvisoryPath } from "#lib/site/pages/advisory-paths.ts";
import type { Site } from "#lib/site/site.ts";
import { getHref } from "#lib/site/urls.ts";

export function SeverityFlag({ severity }: Pick<Advisory, "severity">): ReactNode {
  if (!severity) return null;
  const isSevere = severity === "critical" || severity === "high";
  return (
    <span className={isSevere ? "flag danger" : "flag"}>
      {severity[0]!.toUpperCase() + severity.slice(1)}
    </span>
  );
}

export function AdvisoryEntry({
  site,
  line,
  children,
}: {
  site: Site;
  line: AdvisoryLine;
  children?: ReactNode;
}): ReactNode {
  const {
    ids: [id, ...aliases],
    summary,
    severity,
    remark,
  } = line;
  return (
    <li className="guide-entry" data-advisory={id}>
      <p className="prose">{summary ?? id}</p>
      <div className="entry-facts">
        {children}
        <SeverityFlag severity={severity} />
        <a className="advisory" data-result href={getHref(site, getAdvisoryPath(id))}>
          {id}
        </a>
        {aliases.map((alias) => (
          <span key={alias}>{alias}</span>
        ))}
        <span>{remark}</span>
      </div>
    </li>
  );
}
