// Separate from wording.ts, so that the search engine's bundle does not include the forges.
import type { LabelField } from "#lib/model/records.ts";
import { ACTION_REQUIRED, type Facet, UNCLASSIFIED } from "#lib/search/format.ts";
import { FIELD_OF_FACET, type Site } from "./site.ts";

export function getLabelTitle({ labels }: Pick<Site, "labels">, field: LabelField, name: string): string {
  const title = labels[field].find((label) => label.name === name)?.title;
  return title ?? (name === UNCLASSIFIED ? "Unclassified" : name);
}

export const FACET_TITLES: Record<Facet, string> = {
  sig: "SIG",
  area: "Area",
  kind: "Kind",
  note: "Release note",
  author: "Author",
};

export const NOTE_TITLES = new Map([
  [ACTION_REQUIRED, "Action required"],
  ["note", "Has a note"],
  ["none", "Marked as none"],
  ["missing", "Not stated"],
]);

export function getFacetValueTitle(site: Pick<Site, "labels">, facet: Facet, value: string): string {
  if (facet === "author") return value;
  if (facet === "note") return NOTE_TITLES.get(value) ?? value;
  return getLabelTitle(site, FIELD_OF_FACET[facet], value);
}
