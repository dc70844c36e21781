import semver from "semver";

/** Leading zeros are ignored. */
const formatNumber = (number: number | string): string => String.raw`0*${Number(number)}(?!\d)`;

/**
 * Matches every spelling of `version` that a release heading can have, and little else. A search for it is far cheaper
 * than parsing an old copy of a changelog.
 */
export function createVersionPattern(version: string): RegExp {
  const { major, minor, patch, prerelease } = new semver.SemVer(version);
  // A heading can omit the zeros at the end.
  const numbers = [major, minor, patch].slice(0, patch > 0 ? 3 : minor > 0 ? 2 : 1);
  const words = prerelease.join(".").match(/\d+|[a-z]+/gi) ?? [];
  const suffix = words.map((word) => (/\d/.test(word) ? formatNumber(word) : word)).join("[^a-z\\d\\n]{0,3}");
  const start = String.raw`(?<![1-9]|\d\.|\d-0)${major}(?!\d)`;
  const rest = numbers.slice(1).map((number) => `[._-]${formatNumber(number)}`);
  return new RegExp(
    start + rest.join("") + (suffix && String.raw`(?:[._-]\d+){0,3}[^a-z\d\n]{0,3}${suffix}`),
    "i",
  );
}
