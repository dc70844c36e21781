import { posix } from "node:path";
import { compareTags, hasPackagePrefix, hasReleasePrefix, type VersionTag } from "./version-tags.ts";

/** What the repository's manifests show about a tag's component. */
export interface ComponentFacts {
  /** `owner/name`, or the directory's name. */
  readonly projectName: string;
  /** The tags of the package that the repository is named for. Undefined if there is no such package. */
  readonly namedTags: ReadonlySet<VersionTag> | undefined;
  /** The tags of the packages that have a manifest. */
  readonly manifestTags: ReadonlySet<VersionTag>;
}

/** Tags with one prefix, in version order. Never empty. */
type Series = readonly VersionTag[];

/** Things that are tagged more often than the project itself, but are not it. */
const AUXILIARY_COMPONENT = /\b(?:charts?|helm|docs?|website|edge|nightly|snapshot|build|deploy)\b/i;
/** Some forges protect the tags in a namespace, so `rel/name-1.0` follows `name-1.0-RC1`. */
const RELEASE_NAMESPACE = /^(?:rel|releases?)\//;
/** Bare versions are strays if another prefix has twice as many tags and they are this few, or under a tenth. */
const MAX_STRAY_COUNT = 3;
/** An older line also gets releases after a new major version, so it takes this many, a year after the last. */
const MIN_LATER_TAG_COUNT = 3;
const ABANDONMENT_DELAY_MS = 365 * 86_400_000;

export const isChartName = (name: string): boolean => /\b(?:charts?|helm)\b/i.test(name);

/**
 * Selects the bare versions and the tags named like the project or, if those are absent or strays, the tags of
 * the commonest prefix. Another prefix counts too where it continues the same history, before or after, and so
 * does another spelling of the project's name whose tags agree with that history.
 */
export function selectProjectTags(tags: readonly VersionTag[], facts: ComponentFacts): VersionTag[] {
  const { namedTags, manifestTags } = facts;
  const projectName = posix.basename(facts.projectName).toLowerCase();
  const getKind = ({ component }: VersionTag): string =>
    component === ""
      ? "bare"
      : component.toLowerCase().replace(RELEASE_NAMESPACE, "") === projectName
        ? "named"
        : "other";
  const { bare = [], named: namesakes = [], other = [] } = Object.groupBy(tags, getKind);
  const allSeries = [...Map.groupBy(other, ({ prefix }) => prefix).values()].sort(
    (a, b) => b.length - a.length,
  );
  // A Helm chart has the project's name, so its first tags can too.
  const isChartHistory =
    namesakes.length > 0 &&
    allSeries.some((series) => isChartName(series[0]!.component) && continuesSeries(series, namesakes)) &&
    allSeries.some((series) => !isChartName(series[0]!.component));
  const named = isChartHistory ? [] : namesakes;
  const isNamed = (series: Series): boolean => namedTags?.has(series.at(-1)!) ?? false;
  const isPackage = ([tag]: Series): boolean =>
    manifestTags.has(tag!) || (hasPackagePrefix(tag!) && !hasReleasePrefix(tag!));
  const isRival = (series: Series): boolean =>
    !AUXILIARY_COMPONENT.test(series[0]!.component) && !(namedTags && isPackage(series));
  const rival = named.length > 0 ? named : (allSeries.find(isNamed) ?? allSeries.find(isRival) ?? []);

  // A prefix such as `R_` names no other component, so it needs no large majority.
  const isRivalOwn =
    rival.length > 0 &&
    hasReleasePrefix(rival[0]!) &&
    !continuesSeries(rival, bare.length > 0 ? bare : rival) &&
    getDate(rival.at(-1)!) > (bare.map(getDate).sort().at(-1) ?? "");
  const areStrays = rival.length > bare.length * (bare.length > MAX_STRAY_COUNT && !isRivalOwn ? 10 : 2);
  const mainTags = areStrays
    ? [...rival, ...bare.filter((tag) => fitsSeries(tag, rival))]
    : [...bare, ...named];
  let selected = (mainTags.length > 0 ? mainTags : (allSeries[0] ?? [])).toSorted(compareTags);
  for (const series of allSeries) {
    const [first] = series as [VersionTag];
    const mayContinue = isPackage(series)
      ? isNamed(series) ||
        (!namedTags && selected.at(-1)!.prefix === "" && isNextMinor(first, selected.at(-1)!))
      : series.length > 1 ||
        hasReleasePrefix(first) ||
        projectName.split(/\W/).includes(first.component.toLowerCase());
    if (!mayContinue || (isChartHistory && isChartName(first.component))) continue;
    const last = selected.at(-1)!;
    if (continuesSeries(series, selected)) selected = [...selected, ...series];
    else if (continuesSeries(selected, series)) selected = [...series, ...selected];
    // A package's former name can get releases after the first under its new one.
    else if (isNamed(series) && isNamed(selected))
      selected = [...selected, ...series.filter((tag) => compareTags(tag, last) > 0)];
  }
  const isRespelling = (series: Series): boolean =>
    isNamed(series) || (namesProject(series[0]!, projectName) && !manifestTags.has(series.at(-1)!));
  const respellings = [...(named.length > 0 ? [named] : []), ...allSeries.filter(isRespelling)];
  return removeAbandonedNumbering(respellings.reduce(mergeSeries, selected));
}

