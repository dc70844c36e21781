import type { ReactNode } from "react";
import { RowContent } from "#app/_components/list/result-row.tsx";
import { pluralize } from "#lib/model/pluralize.ts";
import { UNRELEASED } from "#lib/model/releases/range.ts";
import type { Results } from "#lib/search/results/results.ts";
import type { Hit } from "#lib/search/results/hit.ts";
import type { Site } from "#lib/site/site.ts";
import { getHref, paths } from "#lib/site/urls.ts";
import type { Controls } from "./controls.ts";
import { memoizeComponent } from "./memoize-component.ts";

/** Most rows survive a keystroke, but each answer is a new copy, so rows are compared by value. */
const MemoizedRow = memoizeComponent(({ hit, snippet }) => [JSON.stringify(hit), snippet], RowContent);

const getMatchKind = (hit: Hit | undefined): string =>
  hit?.missingWords ? (hit.missingWords.length > 0 ? "near" : "respelled") : "exact";

/** The heading above the first row of a release's group, or of a run of inexact matches. */
function renderHeading(site: Site, { hits, respelled, total }: Results, index: number): ReactNode {
  const { group } = hits[index]!;
  if (group) {
    return (
      <>
        {group.tag === UNRELEASED ? (
          "Unreleased"
        ) : (
          <a className="link" href={getHref(site, paths.release(group.tag))}>
            {group.tag}
          </a>
        )}{" "}
        <small>{pluralize(group.count, "change")}</small>
      </>
    );
  }
  const matchKind = getMatchKind(hits[index]);
  if (matchKind === getMatchKind(hits[index - 1])) return null;
  if (matchKind === "respelled") return `Also showing results for ${respelled!.text}`;
  return `${total === 0 ? "No" : "No other"} change has every word. These are the nearest`;
}

/** Each list item is one change, so a heading is nested in the first item of its group. */
export function ResultList({ controls: { site, view, answer, busy } }: { controls: Controls }): ReactNode {
  const { results, snippets } = answer;
  const listClasses = view.group === "release" ? "rows results quoting" : "rows results";
  return (
    <ol aria-label="Results" aria-busy={busy} className={results?.hits.length ? listClasses : "min-h-px"}>
      {results?.hits.map((hit, index) => {
        const heading = renderHeading(site, results, index);
        return (
          <li key={index} className="row">
            {heading && <h2 className="row-heading">{heading}</h2>}
            <MemoizedRow site={site} hit={hit} snippet={snippets?.[hit.row.id]} />
          </li>
        );
      })}
    </ol>
  );
}
