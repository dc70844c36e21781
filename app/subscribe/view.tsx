import type { ReactNode } from "react";
import { getHref, paths, getPublicUrl } from "#lib/site/urls.ts";
import type { Metadata, PageProps } from "#app/_components/shell/document.tsx";
import { PageHeading } from "#app/_components/shell/primitives.tsx";
import { getFeedAnchor } from "#app/_components/shell/subscribe-link.tsx";

/** Listed before the other feeds, in ascending priority. */
const MAIN_FEEDS = [paths.feed(), paths.securityFeed(), paths.releaseFeed()];

export function getMetadata({ site }: PageProps<null>): Metadata {
  return { title: "Subscribe", description: `Feeds that follow the changes to ${site.title}.` };
}

export default function SubscribeView({ site, shell }: PageProps<null>): ReactNode {
  const feeds = shell.feeds.toSorted((a, b) => MAIN_FEEDS.indexOf(b.path) - MAIN_FEEDS.indexOf(a.path));
  return (
    <div className="mx-auto max-w-3xl">
      <PageHeading title="Subscribe">
        Paste an address into your feed reader, or into a chat tool that follows feeds.
      </PageHeading>
      <ul className="rows" aria-label="Feeds">
        {feeds.map(({ path, title, description }) => (
          <li key={path} id={getFeedAnchor(path)} className="row scroll-mt-40 target:bg-accent-wash">
            <h2 className="text-[15px] font-semibold first-letter:uppercase">{title}</h2>
            <p className="mb-1 text-soft">{description}</p>
            <a className="link font-mono text-[13px]" href={getHref(site, path)}>
              {getPublicUrl(site, path)}
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
