import type { ReactNode } from "react";
import type { ChangeLink as Target } from "#lib/site/catalogue.ts";
import type { Site } from "#lib/site/site.ts";
import { formatChangeNumber } from "#lib/site/wording.ts";
import { ChangeLink } from "#app/_components/list/change-link.tsx";
import { Title } from "#app/_components/list/title.tsx";
import { VersionPrompt } from "#app/_components/list/version-availability.tsx";
import type { Metadata, PageProps } from "#app/_components/shell/document.tsx";
import { type RedirectPage, RedirectView, getRedirectMetadata } from "#app/_components/shell/redirect.tsx";
import { Byline } from "./byline.tsx";
import { ChangeSidebar } from "./change-sidebar.tsx";
import { GitDetails } from "./git-details.tsx";
import { ChangeText } from "./change-text.tsx";
import type { ChangePage } from "./change-page.ts";

/** Ignores `likelyNumber`, which is inferred and so is not shown in the heading. */
const formatConfirmedNumber = (site: Site, { change: { id, number } }: ChangePage): string | null =>
  formatChangeNumber(site.repository, { id, number });

export function getMetadata({ site, data }: PageProps<ChangePage | RedirectPage>): Metadata {
  if ("redirectTo" in data) return getRedirectMetadata(data);
  const name = formatConfirmedNumber(site, data);
  return { title: data.change.title + (name ? ` (${name})` : ""), description: data.description };
}

function RelationNotice({ site, text, changes }: { site: Site; text: string; changes: Target[] }): ReactNode {
  if (changes.length === 0) return null;
  return (
    <div className="callout mb-6">
      <b>{text}</b>
      {changes.map((change) => (
        <div key={change.id}>
          <ChangeLink site={site} change={change} />
        </div>
      ))}
    </div>
  );
}

export default function ChangeView({ site, data }: PageProps<ChangePage | RedirectPage>): ReactNode {
  if ("redirectTo" in data) return <RedirectView site={site} data={data} />;
  const { change, related } = data;
  const name = formatConfirmedNumber(site, data);
  return (
    <>
      <h1 className="page-title">
        <Title pieces={[change.title]} /> {name && <span className="change-name">{name}</span>}
      </h1>
      <Byline site={site} change={change} />
      <div className="with-aside">
        <article>
          <VersionPrompt site={site} inclusions={data.inclusions} />
          <RelationNotice
            site={site}
            text="This change was reverted by"
            changes={change.reverted ? related.revertedBy : []}
          />
          <RelationNotice site={site} text="This is a backport of" changes={related.backportOf} />
          <ChangeText site={site} page={data} />
          <GitDetails site={site} page={data} />
        </article>
        <ChangeSidebar site={site} page={data} />
      </div>
    </>
  );
}
