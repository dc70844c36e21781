import type { ReactNode } from "react";
import { pluralize } from "#lib/model/pluralize.ts";
import { EmptyState } from "#app/_components/shell/primitives.tsx";
import { type ActiveFilter, getClearFiltersPatch } from "#app/_components/filters/active-filters.tsx";
import type { Controls, Problem } from "./controls.ts";
import { Button } from "./inputs.tsx";

export function Skeleton(): ReactNode {
  return (
    <div className="rows motion-safe:animate-pulse" aria-hidden>
      {Array.from({ length: 12 }, (_, index) => (
        <div key={index} className="space-y-3 px-4 py-4">
          <div className={`h-3.5 rounded bg-line ${index % 2 ? "w-1/2" : "w-2/3"}`} />
          <div className="h-3 w-1/3 rounded bg-raised" />
        </div>
      ))}
    </div>
  );
}

export function Correction({ typed, corrected }: { typed: string; corrected: string }): ReactNode {
  return (
    <p className="mb-3 text-soft">
      Nothing matches “{typed.trim()}”. Showing results for{" "}
      <strong className="font-semibold text-ink">{corrected}</strong> instead.
    </p>
  );
}

type SuggestionProps = { text: string; total: number } & Pick<Controls, "update">;

export function SpellingSuggestion({ text, total, update }: SuggestionProps): ReactNode {
  return (
    <p className="mb-3 text-soft">
      Did you mean{" "}
      <Button className="link font-semibold" onClick={() => update({ q: text })}>
        {text}
      </Button>
      ? That spelling finds {pluralize(total, "change")}.
    </p>
  );
}

/** Warnings about the view, each with buttons that apply its fixes. */
export function Notices({ controls: { answer, update } }: { controls: Controls }): ReactNode {
  return answer.notices?.map(({ text, fixes }, index) => (
    <p key={index} role="note" className="callout mb-3 flex flex-wrap items-center gap-x-3 gap-y-1 py-2">
      {text}
      {fixes.map(({ label, change }) => (
        <Button key={label} className="link text-left" onClick={() => update(change)}>
          {label}
        </Button>
      ))}
    </p>
  ));
}

export function NoResults({ controls, filters }: { controls: Controls; filters: ActiveFilter[] }): ReactNode {
  const clearPatch = getClearFiltersPatch(filters);
  const { view, update } = controls;
  const isFiltered = Object.keys(clearPatch).length > 0;
  return (
    <EmptyState title="No changes match">
      <p>{isFiltered ? "Try fewer filters or fewer words." : "Try fewer words, or only the start of one."}</p>
      <div className="flex justify-center gap-2">
        {isFiltered && (
          <Button className="button" onClick={() => update(clearPatch)}>
            Clear filters
          </Button>
        )}
        {view.q && (
          <Button className="button" onClick={() => update({ q: "" })}>
            Clear search
          </Button>
        )}
      </div>
    </EmptyState>
  );
}

const FAILURE_MESSAGES = {
  network: ["The search could not load", "Check your connection."],
  stalled: ["The search is taking too long", "Its files have not arrived. Check your connection."],
  outdated: ["This site has been updated", "Reload to search the new version."],
} as const;

export function ProblemMessage({ controls, problem }: { controls: Controls; problem: Problem }): ReactNode {
  const { view, update, retry } = controls;
  if (problem.kind === "tag") {
    const replaceTag = (tag: string): void => {
      const parameter = (["from", "to", "release"] as const).find((name) => view[name] === problem.tag);
      update(parameter ? { [parameter]: tag } : { q: view.q.replace(`:${problem.tag}`, () => `:${tag}`) });
    };
    return (
      <EmptyState title={`There is no release ${problem.tag}`}>
        <p>{problem.nearest.length > 0 ? "These are the nearest:" : "This history has no releases."}</p>
        <div className="flex flex-wrap justify-center gap-2">
          {(problem.nearest.length > 0 ? problem.nearest : [""]).map((tag) => (
            <Button key={tag} className="button" onClick={() => replaceTag(tag)}>
              {tag || "Remove it"}
            </Button>
          ))}
        </div>
      </EmptyState>
    );
  }
  const isOutdated = problem.kind === "outdated";
  const [title, advice] = FAILURE_MESSAGES[problem.kind];
  const button = (
    <Button className="button primary" onClick={isOutdated ? () => location.reload() : retry}>
      {isOutdated ? "Reload" : "Retry"}
    </Button>
  );
  return controls.answer.results ? (
    <p role="alert" className="callout mb-3 flex items-center justify-between gap-3 py-2">
      {isOutdated ? `${title}.` : "The filters’ counts could not load."} {button}
    </p>
  ) : (
    <div role="alert">
      <EmptyState title={title}>
        <p>{advice} Your search is kept.</p>
        {button}
      </EmptyState>
    </div>
  );
}
