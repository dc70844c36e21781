// The strength of statement that requires action depends on the entry's category and on its release's level.
import { memoize } from "#lib/model/collections.ts";
import { STRENGTH, type Strength } from "./strength.ts";

type ReleaseLevel = "major" | "minor" | "patch";
export type Category = "change" | "feature" | "fix" | "maintenance" | "unshipped";

/** The weakest statement that requires action. */
// prettier-ignore
export const MIN_STRENGTH: Record<Category, Record<ReleaseLevel, Strength>> = {
  change:      { major: STRENGTH.changedBehavior,    minor: STRENGTH.unspecifiedRemoval, patch: STRENGTH.identifierRemoval },
  feature:     { major: STRENGTH.unspecifiedRemoval, minor: STRENGTH.identifierRemoval,  patch: STRENGTH.interfaceRemoval },
  fix:         { major: STRENGTH.identifierRemoval,  minor: STRENGTH.interfaceRemoval,   patch: STRENGTH.deprecatedRemoval },
  maintenance: { major: STRENGTH.unspecifiedRemoval, minor: STRENGTH.deprecatedRemoval,  patch: STRENGTH.endOfSupport },
  unshipped:   { major: STRENGTH.endOfSupport,       minor: STRENGTH.endOfSupport,       patch: STRENGTH.endOfSupport },
};

/** The headings, tags and labels of each category. The first row that matches decides. */
const CATEGORY_NAMES: readonly [Category, RegExp][] = [
  [
    "unshipped",
    /^(?!.*(?: and|&) (?:chores|misc)).*\b(?:docs?|documentation|tests?|tst|testing|ci|examples?|deps|dependenc(?:y|ies)(?! changes)|vendored|infrastructure|automation|contributor)\b/i,
  ],
  [
    "maintenance",
    /\b(?:chores?|refactor\w*|internals?|maint(?:enance)?|mnt|typ|sty|tidy-?up|house ?keeping|non-functional|perf|performance|build)\b/i,
  ],
  [
    "fix",
    /^(?!.*(?:feature|improvement|enhancement|(?<!patch )change))(?:.*\b(?:bug|fix|hotfix|security)|patch)/i,
  ],
  [
    "feature",
    /^(?!.*(?:change|deprecat)).*\b(?:add(?:ed|itions?)?|new|feat(?:ures?)?|enhancements?|improve(?:d|ments?))\b/i,
  ],
];
const MAX_NAME_LENGTH = 200;

/** An unreleased entry counts as one of a minor release. */
export const getReleaseLevel = memoize((tag: string): ReleaseLevel => {
  const [, major = "0", minor = "0", patch = "0"] =
    /(\d+)[._](\d+)(?:[._](\d+))?/.exec(tag) ?? /^v?(\d+)$/.exec(tag) ?? [];
  if (Number(patch) > 0) return "patch";
  return Number(major) > 0 && Number(minor) === 0 ? "major" : "minor";
});

const findCategoryIndex = memoize((name: string): number =>
  CATEGORY_NAMES.findIndex(([, pattern]) => pattern.test(name.slice(0, MAX_NAME_LENGTH))),
);

/** `names` are the entry's headings, tags and labels. `knownCategory` comes from other evidence. */
export function getCategory(names: readonly string[], knownCategory?: Category): Category {
  const indexes = names.map(findCategoryIndex);
  const category = CATEGORY_NAMES.find((_, index) => indexes.includes(index))?.[0];
  return category === "unshipped" ? category : (knownCategory ?? category ?? "change");
}
