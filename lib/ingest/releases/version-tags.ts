import { UserError } from "#lib/model/user-error.ts";
import { compareText } from "#lib/model/message-text.ts";
import { listVersionReadings } from "#lib/model/versions/index.ts";
import { compareParsedVersions, type ParsedVersion } from "#lib/model/versions/scheme.ts";

export interface Tag {
  readonly name: string;
  readonly commit: string;
  readonly date: string | null;
  readonly commitDate: string | null;
}

/** A tag, split into a component and a version. */
export interface VersionTag extends Tag {
  /** The text before the version, without a `v`: `@shop/core@`. For `v1.2.3-core` it is `*-core`. */
  readonly prefix: string;
  /** The name in `prefix`: `@shop/core`. Empty for a bare version. */
  readonly component: string;
  /** The version as the tag writes it. */
  readonly versionText: string;
  readonly parsed: ParsedVersion;
  readonly matchesPattern: boolean;
}

/** A prefix, such as `v`, `release-` or `package@`, and then at least two numbers, a date, or a year and a letter. */
const PREFIXED_VERSION =
  /^(.*?)(?<!\d|\d\.)(\d+[._]\d.*|\d{4}-\d\d-\d\d.*|(?:19|20)\d{6}(?:[.-].*)?|(?<![a-uw-z]|[a-z]v)(?:19|20)\d\d[a-z])$/;
/** CVS and Subversion projects wrote versions without dots. */
const HYPHENATED_VERSION = /^([a-z][a-z_/-]*)(\d{1,2}(?:-\d{1,3}){1,2})((?:-?[a-z]+\d*)?)$/i;
const COUNTER_VERSION = /^(?:v|r|rel(?:ease)?[-_]?)(?<version>[1-9]\d{0,3}(?:-rc\d{1,2})?)$/;
const MIN_COUNTER_COUNT = 5;
/** Takes precedence, because a package's name can contain numbers: `base64_3.1@1.0.0`. */
const PACKAGE_VERSION = /^(.+[@/]v?)(\d+\.\d[^@/]*)$/;
/** A name after the version, as in `v1.2.3-cluster` and `v1.2.3-rc.1-@shop/core`, that is no usual pre-release label. */
const NAME_SUFFIX =
  /^(.{1,100}\d)-(?!(?:alpha|beta|rc|cr|ea|pre\w*|dev\w*|snapshot|next|canary|nightly|experimental|unstable|test\w*)\b)(@?[a-z][a-z/-]{0,60}[a-z])$/i;
const MIN_SUFFIX_COUNT = 3;

export function compileTagPattern(pattern: string | undefined): RegExp | undefined {
  try {
    return pattern === undefined ? undefined : new RegExp(pattern);
  } catch (error) {
    const cause = (error as Error).message.split(": ").at(-1)!.toLowerCase();
    throw new UserError(`Invalid tag pattern ${JSON.stringify(pattern)}: ${cause}.`);
  }
}

/** Returns the tags that have a version, in version order. A match of `pattern` can give it in the group `version`. */
export function parseTags(tags: readonly Tag[], pattern?: RegExp): VersionTag[] {
  const parsed = tags.flatMap((tag) => parseTag(tag, pattern) ?? []);
  if (pattern) return parsed.sort(compareTags);
  const suffixed = parseSuffixedTags(tags, parsed);
  const suffixedNames = new Set(suffixed.map(({ name }) => name));
  const others = parsed.filter(({ name }) => !suffixedNames.has(name));
  return [...others, ...suffixed, ...parseCounterTags(tags, parsed)].sort(compareTags);
}

/** Reads a recurring suffix as a component, unless its tags mostly precede their versions, as pre-releases do. */
function parseSuffixedTags(tags: readonly Tag[], parsed: readonly VersionTag[]): VersionTag[] {
  const parsedByName = new Map(parsed.map((tag) => [tag.name, tag]));
  const candidates = tags.flatMap((tag) => {
    const [, baseName, suffix] = NAME_SUFFIX.exec(tag.name) ?? [];
    const isStable = parsedByName.get(tag.name)?.parsed.isPrerelease === false;
    const base = baseName !== undefined && !isStable && parseTag({ ...tag, name: baseName }, undefined);
    if (!base) return [];
    const component = base.component === "" ? suffix! : `${base.component}-${suffix}`;
    const precedesBase = (tag.commitDate ?? "") < (parsedByName.get(baseName)?.commitDate ?? "");
    return { tag: { ...base, name: tag.name, prefix: `${base.prefix}*-${suffix}`, component }, precedesBase };
  });
  return [...Map.groupBy(candidates, ({ tag }) => tag.prefix).values()]
    .filter(({ length }) => length >= MIN_SUFFIX_COUNT)
    .filter((series) => series.filter(({ precedesBase }) => precedesBase).length * 2 < series.length)
    .flatMap((series) => series.map(({ tag }) => tag));
}

/** Reads tags such as `v256` or `r38` if they number the releases: most major versions have no other first release. */
function parseCounterTags(tags: readonly Tag[], dotted: readonly VersionTag[]): VersionTag[] {
  const versions = new Set(dotted.map(({ parsed }) => parsed.version));
  const counters = tags
    .filter(({ name }) => COUNTER_VERSION.test(name))
    .map((tag) => ({ ...parseTag(tag, COUNTER_VERSION)!, matchesPattern: false }))
    .filter(({ parsed }) => !versions.has(parsed.version));
  const majorCount = new Set(dotted.map(({ parsed }) => Number.parseInt(parsed.version))).size;
  return counters.length >= Math.max(MIN_COUNTER_COUNT, majorCount * 2) ? counters : [];
}

function parseTag(tag: Tag, pattern: RegExp | undefined): VersionTag | undefined {
  const match = pattern?.exec(tag.name);
  const [, rawPrefix = "", rest = ""] =
    PACKAGE_VERSION.exec(tag.name) ?? PREFIXED_VERSION.exec(tag.name) ?? splitHyphenatedVersion(tag.name);
  const prefix = rawPrefix.replace(/v$/i, "");
  const component = prefix.replace(/(?<=.)(?:[@/_.-]|==)$/, "");
  for (const versionText of [
    match?.groups?.version ?? rest,
    match ? (/\d.*/.exec(tag.name)?.[0] ?? "") : "",
  ]) {
    const [parsed] = listVersionReadings(versionText);
    if (parsed) return { ...tag, prefix, component, versionText, parsed, matchesPattern: Boolean(match) };
  }
  return undefined;
}

/** Splits a tag such as `r3-9-1` as `PREFIXED_VERSION` does, with dots between the numbers. */
function splitHyphenatedVersion(name: string): string[] {
  const [, prefix, numbers, suffix] = HYPHENATED_VERSION.exec(name) ?? [];
  return numbers ? [name, prefix!, numbers.replaceAll("-", ".") + suffix] : [];
}

export function compareTags(a: VersionTag, b: VersionTag): number {
  return compareParsedVersions(a.parsed, b.parsed) || compareText(a.name, b.name);
}

/** Whether `tag` is spelled as package managers tag a package: `name@1.2.3` or `directory/v1.2.3`. */
export const hasPackagePrefix = ({ prefix }: VersionTag): boolean => /[@/]$/.test(prefix);

/** Whether the component of `tag` is a word such as `release`, which names no package. */
export const hasReleasePrefix = ({ component }: VersionTag): boolean =>
  /^(?:r|rel(?:ease)?s?|stable|version)$/i.test(component);
