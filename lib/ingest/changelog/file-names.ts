import { posix } from "node:path";

const NAME = String.raw`(?:change[-_ ]?logs?|changes|(?:(?:version|release|revision)[-_ ]?)?history|news|releases?[-_ ]?notes?|rel[-_]?notes|releases|whats[-_]?new)`;
const TEXT_EXTENSION = "(?:md|mdx|markdown|mdown|mkd|rst|txt|text|adoc|asciidoc|rdoc|textile|org|pod)";
const EXTENSION = String.raw`(?:\.${TEXT_EXTENSION})?`;
const VERSION = String.raw`v?\d+\.\d+(?:\.[\dx]+){0,2}(?:[-.]?(?:alpha|beta|rc|a|b|m)\.?\d*)?`;
const SUFFIX = String.raw`(?:${VERSION})?(?:[-_.](?:${VERSION}|v?\d+(?:\.?x)?|old|older|pre|archived?|legacy|draft|current|next|en)){0,3}`;
const DOCUMENTATION = String.raw`(?:(?:docs?|documentation)(?:[-_](?:site|website|src|source))?|guides?|manual|site|website|www)`;
const compilePattern = (...alternatives: string[]): RegExp => new RegExp(alternatives.join("|"), "i");

/** A name that makes a file the main changelog of its directory. */
const MAIN_CHANGELOG = compilePattern(
  // `CHANGELOG.md`, `NEWS`, `CHANGELOG-1.2.md`, `ReleaseNotes1.2.md`, `HISTORY_v1.rst`, `00-RELEASENOTES`.
  String.raw`(?:^|/)(?:\d\d[-_])?${NAME}${SUFFIX}${EXTENSION}$`,
  // `CHANGELOG/v1.2.0.md`, `docs/releases/1.2.txt`.
  String.raw`(?:^|/)${NAME}/(?:[a-z]+[-_]){0,2}${VERSION}${EXTENSION}$`,
  // `CHANGELOG/1.2-CHANGELOG.md`, `changes/1.x_changes.rst`.
  String.raw`(?:^|/)${NAME}/(?:${VERSION}|v?\d+\.x)[-_]${NAME}${EXTENSION}$`,
);
/** Maven's change report, and YAML files such as `changelogs/1.2.0.yaml` and `CHANGELOG.yml`. */
const STRUCTURED_CHANGELOG = compilePattern(
  String.raw`(?:^|/)(?:changes|xdocs)/changes\.xml$`,
  String.raw`^(?:[^./][^/]*/)*(?:${NAME}/(?:${VERSION}|current|unreleased|next)|change[-_]?log)\.ya?ml$`,
);
/** A name that notes often have, and other documents too. The content decides. */
const POSSIBLE_CHANGELOG = compilePattern(
  String.raw`(?:^|/)\.?${NAME}/(?:[^/]+/){0,2}[^/]+$`,
  String.raw`(?:^|/)(?:notes|release|versions|version[-_]history)/(?:[^/]+/)?[^/]*\d[._-]\d[^/]*$`,
  String.raw`(?:^|[/_.-])${NAME}(?:[-_.][^/]*)?$`,
  String.raw`(?:^|/)${VERSION}[-_](?:announcement|release)${EXTENSION}$`,
  String.raw`^${VERSION}\.${TEXT_EXTENSION}$`,
  String.raw`(?:^|/)(?:releases?|versions|revisions|updates|change(?:list)?|release[-_]v?\d[^/]*)${EXTENSION}$`,
);
const FRAGMENT_DIRECTORY = compilePattern(
  String.raw`^(?:.*?/)??(?:\.changeset|\.changelog|\.chloggen|change(?:log|s)\.d|news\.d|news[-_]?fragments|releasenotes/notes|` +
    String.raw`\.?change(?:log)?s?/(?:unreleased|fragments|current|pending|next))/`,
  // towncrier's `123.feature.rst`, but not a release line's `1.x-notes.md`.
  String.raw`^(?:.*?/)??(?:${NAME}|upcoming_changes)/(?=(?:[^/]+/)?(?:\d+|\+[^/]+)\.(?!markdown|adoc|mdx|rst|txt|x[-_])[a-z_-]{3,}(?:\.\d+)?${EXTENSION}$)`,
  // changie's `Fixed-20310102-030405.yaml` after a pre-release.
  String.raw`^(?:.*?/)??\.changes/(?=[^/]+/[^/]+\.ya?ml$)`,
);
const NO_FRAGMENT =
  /\/(?:\.|readme|owners|placeholder|config\.|[^/]*template)[^/]*$|\.(?:json|toml|ini|j2|jinja2?|te?mpl|[cm]?[jt]s|py|sh|go)$/i;
