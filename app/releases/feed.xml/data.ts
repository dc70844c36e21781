import { pluralize, formatCount } from "#lib/model/pluralize.ts";
import type { Release } from "#lib/model/records.ts";
import type { StagingContext } from "#lib/site/route-definition.ts";
import type { Feed, FeedEntry } from "#lib/site/feeds.ts";
import { getLineRow, sortNewestFirst, summarizeRow } from "#lib/site/pages/releases.ts";
import { paths, getPublicUrl } from "#lib/site/urls.ts";
import { formatChangeNumber } from "#lib/site/wording.ts";
import { escapeXml } from "#lib/site/xml.ts";

const MAX_RELEASES = 20;
const MAX_SECTION_LINES = 25;
const MAX_LINE_LENGTH = 400;

function buildReleaseEntry({ catalogue, site }: StagingContext, release: Release): FeedEntry {
  const { tag, date, caveat } = release;
  const renderLink = (path: string, text: string): string =>
    `<a href="${encodeURI(getPublicUrl(site, path))}">${escapeXml(text)}</a>`;
  const guide = catalogue.getReleaseGuide(tag);
  const sections = guide
    .filter(({ folded }) => !folded)
    .map(({ title, lines }) => {
      const items = lines.slice(0, MAX_SECTION_LINES).map((line) => {
        const { subject } = line;
        // A line has several entries if one change has several in this section.
        const texts = (line.entryIndexes?.map((index) => [index]) ?? [undefined]).map((entryIndexes) =>
          summarizeRow(getLineRow(catalogue, { ...line, entryIndexes }), MAX_LINE_LENGTH),
        );
        const name = formatChangeNumber(site.repository, subject) ?? "Details";
        return `${texts.map(escapeXml).join("<br>")} (${renderLink(paths.change(subject.id), name)})`;
      });
      if (lines.length > items.length) items.push(`and ${formatCount(lines.length - items.length)} more`);
      return `<h2>${escapeXml(title)}</h2><ul>${items.map((item) => `<li>${item}</li>`).join("")}</ul>`;
    });
  const total = pluralize(catalogue.getReleaseChanges(tag).length, "change");
  const parts = [
    catalogue.renderIntroduction(release),
    caveat && `<p>${escapeXml(caveat)}</p>`,
    ...sections,
    `<p>${renderLink(paths.release(tag), `The whole release: ${total}`)}</p>`,
  ];
  return {
    path: paths.release(tag),
    title: `${site.title} ${tag}${release.yanked ? " (yanked)" : ""}`,
    date,
    html: parts.join(""),
  };
}

export function* getFeeds(context: StagingContext): Iterable<Feed> {
  const { releases } = context.catalogue.history;
  if (releases.length === 0) return;
  const stable = releases.filter(({ prerelease }) => !prerelease);
  const listed = sortNewestFirst(stable.length > 0 ? stable : releases).slice(0, MAX_RELEASES);
  yield {
    title: "releases",
    description: `Each release, with its introduction and its main changes.${stable.length > 0 ? " Pre-releases are left out." : ""}`,
    page: paths.releases(),
    entries: listed.map((release) => buildReleaseEntry(context, release)),
  };
}
