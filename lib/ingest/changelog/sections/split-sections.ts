import type { Root, RootContent } from "mdast";
import { findMostCommon } from "#lib/model/collections.ts";
import { getReleaseLine } from "#lib/model/releases/versions.ts";
import { isManualPath } from "#lib/ingest/changelog/file-names.ts";
import {
  findDate,
  findInvalidDate,
  findOtherVersions,
  findVersionInPath,
  getHeadingText,
  hasPendingMarker,
  parseReleaseHeading,
  type ReleaseHeading,
} from "#lib/ingest/changelog/formats/release-heading.ts";
import { getSource, type ReleasePredicate } from "#lib/ingest/changelog/formats/tree.ts";
import { getHeadingTraits } from "./headings.ts";
import { findUpgradeTargetInPath, findUpgradeTargetInText, parseUpgradeHeadings } from "./upgrade-targets.ts";

/** What the caller knows about a file, apart from its text. */
export interface FileFacts {
  /** Each of its topics is an entry that requires action. */
  isUpgradeGuide?: boolean;
  /** The whole file describes this version; null for the next release. By default its headings or path decide. */
  version?: string | null;
  /** The date of `version`. */
  date?: string | null;
  component?: string;
}

/** What a changelog has under one release's heading, not yet parsed. */
export interface RawSection extends Pick<ReleaseHeading, "version" | "date" | "pending" | "yanked"> {
  nodes: RootContent[];
  warnings: string[];
  /** Set if its heading names several versions, each of which has a section with the same content. */
  headingVersions?: (string | null)[];
  /** Set for a guide within a changelog. */
  isUpgradeGuide?: true;
}

interface Heading {
  /** Its index among the tree's children. */
  index: number;
  depth: number;
  text: string;
  release: ReleaseHeading | null;
}

/** "Released 2024-05-01", "- Release date: 2024-05-01" or "Unreleased", alone on one of the first lines. */
const STATUS_LINE =
  /^\s*(?:[-*+] .{1,40}\n){0,2}?(?:[-*+] )?[*_(]{0,2}((?:released?(?: on| date)?:?|date:)[*_]{0,2} .{4,30}|\d{4}-\d\d-\d\d|[a-z]{3,9}\.? \d\d?, \d{4}|unreleased|not yet released)[*_).]{0,3}(?:\n\n|\n[-*+] |\s*$)/i;

/** "1.x" or "Previous releases". */
const OTHER_RELEASES =
  /^\W*(?:\S+ )?v?[\d.]+\.x\b|^(?:previous|older|earlier|past) (?:releases|versions|change)/i;

/** "Changelog since 1.1.0" titles the entries of the release above it. */
const CHANGES_SINCE = /^change(?:log|s) since\b/i;
const GUIDE_HEADING = /\b(?:upgrad|migrat)/i;

