// Apart from find-tag.ts, because a bundler cannot remove the CommonJS import from scripts that do not use it.
import editDistance from "damerau-levenshtein";
import { getBareVersion, normalizeTag } from "./find-tag.ts";

/** The `limit` tags closest to `input`: by version number first, then by edit distance. */
export function findNearestTags(tags: readonly string[], input: string, limit = 4): string[] {
  const normalized = normalizeTag(input).slice(0, 60);
  const parseNumbers = (text: string): number[] => (text.match(/\d+/g) ?? []).slice(0, 3).map(Number);
  const inputNumbers = parseNumbers(normalized);
  const getDistance = (tag: string): number => {
    const numbers = parseNumbers(`${getBareVersion(tag)}.0`);
    const mismatchIndex = inputNumbers.findIndex((number, index) => number !== numbers[index]);
    const [expected = 0, actual = 0] = [inputNumbers[mismatchIndex], numbers[mismatchIndex]];
    const difference = Math.min(Math.abs(expected - actual), 999);
    return difference * 1000 ** (2 - mismatchIndex) + editDistance(normalized, normalizeTag(tag)).steps;
  };
  return tags
    .map((tag) => ({ tag, distance: getDistance(tag) }))
    .reverse()
    .sort((a, b) => a.distance - b.distance)
    .slice(0, limit)
    .map(({ tag }) => tag);
}
