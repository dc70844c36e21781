import semver from "semver";
import { memoize } from "#lib/model/collections.ts";
import type { Release } from "#lib/model/records.ts";
import { compareText } from "#lib/model/message-text.ts";
import { listVersionReadings } from "#lib/model/versions/index.ts";

/** Reads a version of any scheme (`v0.4`, `2.0rc1`, `1.1.0.Final`, `8_5_0`, `2024-01-05`) as a semantic version. */
export function parseVersion(text: string): string | null {
  return listVersionReadings(text)[0]?.version ?? null;
}

export function getReleaseLine(version: string): string {
  return version.split(".", 2).join(".");
}

export function createRelease(tag: string, version: string, date: string | null): Release {
  return {
    tag,
    version,
    line: getReleaseLine(version),
    prerelease: semver.prerelease(version) !== null,
    date,
    parents: [],
    aliases: [],
    introduction: null,
    hasPublishedNotes: false,
    yanked: false,
    caveat: null,
  };
}

/** `rc10` follows `rc9`, which it would not as a semantic version. */
const parseSortableVersion = memoize(
  (version: string) =>
    new semver.SemVer(version.toLowerCase().replace(/([a-z])([1-9]\d*)(?=$|[.+])/g, "$1.$2")),
);

/** Orders by `version`, for releases that have no tag to which a version scheme applies. */
export function compareReleases(a: Release, b: Release): number {
  return (
    semver.compareBuild(parseSortableVersion(a.version), parseSortableVersion(b.version)) ||
    compareText(a.tag, b.tag)
  );
}
