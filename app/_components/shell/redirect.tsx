import type { ReactNode } from "react";
import type { Site } from "#lib/site/site.ts";
import { getHref } from "#lib/site/urls.ts";
import type { Metadata } from "./document.tsx";
import { PageHeading } from "./primitives.tsx";

/** A URL that stays valid after its content has moved to `redirectTo`. */
export interface RedirectPage {
  redirectTo: string;
  title: string;
  reason: string;
}

export function getRedirectMetadata({ redirectTo, title, reason }: RedirectPage): Metadata {
  return { title, description: `${reason}.`, redirectTo };
}

export function RedirectView({ site, data }: { site: Site; data: RedirectPage }): ReactNode {
  return (
    <PageHeading title={data.reason}>
      <a className="link" href={getHref(site, data.redirectTo)}>
        {data.title}
      </a>
    </PageHeading>
  );
}
