import type { AncestryTest } from "#lib/git/ancestry.ts";
import { memoize } from "#lib/model/collections.ts";
import type { Release } from "#lib/model/records.ts";
import { getModuleMajor, mergeCustomRanges, parsePseudoVersion } from "./go-modules.ts";
import { getEventVersion, toIntervals, type Interval } from "./intervals.ts";
import type { OsvAffected, OsvRange } from "./osv-record.ts";
import { createAliasTranslator, createVersionOrders, type VersionOrder } from "./version-order.ts";

/**
 * What one range says about one release, in order of precedence. `fixed` is past the end of an interval and
 * `unaffected` is before its start. `inconclusive` counts as `unknown` unless another range decides.
 */
const VERDICTS = ["affected", "unknown", "fixed", "unaffected", "inconclusive", "inapplicable"] as const;
export type Verdict = (typeof VERDICTS)[number];
type Evaluator = (release: Release) => Verdict;

export interface RangeContext {
  readonly releases: readonly Release[];
  readonly contains: AncestryTest;
  /** Empty for a release without a tag in the repository. */
  getCommit(release: Release): string;
  /** Whether `release` has the change that `hash` belongs to, or a backport of it. */
  hasChange(release: Release, hash: string): boolean;
  /** Whether the Go module of `release` has a major version suffix, such as `/v2`. */
  hasMajorSuffix(release: Release): boolean;
}

const getMajor = (version: string): number => Number.parseInt(version.replace(/^v/, ""));

function combineEvaluators(evaluators: readonly Evaluator[]): Evaluator {
  return (release) => {
    const verdicts = evaluators.map((evaluate) => evaluate(release));
    return VERDICTS.find((verdict) => verdicts.includes(verdict)) ?? "inapplicable";
  };
}

/** Each argument is null if it could not be determined. */
function toVerdict(hasStarted: boolean | null, hasEnded: boolean | null): Verdict {
  if (hasStarted === false) return "unaffected";
  if (hasEnded) return "fixed";
  return hasStarted && hasEnded === false ? "affected" : "unknown";
}

const isAnyTrue = (values: readonly (boolean | null)[]): boolean | null =>
  values.includes(true) || (values.includes(null) ? null : false);

/** Whether a record's `affected` entry needs the commit graph. */
export function namesCommits({ ranges }: OsvAffected): boolean {
  return ranges.some(
    ({ type, events }) => type === "GIT" || events.map(getEventVersion).some(parsePseudoVersion),
  );
}

