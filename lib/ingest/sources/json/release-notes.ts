import semver from "semver";
import * as z from "zod";
import { findVersionInPath } from "#lib/ingest/changelog/formats/release-heading.ts";
import { createSourceChange, type SourceChange } from "#lib/ingest/source-change.ts";
import type { SourceReader, Source } from "#lib/ingest/sources/source.ts";
import { isNoneNote } from "#lib/ingest/messages/index.ts";
import { parseVersion } from "#lib/model/releases/versions.ts";
import { parseItemUrl } from "#lib/model/forges/addresses.ts";
import { SourceDiagnostics } from "#lib/ingest/sources/diagnostics.ts";
import { cleanMessage } from "#lib/model/message-text.ts";
import { hasEntryWithKey, validateEntries } from "./entries.ts";
import { flagWrongBranchNotes } from "./wrong-branch-notes.ts";
import { deriveTitleFromNote } from "./note-title.ts";

const NO_VERSION_WARNING =
  "names no release, so its notes show as unreleased; call it release-notes-<version>.json";

const namesSchema = z.array(z.string()).nullish();
const entrySchema = z.object({
  pr_number: z.int().positive(),
  text: z.string(),
  commit: z.string().nullish(),
  author: z.string().nullish(),
  pr_url: z.string().nullish(),
  sigs: namesSchema,
  areas: namesSchema,
  kinds: namesSchema,
  documentation: z.array(z.object({ url: z.string(), description: z.string().nullish() })).nullish(),
  release_version: z.string().nullish(),
  action_required: z.boolean().nullish(),
  do_not_publish: z.boolean().nullish(),
});
type Entry = z.infer<typeof entrySchema>;

/** A `release-notes-<version>.json` file. */
export const releaseNotesReader: SourceReader = {
  format: "release-notes",
  role: "enriches",
  // A release can have no notes.
  canRead: ({ name, json }) =>
    hasEntryWithKey(json, "pr_number") ||
    (json !== undefined && Object.keys(json ?? {}).length === 0 && /release-notes-v?\d/.test(name)),
  read: ({ name, path, json }) => readReleaseNotes(name, json ?? {}, findVersionInPath(path) ?? undefined),
  crossCheckSources: flagWrongBranchNotes,
  combineSources: (sources) => sources.toSorted(compareByPrecedence).map(({ changes }) => changes),
};

/** Maintainers edit the notes of `x.y.0` releases, so those precede patch releases and pre-releases. */
function compareByPrecedence(a: Source, b: Source): number {
  const getRank = ({ version }: Source): number => Number(/^\d+\.\d+\.0$/.test(version ?? ""));
  return getRank(b) - getRank(a) || semver.compare(a.version ?? "0.0.0", b.version ?? "0.0.0");
}

function readReleaseNotes(name: string, file: object, version: string | undefined): Source {
  const diagnostics = new SourceDiagnostics(Object.keys(file).length);
  const entries = validateEntries(name, Object.entries(file), entrySchema, diagnostics);
  const getVersion = (entry: Entry): string | null => version ?? parseVersion(entry.release_version ?? "");
  if (entries.some((entry) => getVersion(entry) === null)) diagnostics.addWarning(NO_VERSION_WARNING);
  const changeByNumber = new Map<number, SourceChange>();
  const withheldNotes: { number: number; text: string }[] = [];
  for (const entry of entries.sort((a, b) => a.pr_number - b.pr_number)) {
    if (entry.do_not_publish) {
      withheldNotes.push({ number: entry.pr_number, text: cleanMessage(entry.text) });
      diagnostics.recordSkipped("notes marked do_not_publish", `#${entry.pr_number}`);
    } else if (changeByNumber.has(entry.pr_number))
      diagnostics.recordSkipped("repeated entries", `#${entry.pr_number}`);
    else changeByNumber.set(entry.pr_number, convertEntryToChange(entry, getVersion(entry)));
  }
  const [format, changes] = [releaseNotesReader.format, [...changeByNumber.values()]];
  return { name, format, changes, diagnostics, hasVersionTags: true, version, withheldNotes };
}

function convertEntryToChange(entry: Entry, version: string | null): SourceChange {
  const text = cleanMessage(entry.text).trim();
  const parsedUrl = parseItemUrl(entry.pr_url ?? "");
  const labels = Object.entries({ sig: entry.sigs, area: entry.areas, kind: entry.kinds }).flatMap(
    ([prefix, names]) => (names ?? []).map((name) => `${prefix}/${name}`),
  );
  const status = isNoneNote(text) ? "none" : text ? "note" : "missing";
  return createSourceChange({
    number: entry.pr_number,
    title: (status === "note" && deriveTitleFromNote(text)) || `Pull request #${entry.pr_number}`,
    message: text,
    note: { status, text: status === "note" ? text : null, actionRequired: entry.action_required ?? false },
    author: entry.author || null,
    commit: entry.commit || null,
    url: parsedUrl ? entry.pr_url : null,
    project: parsedUrl?.repository.name ?? null,
    statedLabels: labels.map((label) => ({ label, source: "release notes" })),
    documentation: (entry.documentation ?? [])
      .filter(({ url }) => /^https?:\/\//.test(url))
      .map(({ url, description }) => ({ url, description: description?.trim() ?? "" })),
    tags: version ? [`v${version}`] : [],
  });
}
