import type { ReactNode } from "react";
import type { Shell, Site } from "#lib/site/site.ts";
import { getHref, paths } from "#lib/site/urls.ts";
import { Icon } from "./icon.tsx";

export const getFeedAnchor = (path: string): string => path.slice(1).replace(/[^\w~-]+/g, "-");

/** Links to the feed's entry on `/subscribe/`, because a browser displays the feed itself as raw XML. */
export function SubscribeLink({ site, shell, feed }: { site: Site; shell: Shell; feed: string }): ReactNode {
  const title = shell.feeds.find(({ path }) => path === feed)?.description;
  if (!title) return null;
  return (
    <a className="button" href={`${getHref(site, paths.subscribe())}#${getFeedAnchor(feed)}`} title={title}>
      <Icon name="feed" />
      Subscribe
    </a>
  );
}
