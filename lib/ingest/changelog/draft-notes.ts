import type { Release } from "#lib/model/records.ts";
import type { SourceChange } from "#lib/ingest/source-change.ts";
import type { Source } from "#lib/ingest/sources/source.ts";
import { isDraftPath } from "./file-names.ts";
import { findVersionInPath } from "./formats/release-heading.ts";

const DRAFT_CAVEAT = "These notes come from a draft, so they may differ from the published ones.";

const getSourceVersion = ({ version, changelog }: Source): string | null =>
  version ?? findVersionInPath(changelog?.path ?? "");

/** Empties each draft whose version is in `publishedVersions` or in another source. Other drafts get a `caveat`. */
export function dropSupersededDrafts(
  sources: readonly Source[],
  publishedVersions: readonly string[],
): Source[] {
  const finalSources = sources.filter(({ name }) => !isDraftPath(name));
  const finalVersions = new Set([...publishedVersions, ...finalSources.map(getSourceVersion)]);
  return sources.map((source) => {
    const version = getSourceVersion(source);
    if (version === null || !isDraftPath(source.name)) return source;
    if (!finalVersions.has(version)) return { ...source, caveat: source.caveat ?? DRAFT_CAVEAT };
    for (const { number } of source.changes)
      source.diagnostics.recordSkipped("draft notes of a published release", `#${number}`);
    return { ...source, changes: [], withheldNotes: [], changelog: undefined, version: undefined };
  });
}

/** Sets each release's `caveat` and `hasPublishedNotes` from the sources that describe only that version. */
export function annotateReleases(releases: readonly Release[], sources: readonly Source[]): Release[] {
  const sourcesByVersion = Map.groupBy(sources, getSourceVersion);
  return releases.map((release) => {
    const ownSources = sourcesByVersion.get(release.version) ?? [];
    const caveat = release.caveat ?? ownSources.find((source) => source.caveat)?.caveat ?? null;
    const isListed = ({ tags }: SourceChange): boolean =>
      tags.includes(release.tag) || tags.includes(`v${release.version}`);
    const hasNotes = ownSources.some(({ changes }) => changes.some(isListed));
    return { ...release, caveat, hasPublishedNotes: release.hasPublishedNotes || hasNotes };
  });
}
