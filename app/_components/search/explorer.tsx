import type { ReactNode } from "react";
import { pluralize } from "#lib/model/pluralize.ts";
import { PAGE_SIZE, type Sort } from "#lib/search/query/view.ts";
import { AdvisoryLinks } from "#app/_components/advisories/advisory-links.tsx";
import { ActiveFilters, getActiveFilters } from "#app/_components/filters/active-filters.tsx";
import type { Controls } from "./controls.ts";
import { ExplorerFilters } from "#app/_components/filters/explorer-filters.tsx";
import { FilterButton, FilterPanel } from "#app/_components/filters/filter-panel.tsx";
import { IntroductionHits } from "./introduction-hits.tsx";
import { MergeChart } from "#app/_components/filters/merge-chart.tsx";
import { Pager } from "./pager.tsx";
import { ResultList } from "./result-list.tsx";
import { SearchField } from "./search-field.tsx";
import {
  Correction,
  NoResults,
  Notices,
  ProblemMessage,
  SpellingSuggestion,
  Skeleton,
} from "./status-messages.tsx";
import { Checkbox } from "./inputs.tsx";

export const EXPLORER_SEARCH_LABEL = "Search titles, notes and descriptions";

function SortControls({ controls: { site, view, answer, update } }: { controls: Controls }): ReactNode {
  const isGrouped = view.group === "release";
  const sort = view.sort && view.sort !== "relevance" ? view.sort : (answer.results?.sort ?? "newest");
  return (
    <div className="ml-auto flex items-center gap-3">
      {site.has.releases && (
        <Checkbox
          label="Group by release"
          checked={isGrouped}
          onChange={() => update({ group: isGrouped ? "kind" : "release" })}
        />
      )}
      <select
        className="field w-auto shrink-0"
        name="sort"
        aria-label="Sort"
        value={sort}
        onChange={(event) =>
          update({ sort: event.target.value === "relevance" ? "" : (event.target.value as Sort) })
        }
      >
        {!isGrouped && (view.q || sort === "relevance") && <option value="relevance">Best match</option>}
        <option value="newest">Newest</option>
        <option value="oldest">Oldest</option>
      </select>
    </div>
  );
}

interface Props {
  controls: Controls;
  /** The field with completion. Only the browser passes it. */
  searchBox?: ReactNode;
}

export function Explorer({ controls, searchBox }: Props): ReactNode {
  const { site, hasDates, view, answer, busy, slow, update } = controls;
  const { results, problem, timeline } = answer;
  const filters = getActiveFilters(controls, true);
  const count = results && !slow ? pluralize(results.total, "change") : undefined;
  return (
    <>
      <h1 className="sr-only">Changes to {site.title}</h1>
      <div role="search" className="flex gap-2">
        {searchBox ?? <SearchField label={EXPLORER_SEARCH_LABEL} defaultValue={view.q} />}
        <FilterButton />
      </div>
      <noscript>
        <p className="callout mt-3">Search and filters need JavaScript. All other pages work without it.</p>
      </noscript>
      <div className="mt-6 grid items-start gap-x-10 lg:grid-cols-[14rem_minmax(0,1fr)]">
        <FilterPanel summary={count ?? "changes"} busy={busy || Boolean(answer.countsStale)}>
          <ExplorerFilters controls={controls} />
        </FilterPanel>
        <div className="answer min-w-0">
          {hasDates && (
            <div className="mb-3 h-17" data-stale={busy || answer.countsStale || undefined}>
              {timeline && <MergeChart controls={controls} timeline={timeline} />}
            </div>
          )}
          <div className="mb-3 flex min-h-8 flex-wrap items-center gap-2">
            <p role="status" className="count">
              {count ?? (!problem && "Searching…")}
            </p>
            <ActiveFilters filters={filters} update={update} />
            {view.have && <span className="text-[13px] text-muted">You run {view.have}</span>}
            <SortControls controls={controls} />
          </div>
          <Notices controls={controls} />
          <AdvisoryLinks controls={controls} />
          {results?.corrected && <Correction typed={answer.typed ?? view.q} corrected={results.corrected} />}
          {results?.respelled && <SpellingSuggestion update={update} {...results.respelled} />}
          {problem && <ProblemMessage controls={controls} problem={problem} />}
          <ResultList controls={controls} />
          <IntroductionHits controls={controls} />
          {!problem && !results && <Skeleton />}
          {results?.hits.length === 0 && !slow && !answer.introductions && (
            <NoResults controls={controls} filters={filters} />
          )}
          {results && (
            <Pager controls={controls} page={results.page} pageCount={Math.ceil(results.total / PAGE_SIZE)} />
          )}
        </div>
      </div>
    </>
  );
}
