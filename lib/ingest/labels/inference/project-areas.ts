import { memoize } from "#lib/model/collections.ts";
import type { Label } from "#lib/model/records.ts";
import { getPhraseKey, type LabelNames } from "#lib/ingest/labels/label-names.ts";
import { getTitlePrefixes, type TitleParts } from "#lib/ingest/labels/title.ts";
import { WEIGHT, type LabelScores } from "./label-scores.ts";
import { describeFiles } from "./path-rules.ts";

/** Directories that contain a project's components, and so are not areas themselves. */
const CONTAINER_DIRECTORY =
  /^(?:packages|apps|crates|modules|libs?|src|source|pkg|cmd|internal|components|services)$/;
/** Directories that determine the area only if no other file changed. */
const AUXILIARY_DIRECTORY =
  /^(?:docs?|documentation|tests?|__tests__|specs?|e2e|examples?|playground|fixtures|testdata)$/;
/** Files whose area is determined by their directory, not their name. */
const ENTRY_POINT = /^(?:main\.|index\.(?:[cm]?[jt]sx?|html)$)/;
/** Prefixes that give a change's status or priority, and ticket or version numbers. */
const NON_AREA_PREFIX =
  /^(?:wip|draft|rfc|minor|major|patch|typo|nit|misc|todo|note|re|breaking|hotfix|backport|follow-?up|(?:skip|no) ci|ci skip|(?:add|fix|update|remove|resolve|revert|use|see|merge)\b.*|[a-z]*[ #!-]?\d[\d.x-]*|.*\.[a-z]{2,4}|[^\p{L}]*)$/u;
/** A prefix is an area if it occurs once per this many changes, or `MAX_REQUIRED_USES` times. */
const CHANGES_PER_USE = 1500;
const MAX_REQUIRED_USES = 3;

interface ProjectAreas {
  /** Returns the areas in the scope of a Conventional Commits title. */
  findDeclaredAreas(title: TitleParts): Label[];
  scoreChange(title: TitleParts, paths: readonly string[], scores: LabelScores): void;
}

/** Derives areas from title scopes, title prefixes and directories, for a taxonomy that defines none. */
export function createProjectAreas(titles: readonly TitleParts[], labelNames: LabelNames): ProjectAreas {
  /** The most frequent spelling of each prefix that is an area, by stem. */
  const titleAreas = new Map<string, string>();
  /** The first spelling seen of each directory name, by stem. */
  const directoryAreas = new Map<string, string>();
  /** Inflections (`scrape`, `scraping`) and the aliases of a kind (`docs`, `documentation`) share one stem. */
  const getStem = memoize((name: string): string =>
    getPhraseKey(labelNames.findName("kinds", name) ?? name)
      .replace(/(?<=..[^s])s$/, "")
      .replace(/(?<=...)(?:ing|e)$/, "")
      .replace(/(?<=([gmnpt]))\1$/, ""),
  );
  const findTitleArea = (name: string): string | undefined => titleAreas.get(getStem(name));
  const mayBeArea = memoize((name: string) => !NON_AREA_PREFIX.test(name));
  const getCandidates = (title: TitleParts): string[] =>
    getTitlePrefixes(title).filter(
      (name) => mayBeArea(name) && (title.scopes.includes(name) || !labelNames.findName("kinds", name)),
    );

  const countsByStem = new Map<string, Map<string, number>>();
  for (const parts of titles) {
    for (const name of getCandidates(parts)) {
      const counts = countsByStem.getOrInsertComputed(getStem(name), () => new Map());
      // A scope is an explicit area. Any other prefix counts as half a use, except in a short history.
      const weight = parts.scopes.includes(name) || titles.length < 50 ? 1 : 0.5;
      counts.set(name, (counts.get(name) ?? 0) + weight);
    }
  }
  const requiredUses = Math.min(MAX_REQUIRED_USES, Math.ceil(titles.length / CHANGES_PER_USE));
  for (const [stem, counts] of countsByStem) {
    const ranked = [...counts].sort(([a, countA], [b, countB]) => countB - countA || (a < b ? -1 : 1));
    if (ranked.reduce((sum, [, count]) => sum + count, 0) >= requiredUses)
      titleAreas.set(stem, ranked[0]![0]);
  }

  function findDeclaredAreas(title: TitleParts): Label[] {
    return title.scopes.flatMap((scope): Label[] => {
      const name = findTitleArea(scope);
      return name ? [{ name, basis: "declared", evidence: `scope “${scope}” in the title` }] : [];
    });
  }

  function scoreChange(title: TitleParts, paths: readonly string[], scores: LabelScores): void {
    for (const prefix of getCandidates(title)) {
      // "docker executor: …" and "docker: …" are one area.
      const name = findTitleArea(prefix.split(/[ /]/)[0]!) ?? findTitleArea(prefix);
      if (name) scores.addEvidence(name, WEIGHT.prefix + WEIGHT.paths, `title prefix “${prefix}”`);
    }
    const areaFiles = paths.map(findPathArea).filter((file) => file !== null);
    const sourceFiles = areaFiles.filter(({ isAuxiliary }) => !isAuxiliary);
    const scoredFiles = sourceFiles.length > 0 ? sourceFiles : areaFiles;
    for (const [name, files] of Map.groupBy(scoredFiles, (file) => file.name)) {
      const weight = (WEIGHT.paths * files.length) / scoredFiles.length;
      scores.addEvidence(name, weight, `changes ${describeFiles(files.map(({ path }) => path))}`);
    }
  }

  /** Uses the deepest segment of `path` that titles use as an area, or else its top directory. */
  const findPathArea = memoize(
    (path: string): { path: string; name: string; isAuxiliary: boolean } | null => {
      const directories = path.toLowerCase().split("/");
      const fileName = directories.pop()!;
      const depth = directories.findIndex((directory) => !CONTAINER_DIRECTORY.test(directory));
      const topDirectory = directories[depth];
      // Hidden directories hold tool configuration, not product code.
      if (directories.length === 0 || topDirectory?.startsWith(".")) return null;
      if (topDirectory && AUXILIARY_DIRECTORY.test(topDirectory))
        return { path, name: getDirectoryArea(topDirectory), isAuxiliary: true };
      const fileStems = ENTRY_POINT.test(fileName) ? [] : fileName.split(".", 1);
      const segments = [...directories.slice(depth + 1), ...fileStems];
      const deepestArea = segments.findLast(
        (name) => !AUXILIARY_DIRECTORY.test(name) && !CONTAINER_DIRECTORY.test(name) && findTitleArea(name),
      );
      const name = deepestArea ?? topDirectory ?? directories.at(-1);
      const isAuxiliary = segments.some((segment) => AUXILIARY_DIRECTORY.test(segment));
      return name ? { path, name: getDirectoryArea(name), isAuxiliary } : null;
    },
  );

  function getDirectoryArea(directory: string): string {
    const name = directory.replace(/^doc(?:umentation)?$/, "docs");
    return findTitleArea(directory) ?? directoryAreas.getOrInsert(getStem(directory), name);
  }

  return { findDeclaredAreas, scoreChange };
}
