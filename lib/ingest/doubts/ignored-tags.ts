import semver from "semver";
import type { Release } from "#lib/model/records.ts";
import { pluralize } from "#lib/model/pluralize.ts";
import { isChartName } from "#lib/ingest/releases/project-tags.ts";
import type { Doubt, DoubtInput } from "./doubt-input.ts";

const MIN_IGNORED_TAG_COUNT = 5;

/** The releases whose ranges the `ignored` tags would split. One after the last release counts for that release. */
function findFollowingTags(ignored: readonly string[], releases: readonly Release[]): string[] {
  const versions = new Set(
    ignored.map((tag) => semver.coerce(tag.replaceAll("_", "."), { loose: true })?.version ?? "0.0.0"),
  );
  const sorted = [...versions].sort(semver.rcompare);
  return releases.flatMap(({ tag, version }, index) => {
    const count = sorted.length;
    while (sorted.length > 0 && (index === releases.length - 1 || semver.lt(sorted.at(-1)!, version)))
      sorted.pop();
    return sorted.length < count ? tag : [];
  });
}

/** Most tags with a number are ignored, not counting those of packages, charts and nightly builds. */
export function findIgnoredTags({ ignoredTags, releases, paths }: DoubtInput): Doubt[] {
  if (ignoredTags.length < MIN_IGNORED_TAG_COUNT) return [];
  const directories = new Set(paths.flatMap((path) => path.split("/", 4).slice(0, -1)));
  const versions = new Set(releases.map(({ version }) => version));
  const ignored = ignoredTags.filter((tag) => {
    const [, prefix = "", version] = /^(.*?)[-_]?v?(\d+(?:[._]\d+)*)/.exec(tag) ?? [];
    const isPackageTag = /[@/]/.test(tag) || directories.has(prefix);
    return (
      version !== undefined &&
      !isPackageTag &&
      !versions.has(version) &&
      !isChartName(prefix) &&
      !/nightly|weekly|snapshot|canary/i.test(tag)
    );
  });
  if (ignored.length < MIN_IGNORED_TAG_COUNT || ignored.length <= releases.length) return [];
  const message = `${pluralize(ignored.length, "tag")}, such as ${ignored.at(-1)}, were not taken for releases, so releases may be missing. Set "tagPattern" (--tag-pattern) to match the project's release tags.`;
  return [{ releases: findFollowingTags(ignored, releases), message }];
}
