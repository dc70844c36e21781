import { getMinorReleases } from "#lib/model/releases/range.ts";
import type { Change, LabelInfo } from "#lib/model/records.ts";
import { PAGE_SIZE } from "#lib/search/query/view.ts";
import { FACET_VALUE_GETTERS } from "#lib/search/facet-values.ts";
import { type Facet, type Row, UNCLASSIFIED } from "#lib/search/format.ts";
import type { ValueCounts } from "#lib/search/query/selection.ts";
import type { Catalogue } from "#lib/site/catalogue.ts";
import type { Pages } from "#lib/site/route-definition.ts";
import { FIELD_OF_FACET } from "#lib/site/site.ts";
import { toSlug } from "#lib/site/urls.ts";

type BrowsableFacet = "sig" | "area";

export interface LabelIndexPage {
  facet: BrowsableFacet;
  total: number;
  labels: (LabelInfo & { count: number })[];
}

export interface LabelPage extends LabelInfo {
  facet: BrowsableFacet;
  count: number;
  notes: ValueCounts;
  recent: Row[];
  /** By the first stable release of each line, newest first. */
  byRelease: ValueCounts;
  /** A SIG's main areas, or an area's main SIGs. */
  companions: ValueCounts;
  authors: ValueCounts;
}

const MAX_TOP_VALUES = 8;
const MAX_RELEASES = 12;

export function groupByValue(changes: readonly Change[], facet: Facet): Map<string, Change[]> {
  const groups = new Map<string, Change[]>();
  for (const change of changes)
    for (const value of FACET_VALUE_GETTERS[facet](change)) groups.getOrInsert(value, []).push(change);
  return groups;
}

function countTopValues(changes: readonly Change[], facet: Facet): ValueCounts {
  return [...groupByValue(changes, facet)]
    .filter(([value]) => value !== UNCLASSIFIED)
    .map(([value, group]): ValueCounts[number] => [value, group.length])
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_TOP_VALUES);
}

/** Each label with its changes. A label that only a backport has is included, since it still needs a page. */
function groupByLabel(catalogue: Catalogue, facet: BrowsableFacet): [LabelInfo, Change[]][] {
  const labels = catalogue.history.project.labels[FIELD_OF_FACET[facet]];
  if (labels.length === 0) return [];
  const groups = groupByValue(catalogue.listed, facet);
  const entries = labels
    .map((label): [LabelInfo, Change[]] => [label, groups.get(label.name) ?? []])
    .sort((a, b) => b[1].length - a[1].length);
  const unclassified = groups.get(UNCLASSIFIED);
  if (!unclassified || labels.some(({ name }) => name === UNCLASSIFIED)) return entries;
  const description = "Changes with too little evidence for a label.";
  return [...entries, [{ name: UNCLASSIFIED, title: "Unclassified", description }, unclassified]];
}

export function createLabelIndexPage(catalogue: Catalogue, facet: BrowsableFacet): LabelIndexPage {
  const labels = groupByLabel(catalogue, facet).map(([label, { length }]) => ({ ...label, count: length }));
  return { facet, total: catalogue.listed.length, labels: labels.filter(({ count }) => count > 0) };
}

export function* createLabelPages(catalogue: Catalogue, facet: BrowsableFacet): Pages<LabelPage> {
  const minorReleases = getMinorReleases(catalogue.history.releases)
    .slice(-MAX_RELEASES)
    .reverse()
    .map(({ tag }) => ({ tag, groups: groupByValue(catalogue.getReleaseChanges(tag), facet) }));
  for (const [label, changes] of groupByLabel(catalogue, facet)) {
    const { name } = label;
    const byRelease: ValueCounts = minorReleases.map(({ tag, groups }) => [
      tag,
      groups.get(name)?.length ?? 0,
    ]);
    yield {
      key: toSlug(name),
      data: {
        ...label,
        facet,
        count: changes.length,
        notes: countTopValues(changes, "note"),
        recent: changes.slice(0, PAGE_SIZE).map((change) => catalogue.getPlainRow(change)),
        byRelease: byRelease.slice(0, byRelease.findLastIndex(([, count]) => count > 0) + 1),
        companions: countTopValues(changes, facet === "sig" ? "area" : "sig"),
        authors: countTopValues(changes, "author"),
      },
    };
  }
}
