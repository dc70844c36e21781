import picomatch from "picomatch";
import { memoize } from "#lib/model/collections.ts";

interface PathRule<T> {
  value: T;
  /** Null for a literal file or directory. */
  glob: RegExp | null;
  rank: number;
}

/** No rule has a longer base directory. The limit bounds the work for a path with very many segments. */
const MAX_DIRECTORY_LENGTH = 1000;

const getParentDirectory = (path: string): string =>
  path.slice(0, Math.max(0, path.lastIndexOf("/", MAX_DIRECTORY_LENGTH)));
const getRank = (priority: number, literal: string): number => priority * 10_000 + literal.length;

/** Finds the most specific rules for a path. Rules are indexed by base directory, so few globs are tested. */
export class PathIndex<T> {
  private readonly rulesByBase = new Map<string, PathRule<T>[]>();

  /** Rules are ranked by `priority`, then by the number of literal characters in `pattern`. */
  addPattern(pattern: string, value: T, priority = 0): void {
    const trimmed = pattern.replace(/^\.?\/|\/$/g, "");
    const { base, isGlob } = picomatch.scan(trimmed);
    if (!isGlob) return this.addLiteralPath(trimmed, value, priority);
    const glob = picomatch.makeRe(`${trimmed}{,/**}`, { dot: true });
    const literal = trimmed.replace(/\{([^,{}]*)[^{}]*\}/g, "$1").replace(/\*+\/?/g, "");
    this.rulesByBase.getOrInsert(base, []).push({ value, glob, rank: getRank(priority, literal) });
  }

  /** The root directory is "". */
  addLiteralPath(path: string, value: T, priority = 0): void {
    this.rulesByBase.getOrInsert(path, []).push({ value, glob: null, rank: getRank(priority, path) });
  }

  /** Lookups are cached, so all rules must be added before the first call. */
  findValues(path: string): T[] {
    let bestValues: T[] = [];
    let bestRank = -Infinity;
    const base = this.rulesByBase.has(path) ? path : getParentDirectory(path);
    for (const { value, glob, rank } of this.getRules(base)) {
      if (rank < bestRank || (glob && !glob.test(path))) continue;
      if (rank > bestRank) bestValues = [];
      bestValues.push(value);
      bestRank = rank;
    }
    return bestValues;
  }

  /** Returns the rules of `base` and of its ancestors, nearest first. */
  private readonly getRules = memoize((base: string): PathRule<T>[] => {
    const inherited = base === "" ? [] : this.getRules(getParentDirectory(base));
    return this.rulesByBase.get(base)?.concat(inherited) ?? inherited;
  });
}

export function createPathMatcher(patterns: readonly string[]): (path: string) => boolean {
  if (patterns.length === 0) return () => false;
  const index = new PathIndex<true>();
  for (const pattern of patterns) index.addPattern(pattern, true);
  return memoize((path) => index.findValues(path).length > 0);
}
