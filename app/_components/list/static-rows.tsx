import type { ReactNode } from "react";
import { createHit } from "#lib/search/results/hit.ts";
import type { Row } from "#lib/search/format.ts";
import type { Site } from "#lib/site/site.ts";
import { RowContent } from "./result-row.tsx";
import { AvailabilityPlaceholder } from "./version-availability.tsx";

export function StaticRows({ site, label, rows }: { site: Site; label: string; rows: Row[] }): ReactNode {
  return (
    <ol className="rows" aria-label={label}>
      {rows.map((row) => (
        <li key={row.id} className="row">
          <RowContent site={site} hit={createHit(row)}>
            <AvailabilityPlaceholder site={site} inclusions={row.inclusions ?? []} />
          </RowContent>
        </li>
      ))}
    </ol>
  );
}
