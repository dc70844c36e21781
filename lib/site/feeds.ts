import { Feed as FeedWriter } from "feed";
import { deduplicate } from "#lib/model/collections.ts";
import { type DistinctEntry, getNoteEntries } from "#lib/model/entries/distinct-entries.ts";
import type { Change } from "#lib/model/records.ts";
import type { Catalogue } from "./catalogue.ts";
import type { FeedLink, Site } from "./site.ts";
import { paths, getPublicUrl } from "./urls.ts";
import { getLabelTitle } from "./wording.ts";
import { escapeXml, sanitizeXml } from "./xml.ts";

export const FEED_LENGTH = 50;

export interface FeedEntry {
  path: string;
  title: string;
  date: string | null;
  author?: string | null;
  html: string;
}

export interface Feed {
  /** Follows the project's name: `releases`. */
  title: string;
  /** One sentence on the feed's content. */
  description: string;
  /** The path of the page with the same content. */
  page: string;
  /** Newest first. */
  entries: FeedEntry[];
}

function renderEntries(catalogue: Catalogue, change: Change, entries: readonly DistinctEntry[]): string {
  const items = entries.map(({ text, security, actionRequired, kinds }) => {
    const kindTitles = kinds.map(({ name }) => getLabelTitle(catalogue.history.project, "kinds", name));
    const label = deduplicate([security && "Security", actionRequired && "Action required", ...kindTitles])
      .filter(Boolean)
      .join(", ");
    return (label && `<h3>${escapeXml(label)}</h3>`) + catalogue.renderEntry(change, text);
  });
  return items.join("");
}

/** If `change` has several changelog entries, each of those that pass `isListed` appears with its classification. */
export function createChangeEntry(
  catalogue: Catalogue,
  change: Change,
  isListed: (entry: DistinctEntry) => boolean = () => true,
): FeedEntry {
  const entries = getNoteEntries(change).filter(isListed);
  const actionRequired =
    entries.length > 0 ? entries.some((entry) => entry.actionRequired) : change.note.actionRequired;
  const flags = `${actionRequired ? "[Action required] " : ""}${catalogue.isReverted(change) ? "[Reverted] " : ""}`;
  return {
    path: paths.change(change.id),
    title: flags + change.title,
    date: catalogue.getDate(change),
    author: change.author,
    html:
      renderEntries(catalogue, change, entries) || (catalogue.renderNote(change) ?? escapeXml(change.title)),
  };
}

/** Below this ratio of changes with an author's note, the project has no convention of writing notes. */
const MIN_AUTHORED_NOTE_RATIO = 0.04;

/** The newest changes with a release note. If authors write none, titles are used, except for maintenance changes. */
export function createNoteEntries(catalogue: Catalogue, changes: readonly Change[]): FeedEntry[] {
  const authored = changes.filter(({ noteSource }) => noteSource === "message");
  const useTitles = authored.length < changes.length * MIN_AUTHORED_NOTE_RATIO;
  return changes
    .filter(({ note, maintenance }) => note.text || (useTitles && note.status === "missing" && !maintenance))
    .slice(0, FEED_LENGTH)
    .map((change) => createChangeEntry(catalogue, change));
}

/** Renders Atom, which requires dates. If the sources have none, it renders RSS, so that no date is invented. */
export function renderFeed(
  { site, catalogue }: { site: Site; catalogue: Catalogue },
  { title, description, page, entries }: Feed,
  path: string,
): { xml: string; type: FeedLink["type"] } {
  const dates =
    entries.length > 0 ? entries.map(({ date }) => date) : [catalogue.listed[0]?.mergedAt ?? null];
  const newest = dates.includes(null) ? undefined : dates.sort().at(-1);
  const writer = new FeedWriter({
    id: getPublicUrl(site, page),
    link: getPublicUrl(site, page),
    title: sanitizeXml(`${site.title} ${title}`),
    description: sanitizeXml(description),
    updated: newest ? new Date(newest) : undefined,
    generator: "changelog-explorer",
    author: { name: sanitizeXml(site.title) },
    feedLinks: { atom: getPublicUrl(site, path) },
  });
  for (const entry of entries) {
    const link = getPublicUrl(site, entry.path);
    writer.addItem({
      id: link,
      link,
      title: escapeXml(entry.title),
      date: (entry.date && new Date(entry.date)) as Date, // Only Atom needs the date that the type requires.
      author: entry.author ? [{ name: sanitizeXml(entry.author) }] : undefined,
      content: sanitizeXml(entry.html),
    });
  }
  if (newest) return { xml: writer.atom1(), type: "application/atom+xml" };
  // The library fills this optional element from the clock.
  return { xml: writer.rss2().replace(/<lastBuildDate>.*\s*/, ""), type: "application/rss+xml" };
}
