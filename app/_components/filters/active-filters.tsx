import type { ReactNode } from "react";
import { UNRELEASED } from "#lib/model/releases/range.ts";
import { FACETS } from "#lib/search/format.ts";
import type { View } from "#lib/search/query/view.ts";
import { FACET_TITLES, formatDay, getFacetValueTitle } from "#lib/site/wording.ts";
import type { Controls } from "#app/_components/search/controls.ts";
import { Button, RemovableChip } from "#app/_components/search/inputs.tsx";

export type ActiveFilter = [text: string, removalPatch: Partial<View>];
type Props = { filters: ActiveFilter[] } & Pick<Controls, "update">;

/** `includeRange` is false on /compare/, where the range is not a filter. */
export function getActiveFilters({ site, view, answer }: Controls, includeRange: boolean): ActiveFilter[] {
  const describeField = (name: keyof View, formatLabel: (value: string) => string): ActiveFilter[] =>
    view[name] ? [[formatLabel(String(view[name])), { [name]: "" }]] : [];
  return [
    ...(includeRange
      ? [...describeField("from", (tag) => `After ${tag}`), ...describeField("to", (tag) => `Up to ${tag}`)]
      : []),
    ...describeField("release", (tag) => (tag === UNRELEASED ? "Unreleased" : `New in ${tag}`)),
    ...FACETS.flatMap((facet) =>
      view[facet].map((value): ActiveFilter => [
        `${FACET_TITLES[facet]}: ${getFacetValueTitle(site, facet, value)}`,
        { [facet]: view[facet].filter((other) => other !== value) },
      ]),
    ),
    ...describeField("since", (day) => `Since ${formatDay(day)}`),
    ...describeField("until", (day) => `Until ${formatDay(day)}`),
    ...(answer.exclusions ?? []).map(({ words, without }): ActiveFilter => [
      `Without “${words}”`,
      { q: without },
    ]),
  ];
}

/** Exclusions are part of the query `q`, which is not cleared. */
export function getClearFiltersPatch(filters: ActiveFilter[]): Partial<View> {
  const entries = filters
    .flatMap(([, removalPatch]) => Object.entries(removalPatch))
    .filter(([name]) => name !== "q");
  return Object.fromEntries(entries.map(([name, value]) => [name, Array.isArray(value) ? [] : ""]));
}

export function ActiveFilters({ filters, update }: Props): ReactNode {
  return (
    <>
      {filters.map(([text, removalPatch], index) => (
        <RemovableChip key={index} aria-label={`Remove filter ${text}`} onClick={() => update(removalPatch)}>
          {text}
        </RemovableChip>
      ))}
      {filters.filter(([, removalPatch]) => removalPatch.q === undefined).length > 1 && (
        <Button className="link text-[13px]" onClick={() => update(getClearFiltersPatch(filters))}>
          Clear all
        </Button>
      )}
    </>
  );
}
