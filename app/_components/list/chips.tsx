import type { ReactNode } from "react";
import type { Row, RowLabel } from "#lib/search/format.ts";
import { FACET_OF_FIELD, type Site } from "#lib/site/site.ts";
import { getHref, paths } from "#lib/site/urls.ts";
import { FACET_TITLES, getLabelTitle } from "#lib/site/wording.ts";

export function LabelChip({ site, label }: { site: Site; label: RowLabel }): ReactNode {
  const [field, name, inferredFrom] = label;
  const facet = FACET_OF_FIELD[field];
  return (
    <a
      className={inferredFrom ? "chip inferred" : "chip"}
      href={getHref(site, facet === "kind" ? paths.explorer({ kind: [name] }) : paths.label(facet, name))}
      title={`${FACET_TITLES[facet]}, ${inferredFrom ? `inferred: ${inferredFrom}` : "declared"}`}
    >
      {facet === "sig" && "SIG "}
      {getLabelTitle(site, field, name)}
    </a>
  );
}

type FlagName = keyof Pick<Row, "security" | "actionRequired" | "reverted" | "backport">;

export function ChangeFlags({ row }: { row: Partial<Record<FlagName, boolean>> }): ReactNode {
  return (
    <>
      {row.security && <span className="flag security mr-1">Security</span>}
      {row.actionRequired && <span className="flag urgent mr-1">Action required</span>}
      {row.reverted && <span className="flag mr-1">Reverted</span>}
      {row.backport && <span className="flag mr-1">Backport</span>}
    </>
  );
}
