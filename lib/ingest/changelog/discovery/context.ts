import { readBlobs } from "#lib/git/files.ts";
import { decodeText } from "#lib/io/decode-text.ts";
import type { Release } from "#lib/model/records.ts";
import { getVersionKey } from "#lib/ingest/changelog/assign-sections.ts";
import type { ChangelogSection, ParseOptions } from "#lib/ingest/changelog/formats/index.ts";
import type { ReleaseRanges } from "#lib/ingest/changelog/release-ranges.ts";
import type { MonorepoPackages } from "#lib/ingest/packages/monorepo-packages.ts";
import type { SourceDiagnostics } from "#lib/ingest/sources/diagnostics.ts";
import type { GitRepository } from "#lib/ingest/sources/source.ts";

/** What every search for notes in a repository needs. */
export interface DiscoveryContext {
  readonly git: GitRepository;
  readonly projectName: string;
  /** The tagged releases, in version order. */
  readonly releases: readonly Release[];
  /** The paths and globs of the `changelog` setting. */
  readonly patterns: readonly string[] | undefined;
  readonly packages: MonorepoPackages;
  readonly options: ParseOptions;
  readonly diagnostics: SourceDiagnostics;
}

/** What a search at the releases' tags needs. */
export interface HistoryContext extends DiscoveryContext {
  readonly ranges: ReleaseRanges;
}

/** A file's notes are the project's if this fraction of its versions are project releases. */
const MIN_SHARED_VERSION_RATIO = 0.8;
/** Bounds the memory for old copies of a changelog. */
const BLOB_BATCH_SIZE = 48;

/** Falls back to Latin-1, which old changelogs use for names. */
export const decodeChangelog = (bytes: Buffer): string => decodeText(bytes) ?? bytes.toString("latin1");

/** Yields each of `files` with the text of its `blob` (a hash or `commit:path`), or null if the clone lacks it. */
export async function* readTexts<File extends { readonly blob: string }>(
  git: GitRepository,
  files: readonly File[],
  batchSize = BLOB_BATCH_SIZE,
): AsyncGenerator<File & { text: string | null }> {
  for (let start = 0; start < files.length; start += batchSize) {
    const batch = files.slice(start, start + batchSize);
    const names = batch.map(({ blob }) => blob);
    for (const [index, bytes] of (await readBlobs(git.path, names)).entries())
      yield { ...batch[index]!, text: bytes && decodeChangelog(bytes) };
  }
}

/** Returns a predicate for the sections of a file that is about `releases`, and not about another product. */
export function createVersionCheck(
  releases: readonly Release[],
): (sections: readonly ChangelogSection[]) => boolean {
  const keys = new Set(releases.map(({ version }) => getVersionKey(version)));
  return (sections) =>
    sections.filter(
      ({ version, pending, headingVersions = [version] }) =>
        pending || headingVersions.some((other) => keys.has(getVersionKey(other ?? ""))),
    ).length >=
    sections.length * MIN_SHARED_VERSION_RATIO;
}
