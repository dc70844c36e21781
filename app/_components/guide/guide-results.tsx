import type { ReactNode } from "react";
import { formatCount } from "#lib/model/pluralize.ts";
import type { NameMention } from "#lib/search/names/name-mentions.ts";
import type { RemovedNames } from "#lib/guide/removed-names/find-removed-names.ts";
import type { NameUseWithExcerpt } from "#lib/guide/uses/find-uses.ts";
import { IN_PASSING, formatUseLocation } from "#lib/guide/wording.ts";
import type { Controls } from "#app/_components/search/controls.ts";
import { memoizeComponent } from "#app/_components/search/memoize-component.ts";
import { GuideSections } from "./guide-sections.tsx";
import { RemovedNamesSection } from "./removed-names.tsx";
import { Button } from "#app/_components/search/inputs.tsx";

interface Props {
  controls: Controls;
  /** The location of each name in the user's text. Absent when the names come from the URL. */
  uses?: NameUseWithExcerpt[];
  removedNames?: RemovedNames;
}

function Mentions({ mentions, uses }: { mentions: NameMention[]; uses?: NameUseWithExcerpt[] }): ReactNode {
  return (
    <ul className="mentions">
      {mentions.map(({ name, isPassing }) => {
        const use = uses?.find((candidate) => candidate.name === name);
        return (
          <li key={name}>
            Mentions <mark>{name}</mark>
            {isPassing && IN_PASSING}
            {use && (
              <>
                {" "}
                · {formatUseLocation(use)}: <samp>{use.excerpt}</samp>
              </>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function GuideResultsView({
  controls: { site, view, answer, update },
  uses,
  removedNames,
}: Props): ReactNode {
  const toggleFold = (key: string): void =>
    update({
      open: view.open.includes(key) ? view.open.filter((other) => other !== key) : [...view.open, key],
      page: view.page,
    });
  return (
    <GuideSections
      site={site}
      sections={answer.guide?.sections ?? []}
      afterAffected={
        removedNames && <RemovedNamesSection key="removed-names" site={site} removedNames={removedNames} />
      }
      folds={{ open: view.open, toggleFold }}
      renderDetails={({ mentions }) => mentions && <Mentions mentions={mentions} uses={uses} />}
      renderMore={({ omittedLineCount }) => (
        <Button className="button" onClick={() => update({ page: view.page + 1 })}>
          Show more ({formatCount(omittedLineCount)} left)
        </Button>
      )}
    />
  );
}

export const GuideResults = memoizeComponent(
  ({ controls: { answer, view }, uses, removedNames }: Props) => [
    answer.guide,
    view.open.join(),
    view.page,
    uses,
    removedNames,
  ],
  GuideResultsView,
);
