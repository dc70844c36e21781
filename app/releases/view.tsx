import type { ReactNode } from "react";
import { pluralize } from "#lib/model/pluralize.ts";
import { UNRELEASED } from "#lib/model/releases/range.ts";
import type { Site } from "#lib/site/site.ts";
import { getHref, paths } from "#lib/site/urls.ts";
import { formatDay } from "#lib/site/wording.ts";
import { NoReleases } from "#app/_components/releases/no-releases.tsx";
import { ReleaseFlags } from "#app/_components/releases/release-flags.tsx";
import type { Metadata, PageProps } from "#app/_components/shell/document.tsx";
import { PageHeading } from "#app/_components/shell/primitives.tsx";
import { SubscribeLink } from "#app/_components/shell/subscribe-link.tsx";
import type { TimelineItem, TimelinePage } from "./data.ts";

export function getMetadata({ site }: PageProps<TimelinePage>): Metadata {
  return {
    title: "Releases",
    description: `Every release of ${site.title}, and what each brought.`,
    feed: paths.releaseFeed(),
  };
}

type EntryProps = { site: Site; release: TimelineItem; isLatest: boolean };

function TimelineEntry({ site, release, isLatest }: EntryProps): ReactNode {
  const { tag, date, changes, caveat, opening, firstLines, prereleaseTags } = release;
  return (
    <li>
      {date && <time dateTime={date}>{formatDay(date)}</time>}
      <div className="meta">
        <h2>
          <a href={getHref(site, paths.release(tag))}>{tag}</a>
        </h2>
        {isLatest && <span className="flag latest">Latest</span>}
        <ReleaseFlags release={release} />
        {(changes > 0 || !caveat) && <span>{pluralize(changes, "change")}</span>}
      </div>
      {opening && <p>{opening}</p>}
      {firstLines.length > 0 && (
        <ul>
          {firstLines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
      {changes === 0 && caveat && <p>{caveat}</p>}
      {prereleaseTags.length > 0 && (
        <details>
          <summary>
            {pluralize(prereleaseTags.length, release.prerelease ? "earlier pre-release" : "pre-release")}
          </summary>
          <div className="meta">
            {prereleaseTags.map((prereleaseTag) => (
              <a key={prereleaseTag} href={getHref(site, paths.release(prereleaseTag))}>
                {prereleaseTag}
              </a>
            ))}
          </div>
        </details>
      )}
    </li>
  );
}

export default function TimelineView({ site, shell, data }: PageProps<TimelinePage>): ReactNode {
  const { unreleased, latest, releases } = data;
  if (releases.length === 0) {
    return (
      <div className="mx-auto max-w-3xl">
        <PageHeading title="Releases" />
        <NoReleases site={site} />
      </div>
    );
  }
  return (
    <div className="mx-auto max-w-4xl">
      <div className="mb-10 flex flex-wrap items-center gap-2 sm:mt-4">
        <h1 className="display-title mr-auto pr-4 max-sm:w-full">Releases</h1>
        <a className="button" href={getHref(site, paths.compare())}>
          Compare two
        </a>
        <SubscribeLink site={site} shell={shell} feed={paths.releaseFeed()} />
      </div>
      <ol className={`timeline ${releases.some(({ date }) => date) ? "dated" : ""}`} aria-label="Releases">
        {unreleased.changes > 0 && (
          <li className="pending">
            <div className="meta">
              <h2>
                <a href={getHref(site, paths.compare({ from: unreleased.since ?? "", to: UNRELEASED }))}>
                  Unreleased
                </a>
              </h2>
              <span>
                {pluralize(unreleased.changes, "change")}
                {unreleased.since && ` since ${unreleased.since}`}
              </span>
            </div>
          </li>
        )}
        {releases.map((release) => (
          <TimelineEntry key={release.tag} site={site} release={release} isLatest={release.tag === latest} />
        ))}
      </ol>
    </div>
  );
}
