import semver from "semver";
import { memoize } from "#lib/model/collections.ts";
import type { Release } from "#lib/model/records.ts";
import { listVersionReadings } from "#lib/model/versions/index.ts";
import { maven } from "#lib/model/versions/maven.ts";
import { pep440 } from "#lib/model/versions/pep440.ts";
import {
  compareParsedVersions,
  splitVersion,
  type ParsedVersion,
  type VersionScheme,
} from "#lib/model/versions/scheme.ts";
import type { CompareVersions } from "./intervals.ts";

const SCHEME_BY_ECOSYSTEM = new Map<string | undefined, VersionScheme>([
  ["PyPI", pep440],
  ["Maven", maven],
]);

export interface VersionOrder {
  readonly compare: CompareVersions;
  /** The version of `release` in the notation that `compare` reads. */
  getVersion(release: Release): string;
}

function createComparator<Parsed>(
  parse: (text: string) => Parsed | null | undefined,
  compare: (a: Parsed, b: Parsed) => number,
): CompareVersions {
  const parseOnce = memoize((text: string) => parse(text.replace(/\+incompatible$/, "")));
  return (a, b) => {
    const [left, right] = [parseOnce(a), parseOnce(b)];
    return left && right ? compare(left, right) : null;
  };
}

/** The ecosystem's `scheme` applies whatever the notation, so that `1.0.0-rc.1` equals `1.0rc1` on PyPI. */
function parseInScheme(text: string, scheme: VersionScheme | undefined): ParsedVersion | undefined {
  const parts = splitVersion(text);
  return (parts && scheme?.parse(parts)) ?? listVersionReadings(text)[0];
}

/** The endings of `tag` that can be a version, the longest first: `2-1.0` and `1.0` for `app2-1.0`. */
function listVersionTexts(tag: string): string[] {
  return Array.from(tag.matchAll(/(?<![\d.])\d/g), ({ index }) => tag.slice(index));
}

/** Returns the order of a range of type `SEMVER`, or else that of `ecosystem`. Parsed versions are cached. */
export function createVersionOrders(): (rangeType: string, ecosystem?: string) => VersionOrder {
  // Some databases omit the patch number.
  const parseSemver = (text: string): semver.SemVer | null =>
    semver.parse(/^\d+\.\d+$/.test(text) ? `${text}.0` : text, true);
  const semverOrder: VersionOrder = {
    compare: createComparator(parseSemver, (a, b) => a.compare(b)),
    getVersion: ({ version }) => version,
  };
  const getSchemeOrder = memoize((scheme: VersionScheme | undefined): VersionOrder => ({
    compare: createComparator((text) => parseInScheme(text, scheme), compareParsedVersions),
    // `version` has lost the notation that tells a fourth number or a post-release from build metadata.
    getVersion: memoize(
      ({ tag, version }: Release) =>
        listVersionTexts(tag).find((text) =>
          [parseInScheme(text, scheme), ...listVersionReadings(text)].some(
            (reading) => reading?.version === version,
          ),
        ) ?? version,
    ),
  }));
  return (rangeType, ecosystem) =>
    rangeType === "SEMVER" ? semverOrder : getSchemeOrder(SCHEME_BY_ECOSYSTEM.get(ecosystem));
}

/**
 * A project can tag each release a second time for Go: `v0.311.3` beside `v3.11.3`. Returns a function that converts
 * a version in that second series to the first release at or after it, and returns any other version unchanged.
 */
export function createAliasTranslator(releases: readonly Release[]): (version: string) => string {
  const pairs = releases.flatMap(({ version, aliases }) =>
    aliases.flatMap((alias) => {
      const parsed = semver.parse(alias);
      return parsed && parsed.major < semver.major(version) ? { alias: parsed, version } : [];
    }),
  );
  pairs.sort((a, b) => a.alias.compare(b.alias));
  return (version) => {
    const parsed = semver.parse(version);
    const series = pairs.filter(({ alias }) => alias.major === parsed?.major);
    if (!parsed || !series[0] || series[0].alias.compare(parsed) > 0) return version;
    const nextMajor = `${semver.major(series.at(-1)!.version) + 1}.0.0-0`;
    return series.find(({ alias }) => alias.compare(parsed) >= 0)?.version ?? nextMajor;
  };
}
