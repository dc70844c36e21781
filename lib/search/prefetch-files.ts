import { FACETS, type Manifest, findShards, getFileName, getValueSlice } from "./format.ts";
import { createStemMatcher } from "./term-matcher.ts";

const MAX_WORDS = 8;

/** The range data that is inlined in the compare page. */
export interface GuideHints {
  /** The default range, which ends at the newest stable release. */
  latest: { from: string; to: string } | null;
  /** For each release branch, the `guide` column's slices for its first stable release and for its patches. */
  guideSlices: [branch: string, first: number[], patches: number[]][];
}

function getRangeSlices({ latest, guideSlices }: GuideHints, parameters: URLSearchParams): number[] {
  const [fromTag, toTag] = (["from", "to"] as const).map((end) =>
    parameters.has("from") || parameters.has("to") ? parameters.get(end) : latest?.[end],
  );
  const [from, to] = [fromTag, toTag].map((tag) =>
    guideSlices.findIndex(([branch]) => branch === /\d+\.\d+/.exec(tag ?? "")?.[0]),
  );
  if (from === -1) return []; // `from` is absent or unknown.
  const patches = /\d\.\d+\.[1-9]/.test(toTag ?? "") ? guideSlices[to!]?.[2] : undefined;
  return [
    ...guideSlices.slice(from! + 1, to! + 1 || undefined).flatMap(([, first]) => first),
    ...(patches ?? (from === to ? guideSlices[to!]![1] : [])),
  ];
}

/**
 * Predicts the files that the URL query string `search` needs, with little enough code to inline in the page.
 * The engine fetches any others.
 */
export function getPrefetchFiles(
  { docs, segments, columns, releases }: Manifest,
  search: string,
  guide?: GuideHints,
): string[] {
  const parameters = new URLSearchParams(search);
  const text = parameters.get("q") ?? "";
  const words = text
    .toLowerCase()
    .split(" ", MAX_WORDS)
    .filter((word) => /^[a-z][a-z\d]{2,}$/.test(word));
  const hasRange = guide || ["from", "to", "release", "group"].some((name) => parameters.has(name));
  const files = new Set([
    ...segments.flatMap((segment) =>
      words
        .flatMap((word) => findShards(segment, createStemMatcher(word, true)))
        .map((shard) => getFileName(segment.hash, shard)),
    ),
    ...FACETS.flatMap((facet) =>
      parameters.getAll(facet).map((value) => getFileName(columns[facet], getValueSlice(docs, facet, value))),
    ),
    ...(guide || !text ? [getFileName(columns.folded)] : []),
    ...(hasRange ? [getFileName(columns.release), getFileName(columns.inclusions)] : []),
    ...(hasRange || parameters.has("have") ? [getFileName(releases)] : []),
    ...(guide ? getRangeSlices(guide, parameters).map((slice) => getFileName(columns.guide, slice)) : []),
  ]);
  return [...files];
}
