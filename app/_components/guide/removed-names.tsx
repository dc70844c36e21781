import type { ReactNode } from "react";
import { formatCount } from "#lib/model/pluralize.ts";
import type { RemovedName, RemovedNames } from "#lib/guide/removed-names/find-removed-names.ts";
import { REMOVED_NAMES_TITLE, describeRemoval } from "#lib/guide/removed-names/wording.ts";
import { formatUseLocation } from "#lib/guide/wording.ts";
import type { Site } from "#lib/site/site.ts";
import { getHref, paths } from "#lib/site/urls.ts";
import { Title } from "#app/_components/list/title.tsx";

function RemovedNameItem({ site, removed }: { site: Site; removed: RemovedName }): ReactNode {
  const { name, segment, lastFile, removedBy } = removed;
  return (
    <li className="py-2.5 text-[13px]/6 wrap-anywhere text-muted">
      <code className="font-mono font-semibold text-ink">{name}</code> · {formatUseLocation(removed)}
      <p className="text-soft first-letter:uppercase">
        {segment && (
          <>
            its part <code className="font-mono">{segment}</code> is{" "}
          </>
        )}
        {describeRemoval(removed)}
        {lastFile && (
          <>
            , in <code className="font-mono">{lastFile}</code>
          </>
        )}
        .
      </p>
      {removedBy && (
        <p className="text-soft">
          Taken out by{" "}
          <a className="link" href={getHref(site, paths.change(removedBy.id))}>
            {removedBy.label} <Title pieces={[removedBy.title]} />
          </a>
        </p>
      )}
    </li>
  );
}

export function RemovedNamesSection({
  site,
  removedNames: { names, summary },
}: {
  site: Site;
  removedNames: RemovedNames;
}): ReactNode {
  return (
    <li className="guide-section" data-section={names.length > 0 ? "affects-you" : undefined}>
      <h2>
        {REMOVED_NAMES_TITLE} {names.length > 0 && <span>{formatCount(names.length)}</span>}
      </h2>
      <p className="pt-1 text-[13px] text-muted">{summary}</p>
      {names.length > 0 && (
        <ul>
          {names.map((removed) => (
            <RemovedNameItem key={removed.name} site={site} removed={removed} />
          ))}
        </ul>
      )}
    </li>
  );
}