/** Vendored code, test data, tooling, blog posts other than release notes, and frozen copies of the documentation. */
const EXCLUDED_DIRECTORY =
  /(?:^|\/)(?:_?vendor(?:ed)?|node_modules|(?:third|3rd)[-_]?party|externals?|deps|Godeps|testdata|_{0,2}fixtures_{0,2}|tests?|examples?|templates?|blog(?!\/releases?\/)|_?posts|versioned_docs|i18n|locales?|translations?|\.(?!ch|github\/(?:releases\/)?[^/]+$)[^/]+)\//i;
const LANGUAGE = "(?:zh|ja|ko|ru|fr|de|es|pt|it|tr|pl|uk|vi|fa|ar|cn|jp)(?:[-_][a-z]{2,4})?";
const TRANSLATION = compilePattern(`(?:^|/)${LANGUAGE}/`, String.raw`[-_.]${LANGUAGE}\.[a-z]+$`);
const GUIDE_WORD =
  /^(?:upgrad(?:e|es|ing)|migrat(?:e|ions?|ing)|porting|moving|transition(?:ing)?|updat(?:e|ing)|break(?:ing|s)|incompatib(?:le|ilities))$/;
const NEUTRAL_GUIDE_WORD =
  /^(?:v|x|to|from|and|the|guides?|notes?|details|instructions|changes|major|versions?|releases?|index|readme|overview|specific|how|howto|en|html|backwards?|api|new|bc|xx|or|for|in|an|your|between|steps|path|tips|considerations|manual|app|older|previous|existing|installation)$/;
const MANUAL_PAGE = /^(?:docs?|guides?)\/[^/\d]+\.(?:md|rst|adoc)$/i;
/** Rejects almost every path of a source tree before the slower patterns run. */
const KEYWORD =
  /^v?\d|announce|change|chlog|histor|news|releas|notes|whats|version|revisions|upgrad|migrat|porting|moving|transition|updat(?:ing|e[-_s.])|break|incompat/i;

export function isChangelogPath(path: string): boolean {
  return MAIN_CHANGELOG.test(path) || isStructuredChangelogPath(path);
}

export function isStructuredChangelogPath(path: string): boolean {
  return STRUCTURED_CHANGELOG.test(path);
}

/** A `possible-` file has a name that other documents have too, so its headings decide. */
export type NotesKind = `${"possible-" | ""}${"changelog" | "upgrade-guide"}` | "fragment";

/** Classifies a file of the repository of `projectName` by its path. Null if it holds no notes of that project. */
export function classifyPath(path: string, projectName: string): NotesKind | null {
  if (!KEYWORD.test(path) || EXCLUDED_DIRECTORY.test(path) || TRANSLATION.test(path)) return null;
  if (isFragmentPath(path)) return "fragment";
  const isGuide = isTextPath(path) && isUpgradeGuidePath(path, projectName);
  // A directory of release notes can hold `upgrading-8.0.rst` beside `changes-8.0.rst`.
  if (isGuide && /^(?:upgrad|migrat)/i.test(posix.basename(path))) return "upgrade-guide";
  if (isChangelogPath(path)) return "changelog";
  if (!isTextPath(path)) return null;
  if (isGuide) return "upgrade-guide";
  if (isDocumentationPath(path) && /\/migrations\.\w+$/i.test(path)) return "possible-upgrade-guide";
  const isDocument = isDocumentationPath(path) || path.split("/").length <= 3;
  return isDocument && POSSIBLE_CHANGELOG.test(path) ? "possible-changelog" : null;
}

/**
 * `UPGRADING.md`, `docs/v2-migration-guide.rst`, `docs/migrate/v3.md`. Any other word in the name, as in
 * `upgrade-to-postgres-16.md`, must come with `projectName`, because the version may be another product's.
 */
