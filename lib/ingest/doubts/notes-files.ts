import { readBlobs } from "#lib/git/files.ts";
import { getReleaseLine } from "#lib/model/releases/versions.ts";
import { getComponentDirectory } from "#lib/ingest/changelog/file-names.ts";
import type { GitRepository } from "#lib/ingest/sources/source.ts";
import { findPathVersion, GUIDE_PATH, splitPassages, type Passage } from "./passages.ts";

/** Wider than the names that the changelog reader accepts. */
const NOTES_PATH =
  /change[-_ ]?log|(?:^|\/)(?:changes|history|news|releases)\b|release[-_ ]?notes|relnotes|(?:^|\/)(?:notes|release|versions)\/[^/]*\d|whats[-_]?new|upgrad|migrat(?!ions\/)|breaking|(?:^|\/)deprecations\.\w+$/i;
const DOCUMENT_NAME =
  /(?:^|\/)[A-Z][\w-]*$|\.(?:mdx?|markdown|rst|txt|a(?:scii)?doc|rdoc|org|textile|pod|html|wiki|\d+)$|changes\.xml$/;
/** In a directory of notes, a file that is named for a version may have any syntax that is text. */
const VERSION_FILE =
  /(?:releases?|change-?logs?|release[-_]?notes)\/(?:\d{4}s?\/){0,2}v?\d+\.\d[\d.]*\.(?!png|jpe?g|gif|svg|webp|pdf|zip|tar|t?gz|jar)[a-z]+$/i;
const EXCLUDED_PATH =
  /(?:^|\/)(?:\.|_?vendor|node_modules|third|3rd|deps\/|ext(?:ernals?)?\/|test|spec|fixtures|examples?\/|templates?\/|blog|_?posts|versioned|i18n|locale|translat|debian\/)|(?:^|[/_.-])(?:zh|cn|ja|ko|ru|fr|de|es|pt)[/_.-]|\bdraft\b/i;
const MAX_FILE_COUNT = 2000;

export interface FilePassage extends Passage {
  path: string;
}

/** Whether `path` may hold notes about the whole project. */
export function isNotesPath(path: string): boolean {
  return (
    NOTES_PATH.test(path) &&
    (DOCUMENT_NAME.test(path) || VERSION_FILE.test(path)) &&
    !EXCLUDED_PATH.test(path) &&
    getComponentDirectory(path) === ""
  );
}

/** Whether `path` is a document at the top that is not named for a version, as `LICENSE-2.0.txt` is. */
export function isTopDocument(path: string): boolean {
  return (
    !/[/\d]|^(?:licen[cs]e|copying|security|code|contributing|roadmap|todo|cmake|make)/i.test(path) &&
    DOCUMENT_NAME.test(path)
  );
}

/** Reads the passages about `versions` from the files at the branch's tip that pass `isSelected`. */
export async function readPassages(
  git: GitRepository,
  isSelected: (path: string) => boolean,
  versions: ReadonlySet<string>,
): Promise<FilePassage[]> {
  const lines = new Set(
    [...versions].flatMap((version) => [
      getReleaseLine(version),
      getReleaseLine(version.replace(/\..*/, ".0.0")),
    ]),
  );
  // `migration_21.rst` is about 2.1 if there is no 21.0.
  const getPathVersion = (path: string): string | null => {
    const version = findPathVersion(path);
    const [, major, minor] = /(?<![v\d._-])[_-](\d)(\d)\.\w+$/.exec(GUIDE_PATH.test(path) ? path : "") ?? [];
    return major && !lines.has(getReleaseLine(version!)) && lines.has(`${major}.${minor}`)
      ? `${major}.${minor}.0`
      : version;
  };
  const isRelevant = (path: string): boolean => {
    const version = getPathVersion(path);
    return version === null || lines.has(getReleaseLine(version));
  };
  const files = git.files.filter(({ path }) => isSelected(path) && isRelevant(path)).slice(0, MAX_FILE_COUNT);
  const contents = await readBlobs(
    git.path,
    files.map(({ blob }) => blob),
  );
  return files.flatMap(({ path }, index) =>
    splitPassages(path, contents[index]?.toString() ?? "", getPathVersion(path))
      .filter(({ version }) => versions.has(version))
      .map((passage) => ({ ...passage, path })),
  );
}