/** Splits `tree` at its release headings. There are no sections if no heading, nor `path`, names a release. */
export function splitSections(
  tree: Root,
  path: string,
  facts: FileFacts = {},
  isRelease?: ReleasePredicate,
): RawSection[] {
  const { children } = tree;
  const createWholeSection = (version: string | null, nodes = children): RawSection => {
    const release = { version, date: facts.date ?? null, pending: version === null, yanked: false };
    return createSection(release, "", hasDocumentTitle(nodes) ? nodes.slice(1) : nodes);
  };
  if (facts.version !== undefined) return [createWholeSection(facts.version)];

  const outline = children.flatMap((node, index) =>
    node.type === "heading" ? { index, depth: node.depth, text: getSource(node) } : [],
  );
  const texts = outline.map(({ text }) => text);
  const pathVersion = facts.isUpgradeGuide
    ? findUpgradeTargetInPath(path, texts[0])
    : findVersionInPath(path);
  const releases = facts.isUpgradeGuide
    ? parseUpgradeHeadings(texts)
    : texts.map((text) => parseReleaseHeading(text));
  const candidates = outline.map((heading, order): Heading => ({ ...heading, release: releases[order]! }));
  const headings = demoteRepeatedVersions(demoteTopicHeadings(candidates));
  if (pathVersion !== null) {
    // A file about one release may well have a heading such as "Go 1.22".
    const isReleaseHeading = ({ release }: Heading): boolean =>
      !!release?.version &&
      (getReleaseLine(release.version) === getReleaseLine(pathVersion) ||
        release.date !== null ||
        (facts.isUpgradeGuide === true && release.name === ""));
    // Below other topics, a heading such as "What's new in 1.2" is only a part of that release's page.
    const [first, second] = headings.filter(isReleaseHeading);
    const isPart = !second && first?.release!.version === pathVersion && headings.indexOf(first) > 1;
    if (!first || isPart) return [createWholeSection(pathVersion)];
  }

  const firstIndex = headings.find(({ release }) => release)?.index ?? 0;
  const isCategory = ({ index, release, text }: Heading): boolean =>
    index > firstIndex && !release && getHeadingTraits(getHeadingText(text)).isCategory;
  let categoryDepths: Set<number> | undefined;
  const hasCategories = (depth: number): boolean =>
    (categoryDepths ??= new Set(headings.filter(isCategory).map((heading) => heading.depth))).has(depth);
  // Between two releases of a changelog, a heading with no number is a subheading, whatever its depth.
  const lastIndex = facts.isUpgradeGuide ? 0 : (headings.findLast(({ release }) => release)?.index ?? 0);
  const isSubheading = ({ index, depth, text }: Heading): boolean =>
    (index < lastIndex && !/\d/.test(text) && children[index + 1]?.type !== "heading") ||
    CHANGES_SINCE.test(text) ||
    hasCategories(depth);
  const sections = headings.flatMap(({ index, text, release }, order) => {
    if (!release) return [];
    const nodes = children.slice(index + 1, findSectionEnd(headings, order, isSubheading));
    const versions = [release.version, ...(facts.isUpgradeGuide ? [] : findOtherVersions(text))];
    return versions.map((version) => ({
      ...createSection({ ...release, version }, text, nodes),
      ...(versions.length > 1 && { headingVersions: versions }),
    }));
  });
  if (!facts.isUpgradeGuide) return [...sections, ...readLeadingGuide(children, headings, firstIndex)];
  if (!isRelease || isManualPath(path)) return sections;
  // The newest part of a guide often has no heading that names its release.
  const leading = children.slice(0, sections.length > 0 ? firstIndex : undefined);
  const version = findUpgradeTargetInText(leading, isRelease);
  if (version === null || sections.some((section) => section.version === version)) return sections;
  return [createWholeSection(version, leading), ...sections];
}

/** A changelog may open with a guide, such as "Migrating from v1 to v2", that lies in no release's section. */
function readLeadingGuide(
  children: readonly RootContent[],
  headings: readonly Heading[],
  firstReleaseIndex: number,
): RawSection[] {
  for (const [order, { index, text }] of headings.entries()) {
    if (index >= firstReleaseIndex) break;
    const [target] = GUIDE_HEADING.test(text) ? parseUpgradeHeadings([text]) : [];
    if (!target) continue;
    const end = findSectionEnd(headings, order, () => false);
    return [{ ...createSection(target, text, children.slice(index + 1, end)), isUpgradeGuide: true }];
  }
  return [];
}

/** Whether the first node is a heading above all others that names no category, and so titles the file. */
function hasDocumentTitle([first, ...rest]: readonly RootContent[]): boolean {
  if (first?.type !== "heading" || rest.some((node) => node.type === "heading" && node.depth <= first.depth))
    return false;
  const title = getHeadingText(getSource(first));
  const { describesChanges, isIntroductory } = getHeadingTraits(title);
  return first.depth === 1 && !isIntroductory && (!describesChanges || /\d/.test(title));
}

