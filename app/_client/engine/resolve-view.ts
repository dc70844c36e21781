import { findRelease } from "#lib/model/releases/find-tag.ts";
import { UNRELEASED } from "#lib/model/releases/containment.ts";
import { matchValues } from "#lib/search/query/value-lookup.ts";
import { type View, parseView } from "#lib/search/query/view.ts";
import { FIELD_OF_FACET } from "#lib/site/site.ts";
import { type ClientData, listTags } from "#app/_components/search/client-data.ts";

/** Parses the query string `search`, and replaces labels and tags with their canonical names. */
export function resolveView(data: ClientData, search: string): View {
  const view = parseView(search);
  for (const facet of ["sig", "area", "kind"] as const) {
    const labels = data.site.labels[FIELD_OF_FACET[facet]];
    view[facet] = [...new Set(view[facet].map((value) => matchValues(labels, value)[0] ?? value))];
  }
  for (const name of (["from", "to", "release", "have"] as const).filter((name) => view[name])) {
    const releases = listTags(data.tags).map((tag) => ({ tag, aliases: data.aliases[tag] ?? [] }));
    view[name] = findRelease(releases.reverse(), view[name]) ?? view[name];
  }
  if (view.to === "HEAD") view.to = UNRELEASED;
  if (view.to === "latest" && data.kind === "compare" && data.latest) view.to = data.latest.to;
  if (data.kind === "explorer" || view.from || view.to || !data.latest) return view;
  // Without a range, /compare/ shows the upgrade from `have` to the latest release, or else the latest upgrade.
  const tags = listTags(data.tags);
  const isBehind = tags.indexOf(view.have) > tags.indexOf(data.latest.to);
  return { ...view, ...data.latest, ...(isBehind && { from: view.have }) };
}
