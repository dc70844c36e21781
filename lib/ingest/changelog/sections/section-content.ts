import { deduplicate } from "#lib/model/collections.ts";
import { findAdvisoryIds } from "#lib/ingest/labels/advisories.ts";
import { splitLeadingEmoji } from "#lib/ingest/labels/emoji.ts";
import { introducesBreakingChanges } from "#lib/ingest/labels/flags/inline-markers.ts";
import { parseLegend, type Legend } from "#lib/ingest/labels/flags/legend.ts";
import { getHeadingText } from "#lib/ingest/changelog/formats/release-heading.ts";
import type { Block } from "./blocks.ts";
import { announcesUnmarkedBreakage, createBreakingBlockExtractor } from "./breaking-prose.ts";
import { hasCitation, hasTag, parseEntry, type ParsedEntry } from "./entry.ts";
import { announcesOnlyFeature } from "./feature-topics.ts";
import { getHeadingTraits } from "./headings.ts";
import { splitImplicitList, unwrapCodeLists } from "./implicit-lists.ts";
import { splitLineLists } from "./line-lists.ts";
import { extractEntries, type EntrySource } from "./list-entries.ts";
import type { SkippedBlock } from "./skipped-blocks.ts";
import { formatBlocks, LABEL_DEPTH, splitSubsections, type Subsection } from "./subsections.ts";
import { readTopic } from "./topics.ts";
import { detachTrailingLists } from "./trailing-list.ts";

/** Every block under a release's heading is in one of these three. */
export interface SectionContent {
  introduction: string | null;
  entries: ParsedEntry[];
  skipped: SkippedBlock[];
}

interface SectionOptions {
  isUpgradeGuide?: boolean;
  component?: string;
  /** The legend at the top of the file. One in the release's introduction takes precedence. */
  legend?: Legend | null;
}

/** The outermost heading of an upgrade guide's entries. The default taxonomy marks it as action required. */
const UPGRADE_GUIDE_HEADING = "Upgrade guide";
/** A link whose text is too short to describe a change, such as "Migration guide". */
const NAVIGATION_LINK = /^\[[^\s\]]+(?: [^\s\]]+)?\]\(\S+\)(?: \([^()]{0,30}\))?$/;
/** Words with which the preface of an upgrade guide states a change. */
const REQUIREMENT =
  /\b(?:requires?|minimum|must|dropped|drops|removed|renamed|replaced|no longer|by default)\b/i;
const IMPERATIVE = /^(?:First, )?(?:install|run|update|upgrade|replace|change|back up) /i;
const CHANGES_HEADING = /\b(?:changes|deprecations|requirements)$/i;
/** A changelog repeats its supported versions for each release, but a guide names those that change. */
const SUPPORT_HEADING = /\b(?:version support|supported versions)\b/i;
/** A guide that has a part for its breaking changes also has parts that are no steps of the upgrade. */
const BREAKING_PART = /(?<!other |non-)\bbreaking changes$/i;
const OTHER_PART = /^(?:other changes$|(?:new|added|better|improved) (?!.*(?:require|default|behavio)))/i;
const OVERVIEW_HEADING = /^summary\b|^overview of .*changes/i;
const MAX_CHECKLIST_LENGTH = 3;

