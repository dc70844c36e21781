import { findMostCommon } from "#lib/model/collections.ts";
import { calendar } from "./calendar.ts";
import { letter } from "./letter.ts";
import { maven } from "./maven.ts";
import { pep440 } from "./pep440.ts";
import { compareParsedVersions, splitVersion, type ParsedVersion, type VersionScheme } from "./scheme.ts";
import { semantic } from "./semantic.ts";

/** Order matters: a version in the notation of several schemes belongs to the first, unless the project uses another. */
const SCHEMES = { calendar, letter, pep440, maven, semver: semantic } satisfies Record<string, VersionScheme>;

export type SchemeName = keyof typeof SCHEMES;
const SCHEME_NAMES = Object.keys(SCHEMES) as SchemeName[];

const findNotations = (text: string): SchemeName[] =>
  SCHEME_NAMES.filter((name) => SCHEMES[name].notation.test(text));

/** The scheme in whose notation most of `versionTexts` are written. A plain `1.2.3` counts for none. */
export function selectScheme(versionTexts: readonly string[]): SchemeName {
  const names = versionTexts.flatMap((text) => findNotations(splitVersion(text)?.text ?? "").slice(0, 1));
  return findMostCommon(names)?.value ?? "semver";
}

/** Returns each meaning that `text` can have in a project that uses `projectScheme`, the likeliest first. */
export function listVersionReadings(text: string, projectScheme?: SchemeName): ParsedVersion[] {
  const parts = splitVersion(text);
  if (!parts) return [];
  const names = findNotations(parts.text);
  if (projectScheme && (names.length === 0 || names.includes(projectScheme))) names.unshift(projectScheme);
  const readings = names.flatMap((name) => SCHEMES[name].parse(parts) ?? []);
  return readings.length > 0 ? readings : [semantic.parse(parts) ?? []].flat();
}

/** Orders two versions as `scheme` does. Returns null if either text is not a version. */
export function compareVersions(a: string, b: string, scheme?: SchemeName): number | null {
  const [[left], [right]] = [listVersionReadings(a, scheme), listVersionReadings(b, scheme)];
  return left && right ? compareParsedVersions(left, right) : null;
}
