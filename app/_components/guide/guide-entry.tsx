import type { ReactNode } from "react";
import { abbreviateHash } from "#lib/model/forges/index.ts";
import { getAdvisoryUrl } from "#lib/model/advisory.ts";
import type { GuideLine } from "#lib/guide/plan.ts";
import { SECTIONS } from "#lib/guide/sections.ts";
import { UNRELEASED } from "#lib/model/releases/range.ts";
import { getShortTitle } from "#lib/search/results/short-title.ts";
import { type GuideRow, summarizeDependencyUpdates, isRevertedLater } from "#lib/guide/wording.ts";
import type { Site } from "#lib/site/site.ts";
import { getHref, paths } from "#lib/site/urls.ts";
import { formatChangeNumber } from "#lib/site/wording.ts";
import { LabelChip } from "#app/_components/list/chips.tsx";
import { Title } from "#app/_components/list/title.tsx";
import { AvailabilityFlag } from "#app/_components/list/version-availability.tsx";
import { Prose } from "#app/_components/shell/primitives.tsx";
import { memoizeComponent } from "#app/_components/search/memoize-component.ts";

interface Props {
  site: Site;
  line: GuideLine<GuideRow>;
  /** The key of the enclosing section. The entry omits what that section's heading says. */
  section: string;
  /** The release of the page, which the entry omits. */
  pageRelease?: string;
  children?: ReactNode;
}

function Permalink({ site, row }: { site: Site; row: GuideRow }): ReactNode {
  if (row.isIntroduction) return <span>From the introduction of</span>;
  return (
    <a className="entry-link" data-result href={getHref(site, paths.change(row.id))}>
      {formatChangeNumber(site.repository, row) ?? (row.commit ? abbreviateHash(row.commit) : "Details")}
    </a>
  );
}

function EntryText({ line }: Pick<Props, "line">): ReactNode {
  const { noteHtml } = line.subject;
  const summary = summarizeDependencyUpdates(line);
  if (noteHtml && !summary) return <Prose html={noteHtml} />;
  return (
    <p className="prose">
      <Title pieces={[summary ?? getShortTitle(line.subject)]} />
    </p>
  );
}

function GuideEntryView({ site, line, section, pageRelease, children }: Props): ReactNode {
  const { subject: row, release, earlier } = line;
  const isSectionLabel = (field: string, name: string): boolean =>
    `${field.slice(0, -1)}-${name}` === section;
  return (
    <li className="guide-entry">
      <EntryText line={line} />
      {children}
      <div className="entry-facts">
        {row.security && section !== SECTIONS.security.key && <span className="flag danger">Security</span>}
        {row.actionRequired && section !== SECTIONS.action.key && (
          <span className="flag urgent">Action required</span>
        )}
        {isRevertedLater(line, section) && <span className="flag">Later reverted</span>}
        {row.advisories?.map((id) => (
          <a key={id} className="advisory" href={getAdvisoryUrl(id, { ...row, repository: site.repository })}>
            {id}
          </a>
        ))}
        {[row, ...earlier].map((linkedRow) => (
          <Permalink key={linkedRow.id} site={site} row={linkedRow} />
        ))}
        {release !== pageRelease &&
          (release === UNRELEASED ? (
            <span>Unreleased</span>
          ) : (
            <a href={getHref(site, paths.release(release))}>{release}</a>
          ))}
        {row.availability && <AvailabilityFlag availability={row.availability} />}
        {row.author && <a href={getHref(site, paths.explorer({ author: [row.author] }))}>{row.author}</a>}
        {row.package && <span className="chip">{row.package}</span>}
        {row.labels
          .filter(([field, name]) => !isSectionLabel(field, name) && name !== section && name !== row.package)
          .map((label) => (
            <LabelChip key={label.join()} site={site} label={label} />
          ))}
      </div>
    </li>
  );
}

/** A change's text above a line of metadata. Memoised, because consecutive answers share most entries. */
export const GuideEntry = memoizeComponent(
  ({ line: { subject, release, earlier, isRelanded, entryIndexes }, children }: Props) => [
    [subject, ...earlier].map(({ id }) => id).join(),
    JSON.stringify(subject.availability),
    entryIndexes?.join(),
    release,
    isRelanded,
    children,
  ],
  GuideEntryView,
);