/** Returns a function that gives the verdict of one advisory's `entries` on each of `context.releases`. */
export function createRangeEvaluator(context: RangeContext): (entries: readonly OsvAffected[]) => Verdict[] {
  const { releases, contains, getCommit, hasChange, hasMajorSuffix } = context;
  const getOrder = createVersionOrders();
  const translateAlias = memoize(createAliasTranslator(releases));

  /** Compares `release` with `bound`. A pseudo-version that is not based on a comparable tag is compared by its commit. */
  function createBoundComparator(bound: string, order: VersionOrder): (release: Release) => number | null {
    const pseudo = parsePseudoVersion(bound);
    const hasBaseTag = !/^\d+\.0\.0-\d{14}-/.test(bound);
    return (release) => {
      if (!pseudo || (hasBaseTag && getMajor(release.version) <= Math.max(1, getMajor(bound))))
        return order.compare(order.getVersion(release), bound);
      if (contains(getCommit(release), pseudo.hash) || hasChange(release, pseudo.hash)) return 1;
      // A later release without the commit may have a cherry-pick of it.
      return release.date && Date.parse(release.date) < pseudo.time ? -1 : null;
    };
  }

  function createIntervalEvaluator(
    { introduced, fixed, lastAffected }: Interval,
    order: VersionOrder,
  ): Evaluator {
    const [compareToStart, compareToEnd] = [introduced, fixed ?? lastAffected].map((bound) =>
      bound === undefined ? undefined : createBoundComparator(bound, order),
    );
    return (release) => {
      const start = compareToStart ? compareToStart(release) : 1;
      const end = compareToEnd ? compareToEnd(release) : -1;
      return toVerdict(start === null ? null : start >= 0, end === null ? null : fixed ? end >= 0 : end > 0);
    };
  }

  /** A Go module path without a suffix covers major versions 0 and 1, and later ones only if they kept that path. */
  function createUnsuffixedModuleEvaluator(interval: Interval, order: VersionOrder): Evaluator {
    const [introduced, fixed, lastAffected] = [
      interval.introduced,
      interval.fixed,
      interval.lastAffected,
    ].map((bound) => bound && translateAlias(bound));
    const evaluate = createIntervalEvaluator({ introduced, fixed, lastAffected }, order);
    const end = fixed ?? lastAffected;
    const highestMajor = Math.max(1, getMajor(end ?? introduced ?? "0"));
    return (release) => {
      if (getMajor(release.version) <= highestMajor) return evaluate(release);
      if (hasMajorSuffix(release)) return "inapplicable";
      return end ? evaluate(release) : "inconclusive";
    };
  }

  function createVersionRangeEvaluator(
    { type, events }: OsvRange,
    { package: item }: OsvAffected,
  ): Evaluator {
    const order = getOrder(type, item?.ecosystem);
    const intervals = ["SEMVER", "ECOSYSTEM"].includes(type) ? toIntervals(events, order.compare) : null;
    const moduleMajor = item?.ecosystem === "Go" ? getModuleMajor(item.name) : undefined;
    const create = moduleMajor === null ? createUnsuffixedModuleEvaluator : createIntervalEvaluator;
    const evaluate = combineEvaluators(
      intervals?.map((interval) => create(interval, order)) ?? [() => "unknown"],
    );
    const limits = events.flatMap(({ limit }) => limit ?? []);
    return (release) => {
      if (moduleMajor && moduleMajor !== getMajor(release.version)) return "inapplicable";
      const isBelow = (limit: string): boolean =>
        limit.includes("*") || (order.compare(order.getVersion(release), limit) ?? -1) < 0;
      return limits.length === 0 || limits.some(isBelow) ? evaluate(release) : "unaffected";
    };
  }

  function createGitRangeEvaluator({ events }: OsvRange): Evaluator {
    const [introduced = [], fixed = [], lastAffected = [], limits = []] = (
      ["introduced", "fixed", "last_affected", "limit"] as const
    ).map((key) => events.flatMap((event) => event[key] ?? []));
    const evaluators = introduced.map((start): Evaluator => {
      // An end that precedes `start` belongs to an earlier interval.
      const isLater = (hash: string): boolean => start === "0" || !contains(start, hash) || hash === start;
      const [fixes, lastCommits] = [fixed.filter(isLater), lastAffected.filter(isLater)];
      return (release) => {
        const commit = getCommit(release);
        const hasEnded = isAnyTrue([
          ...fixes.map((hash) => hasChange(release, hash) || contains(commit, hash)),
          ...lastCommits.map((hash) => hash !== commit && contains(commit, hash)),
        ]);
        return toVerdict(start === "0" || contains(commit, start), hasEnded);
      };
    });
    const evaluate = combineEvaluators(evaluators.length > 0 ? evaluators : [() => "unknown"]);
    return (release) => {
      const commit = getCommit(release);
      const isBelowLimit = isAnyTrue(
        limits.map((hash) => hash.includes("*") || (hash !== commit && contains(hash, commit))),
      );
      if (limits.length === 0 || isBelowLimit) return evaluate(release);
      return isBelowLimit === null ? "unknown" : "unaffected";
    };
  }

  /** Resolves an item of a `versions` list, which is a version of `ecosystem` or a tag. */
  const findListedReleases = memoize((ecosystem: string | undefined) => {
    const order = getOrder("ECOSYSTEM", ecosystem);
    return memoize((version: string) =>
      releases.filter(
        (release) =>
          [release.tag, ...release.aliases].includes(version) ||
          order.compare(order.getVersion(release), version) === 0,
      ),
    );
  });

  return (entries) => {
    const listed = new Set(
      entries.flatMap((entry) => entry.versions.flatMap(findListedReleases(entry.package?.ecosystem))),
    );
    const ranges = entries.flatMap((entry) => mergeCustomRanges(entry).map((range) => ({ range, entry })));
    const { git = [], version = [] } = Object.groupBy(ranges, ({ range }) =>
      range.type === "GIT" ? "git" : "version",
    );
    const byVersion = combineEvaluators(
      version.map(({ range, entry }) => createVersionRangeEvaluator(range, entry)),
    );
    const byCommit = combineEvaluators(git.map(({ range }) => createGitRangeEvaluator(range)));
    return releases.map((release) => {
      if (listed.has(release)) return "affected";
      if (ranges.length === 0) return listed.size > 0 ? "unaffected" : "unknown";
      // A GIT range often has the fix of one branch only, so version ranges take precedence.
      const verdict = version.length > 0 ? byVersion(release) : "unknown";
      if (verdict !== "unknown" && verdict !== "inconclusive") return verdict;
      return git.length > 0 ? byCommit(release) : "unknown";
    });
  };
}
