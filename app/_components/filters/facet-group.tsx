import type { ReactNode } from "react";
import { type Facet, UNCLASSIFIED } from "#lib/search/format.ts";
import type { ValueCounts } from "#lib/search/query/selection.ts";
import { MAX_FACET_VALUES } from "#lib/search/query/view.ts";
import { formatCount } from "#lib/model/pluralize.ts";
import { FACET_TITLES, NOTE_TITLES, getFacetValueTitle } from "#lib/site/wording.ts";
import type { Controls } from "#app/_components/search/controls.ts";
import { memoizeComponent } from "#app/_components/search/memoize-component.ts";

const INITIAL_OPTION_COUNTS: Record<Facet, number> = { sig: 10, area: 6, kind: 6, note: 4, author: 5 };

/** The revealed options precede the toggle, and push it out of the viewport. */
function focusRevealedOption(details: HTMLDetailsElement): void {
  if (details.open) details.parentElement!.querySelector<HTMLElement>(".extra input:not(:checked)")?.focus();
  else details.scrollIntoView({ block: "nearest" });
}

function FacetGroupView({ controls, facet }: { controls: Controls; facet: Facet }): ReactNode {
  const { site, view, answer, update } = controls;
  const counts = answer.facets?.[facet] ?? [];
  const typedValues = answer.typedValues?.filter((typed) => typed.facet === facet) ?? [];
  const viewValues = view[facet].map(
    (requested) =>
      counts.find(([value]) => value.toLowerCase() === requested.toLowerCase())?.[0] ?? requested,
  );
  const selected = [...new Set([...viewValues, ...typedValues.map(({ value }) => value)])];
  const uncounted = selected.filter((value) => !counts.some(([countedValue]) => countedValue === value));
  const getRank = ([value]: ValueCounts[number]): number =>
    facet === "note" ? [...NOTE_TITLES.keys()].indexOf(value) : Number(value === UNCLASSIFIED);
  const options = [...counts, ...uncounted.map((value): ValueCounts[number] => [value, 0])].sort(
    (a, b) => getRank(a) - getRank(b),
  );
  const isUninformative = options.every(
    ([value]) => value === UNCLASSIFIED || (facet === "note" && value === "missing"),
  );
  if (isUninformative && selected.length === 0) return null;

  const visibleCount =
    options.length > INITIAL_OPTION_COUNTS[facet] + 1 ? INITIAL_OPTION_COUNTS[facet] : options.length;
  const toggleValue = (value: string): void =>
    update({
      [facet]: selected.includes(value)
        ? viewValues.filter((other) => other !== value)
        : [...viewValues, value],
      ...typedValues.find((typed) => typed.value === value)?.removalPatch,
    });
  return (
    <fieldset>
      <legend>{FACET_TITLES[facet]}</legend>
      {options.map(([value, count], index) => (
        <label key={value} className={index < visibleCount ? "option" : "option extra"}>
          <input
            type="checkbox"
            name={facet}
            value={value}
            checked={selected.includes(value)}
            onChange={() => toggleValue(value)}
          />
          <span>{getFacetValueTitle(site, facet, value)}</span>{" "}
          <small>{answer.facets && !answer.problem && formatCount(count)}</small>
        </label>
      ))}
      {visibleCount < options.length && (
        <details className="group" onToggle={({ currentTarget }) => focusRevealedOption(currentTarget)}>
          <summary className="link mt-1 inline-block py-1 text-[13px] lg:py-0">
            <span className="group-open:hidden">Show {options.length - visibleCount} more</span>
            <span className="hidden group-open:inline">Show fewer</span>
          </summary>
          {counts.length >= MAX_FACET_VALUES[facet] && (
            <p className="text-xs text-muted">For others, type {facet}: in the search field.</p>
          )}
        </details>
      )}
    </fieldset>
  );
}

export const FacetGroup = memoizeComponent(
  ({ controls: { answer, view }, facet }) => [
    answer.facets,
    answer.problem,
    JSON.stringify([view[facet], answer.typedValues]),
  ],
  FacetGroupView,
);
