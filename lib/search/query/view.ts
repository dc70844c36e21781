import { FACETS, type Facet } from "#lib/search/format.ts";

export const PAGE_SIZE = 20;
/** A facet lists this many values, plus the selected ones. Qualifiers can select any value. */
export const MAX_FACET_VALUES: Record<Facet, number> = { sig: 40, area: 30, kind: 20, note: 4, author: 12 };

const SORTS = ["relevance", "newest", "oldest"] as const;
export type Sort = (typeof SORTS)[number];

export const GROUPS = ["kind", "sig", "release"] as const;

/** The state of the explorer or the upgrade guide, which is stored in the URL. */
export interface View extends Record<Facet, string[]> {
  q: string;
  /** Selects the changes in `to` but not in `from`. */
  from: string;
  to: string;
  /** Selects the changes that are new in this release, or `unreleased`. */
  release: string;
  /** Inclusive dates, as `YYYY-MM-DD`. */
  since: string;
  until: string;
  /** Invalid values of `since` and `until`. They are reported, and `formatView` omits them. */
  invalidDates: string[];
  sort: Sort | "";
  page: number;
  /** The default, `kind`, gives sections by kind in a guide and an ungrouped list in the explorer. */
  group: (typeof GROUPS)[number];
  /** The user's version. */
  have: string;
  /** The names for the guide's "Affects you" section. */
  uses: string[];
  /** The guide's collapsible sections that are expanded. */
  open: string[];
  /** The guide also lists changes that have no note. */
  all: boolean;
}

const TEXT_PARAMETERS = ["from", "to", "release", "since", "until", "sort", "have"] as const;

const isValidDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;

const readAll = <Name extends string, Value>(
  names: Name[],
  read: (name: Name) => Value,
): Record<Name, Value> => Object.fromEntries(names.map((name) => [name, read(name)])) as Record<Name, Value>;

export function parseView(search: string): View {
  const parameters = new URLSearchParams(search);
  const getValue = (name: string): string => parameters.get(name) ?? "";
  const getValues = (name: string): string[] => [...new Set(parameters.getAll(name).filter(Boolean))];
  const getDate = (name: string): string => (isValidDate(getValue(name)) ? getValue(name) : "");
  return {
    ...readAll([...FACETS, "uses", "open"], getValues),
    ...readAll(["q", "from", "to", "release", "have"], getValue),
    since: getDate("since"),
    until: getDate("until"),
    invalidDates: [getValue("since"), getValue("until")].filter((text) => text && !isValidDate(text)),
    sort: SORTS.find((sort) => sort === getValue("sort")) ?? "",
    page: Math.max(1, Number.parseInt(getValue("page"), 10) || 1),
    group: GROUPS.find((group) => group === getValue("group")) ?? "kind",
    all: getValue("all") === "1",
  };
}

/** Returns a query string with its `?`, or an empty string. Defaults are omitted, so the result is canonical. */
export function formatView(view: Partial<View>): string {
  const parameters = new URLSearchParams();
  if (view.q) parameters.set("q", view.q);
  for (const facet of FACETS) for (const value of view[facet] ?? []) parameters.append(facet, value);
  for (const name of TEXT_PARAMETERS) if (view[name]) parameters.set(name, view[name]);
  if (view.group && view.group !== "kind") parameters.set("group", view.group);
  for (const name of ["uses", "open"] as const)
    for (const value of view[name] ?? []) parameters.append(name, value);
  if (view.all) parameters.set("all", "1");
  if ((view.page ?? 1) > 1) parameters.set("page", String(view.page));
  const search = parameters.toString();
  return search && `?${search}`;
}

export const formatQualifier = (name: string, value: string): string =>
  `${name}:${/\s/.test(value) ? `"${value}"` : value}`;

/** Returns the query for the changes to a file or directory. */
export const formatPathQuery = (path: string): string => formatQualifier("path", path);