/** Splits the blocks under a release's heading into its introduction, its entries and the skipped blocks. */
export function readSectionContent(blocks: readonly Block[], options: SectionOptions = {}): SectionContent {
  const { isUpgradeGuide = false, component = null } = options;
  const splitBlocks = (isUpgradeGuide ? blocks : unwrapCodeLists(blocks)).flatMap(splitImplicitList);
  const subsections = isUpgradeGuide
    ? splitSubsections(splitBlocks)
    : detachTrailingLists(splitSubsections(splitLineLists(splitBlocks)));
  const listItems = subsections.filter((subsection) => !isIntroductory(subsection)).flatMap(getItemTexts);
  const readsTags = listItems.filter(hasTag).length * 2 >= listItems.length;
  const mostlyCite = listItems.filter(hasCitation).length * 2 > listItems.length;
  const hasBreakingPart =
    isUpgradeGuide && subsections.some(({ headings }) => BREAKING_PART.test(headings[0] ?? ""));

  const hasHeadings = subsections.some(({ depth }) => depth > 0 && depth < LABEL_DEPTH);

  function belongsToIntroduction(subsection: Subsection): boolean {
    const { title, headings, blocks: content } = subsection;
    const items = getItemTexts(subsection);
    if (content.some(({ entry }) => entry)) return false;
    if (isUpgradeGuide) {
      const isPreface = title === "" && hasHeadings && items.length === 0;
      if (isPreface) return !statesRequirement(subsection) && !content.some(isInstruction);
      if (hasBreakingPart && OTHER_PART.test(headings[0] ?? "")) return true;
      // "Data model changes" is a step of the upgrade even below "What's new".
      if (headings.length > 1 && CHANGES_HEADING.test(headings.at(-1)!)) return false;
      if (headings.some((heading) => SUPPORT_HEADING.test(heading))) return false;
      // The list of an overview has the steps in short.
      const listsSteps = items.length > 0 && OVERVIEW_HEADING.test(headings.at(-1) ?? "");
      return hasInnermostTrait(headings, "isBackground") || (isIntroductory(subsection) && !listsSteps);
    }
    const isNavigation =
      items.length > 1 && items.every((item) => NAVIGATION_LINK.test(item) && !hasCitation(item));
    if (isNavigation && !headings.some((heading) => getHeadingTraits(heading).isAboutUpgrade)) return true;
    if (isIntroductory(subsection)) return listItems.length > 0 || items.length === 0;
    // Above the first heading, a list that cites nothing, where the others do, is a list of links or news.
    const citesNothing = items.length > 0 && !items.some((item) => hasCitation(item) || hasTag(item));
    return (
      title === "" &&
      mostlyCite &&
      citesNothing &&
      !content.some(({ text }) => introducesBreakingChanges(text))
    );
  }

  const introductoryParts: Subsection[] = [];
  const sources: EntrySource[] = [];
  for (let index = 0; index < subsections.length; index++) {
    const subsection = subsections[index]!;
    const { title, headings, blocks: content } = subsection;
    const isIntroduction = belongsToIntroduction(subsection);
    const topic = isIntroduction ? null : readTopic(subsections, index, isUpgradeGuide);
    const isUntitledTopic = isUpgradeGuide && !isIntroduction && title === "" && isOneStep(subsection);
    if (topic || isUntitledTopic) {
      const nextIndex = topic?.nextIndex ?? index + 1;
      const itemTexts = subsections.slice(index, nextIndex).flatMap(getItemTexts);
      sources.push({ text: topic?.text ?? formatBlocks("", content), headings, itemTexts });
      index = nextIndex - 1;
      continue;
    }
    const { sources: found, rest } = isIntroduction
      ? { sources: [], rest: content }
      : extractEntries(subsection, isUpgradeGuide);
    for (const source of found) sources.push(isUpgradeGuide ? addScope(source) : source);
    const isLeaf = (subsections[index + 1]?.depth ?? 0) <= subsection.depth;
    if (rest.length > 0) introductoryParts.push({ ...subsection, blocks: rest });
    else if (title !== "" && isLeaf && content.length + subsection.skipped.length === 0)
      subsection.skipped.push({ reason: "is a heading with no content", text: title });
  }

  const { introduction, breakingSources } = splitIntroduction(introductoryParts, sources);
  const legend = parseLegend(introduction ?? "") ?? options.legend;
  const entries = [...breakingSources, ...sources].map((source) => ({
    ...createEntry(source, readsTags, isUpgradeGuide),
    ...((breakingSources.has(source) || legend?.(source.text)) && { isMarkedBreaking: true }),
  }));
  const isInBreakingRelease = announcesUnmarkedBreakage(introduction ?? "", entries);
  return {
    introduction,
    entries: [...entries, ...createAdvisoryEntries(subsections, entries)].map((entry) => ({
      ...entry,
      ...(isInBreakingRelease && { isInBreakingRelease }),
      component: entry.component ?? component,
    })),
    skipped: subsections.flatMap(({ skipped }) => skipped),
  };
}

