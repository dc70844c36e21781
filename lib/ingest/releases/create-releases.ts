import type { Release } from "#lib/model/records.ts";
import { createRelease } from "#lib/model/releases/versions.ts";
import { listVersionReadings, selectScheme } from "#lib/model/versions/index.ts";
import { selectProjectTags } from "./project-tags.ts";
import { mergeTagAliases, type TaggedRelease } from "./tag-aliases.ts";
import { compareTags, parseTags, type Tag, type VersionTag } from "./version-tags.ts";

const WILDCARD = /[.-]x$|[.-]latest$/i;
const BUILD_STAMP = /(?<=^\d+(?:\.\d+)+)-\d+$/;

interface TaggedReleases {
  /** In the order of the project's version scheme. */
  releases: Release[];
  /** The commit of each release, in the same order. */
  hashByTag: Map<string, string>;
  /** The commits of the tags that move along a release branch. */
  floatingHashes: string[];
}

/** Selects the releases from tag names alone, where there are no manifests to read. */
export function selectReleases(tags: readonly Tag[], projectName: string): Release[] {
  const facts = { projectName, namedTags: undefined, manifestTags: new Set<VersionTag>() };
  return createReleases(selectProjectTags(parseTags(tags), facts)).releases;
}

/** Makes a release of each of the project's tags that is neither floating nor another's alias. */
export function createReleases(projectTags: readonly VersionTag[]): TaggedReleases {
  const tags = applyProjectScheme(projectTags).map((tag) => ({
    ...tag,
    release: createRelease(tag.name, tag.parsed.version, tag.date),
  }));
  const isFloating = createFloatingTagPredicate(tags);
  const selected = mergeTagAliases(tags.filter((tag) => !isFloating(tag)));
  return {
    releases: selected.map(({ release }) => release),
    hashByTag: new Map(selected.map(({ name, commit }) => [name, commit])),
    floatingHashes: tags.filter(isFloating).map(({ commit }) => commit),
  };
}

/** Reads an ambiguous version, such as `1.0b` or `1.0-1`, as the project's scheme does, and sorts the tags. */
function applyProjectScheme(tags: readonly VersionTag[]): VersionTag[] {
  const scheme = selectScheme(tags.map(({ versionText }) => versionText));
  const dateByVersion = new Map(tags.map(({ parsed, commitDate }) => [parsed.version, commitDate ?? ""]));
  const unstamped = removeBuildStamps(tags.map(({ versionText }) => versionText));
  return tags
    .map((tag, index) => {
      const readings = listVersionReadings(unstamped[index]!, scheme);
      // `1.0b` is a beta, not a letter release, if it was made before `1.0`.
      const finalDate = dateByVersion.get(tag.parsed.version.replace(/[-+].*/, "")) ?? "";
      const prerelease =
        (tag.commitDate ?? "") < finalDate && readings.find(({ isPrerelease }) => isPrerelease);
      return { ...tag, parsed: prerelease || readings[0]! };
    })
    .sort(compareTags);
}

/** A number after the version, as in `1.2-20310105`, marks no pre-release if most versions have one and no other tag. */
function removeBuildStamps(versionTexts: readonly string[]): readonly string[] {
  const bases = versionTexts.map((text) => text.replace(BUILD_STAMP, ""));
  const textsByBase = Map.groupBy(versionTexts, (_, index) => bases[index]!);
  const stamped = versionTexts.map(
    (text, index) => text !== bases[index] && textsByBase.get(bases[index]!)!.length === 1,
  );
  if (stamped.filter(Boolean).length * 2 <= Math.max(versionTexts.length, 2)) return versionTexts;
  return versionTexts.map((text, index) => (stamped[index] ? bases[index]! : text));
}

/** `2.0.x` is no release, nor is `v1.1` where it was moved to `v1.1.1`, or past it. */
function createFloatingTagPredicate(versioned: readonly TaggedRelease[]): (tag: TaggedRelease) => boolean {
  const patchesByLine = Map.groupBy(
    versioned.filter(({ versionText }) => /^v?\d+\.\d+\.[1-9]\d*$/.test(versionText)),
    ({ release }) => release.line,
  );
  return ({ versionText, release, commit, commitDate }) =>
    WILDCARD.test(versionText) ||
    (/^v?\d+\.\d+$/.test(versionText) &&
      (patchesByLine.get(release.line) ?? []).some(
        (patch) => patch.commit === commit || (patch.commitDate ?? "") < (commitDate ?? ""),
      ));
}
