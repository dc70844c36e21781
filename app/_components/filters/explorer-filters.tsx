import type { ReactNode } from "react";
import { formatView } from "#lib/search/query/view.ts";
import { getHref, paths } from "#lib/site/urls.ts";
import type { Controls } from "#app/_components/search/controls.ts";
import { FacetGroup } from "./facet-group.tsx";
import { memoizeComponent } from "#app/_components/search/memoize-component.ts";
import { SearchTips } from "#app/_components/search/search-tips.tsx";
import { TagSelect } from "./tag-select.tsx";

const LABELLED_FIELD_CLASSES = "mb-1.5 grid grid-cols-[2.5rem_minmax(0,1fr)] items-center";

/** While 2017 is typed, the year is 0002, 0020 and then 0201. */
const isBeingTyped = (field: HTMLInputElement): boolean =>
  field.value.startsWith("0") || field.validity.badInput;

/** React would reset a partly typed date, so the field is uncontrolled and updated here. */
function syncDateField(field: HTMLInputElement | null, day: string): void {
  if (field && field.value !== day && !(field === document.activeElement && isBeingTyped(field)))
    field.value = day;
}

function ExplorerFiltersView({ controls }: { controls: Controls }): ReactNode {
  const { site, hasDates, view, update } = controls;
  return (
    <>
      {site.has.releases && <TagSelect controls={controls} end="have" />}
      {site.has.releases && (
        <fieldset>
          <legend>Releases</legend>
          <TagSelect controls={controls} end="from" className={LABELLED_FIELD_CLASSES} />
          <TagSelect controls={controls} end="to" className={LABELLED_FIELD_CLASSES} />
          {(view.from || view.to) && (
            <a
              className="link text-[13px]"
              href={getHref(site, paths.compare({ ...view, page: 1, sort: "" }))}
            >
              Open as an upgrade guide →
            </a>
          )}
        </fieldset>
      )}
      {(["note", "sig", "area", "kind", "author"] as const).map((facet) => (
        <FacetGroup key={facet} controls={controls} facet={facet} />
      ))}
      {hasDates && (
        <fieldset>
          <legend>Merged</legend>
          {(["since", "until"] as const).map((end) => (
            <label key={end} className={LABELLED_FIELD_CLASSES}>
              <span className="text-[13px] text-muted">{end === "since" ? "Since" : "Until"}</span>
              <input
                className="field"
                type="date"
                name={end}
                max="9999-12-31"
                defaultValue={view[end]}
                ref={(field) => syncDateField(field, view[end])}
                // A partly erased date has no value, and erasing the rest fires no event.
                onChange={({ target }) => !target.value.startsWith("0") && update({ [end]: target.value })}
                onBlur={({ target }) => (target.value = view[end])}
              />
            </label>
          ))}
        </fieldset>
      )}
      <SearchTips site={site} />
    </>
  );
}

export const ExplorerFilters = memoizeComponent(
  // Only the link to the guide depends on `q`.
  ({ controls: { view, answer, isHydrated } }) => [
    isHydrated,
    formatView(view.from || view.to ? view : { ...view, q: "" }),
    answer.facets,
    JSON.stringify(answer.typedValues),
    answer.problem,
  ],
  ExplorerFiltersView,
);
