import { isCollapsedBackport } from "#lib/model/backports.ts";
import {
  UNRELEASED,
  getFirstStableReleases,
  getInclusionTags,
  getMinorReleases,
} from "#lib/model/releases/range.ts";
import { memoize } from "#lib/model/collections.ts";
import { getOwnTags } from "#lib/model/releases/availability.ts";
import { createInclusionReader } from "#lib/model/releases/inclusions.ts";
import type { Change, History } from "#lib/model/records.ts";
import { FACET_VALUE_GETTERS, type ValueGetter } from "#lib/search/facet-values.ts";
import {
  COLUMNS,
  type ColumnName,
  GUIDE_SLICE,
  type Manifest,
  TRAITS,
  VALUE_SLICES,
} from "#lib/search/format.ts";
import { encodeGaps, encodeLists, getFileName, getValueSlice } from "#lib/search/format.ts";
import type { GuideHints } from "#lib/search/prefetch-files.ts";
import {
  type GroupFile,
  type WriteFile,
  createSliceFile,
  splitIntoChunks,
  writeGroup,
} from "./hashed-files.ts";

/** The columns whose values depend on the rules of lib/guide. An omitted column is written empty. */
export type GuideColumns = Partial<Record<"guide" | "name" | "passing" | "entry", ValueGetter>>;

function groupDocsByValue(
  changes: readonly Change[],
  getValues?: ValueGetter,
  firstDoc = 0,
): Map<string, number[]> {
  const column = new Map<string, number[]>();
  changes.forEach((change, offset) => {
    for (const value of getValues?.(change) ?? []) {
      const docs = column.get(value) ?? column.getOrInsert(value, []);
      if (docs.at(-1) !== firstDoc + offset) docs.push(firstDoc + offset);
    }
  });
  return column;
}

function encodeColumn(column: Map<string, number[]>, values = [...column.keys()]): Uint8Array {
  const keys = values.toSorted();
  const lists = keys.map((key) => encodeGaps(column.get(key)!));
  return encodeLists(keys, lists);
}

function createColumnFiles(
  name: ColumnName,
  changes: readonly Change[],
  getValues?: ValueGetter,
): GroupFile[] {
  if (name === "guide")
    return splitIntoChunks(GUIDE_SLICE, changes)
      .map((chunk, slice) => encodeColumn(groupDocsByValue(chunk, getValues, slice * GUIDE_SLICE)))
      .map(createSliceFile);

  const column = groupDocsByValue(changes, getValues);
  const valuesBySlice = Map.groupBy(column.keys(), (value) => getValueSlice(changes.length, name, value));
  const sliceCount = getValueSlice(changes.length, name, "") === undefined ? 0 : VALUE_SLICES;
  const slices = Array.from({ length: sliceCount }, (_, slice) =>
    encodeColumn(column, valuesBySlice.get(slice) ?? []),
  );
  return [[getFileName, encodeColumn(column)], ...slices.map(createSliceFile)];
}

export function writeColumns(
  history: History,
  writeFile: WriteFile,
  guideColumns?: GuideColumns,
): Manifest["columns"] {
  const { changes } = history;
  const getInclusions = memoize(createInclusionReader(history));
  const getters: Partial<Record<ColumnName, ValueGetter>> = {
    ...FACET_VALUE_GETTERS,
    ...guideColumns,
    is: (change) => TRAITS.filter((trait) => change[trait]),
    release: (change) => getOwnTags(getInclusions(change)),
    inclusions: (change) =>
      getInclusions(change).some(({ revertedIn, isSubstitute }) => revertedIn || isSubstitute) &&
      !isCollapsedBackport(change)
        ? [JSON.stringify(getInclusions(change))]
        : [],
    day: ({ mergedAt }) => (mergedAt === null ? [] : [mergedAt.slice(0, 10)]),
    folded: (change) => (isCollapsedBackport(change) ? [""] : []),
  };
  return Object.fromEntries(
    COLUMNS.map((name) => [name, writeGroup(writeFile, createColumnFiles(name, changes, getters[name]))]),
  ) as Manifest["columns"];
}

/** Lists the release branches oldest first, followed by the unreleased changes. */
export function getGuideSlicesByBranch({ changes, releases }: History): GuideHints["guideSlices"] {
  const firstStable = getFirstStableReleases(releases);
  const minorTags = new Set(getMinorReleases(releases).map(({ tag }) => tag));
  const releasesByTag = new Map(releases.map((release) => [release.tag, release]));
  const branches = [...releases.map(({ line }) => line), UNRELEASED];
  const slices = new Map(branches.map((branch) => [branch, [new Set<number>(), new Set<number>()] as const]));
  changes.forEach((change, doc) => {
    for (const tag of isCollapsedBackport(change) ? [] : getInclusionTags(change)) {
      const release = releasesByTag.get(firstStable.get(tag) ?? tag);
      const isPatch = release !== undefined && !release.prerelease && !minorTags.has(release.tag);
      slices.get(release?.line ?? UNRELEASED)![isPatch ? 1 : 0].add(Math.floor(doc / GUIDE_SLICE));
    }
  });
  return [...slices].map(([branch, [first, patches]]) => [branch, [...first], [...patches]]);
}
