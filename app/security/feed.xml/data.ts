import { ADAPTATION_NOTICE, listDatabases } from "#lib/model/advisories/databases.ts";
import { describeFixes, listDisplayIds } from "#lib/model/advisories/wording.ts";
import { compareText } from "#lib/model/message-text.ts";
import type { Advisory, Change } from "#lib/model/records.ts";
import { getAdvisoryPath } from "#lib/site/pages/advisory-paths.ts";
import type { Catalogue } from "#lib/site/catalogue.ts";
import type { StagingContext } from "#lib/site/route-definition.ts";
import { FEED_LENGTH, type Feed, type FeedEntry, createChangeEntry } from "#lib/site/feeds.ts";
import { paths } from "#lib/site/urls.ts";
import { escapeXml } from "#lib/site/xml.ts";

function buildSecurityFixEntry(catalogue: Catalogue, change: Change): FeedEntry {
  const entry = createChangeEntry(catalogue, change, ({ security }) => security);
  const idsNotInTitle = change.advisories.filter((id) => !change.title.includes(id));
  const tags = catalogue.listFirstReleases(change).map(({ tag }) => tag);
  return {
    ...entry,
    title: entry.title + (idsNotInTitle.length > 0 ? ` (${idsNotInTitle.join(", ")})` : ""),
    html: entry.html + (tags.length > 0 ? `<p>Released in ${escapeXml(tags.join(", "))}.</p>` : ""),
  };
}

/** Dated by its publication, else by its first fix, else by the last release that it affects or the newest change. */
function buildAdvisoryEntry(catalogue: Catalogue, advisory: Advisory): FeedEntry {
  const { id, summary, severity, publishedAt, fixedIn, affectedReleases } = advisory;
  const getDates = (tags: string[]): string[] =>
    tags.flatMap((tag) => catalogue.releaseByTag.get(tag)?.date ?? []).sort();
  const credits = listDatabases([advisory]).map(
    ({ name, license }) => name + (license ? ` (${license.name}, ${license.url})` : ""),
  );
  const paragraphs = [
    `${severity ? `Severity: ${severity}. ` : ""}${describeFixes(advisory)}.`,
    `Advisory data: ${credits.join(", ")}. ${ADAPTATION_NOTICE}`,
  ];
  return {
    path: getAdvisoryPath(id),
    title: `${summary ?? "Advisory"} (${listDisplayIds(advisory).join(", ")})`,
    date:
      publishedAt ??
      getDates(fixedIn)[0] ??
      getDates(affectedReleases).at(-1) ??
      catalogue.listed[0]?.mergedAt ??
      null,
    html: paragraphs.map((text) => `<p>${escapeXml(text)}</p>`).join(""),
  };
}

export function* getFeeds({ catalogue }: StagingContext): Iterable<Feed> {
  const fixes = catalogue.listed.filter((change) => change.security).slice(0, FEED_LENGTH);
  const { advisories } = catalogue.history;
  const entries = [
    ...fixes.map((change) => buildSecurityFixEntry(catalogue, change)),
    ...advisories.map((advisory) => buildAdvisoryEntry(catalogue, advisory)),
  ];
  if (advisories.length > 0) entries.sort((a, b) => compareText(b.date ?? "", a.date ?? ""));
  yield {
    title: "security fixes",
    description: `${advisories.length > 0 ? "Each advisory, and each" : "Each"} change that the history marks as a security fix, with its advisories and the releases that have it. A fix that landed unmarked is not in it.`,
    page: paths.explorer({ q: "is:security" }),
    entries: entries.slice(0, FEED_LENGTH),
  };
}
