import type { LabelField } from "#lib/model/records.ts";
import type { LabelNames } from "#lib/ingest/labels/label-names.ts";
import { createPathMatcher, PathIndex } from "#lib/ingest/labels/path-index.ts";
import type { LabelDefinition } from "#lib/ingest/labels/taxonomy.ts";
import { WEIGHT, type LabelScores } from "./label-scores.ts";

interface PathLabel {
  name: string;
  weight: number;
  /** Set if the label comes from an OWNERS file. */
  ownersPath?: string;
}

interface PathRules {
  /** The labels of the most specific rule for `path`. */
  findLabels(path: string): PathLabel[];
  /** `labelLists` has the result of `findLabels` for each of `paths`. */
  scoreChangedPaths(paths: readonly string[], labelLists: readonly PathLabel[][], scores: LabelScores): void;
  /** Scores the paths that `text` mentions. For sources that do not list changed files. */
  scorePathsInText(text: string, location: string, scores: LabelScores): void;
}

/** A file that matches no SIG rule counts as this fraction of a file in the denominator of the scores. */
const UNMATCHED_FILE_FRACTION = 0.3;
const PATH_IN_TEXT = /(?<![\w.@-])[\w-][\w.-]{0,60}\/(?:[\w./-]{0,200}\w)?/g;
const MAX_LEADING_SEGMENTS = 7;

/** Each file adds to the scores of the labels of its most specific rule, which is a glob or an OWNERS file. */
export function createPathRules(
  field: LabelField,
  definitions: readonly LabelDefinition[],
  owners: ReadonlyMap<string, readonly string[]>,
  labelNames: LabelNames,
): PathRules {
  const index = new PathIndex<PathLabel>();
  for (const { name, paths, weakPaths } of definitions) {
    for (const pattern of paths) index.addPattern(pattern, { name, weight: WEIGHT.paths }, 1);
    for (const pattern of weakPaths) index.addPattern(pattern, { name, weight: WEIGHT.weakPaths });
  }
  for (const [directory, labels] of owners) {
    const ownersPath = directory ? `${directory}/OWNERS` : "OWNERS";
    for (const label of labels) {
      const parsed = labelNames.parseLabel(label);
      if (parsed?.field === field)
        index.addLiteralPath(directory, { name: parsed.name, weight: WEIGHT.paths, ownersPath }, 1);
    }
  }
  const findLabels = (path: string): PathLabel[] => {
    const allLabels = index.findValues(path);
    const ownersLabels = allLabels.filter(({ ownersPath }) => ownersPath);
    const labels = ownersLabels.length > 0 ? ownersLabels : allLabels;
    return labels.length > 1 ? [...new Map(labels.map((label) => [label.name, label])).values()] : labels;
  };
  const onlyPathRules = definitions
    .filter(({ onlyPaths }) => onlyPaths.length > 0)
    .map(({ name, onlyPaths }) => ({ name, matches: createPathMatcher(onlyPaths) }));

  function scorePathsInText(text: string, location: string, scores: LabelScores): void {
    const scoredNames = new Set<string>();
    for (const [match] of text.includes("/") ? text.matchAll(PATH_IN_TEXT) : []) {
      const segments = match.split("/").filter((segment) => segment !== "");
      // An import path or a URL starts with the project's host and name, so suffixes are tried too.
      const path = segments
        .slice(0, MAX_LEADING_SEGMENTS)
        .map((_, start) => segments.slice(start).join("/"))
        .find(
          (suffix, start) => (start === 0 || suffix.includes("/")) && index.findValues(suffix).length > 0,
        );
      for (const { name, weight } of path ? index.findValues(path) : []) {
        if (!scoredNames.has(name))
          scores.addEvidence(name, Math.min(weight, WEIGHT.pathInText), `“${path}” in the ${location}`);
        scoredNames.add(name);
      }
    }
  }

  const scoreChangedPaths: PathRules["scoreChangedPaths"] = (paths, labelLists, scores) => {
    for (const { name, matches } of paths.length > 0 ? onlyPathRules : [])
      if (paths.every(matches))
        scores.addEvidence(name, WEIGHT.onlyPaths, `changes only ${describeFiles(paths)}`);
    if (labelLists.every(({ length }) => length === 0)) return;
    const totals = new Map<string, { weight: number; files: string[]; ownersPath?: string }>();
    let fileCount = 0;
    for (const [pathIndex, labels] of labelLists.entries()) {
      fileCount += labels.length === 0 && field === "sigs" ? UNMATCHED_FILE_FRACTION : 1;
      for (const { name, weight, ownersPath } of labels) {
        const total = totals.getOrInsertComputed(name, () => ({ weight: 0, files: [] }));
        total.weight += weight;
        total.files.push(paths[pathIndex]!);
        total.ownersPath ??= ownersPath;
      }
    }
    for (const [name, { weight, files, ownersPath }] of totals) {
      const suffix = ownersPath ? `, labelled in ${ownersPath}` : "";
      scores.addEvidence(name, weight / fileCount, `changes ${describeFiles(files)}${suffix}`);
    }
  };

  return { findLabels, scoreChangedPaths, scorePathsInText };
}

/** `paths` must not be empty. */
export function describeFiles(paths: readonly string[]): string {
  const firstPath = paths[0]!;
  if (paths.length === 1) return firstPath;
  // The deepest common directory, with its trailing slash.
  let directory = firstPath.slice(0, firstPath.lastIndexOf("/") + 1);
  for (const path of paths)
    while (!path.startsWith(directory))
      directory = directory.slice(0, directory.slice(0, -1).lastIndexOf("/") + 1);
  return directory ? `${paths.length} files in ${directory}` : `${firstPath} and ${paths.length - 1} more`;
}