export function isUpgradeGuidePath(path: string, projectName: string): boolean {
  const splitWords = (name: string): string[] =>
    name
      .replace(/(?<=[a-z])(?=[A-Z])|(?=guide)/g, " ")
      .toLowerCase()
      .match(/[a-z]+/g) ?? [];
  const words = splitWords(posix.basename(path).replace(/\.[a-z]+$/i, ""));
  const directories = path.split("/").slice(0, -1);
  const isGuideName = (nameWords: string[]): boolean =>
    nameWords.some((word) => GUIDE_WORD.test(word)) || nameWords.join(" ") === "api changes";
  const isGeneric = (nameWords: string[]): boolean =>
    nameWords.every((word) => GUIDE_WORD.test(word) || NEUTRAL_GUIDE_WORD.test(word));
  const projectWords = splitWords(posix.basename(projectName));
  const isInGuideDirectory = directories
    .slice(-2)
    // `upgrading-kettle/` holds guides, while `kettle-upgrade/` holds a tool.
    .map((name) => splitWords(name).filter((word, index) => index === 0 || !projectWords.includes(word)))
    .some((directoryWords) => isGuideName(directoryWords) && isGeneric(directoryWords));
  // Outside the documentation, `migrations/` holds a database's schema changes.
  const isInDocuments =
    isDocumentationPath(path) || (directories.length <= 2 && !/(?:^|\/)migrat(?:e|ions?)\//i.test(path));
  // A page about "migrations" that names no version documents a feature.
  if (directories.length > 0 && /\bmigrations\b/i.test(path) && !/\d/.test(path)) return false;
  // The package of `kettle-python-driver` may be `pykettle`.
  const isPackageName = (word: string): boolean =>
    word.replace(/^(?:py|lib|go|node)(?=.{4})/, "") === projectWords[0] && word !== projectWords[0];
  // `teapot-to-kettle.md` is for users of another product.
  const namesOtherOrigin = words.some(
    (word, index) =>
      (words[index + 1] === "to" || words[index - 1] === "from") &&
      !isGeneric([word]) &&
      !isPackageName(word) &&
      !projectWords.includes(word),
  );
  const namesProject =
    !namesOtherOrigin &&
    (words.some(isPackageName) ||
      (projectWords.length > 0 && projectWords.every((word) => words.includes(word))));
  // In a guide's directory, `cli.md` is one of its parts, and `from-teapot.md` is about another product.
  const isPart = isInGuideDirectory && /\/[a-z]+\d*\.[a-z]+$/i.test(path) && isDocumentationPath(path);
  return (
    isInDocuments &&
    (isGuideName(words) || isInGuideDirectory) &&
    (isGeneric(words) || namesProject || isPart)
  );
}

/** The README at the top, which may have upgrade notes among its other parts. */
export function isReadmePath(path: string): boolean {
  return /^readme\.(?:md|markdown|rst|adoc)$/i.test(path);
}

/** A page at the top of the documentation whose name does not suggest notes, such as `docs/install.md`. */
export function isManualPagePath(path: string): boolean {
  return MANUAL_PAGE.test(path) && !KEYWORD.test(posix.basename(path));
}

/** A document of which only a part can be upgrade notes. */
export function isManualPath(path: string): boolean {
  return isReadmePath(path) || isManualPagePath(path);
}

export function isVersionName(name: string): boolean {
  return new RegExp(`^${VERSION}\\.(?:md|rst|txt|adoc)$`, "i").test(name);
}

/** The directory of fragments that contains the fragment `path`, with a final slash. Null for any other file. */
export function getFragmentDirectory(path: string): string | null {
  return NO_FRAGMENT.test(path) ? null : (FRAGMENT_DIRECTORY.exec(path)?.[0] ?? null);
}

export function isFragmentPath(path: string): boolean {
  return getFragmentDirectory(path) !== null;
}

const DOCUMENTATION_PATH = compilePattern(`(?:^|/)${DOCUMENTATION}/`);

export function isDocumentationPath(path: string): boolean {
  return DOCUMENTATION_PATH.test(path);
}

const TEXT_PATH = compilePattern(String.raw`(?:^|/)[^/.]+$|\.${TEXT_EXTENSION}$|\d\.(?:\d+|x)$`);

export function isTextPath(path: string): boolean {
  return TEXT_PATH.test(path);
}

/** A draft is written before its release is final. */
export function isDraftPath(path: string): boolean {
  return /\bdraft\b[^/]*$/i.test(path);
}

const NOTES_DIRECTORY = compilePattern(
  `(?:^|/)${DOCUMENTATION}(?:/.*)?$`,
  String.raw`(?:^|/)(?:src/)?(?:\.?${NAME}|notes|release|xdocs|upgrad\w*)(?:/.*)?$`,
);

/** The directory of the component that the notes at `path` describe: "" for the whole repository. */
export function getComponentDirectory(path: string): string {
  const fragmentDirectory = getFragmentDirectory(path);
  return posix
    .dirname(fragmentDirectory ?? path)
    .replace(/^\.$/, "")
    .replace(NOTES_DIRECTORY, "");
}