/** "Go 1.22" or "Next" is a topic if it is deeper than the release headings and its name differs. */
function demoteTopicHeadings(headings: readonly Heading[]): Heading[] {
  const versioned = headings.filter(({ release }) => release?.version);
  const exact = versioned.filter(({ release }) => !release!.isLoose);
  const models = exact.length > 0 ? exact : versioned;
  const depth = models.reduce((minimum, heading) => Math.min(minimum, heading.depth), 6);
  const names = models.filter((heading) => heading.depth === depth).map(({ release }) => release!.name);
  const name = findMostCommon(names)?.value;
  const firstOfEachVersion = Map.groupBy(models, ({ release }) => release!.version).values();
  const releaseDepths = new Set(
    firstOfEachVersion.filter(([first]) => first!.release!.name === name).map(([first]) => first!.depth),
  );
  const firstIndex = versioned[0]?.index ?? Infinity;
  return headings.map((heading) => {
    const { release, index } = heading;
    if (!release || heading.depth <= depth || release.date) return heading;
    const isForeign =
      ![name, ""].includes(release.name) || (release.isLoose && !releaseDepths.has(heading.depth));
    return (release.version ? isForeign : index > firstIndex) ? { ...heading, release: null } : heading;
  });
}

/**
 * "What's new in 5.0" below "5.0 release notes" is a subheading. If other releases lie between the two, the outer
 * one titles a series.
 */
function demoteRepeatedVersions(headings: readonly Heading[]): Heading[] {
  const result = [...headings];
  const firstByVersion = new Map<string, number>();
  let current: Heading | undefined;
  for (const [order, heading] of headings.entries()) {
    const version = heading.release?.version;
    if (!version) continue;
    const outerOrder = firstByVersion.getOrInsert(version, order);
    const outer = headings[outerOrder]!;
    const isNested = outer.depth < heading.depth;
    if (isNested && current === outer && !heading.release!.date)
      result[order] = { ...heading, release: null };
    else {
      // A title with topics of its own is a release, whose patch releases are listed further down.
      const hasTopics =
        headings.slice(1, 3).every(({ release }) => !release) ||
        (!headings[1]!.release && getHeadingTraits(getHeadingText(headings[1]!.text)).isIntroductory);
      if (isNested && !outer.release!.date && outer.index === 0 && !hasTopics)
        result[outerOrder] = { ...outer, release: null };
      current = heading;
    }
  }
  return result;
}

/** A section ends at the next release, or at a heading that is plainly no part of it. */
function findSectionEnd(
  headings: readonly Heading[],
  order: number,
  isSubheading: (heading: Heading) => boolean,
): number | undefined {
  const { depth } = headings[order]!;
  let hasSubheadings = false;
  for (let next = order + 1, heading; (heading = headings[next]); next++) {
    // Some tools put "### Fixes" under "### 1.0.1", so an equal depth alone ends nothing.
    const isOutside = heading.depth < depth || (heading.depth === depth && depth <= 2 && hasSubheadings);
    const titlesOtherReleases = heading.depth <= depth && OTHER_RELEASES.test(heading.text);
    if (heading.release || titlesOtherReleases || (isOutside && !isSubheading(heading))) return heading.index;
    hasSubheadings ||= heading.depth > depth;
  }
  return undefined;
}

function createSection(
  { version, date, pending, yanked }: Omit<RawSection, "nodes" | "warnings">,
  heading: string,
  nodes: RootContent[],
): RawSection {
  const status =
    nodes[0]?.type === "markdown" ? (STATUS_LINE.exec(nodes[0].value.slice(0, 200))?.[1] ?? "") : "";
  const invalidDate = findInvalidDate(`${heading} ${status}`);
  return {
    version,
    date: date ?? findDate(status),
    pending: pending || hasPendingMarker(status),
    yanked,
    nodes,
    warnings: invalidDate
      ? [`the date ${invalidDate} of ${version} is not a valid date, and is ignored`]
      : [],
  };
}
