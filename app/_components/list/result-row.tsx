import { Fragment, type ReactNode } from "react";
import type { Row } from "#lib/search/format.ts";
import type { HighlightedText } from "#lib/search/results/highlight.ts";
import type { Hit } from "#lib/search/results/hit.ts";
import type { Site } from "#lib/site/site.ts";
import { getHref, paths } from "#lib/site/urls.ts";
import { formatDay, formatChangeNumber } from "#lib/site/wording.ts";
import { ChangeFlags, LabelChip } from "./chips.tsx";
import { Highlights, Title } from "./title.tsx";
import { AvailabilityFlag } from "./version-availability.tsx";

/** Number, author, date, releases and labels. Unknown values are omitted. */
function RowMetadata({ site, row }: { site: Site; row: Row }): ReactNode {
  const number = formatChangeNumber(site.repository, row);
  const releases = row.release ? (row.releases ?? [row.release]) : [];
  const items = [
    number && <span className="tabular-nums">{number}</span>,
    row.author && <a href={getHref(site, paths.explorer({ author: [row.author] }))}>{row.author}</a>,
    row.date && <time dateTime={row.date}>{formatDay(row.date)}</time>,
    ...releases.map((tag) => <a href={getHref(site, paths.release(tag))}>{tag}</a>),
    ...row.labels.map((label) => <LabelChip site={site} label={label} />),
  ];
  return (
    <div className="row-facts">
      {items.map((item, index) => item && <Fragment key={index}>{item} </Fragment>)}
    </div>
  );
}

function MissingTerms({ words }: { words: string[] }): ReactNode {
  return (
    <p className="row-text lacks">
      Lacks{" "}
      {words.map((word) => (
        <Fragment key={word}>
          <s>{word}</s>{" "}
        </Fragment>
      ))}
    </p>
  );
}

interface Props {
  site: Site;
  hit: Hit;
  snippet?: HighlightedText;
  /** Rendered after the row's flags. */
  children?: ReactNode;
}

export function RowContent({ site, hit, snippet, children }: Props): ReactNode {
  const { row } = hit;
  return (
    <>
      <a className="row-title" data-result href={getHref(site, paths.change(row.id))}>
        <Title pieces={hit.title} />
      </a>
      <ChangeFlags row={row} />
      {hit.availability && <AvailabilityFlag availability={hit.availability} />}
      {children}
      {hit.note && (
        <p className="row-text note">
          <Highlights pieces={hit.note} />
        </p>
      )}
      {/* The snippet loads later. Reserving its line prevents a layout shift. */}
      {hit.inBody.length > 0 && (
        <p className="row-text snippet">{snippet && <Highlights pieces={snippet} />}</p>
      )}
      {hit.reason && <p className="row-text">{hit.reason}</p>}
      {hit.missingWords?.[0] && <MissingTerms words={hit.missingWords} />}
      <RowMetadata site={site} row={row} />
    </>
  );
}