/** A step of an upgrade guide often needs its heading, which names the class or option that it is about. */
function addScope(source: EntrySource): EntrySource {
  const { text, headings } = source;
  const scope = headings.at(-1) ?? "";
  const isName = /^[\w./\\:@-]{2,60}$/.test(scope) && !getHeadingTraits(scope).describesChanges;
  const needsScope = isName && !/^(?:\||```)/.test(text) && !text.toLowerCase().includes(scope.toLowerCase());
  return needsScope ? { ...source, text: `**${scope}:** ${text}` } : source;
}

function createEntry(
  { text, headings, fields, itemTexts }: EntrySource,
  readsTags: boolean,
  isGuide: boolean,
): ParsedEntry {
  const isStep = isGuide && !announcesOnlyFeature(text);
  const entry = parseEntry(text, isStep ? [UPGRADE_GUIDE_HEADING, ...headings] : headings, readsTags);
  // An item that is only a citation has no other text.
  if (!/[\p{L}\p{N}]/u.test(entry.text)) entry.text = entry.written || text;
  if (!fields) return itemTexts ? { ...entry, itemTexts } : entry;
  const { tags = [], component = null, citations } = fields;
  return {
    ...entry,
    tags: [...tags, ...entry.tags],
    component,
    ...(citations && {
      citations: `${citations} ${entry.citations}`,
      written: `${entry.written} (${citations})`,
    }),
  };
}

/** A heading about the upgrade overrides the headings above it, as "Breaking changes" under "Highlights" does. */
function hasInnermostTrait(headings: readonly string[], name: "isIntroductory" | "isBackground"): boolean {
  const innermost = headings
    .map(getHeadingTraits)
    .findLast((traits) => traits[name] || traits.isAboutUpgrade);
  return innermost?.[name] ?? false;
}

function isIntroductory({ headings }: Subsection): boolean {
  // An "Overview" of breaking changes lists them.
  const isUnderUpgrade = headings.slice(0, -1).some((heading) => getHeadingTraits(heading).isAboutUpgrade);
  return !isUnderUpgrade && hasInnermostTrait(headings, "isIntroductory");
}

const isInstruction = ({ type, text }: Block): boolean =>
  type === "code" || type === "table" || IMPERATIVE.test(text);

function statesRequirement({ blocks }: Subsection): boolean {
  return blocks.some(({ type, text }) => type === "paragraph" && REQUIREMENT.test(text));
}

/** Whether the blocks are prose, prose with a numbered procedure, or a requirement with a short checklist for it. */
function isOneStep(subsection: Subsection): boolean {
  const itemCount = getItemTexts(subsection).length;
  if (itemCount === 0) return subsection.blocks.length > 0;
  if (itemCount > MAX_CHECKLIST_LENGTH) return false;
  const [first, ...rest] = subsection.blocks;
  const isProcedure = first!.type !== "item" && rest.some(({ marker }) => marker !== undefined);
  return isProcedure || statesRequirement(subsection);
}

function getItemTexts({ blocks }: Subsection): string[] {
  return blocks.filter(({ type }) => type === "item").map(({ text }) => text);
}

/** Formats the blocks of `parts` as the introduction, except for those that state a breaking change. */
function splitIntroduction(
  parts: readonly Subsection[],
  sources: readonly EntrySource[],
): { introduction: string | null; breakingSources: Set<EntrySource> } {
  const extractBreakingBlocks = createBreakingBlockExtractor(sources);
  const breakingSources = new Set<EntrySource>();
  const texts = parts.flatMap(({ title, headings, blocks }) => {
    const { texts: breakingTexts, rest } = extractBreakingBlocks(blocks);
    for (const text of breakingTexts) breakingSources.add({ text, headings });
    const heading = title && `### ${splitLeadingEmoji(getHeadingText(title)).rest}`;
    return rest.length > 0 ? formatBlocks(heading, rest) : [];
  });
  return { introduction: deduplicate(texts).join("\n\n") || null, breakingSources };
}

/** An advisory's fix must be a change, so a block of the introduction that alone names one is also an entry. */
function createAdvisoryEntries(
  subsections: readonly Subsection[],
  entries: readonly ParsedEntry[],
): ParsedEntry[] {
  const seenIds = new Set(entries.flatMap(({ written }) => findAdvisoryIds(written)));
  return subsections.flatMap(({ headings, blocks }) =>
    blocks.flatMap(({ text }) => {
      const newIds = findAdvisoryIds(text).filter((id) => !seenIds.has(id));
      for (const id of newIds) seenIds.add(id);
      return newIds.length > 0 ? parseEntry(text, headings, false) : [];
    }),
  );
}
