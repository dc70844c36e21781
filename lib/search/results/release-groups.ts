import { memoize } from "#lib/model/collections.ts";
import { getOwnTags } from "#lib/model/releases/availability.ts";
import { UNRELEASED, getFirstStableReleases } from "#lib/model/releases/range.ts";
import { resolveTag } from "#lib/search/query/filters.ts";
import type { Query } from "#lib/search/query/parse.ts";
import type { View } from "#lib/search/query/view.ts";
import { loadReleaseLookup } from "#lib/search/release-lookup.ts";
import type { IndexStore } from "#lib/search/store.ts";

/** Groups `docs` by the first release that has each on the way to the end of the selected range, oldest first. */
export async function groupByRelease(
  store: IndexStore,
  docs: readonly number[],
  view: Pick<View, "from" | "to" | "release">,
  { qualifiers }: Query,
): Promise<{ tag: string; docs: number[] }[]> {
  const [graph, { index, getInclusions }] = await Promise.all([
    store.getReleases(),
    loadReleaseLookup(store),
  ]);
  const orderByTag = new Map(graph.map(({ tag }, order) => [tag, order]));
  const compareTags = (a: string, b: string): number => orderByTag.get(a)! - orderByTag.get(b)!;
  const selectedTags = qualifiers
    .flatMap(({ name, value, negated }) => (name === "release" && !negated ? value : []))
    .concat(view.release || [])
    .map((name) => resolveTag(graph, name))
    .sort(compareTags);
  const ranges: [from: string | null, to: string][] =
    view.from || view.to || selectedTags.length === 0
      ? [[view.from ? resolveTag(graph, view.from) : null, resolveTag(graph, view.to || UNRELEASED)]]
      : selectedTags.map((tag) => [graph[orderByTag.get(tag)!]!.previous, tag]);
  const releaseViews = ranges.map(([from, to]) => ({ from, to, ...index.getView(to, from) }));
  const firstStable = getFirstStableReleases(graph.slice(0, -1));

  const findGroup = memoize((inclusions: ReturnType<typeof getInclusions>): string => {
    const tags = getOwnTags(inclusions);
    const releaseView = releaseViews.find(({ from, to }) => index.isInUpgrade(inclusions, from, to));
    const first = (releaseView ?? releaseViews[0]!).findFirstRelease(tags) ?? UNRELEASED;
    // A change that only other lines have released is grouped under the lowest of those.
    const elsewhere =
      first === UNRELEASED && !view.from ? tags.map((tag) => firstStable.get(tag) ?? tag) : [];
    return elsewhere.sort(compareTags)[0] ?? first;
  });
  return [...Map.groupBy(docs, (doc) => findGroup(getInclusions(doc)))]
    .map(([tag, groupDocs]) => ({ tag, docs: groupDocs }))
    .sort((a, b) => compareTags(a.tag, b.tag));
}
