import type { ReactNode } from "react";
import type { ChangeLink as LinkTarget } from "#lib/site/catalogue.ts";
import type { Site } from "#lib/site/site.ts";
import { getHref, paths } from "#lib/site/urls.ts";
import { formatChangeNumber } from "#lib/site/wording.ts";
import { ChangeFlags } from "./chips.tsx";
import { Title } from "./title.tsx";

export function ChangeLink({ site, change }: { site: Site; change: LinkTarget }): ReactNode {
  return (
    <a className="quiet-link" href={getHref(site, paths.change(change.id))}>
      <span className="text-muted">{formatChangeNumber(site.repository, change)}</span>{" "}
      <Title pieces={[change.title]} /> <ChangeFlags row={change} />
    </a>
  );
}
