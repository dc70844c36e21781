import type { ReactNode } from "react";
import type { ReleaseSummary } from "#lib/site/pages/releases.ts";
import { getHref, paths } from "#lib/site/urls.ts";
import { formatDay } from "#lib/site/wording.ts";
import { ReleaseFlags } from "./_components/releases/release-flags.tsx";
import type { PageProps } from "#app/_components/shell/document.tsx";
import { SubscribeLink } from "./_components/shell/subscribe-link.tsx";

export function LatestRelease({ site, shell, data: release }: PageProps<ReleaseSummary>): ReactNode {
  const { tag, date, opening, firstLines } = release;
  const summary = opening ?? firstLines.join(" · ");
  const releaseUrl = getHref(site, paths.release(tag));
  return (
    <section className="latest-release" aria-label="Latest release">
      <div className="min-w-0 flex-1 basis-80">
        <div className="meta">
          <span>Latest release</span>
          <a className="text-base font-semibold text-ink" href={releaseUrl}>
            {tag}
          </a>
          {date && <time dateTime={date}>{formatDay(date)}</time>}
          <ReleaseFlags release={release} />
        </div>
        {summary && <p className="mt-1 line-clamp-2 text-soft">{summary}</p>}
      </div>
      <div className="flex gap-2">
        <a className="button" href={releaseUrl}>
          Read the notes
        </a>
        <SubscribeLink site={site} shell={shell} feed={paths.releaseFeed()} />
      </div>
    </section>
  );
}
