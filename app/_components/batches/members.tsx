import type { ReactNode } from "react";
import { formatPullNumber, getPullUrl } from "#lib/model/forges/index.ts";
import type { Site } from "#lib/site/site.ts";

/** A batch member whose `number` matches no record. */
export function AbsentMember({ site: { repository }, number }: { site: Site; number: number }): ReactNode {
  const label = formatPullNumber(repository, number);
  const url = repository && getPullUrl(repository, number);
  return (
    <span className="text-muted">
      {url ? (
        <a className="underline decoration-edge underline-offset-2" href={url}>
          {label}
        </a>
      ) : (
        label
      )}{" "}
      <i>not in this data</i>
    </span>
  );
}

export function formatBatchTitle(site: Site, members: { number: number }[]): string {
  const labels = members.slice(0, 6).map(({ number }) => formatPullNumber(site.repository, number));
  const omittedCount = members.length - labels.length;
  return `Batch ${labels.join(", ")}${omittedCount > 0 ? ` and ${omittedCount} more` : ""}`;
}