/**
 * Removes the highest versions if they lie beyond a gap of major versions, and releases below that gap went on long
 * after them. They are typos, dates or an earlier numbering, and one of them would count as the latest release.
 */
function removeAbandonedNumbering(tags: VersionTag[]): VersionTag[] {
  const majors = tags.map((tag) => getNumbers(tag)[0]!);
  const startsAbandonedNumbering = (index: number): boolean => {
    if (index === 0 || majors[index]! <= majors[index - 1]! + 1) return false;
    const higher = tags.slice(index);
    const endTime = Date.parse(higher.map(getDate).sort().at(-1)!) + ABANDONMENT_DELAY_MS;
    const later = tags.slice(0, index).filter((tag) => Date.parse(getDate(tag)) > endTime);
    return later.length >= MIN_LATER_TAG_COUNT && higher.some(({ parsed }) => !parsed.isPrerelease);
  };
  return tags.slice(0, tags.keys().find(startsAbandonedNumbering));
}

/** Whether the prefix of `tag` is a word such as `release`, or the project's name in any spelling, or a word of it. */
function namesProject(tag: VersionTag, projectName: string): boolean {
  const normalizeName = (name: string): string => name.toLowerCase().replace(/^lib|[\W_]|parent$/g, "");
  const component = normalizeName(tag.component.replace(RELEASE_NAMESPACE, ""));
  return (
    hasReleasePrefix(tag) ||
    ["", projectName, ...projectName.split(/[\W_]/)].map(normalizeName).includes(component)
  );
}

/** Adds the tags of `series` to `selected`, unless most of them contradict its commits and dates. */
function mergeSeries(selected: VersionTag[], series: Series): VersionTag[] {
  const commitByVersion = new Map(selected.map(({ parsed, commit }) => [parsed.version, commit]));
  const names = new Set(selected.map(({ name }) => name));
  const added = series.filter(
    ({ name, parsed, commit }) =>
      !names.has(name) && (commitByVersion.get(parsed.version) ?? commit) === commit,
  );
  if (added.filter((tag) => fitsSeries(tag, selected)).length * 2 <= series.length) return selected;
  return [...selected, ...added].sort(compareTags);
}

/** Adds the repository's bare versions to `packageTags` if the package's own tags took over from them. */
export function prependBareTags(packageTags: Series, tags: readonly VersionTag[]): Series {
  const bare = tags.filter(({ component }) => component === "");
  const isMove =
    bare.length > 0 && isNextMinor(packageTags[0]!, bare.at(-1)!) && continuesSeries(packageTags, bare);
  return isMove ? [...bare, ...packageTags] : packageTags;
}

const getNumbers = ({ parsed }: VersionTag): number[] => parsed.version.split(".", 2).map(Number);
const getDate = ({ commitDate }: VersionTag): string => commitDate ?? "";

function isNextMinor(next: VersionTag, previous: VersionTag): boolean {
  const [[major, minor], [previousMajor, previousMinor]] = [getNumbers(next), getNumbers(previous)];
  return major === previousMajor && minor! - previousMinor! <= 1;
}

function continuesSeries(later: Series, earlier: Series): boolean {
  const [first, last] = [later[0]!, earlier.at(-1)!];
  return (
    first.commit !== last.commit &&
    compareTags(first, last) > 0 &&
    later.map(getDate).sort()[0]! >= earlier.map(getDate).sort().at(-1)!
  );
}

/** Whether `tag` could be a member of `series`: its date agrees with its version, and a new highest version skips no major one. */
function fitsSeries(tag: VersionTag, series: Series): boolean {
  const stable = series.filter(({ parsed }) => !parsed.isPrerelease);
  if (series.some(({ commit, parsed }) => commit === tag.commit && parsed.version === tag.parsed.version))
    return true;
  const previous = stable.findLast((other) => compareTags(other, tag) < 0);
  const next = stable.find((other) => compareTags(other, tag) > 0);
  if (previous && getDate(previous) >= getDate(tag)) return false;
  return next
    ? getDate(tag) < getDate(next)
    : !previous || getNumbers(tag)[0]! <= getNumbers(previous)[0]! + 1;
}
