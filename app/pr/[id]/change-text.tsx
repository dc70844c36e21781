import type { ReactNode } from "react";
import { getSourceRepository } from "#lib/model/forges/index.ts";
import { renderMarkdown, renderParts } from "#lib/markdown/html.ts";
import type { Site } from "#lib/site/site.ts";
import { getHref, createIdentifierUrlBuilder, paths } from "#lib/site/urls.ts";
import { formatChangeNumber } from "#lib/site/wording.ts";
import { Prose } from "#app/_components/shell/primitives.tsx";
import type { ChangePage } from "./change-page.ts";

const NOTE_HEADINGS = {
  message: "Release note",
  published: "Release note, as the maintainers published it",
  override: "Release note, as edited for this site",
};

/** Names the note's source: the message, the published changelog, an override or another change. */
function formatNoteHeading(site: Site, { change, related }: ChangePage): string {
  const heading = NOTE_HEADINGS[change.noteSource ?? "message"];
  if (related.noteFrom.length === 0) return heading;
  const isOriginal = related.noteFrom.some(({ id }) => change.backportOf.includes(id));
  const source = isOriginal ? `the original${related.noteFrom.length > 1 ? "s" : ""}` : "its backport";
  const names = related.noteFrom.flatMap((other) => formatChangeNumber(site.repository, other) ?? []);
  return `${heading}, from ${source} ${names.join(", ")}`.trimEnd();
}

/** The release note, the changelog's entries and the description. */
export function ChangeText({ site, page }: { site: Site; page: ChangePage }): ReactNode {
  const { note, sections, security, origin, syncedFrom, noteSource } = page.change;
  const getLocalUrl = (number: number): string | undefined => {
    const target = page.references.find((reference) => reference.change?.number === number)?.change;
    return target ? getHref(site, paths.change(target.id)) : undefined;
  };
  const context = {
    repository: getSourceRepository(page.change, site.repository),
    getLocalUrl: syncedFrom ? undefined : getLocalUrl,
  };
  const entries = page.entries.filter(({ text }) => text);
  const headings = [
    ...entries.map(({ file, release }) => `In ${file}${release ? `, under ${release}` : ""}`),
    ...sections.map(({ heading }, index) => heading ?? (index === 0 ? "Description" : null)),
  ];
  const getTexts = (parts: { text: string }[]): string[] => parts.map(({ text }) => text);
  const partsHtml = [
    ...renderParts(getTexts(entries), { ...context, hardWrapped: true }),
    ...renderParts(getTexts(sections), context),
  ];
  const wholeNote = note.text === null ? [] : [{ ...note, text: note.text, heading: null, security }];
  const notes = page.noteEntries.length > 0 ? page.noteEntries : wholeNote;
  const lacksDescription = headings.length === 0 && origin !== "changelog";
  return (
    <>
      {notes.map(({ text, heading, security, actionRequired }, index) => (
        <section
          key={index}
          className={`callout ${index === notes.length - 1 ? "mb-7" : "mb-3"} ${security ? "security" : actionRequired ? "urgent" : "note"}`}
        >
          <h2 className="mb-1 text-xs font-semibold text-soft">
            {notes.length > 1 && heading ? `Published under “${heading}”` : formatNoteHeading(site, page)}
            {notes.length > 1 && security && " · Security"}
            {notes.length > 1 && actionRequired && " · Action required"}
          </h2>
          <Prose
            html={renderMarkdown(text, {
              ...context,
              hardWrapped: noteSource === "published",
              getIdentifierUrl: createIdentifierUrlBuilder(site),
            })}
          />
        </section>
      ))}
      {headings.map((heading, index) => (
        <section key={index} className="mb-6">
          {heading && <h2 className="section-title">{heading}</h2>}
          <Prose html={partsHtml[index]!} />
        </section>
      ))}
      {note.text === null && (note.status === "none" || lacksDescription) && (
        <p className="mb-6 text-muted">
          {lacksDescription && "There is no description. "}
          {note.status === "none" && "Marked as needing no release note."}
        </p>
      )}
      {page.shortened.length > 0 && (
        <p className="callout mb-6">
          This change is long.{" "}
          <a className="link" href={getHref(site, paths.wholeChange(page.change.id))}>
            Open the whole page
          </a>{" "}
          for all of {page.shortened.join(", ")}.
        </p>
      )}
    </>
  );
}
