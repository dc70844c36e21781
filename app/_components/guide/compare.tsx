import type { ReactNode } from "react";
import { pluralize } from "#lib/model/pluralize.ts";
import { UNRELEASED } from "#lib/model/releases/range.ts";
import type { View } from "#lib/search/query/view.ts";
import { AdvisoryLinks } from "#app/_components/advisories/advisory-links.tsx";
import { ActiveFilters, getActiveFilters } from "#app/_components/filters/active-filters.tsx";
import { FacetGroup } from "#app/_components/filters/facet-group.tsx";
import { FilterButton, FilterPanel } from "#app/_components/filters/filter-panel.tsx";
import { SearchField } from "#app/_components/search/search-field.tsx";
import {
  Correction,
  NoResults,
  Notices,
  ProblemMessage,
  Skeleton,
} from "#app/_components/search/status-messages.tsx";
import { TagSelect } from "#app/_components/filters/tag-select.tsx";
import { Icon } from "#app/_components/shell/icon.tsx";
import { EmptyState, PageHeading } from "#app/_components/shell/primitives.tsx";
import { listTags } from "#app/_components/search/client-data.ts";
import type { Controls } from "#app/_components/search/controls.ts";
import { GuideResults } from "./guide-results.tsx";
import { GuideContents } from "./guide-sections.tsx";
import { type UsesInput, UsesPanel } from "./uses-panel.tsx";
import { Button, Checkbox } from "#app/_components/search/inputs.tsx";

export const COMPARE_SEARCH_LABEL = "Search this upgrade";

export function CopyButton({ text, onClick }: { text?: string; onClick?: () => void }): ReactNode {
  return (
    <Button className="button min-w-40" onClick={onClick}>
      <Icon name="copy" />
      <span aria-live="polite">{text ?? "Copy as Markdown"}</span>
    </Button>
  );
}

/** `UNRELEASED` is not a valid `from`, so it becomes the empty string: an open end. */
function swapRange({ from, to }: View): Partial<View> {
  return { from: to === UNRELEASED ? "" : to, to: from === UNRELEASED ? "" : from };
}

function ReversedRangeNotice({ controls }: { controls: Controls }): ReactNode {
  const { tags, view, answer, update } = controls;
  const { from, to } = answer.guide ?? {};
  const newestFirst = [UNRELEASED, ...listTags(tags)];
  if (!from || !to || newestFirst.indexOf(from) >= newestFirst.indexOf(to)) return null;
  return (
    <p className="callout mb-4">
      {to} is older than {from}, so this shows only what {from} lacks.{" "}
      <Button className="link" onClick={() => update(swapRange(view))}>
        Swap them
      </Button>
    </p>
  );
}

function GroupingControls({ controls: { site, view, answer, update } }: { controls: Controls }): ReactNode {
  return (
    <div className="ml-auto flex items-center gap-3">
      {(view.all || answer.guide?.sections.some(({ folded }) => folded)) && (
        <Checkbox label="Unfold all" checked={view.all} onChange={() => update({ all: !view.all })} />
      )}
      <select
        className="field w-auto"
        aria-label="Group"
        value={view.group}
        onChange={(event) => update({ group: event.target.value as View["group"] })}
      >
        <option value="kind">By kind</option>
        {site.has.sigs && <option value="sig">By SIG</option>}
        <option value="release">By release</option>
      </select>
    </div>
  );
}

/** The optional props are stateful, so only the browser passes them. */
interface Props {
  controls: Controls;
  searchBox?: ReactNode;
  copyButton?: ReactNode;
  usesInput?: UsesInput;
}

export function UpgradeGuide({ controls, searchBox, copyButton, usesInput }: Props): ReactNode {
  const { view, answer, busy, slow, update } = controls;
  const { guide, problem } = answer;
  const filters = getActiveFilters(controls, false);
  const total = slow ? undefined : guide?.changeCount;
  const count = total === undefined ? undefined : pluralize(total, "change");
  const selectClasses = "grid min-w-0 flex-1 gap-1 sm:w-48 sm:flex-none";
  return (
    <>
      <PageHeading title="Upgrade guide">
        What the new release has and yours lacks, with backports counted and each change once.
      </PageHeading>
      <div className="answer mb-3 flex flex-wrap items-end gap-2">
        <TagSelect controls={controls} end="from" className={selectClasses} />
        <Button
          className="button px-2"
          aria-label="Swap the releases"
          onClick={() => update(swapRange(view))}
        >
          <Icon name="swap" />
        </Button>
        <TagSelect controls={controls} end="to" className={selectClasses} />
        <div className="ml-auto max-sm:grid max-sm:w-full">{copyButton ?? <CopyButton />}</div>
      </div>
      <div role="search" className="flex gap-2">
        {searchBox ?? <SearchField label={COMPARE_SEARCH_LABEL} defaultValue={view.q} />}
        <FilterButton />
      </div>
      <noscript>
        <p className="callout mt-3">Comparing needs JavaScript. Each release’s own page works without it.</p>
      </noscript>
      <div className="mt-6 grid items-start gap-x-10 lg:grid-cols-[14rem_minmax(0,1fr)]">
        <FilterPanel summary={count ?? "changes"} busy={busy}>
          <TagSelect controls={controls} end="have" />
          {(["note", "sig", "area", "kind"] as const).map((facet) => (
            <FacetGroup key={facet} controls={controls} facet={facet} />
          ))}
        </FilterPanel>
        <div className="min-w-0">
          <UsesPanel controls={controls} usesInput={usesInput} />
          <div className="mb-3 flex min-h-8 flex-wrap items-center gap-2">
            <p role="status" className="count" data-busy={busy || undefined}>
              {count ?? (!problem && "Comparing…")}
            </p>
            <ActiveFilters filters={filters} update={update} />
            <GroupingControls controls={controls} />
          </div>
          <Notices controls={controls} />
          <AdvisoryLinks controls={controls} />
          <ReversedRangeNotice controls={controls} />
          {guide?.corrected && <Correction typed={answer.typed ?? view.q} corrected={guide.corrected} />}
          {problem && <ProblemMessage controls={controls} problem={problem} />}
          {guide?.caveats.map((caveat) => (
            <p key={caveat} className="callout mb-3">
              {caveat}
            </p>
          ))}
          {guide?.filterSummary && <p className="mb-3 text-[13px] text-soft">{guide.filterSummary}</p>}
          {guide && <GuideContents sections={guide.sections} />}
          <ol aria-label="Results" aria-busy={busy} className="results min-h-px">
            <GuideResults controls={controls} uses={usesInput?.uses} removedNames={usesInput?.removedNames} />
          </ol>
          {!problem && !guide && <Skeleton />}
          {!slow &&
            guide?.sections.length === 0 &&
            (view.q || filters.length > 0 ? (
              <NoResults controls={controls} filters={filters} />
            ) : (
              <EmptyState
                title={guide?.caveats[0] ? "No changes are known" : "Nothing new between these releases"}
              />
            ))}
        </div>
      </div>
    </>
  );
}
