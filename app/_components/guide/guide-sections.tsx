import type { MouseEvent, ReactNode } from "react";
import { formatCount } from "#lib/model/pluralize.ts";
import type { GuideLine, GuideSection } from "#lib/guide/plan.ts";
import { SECTIONS } from "#lib/guide/sections.ts";
import { type GuideRow, MENTIONS_CAVEAT } from "#lib/guide/wording.ts";
import type { Site } from "#lib/site/site.ts";
import { AdvisoryEntry } from "#app/_components/advisories/advisory-entry.tsx";
import { DatabaseCredit } from "#app/_components/advisories/database-credit.tsx";
import { Prose } from "#app/_components/shell/primitives.tsx";
import { GuideEntry } from "./guide-entry.tsx";

type Section = GuideSection<GuideRow>;

const getAnchor = (index: number): string => `section-${index + 1}`;

export function GuideContents({ sections }: { sections: Section[] }): ReactNode {
  if (sections.length < 2) return null;
  return (
    <nav aria-label="Sections" className="guide-contents">
      {sections.map(({ key, title, count, folded }, index) => (
        <a key={key} href={`#${getAnchor(index)}`} className="chip" data-section={folded ? "folded" : key}>
          {title} <span className="ml-1 font-normal tabular-nums">{formatCount(count)}</span>
        </a>
      ))}
    </nav>
  );
}

interface Props {
  site: Site;
  sections: Section[];
  /** The release of the page, which its entries omit. */
  pageRelease?: string;
  /** Rendered after a section that has omitted lines. */
  renderMore(section: Section): ReactNode;
  /** Rendered below an entry's text. */
  renderDetails?(line: GuideLine<GuideRow>): ReactNode;
  /** A list item with a `key`, which follows "Affects you" or else comes first. */
  afterAffected?: ReactNode;
  /** For a page that fetches a fold's lines when it opens. Without this, the browser opens and closes them. */
  folds?: { open: string[]; toggleFold(key: string): void };
}

/** A longer introduction starts closed, so that it does not push the changes off the screen. */
const MAX_OPEN_INTRODUCTION_LENGTH = 1500;

function Introductions({ lines }: Pick<Section, "lines">): ReactNode {
  return lines.map(({ release, subject: { note, noteHtml } }) => (
    <details key={release} className="guide-introduction" open={note!.length <= MAX_OPEN_INTRODUCTION_LENGTH}>
      <summary>{release}</summary>
      <Prose html={noteHtml!} />
    </details>
  ));
}

function SectionBody({ section, ...props }: Props & { section: Section }): ReactNode {
  const { site, pageRelease, renderMore, renderDetails } = props;
  if (section.key === SECTIONS.introductions.key) return <Introductions lines={section.lines} />;
  return (
    <>
      {section.key === SECTIONS.affected.key && (
        <p className="pt-1 text-[13px] text-muted">{MENTIONS_CAVEAT}</p>
      )}
      <ul>
        {section.lines.map((line) => (
          <GuideEntry
            key={line.subject.id}
            site={site}
            line={line}
            section={section.key}
            pageRelease={pageRelease}
          >
            {renderDetails?.(line)}
          </GuideEntry>
        ))}
        {section.advisories?.lines.map((line) => (
          <AdvisoryEntry key={line.ids[0]} site={site} line={line} />
        ))}
      </ul>
      {section.advisories && <DatabaseCredit databases={section.advisories.databases} />}
      {section.omittedLineCount > 0 && (section.lines.length > 0 || section.advisories) && (
        <div className="pt-2">{renderMore(section)}</div>
      )}
    </>
  );
}

/** List items, one for each section: the release page and the compare page supply the list. */
export function GuideSections(props: Props): ReactNode {
  const { sections, folds, afterAffected } = props;
  const items = sections.map((section, index): ReactNode => {
    const { key, title, count, folded } = section;
    const heading = (
      <h2 id={key}>
        {title} <span>{formatCount(count)}</span>
      </h2>
    );
    const onClick = (event: MouseEvent): void => {
      event.preventDefault();
      folds?.toggleFold(key);
    };
    const body = <SectionBody {...props} section={section} />;
    return (
      <li key={key} id={getAnchor(index)} className="guide-section" data-section={folded ? "folded" : key}>
        {folded ? (
          <details open={folds?.open.includes(key)}>
            <summary onClick={folds && onClick}>{heading}</summary>
            {body}
          </details>
        ) : (
          <>
            {heading}
            {body}
          </>
        )}
      </li>
    );
  });
  return items.toSpliced(sections[0]?.key === SECTIONS.affected.key ? 1 : 0, 0, afterAffected);
}
