import { findMostCommon } from "#lib/model/collections.ts";
import { BUILD_VARIANT } from "#lib/model/releases/previous-releases.ts";
import type { Release } from "#lib/model/records.ts";
import type { VersionTag } from "./version-tags.ts";

export interface TaggedRelease extends VersionTag {
  release: Release;
}

const FIRST_CALENDAR_YEAR = 1900;

const getMajorVersion = ({ release }: TaggedRelease): number => Number.parseInt(release.version);
/** The patch number and the pre-release, however that is punctuated. */
const getVersionSuffix = ({ release }: TaggedRelease): string =>
  release.version.slice(release.line.length).replace(/\W/g, "");

/**
 * Makes aliases of tags that name one release twice: in two spellings, or in two numberings, as when a program's
 * 3.7.3 is also its library's 0.307.3. A release candidate and its final release on one commit are not aliases.
 *
 * @param tags In version order.
 */
export function mergeTagAliases(tags: readonly TaggedRelease[]): TaggedRelease[] {
  const primaryByAlias = new Map<TaggedRelease, TaggedRelease>();
  const pairs = [...Map.groupBy(tags, ({ commit }) => commit).values()].flatMap((group) =>
    group.slice(0, 10).flatMap((low, index) => group.slice(index + 1, 10).map((high) => ({ low, high }))),
  );
  const getSpelling = (tag: TaggedRelease): string => tag.name.replace(/\d+/g, "0");
  const commonestSpelling = findMostCommon(tags.map(getSpelling))?.value;

  const renumbered = pairs.filter(
    ({ low, high }) =>
      getMajorVersion(low) !== getMajorVersion(high) && low.release.prerelease === high.release.prerelease,
  );
  // A single pair such as 0.9.4 and 1.0.0 is a promotion. A second numbering has further pairs.
  const isPromotion = ({ high }: (typeof pairs)[number]): boolean =>
    /^\d+\.0\.0(?:-|$)/.test(high.release.version);
  const hasSecondNumbering = renumbered.some((pair) => !isPromotion(pair));
  for (const { low, high } of hasSecondNumbering ? renumbered : []) {
    if (getMajorVersion(high) >= FIRST_CALENDAR_YEAR) primaryByAlias.set(high, low);
    else primaryByAlias.set(low, high);
  }

  // An alias on a neighbouring commit is identified by the rest of its line. One with no primary is not a release.
  const unpaired = new Set<TaggedRelease>();
  const lines = Map.groupBy(tags, ({ release }) => release.line);
  for (const line of lines.values()) {
    const primaries = line.flatMap((tag) => primaryByAlias.get(tag) ?? []);
    if (primaries.length * 2 < line.length) continue;
    for (const tag of line.filter((member) => !primaryByAlias.has(member))) {
      const primary = lines
        .get(primaries[0]!.release.line)!
        .find((other) => getVersionSuffix(other) === getVersionSuffix(tag));
      if (primary) primaryByAlias.set(tag, primary);
      else unpaired.add(tag);
    }
  }

  // Of two spellings, the project's commonest is primary, else the longer. A build variant is an alias of the plain version.
  const getPriority = (tag: TaggedRelease): number =>
    getSpelling(tag) === commonestSpelling ? Infinity : tag.name.length;
  for (const { low, high } of pairs) {
    const isSameVersion = low.release.version === high.release.version;
    if (!isSameVersion && low.release.version !== high.release.version.replace(BUILD_VARIANT, "")) continue;
    const [alias, primary] =
      isSameVersion && getPriority(high) > getPriority(low) ? [low, high] : [high, low];
    if (!primaryByAlias.has(alias) && !primaryByAlias.has(primary)) primaryByAlias.set(alias, primary);
  }

  const aliases = new Map<TaggedRelease, string[]>();
  for (const [alias, first] of primaryByAlias) {
    let primary = first;
    for (let depth = 0; primaryByAlias.has(primary) && depth < 10; depth++)
      primary = primaryByAlias.get(primary)!;
    aliases.getOrInsert(primary, []).push(alias.name);
  }
  return tags
    .filter((tag) => !primaryByAlias.has(tag) && !unpaired.has(tag))
    .map((tag) => ({ ...tag, release: { ...tag.release, aliases: aliases.get(tag) ?? [] } }));
}
