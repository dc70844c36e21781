import { deduplicate } from "#lib/model/collections.ts";
import { type DistinctEntry, getNoteEntries } from "#lib/model/entries/distinct-entries.ts";
import { createWordSet, isRewording } from "#lib/model/entries/word-overlap.ts";
import { LINK_FIELDS, type Change, type Reference } from "#lib/model/records.ts";
import { getSearchableText } from "#lib/search/searchable-text.ts";
import type { Catalogue, ChangeLink } from "#lib/site/catalogue.ts";
import type { Pages, StagingContext } from "#lib/site/route-definition.ts";
import { paths } from "#lib/site/urls.ts";
import { truncateText } from "#lib/site/wording.ts";
import type { RedirectPage } from "#app/_components/shell/redirect.tsx";
import type { ChangePage } from "./change-page.ts";
import { truncatePage, exceedsSizeBudget } from "./truncate.ts";

const DESCRIPTION_LENGTH = 160;
const MAX_PATHS_SHOWN = 30;

function resolveReference(catalogue: Catalogue, { repository, kind, number }: Reference): ChangeLink | null {
  return repository === null && kind !== "issue" ? catalogue.getLinkByNumber(number) : null;
}

/** The texts of `change.entries` that say something other than its note. */
function findOtherTexts(change: Change, noteEntries: readonly DistinctEntry[]): Set<string> {
  const shown = noteEntries.length > 0 ? noteEntries.map(({ text }) => text) : [change.note.text ?? ""];
  const wordSets = shown.map(createWordSet);
  const otherTexts = new Set<string>();
  for (const { text } of change.entries) {
    const words = createWordSet(text);
    if (wordSets.some((other) => words.isSubsetOf(other) || isRewording(words, other))) continue;
    wordSets.push(words);
    otherTexts.add(text);
  }
  return otherTexts;
}

function buildChangePage(catalogue: Catalogue, record: Change, referrers: string[]): ChangePage {
  const { body: _body, commits: _commits, mentions: _mentions, references, entries, ...change } = record;
  const alreadyShown = new Set([change.id, ...LINK_FIELDS.flatMap((relation) => change[relation])]);
  const related = {
    ...Object.fromEntries(LINK_FIELDS.map((relation) => [relation, catalogue.getLinks(change[relation])])),
    referencedBy: catalogue.getLinks(deduplicate(referrers).filter((id) => !alreadyShown.has(id))),
    noteFrom: catalogue.getLinks(change.noteFrom),
  };
  // The description needs only a prefix of the text, so the rest is not parsed.
  const leadingSections = change.sections
    .slice(0, 3)
    .map((section) => ({ ...section, text: section.text.slice(0, 1000) }));
  const [title, note, body] = getSearchableText({ ...record, sections: leadingSections });
  const noteEntries = getNoteEntries(record);
  const otherTexts = findOtherTexts(record, noteEntries);
  return {
    change: {
      ...change,
      reverted: catalogue.isReverted(record),
      paths: change.paths.slice(0, MAX_PATHS_SHOWN),
    },
    description: truncateText(note || body || title, DESCRIPTION_LENGTH),
    advisoryPages: change.advisories.filter((name) =>
      catalogue.history.advisories.some(({ id, aliases }) => id === name || aliases.includes(name)),
    ),
    pathCount: change.paths.length,
    inclusions: catalogue.getInclusions(record),
    entries: entries.map(({ file, release, heading, text }) => ({
      ...{ file, release, heading },
      text: otherTexts.delete(text) ? text : "",
      isRelease: catalogue.releaseByTag.has(release ?? ""),
    })),
    noteEntries: noteEntries.map(({ text, heading, security, actionRequired }) => ({
      text,
      heading,
      security,
      actionRequired,
    })),
    batch: (catalogue.batchById.get(change.batch ?? "")?.members ?? []).map(({ number, id }) => ({
      number,
      change: catalogue.getLink(id),
    })),
    releases: catalogue
      .listFirstReleases(record)
      .map((inclusion) => ({ ...inclusion, via: catalogue.getLink(inclusion.via) })),
    references: references.map((item) => ({ ...item, change: resolveReference(catalogue, item) })),
    related: related as ChangePage["related"],
    shortened: [],
  };
}

export function* getPages({ catalogue }: StagingContext): Pages<ChangePage | RedirectPage> {
  const { changes } = catalogue.history;
  const referrers = new Map<string, string[]>();
  for (const { id, references } of changes) {
    for (const reference of references) {
      const target = resolveReference(catalogue, reference);
      if (target) referrers.getOrInsert(target.id, []).push(id);
    }
  }

  for (const change of changes) {
    const { id, title, aliases } = change;
    const fullPage = buildChangePage(catalogue, change, referrers.get(id) ?? []);
    if (exceedsSizeBudget(fullPage)) {
      yield { key: id, data: truncatePage(fullPage) };
      yield { key: `${id}/whole`, data: fullPage, unlisted: true };
    } else yield { key: id, data: fullPage };

    const redirect = { redirectTo: paths.change(id), title, reason: "This change has a new address" };
    for (const key of aliases) if (!catalogue.byId.has(key)) yield { key, data: redirect, unlisted: true };
  }
}
