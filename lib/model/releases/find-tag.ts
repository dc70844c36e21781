import type { Release } from "#lib/model/records.ts";
import { UNRELEASED } from "./containment.ts";

type NamedRelease = Pick<Release, "tag" | "aliases"> & Partial<Pick<Release, "prerelease" | "yanked">>;

export const normalizeTag = (tag: string): string => tag.trim().toLowerCase().replace(/^v/, "");

/** The version in `tag`, without a prefix, a `.Final` or trailing zeros: `shop-1_2_0` gives `1.2`. */
export const getBareVersion = (tag: string): string =>
  normalizeTag(tag)
    .replace(/^.*[@/](?=v?\d+\.\d)|^.*?(?<![\d.])(?=\d+[._]\d|\d{4}|\d+$)/, "")
    .replace(/^v|[.-](?:final|release)$/g, "")
    .replaceAll("_", ".")
    .replace(/^(\d+(?:\.\d+)+?)(?:\.0)+$/, "$1");

/** Matches `input` loosely: `1.20`, `1.20.0` and `v1.20.0` name the same release, whatever its tag's prefix. */
export function findTag(tags: readonly string[], input: string): string | undefined {
  if (tags.includes(input)) return input;
  const normalized = normalizeTag(input);
  const bareVersion = /^\d/.test(normalized) && !/[@/]/.test(normalized) && getBareVersion(normalized);
  return (
    tags.find((tag) => normalizeTag(tag) === normalized) ??
    tags.find((tag) => normalizeTag(tag) === `${normalized}.0`) ??
    tags.find((tag) => getBareVersion(tag) === bareVersion)
  );
}

/** The highest release that is known to be stable, and is not yanked. `releases` must be in version order. */
export function findLatestStable<Item extends NamedRelease>(releases: readonly Item[]): Item | undefined {
  return releases.findLast(
    ({ tag, prerelease, yanked }) => prerelease === false && !yanked && tag !== UNRELEASED,
  );
}

/** Like `findTag`, but also resolves an alias, `latest`, and `HEAD` if `releases` has the branch's tip. */
export function findRelease(releases: readonly NamedRelease[], input: string): string | undefined {
  if (input === "latest") return findLatestStable(releases)?.tag;
  if (input !== "HEAD" && releases.some(({ tag }) => tag === input)) return input;
  const tags = releases.map(({ tag }) => tag);
  const name = findTag(
    [...tags, ...releases.flatMap(({ aliases }) => aliases)],
    input === "HEAD" ? UNRELEASED : input,
  );
  return name && releases.find(({ tag, aliases }) => tag === name || aliases.includes(name))?.tag;
}
