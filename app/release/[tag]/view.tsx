import type { ReactNode } from "react";
import { pluralize, formatCount } from "#lib/model/pluralize.ts";
import type { Site } from "#lib/site/site.ts";
import { getHref, paths } from "#lib/site/urls.ts";
import { formatDay } from "#lib/site/wording.ts";
import { GuideContents, GuideSections } from "#app/_components/guide/guide-sections.tsx";
import { PlainSearchForm } from "#app/_components/search/search-field.tsx";
import type { Metadata, PageProps } from "#app/_components/shell/document.tsx";
import { type RedirectPage, RedirectView, getRedirectMetadata } from "#app/_components/shell/redirect.tsx";
import { EmptyState, AdjacentPageLinks, type PageLink, Prose } from "#app/_components/shell/primitives.tsx";
import { SubscribeLink } from "#app/_components/shell/subscribe-link.tsx";
import type { ReleasePage } from "./data.ts";

export function getMetadata({ site, data }: PageProps<ReleasePage | RedirectPage>): Metadata {
  if ("redirectTo" in data) return getRedirectMetadata(data);
  const { tag, changes, previous, opening } = data;
  return {
    title: tag,
    description:
      opening ??
      `${site.title} ${tag}: ${pluralize(changes, "change")}${previous ? ` since ${previous}` : ""}.`,
    section: paths.releases(),
    hasOwnSearch: true,
    feed: paths.releaseFeed(),
  };
}

function ReleaseHeading({ site, release }: { site: Site; release: ReleasePage }): ReactNode {
  const { tag, date, prerelease, yanked, previous, changes, caveat, contributors, aliases } = release;
  return (
    <>
      <h1 className="display-title">
        <span className="font-normal text-muted">{site.title}</span> {tag}
      </h1>
      <div className="meta mt-3 text-sm">
        {yanked && <span className="flag urgent">Yanked: the maintainers withdrew this release</span>}
        {prerelease && <span className="flag">Pre-release</span>}
        {date && (
          <time className="font-medium text-ink" dateTime={date}>
            {formatDay(date)}
          </time>
        )}
        {(changes > 0 || !caveat) && (
          <span>
            <a href={getHref(site, paths.explorer({ release: tag }))}>{pluralize(changes, "change")}</a>
            {previous && " since "}
            {previous && <a href={getHref(site, paths.release(previous))}>{previous}</a>}
          </span>
        )}
        {contributors.length > 0 && (
          <a href="#contributors">{pluralize(contributors.length, "contributor")}</a>
        )}
        {aliases.length > 0 && <span>Also tagged {aliases.join(", ")}</span>}
      </div>
    </>
  );
}

function Contributors({ site, release }: { site: Site; release: ReleasePage }): ReactNode {
  const { tag, contributors } = release;
  if (contributors.length === 0) return null;
  return (
    <section className="guide-section mt-10">
      <h2 id="contributors">
        Contributors <span>{formatCount(contributors.length)}</span>
      </h2>
      <div className="meta mt-3 gap-x-3.5 gap-y-1.5">
        {contributors.map((author) => (
          <a key={author} href={getHref(site, paths.explorer({ release: tag, author: [author] }))}>
            {author}
          </a>
        ))}
      </div>
    </section>
  );
}

export default function ReleaseView({ site, shell, data }: PageProps<ReleasePage | RedirectPage>): ReactNode {
  if ("redirectTo" in data) return <RedirectView site={site} data={data} />;
  const { tag, previous, next, caveat, introductionHtml, sections } = data;
  const range = { from: previous ?? "", to: tag };
  const createLink = (other: string | null): PageLink =>
    other === null ? null : { text: other, url: getHref(site, paths.release(other)) };
  return (
    <div className="release">
      <div className="release-head">
        <ReleaseHeading site={site} release={data} />
        {caveat && <p className="callout mt-6">{caveat}</p>}
        {introductionHtml && (
          <div className="introduction">
            <Prose html={introductionHtml} />
          </div>
        )}
      </div>
      <aside aria-label="This release">
        <div className="mb-3 flex flex-wrap gap-2">
          <a
            className="button"
            href={getHref(site, paths.compare(range))}
            title="Filter, copy, or start from another release"
          >
            Upgrade guide
          </a>
          <a className="button" href={getHref(site, paths.releaseMarkdown(tag))}>
            Markdown
          </a>
          <SubscribeLink site={site} shell={shell} feed={paths.releaseFeed()} />
        </div>
        <PlainSearchForm site={site} label={`Search ${tag}`} hiddenParameter={["release", tag]} />
        <GuideContents sections={sections} />
      </aside>
      <div>
        <ol aria-label="Changes">
          <GuideSections
            site={site}
            sections={sections}
            pageRelease={tag}
            renderMore={({ key, count, folded }) => (
              <a
                className="button"
                href={`${getHref(site, paths.compare({ ...range, open: folded ? [key] : [] }))}#${key}`}
              >
                See all {formatCount(count)} in the upgrade guide
              </a>
            )}
          />
        </ol>
        {sections.length === 0 && !caveat && <EmptyState title="No changes are recorded for this release" />}
        <Contributors site={site} release={data} />
        <AdjacentPageLinks older={createLink(previous)} newer={createLink(next)} />
      </div>
    </div>
  );
}
