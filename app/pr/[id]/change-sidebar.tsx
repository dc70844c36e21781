import type { ReactNode } from "react";
import { getAdvisoryUrl } from "#lib/model/advisory.ts";
import { deduplicate } from "#lib/model/collections.ts";
import { LABEL_FIELDS } from "#lib/model/label-fields.ts";
import { formatPullNumber } from "#lib/model/forges/index.ts";
import { UNRELEASED } from "#lib/model/releases/range.ts";
import { getAdvisoryPath } from "#lib/site/pages/advisory-paths.ts";
import type { Site } from "#lib/site/site.ts";
import { getHref, paths } from "#lib/site/urls.ts";
import { formatChangeNumber } from "#lib/site/wording.ts";
import { AbsentMember } from "#app/_components/batches/members.tsx";
import { ChangeLink } from "#app/_components/list/change-link.tsx";
import { LabelChip } from "#app/_components/list/chips.tsx";
import { SidebarSection } from "#app/_components/shell/primitives.tsx";
import type { ChangePage } from "./change-page.ts";

const RELATION_TITLES: [keyof ChangePage["related"], string][] = [
  ["backports", "Backported by"],
  ["cherryPicks", "Includes a cherry-pick of"],
  ["cherryPickedBy", "Also cherry-picked in"],
  ["reverts", "Reverts"],
  ["revertedBy", "Reverted by"],
  ["relandOf", "Brings back"],
  ["relandedBy", "Brought back by"],
  ["referencedBy", "Referenced by"],
];

function renderReleaseItems(site: Site, { releases }: ChangePage): ReactNode[] {
  if (releases.length === 0 && site.has.releases) return ["Unreleased"];
  return releases.map(({ tag, firstIn, via, revertedIn }) => (
    <>
      <a className="link font-medium" href={getHref(site, paths.release(tag))}>
        {tag}
      </a>{" "}
      <span className="text-muted">
        {firstIn && (
          <a className="quiet-link" href={getHref(site, paths.release(firstIn))}>
            first in {firstIn}
          </a>
        )}{" "}
        {via && (
          <a className="quiet-link" href={getHref(site, paths.change(via.id))}>
            by cherry-pick {formatChangeNumber(site.repository, via)}
          </a>
        )}{" "}
        {revertedIn === UNRELEASED && "reverted since"}
        {revertedIn && revertedIn !== UNRELEASED && (
          <a className="quiet-link" href={getHref(site, paths.release(revertedIn))}>
            reverted in {revertedIn}
          </a>
        )}
      </span>
    </>
  ));
}

function renderAdvisoryItems(site: Site, { change, advisoryPages }: ChangePage): ReactNode[] {
  const citation = { ...change, repository: site.repository, note: change.note.text };
  return change.advisories.map((id) => (
    <a
      key={id}
      className="link"
      href={advisoryPages.includes(id) ? getHref(site, getAdvisoryPath(id)) : getAdvisoryUrl(id, citation)}
    >
      {id}
    </a>
  ));
}

/** One item for each release of each file, with all of its headings. */
function renderEntryItems(site: Site, { entries }: ChangePage): ReactNode[] {
  const groups = [...Map.groupBy(entries, ({ file }) => file).values()].flatMap((fileEntries) => [
    ...Map.groupBy(fileEntries, ({ release }) => release).values(),
  ]);
  return groups.map((group, index) => {
    const { file, release, isRelease } = group[0]!;
    const headings = deduplicate(group.flatMap(({ heading }) => (heading ? `“${heading}”` : [])));
    return (
      <>
        {file !== groups[index - 1]?.[0]!.file && <p className="mb-1.5 text-muted">{file}</p>}
        <p>
          {isRelease ? (
            <a className="link" href={getHref(site, paths.release(release!))}>
              {release}
            </a>
          ) : (
            (release ?? "Unreleased")
          )}
          {headings.length > 0 && `, under ${headings.join(" and ")}`}
        </p>
      </>
    );
  });
}

function formatDependencyItems({ change: { dependency } }: ChangePage): string[] {
  if (!dependency) return [];
  const { name, from, to } = dependency;
  return [name + (from ? ` from ${from}` : "") + (to ? ` to ${to}` : "")];
}

function renderLabelItems(site: Site, { change }: ChangePage): ReactNode[] {
  return LABEL_FIELDS.flatMap((field) =>
    change[field].map(({ name, basis, evidence }) => (
      <>
        <LabelChip site={site} label={[field, name, basis === "inferred" ? evidence : undefined]} />
        <p className="evidence">
          {basis === "inferred" ? "Inferred" : "Declared"}: {evidence}
        </p>
      </>
    )),
  );
}

function renderReferenceItems(site: Site, page: ChangePage, relation: "fixes" | "related"): ReactNode[] {
  // A backport, a revert or the like already has a section of its own.
  const isListed = (id: string | undefined): boolean =>
    relation === "related" &&
    RELATION_TITLES.some(
      ([name]) => name !== "referencedBy" && page.related[name].some((other) => other.id === id),
    );
  return page.references
    .filter((reference) => reference.relation === relation && !isListed(reference.change?.id))
    .map(({ change, repository, kind, number, url }, index) => {
      if (change) return <ChangeLink key={index} site={site} change={change} />;
      const text =
        (repository ?? "") + (kind === "pull" ? formatPullNumber(site.repository, number) : `#${number}`);
      return url ? (
        <a key={index} className="link" href={url}>
          {text}
        </a>
      ) : (
        text
      );
    });
}

function renderBatchItems(site: Site, { change, batch }: ChangePage): ReactNode[] {
  if (change.batch === null) return [];
  return [
    ...batch.map(({ number, change: member }, index) => {
      if (member?.id === change.id)
        return <b key={index}>{formatPullNumber(site.repository, number)} This change</b>;
      return member ? (
        <ChangeLink key={index} site={site} change={member} />
      ) : (
        <AbsentMember key={index} site={site} number={number} />
      );
    }),
    <a key="batch" className="link" href={getHref(site, paths.batch(change.batch))}>
      Open the batch →
    </a>,
  ];
}

function renderDocumentationItems({ change }: ChangePage): ReactNode[] {
  return change.documentation.map(({ url, description }) => (
    <a key={url} className="link" href={url} rel="nofollow ugc">
      {description || url}
    </a>
  ));
}

export function ChangeSidebar({ site, page }: { site: Site; page: ChangePage }): ReactNode {
  const sections: [title: string, items: ReactNode[]][] = [
    ["Releases", renderReleaseItems(site, page)],
    ["Advisories", renderAdvisoryItems(site, page)],
    ["In the changelog", renderEntryItems(site, page)],
    ["Package", page.change.package ? [page.change.package] : []],
    ["Updates a dependency", formatDependencyItems(page)],
    ["Labels", renderLabelItems(site, page)],
    ["Documentation", renderDocumentationItems(page)],
    ["Merged in a batch", renderBatchItems(site, page)],
    ["Fixes", renderReferenceItems(site, page, "fixes")],
    ["References", renderReferenceItems(site, page, "related")],
  ];
  for (const [relation, title] of RELATION_TITLES)
    sections.push([
      title,
      page.related[relation].map((other) => <ChangeLink key={other.id} site={site} change={other} />),
    ]);
  return (
    <aside aria-label="About this change">
      {sections
        // Most are empty, and React is slow even for a component that renders nothing.
        .filter(([, items]) => items.length > 0)
        .map(([title, items]) => (
          <SidebarSection key={title} title={title} items={items} />
        ))}
    </aside>
  );
}
