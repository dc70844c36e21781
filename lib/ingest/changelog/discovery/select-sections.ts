import { createLazyValue, memoize } from "#lib/model/collections.ts";
import { statesBreakingChange } from "#lib/ingest/labels/flags/action-required.ts";
import type { AssignedSection } from "#lib/ingest/changelog/assign-sections.ts";
import type { ParsedEntry } from "#lib/ingest/changelog/formats/index.ts";
import { getWordKey } from "#lib/ingest/changelog/join/similar-texts.ts";
import { getBaseVersion, type ReleaseRanges } from "#lib/ingest/changelog/release-ranges.ts";
import type { FileRole } from "#lib/ingest/changelog/types.ts";
import { createNoveltyPredicate } from "./rewordings.ts";

/** Of the files that describe one release, those of the lowest rank are read in full. */
const RANK_BY_ROLE: Record<FileRole, number | null> = {
  structured: 0,
  changelog: 1,
  component: 1,
  fragment: 2,
  supplement: 3,
  tag: 4,
  // Always read in full. A source outranks the same files as a changelog does.
  source: 1,
  "upgrade-guide": null,
};
/** A second description of a release is read for these topics, which an operator cannot afford to miss. */
const URGENT_HEADING = /breaking|compatib|upgrad|migrat|remov|deprecat|important|security/i;
/** An entry repeats another that contains this many of its first words. */
const COMPARED_WORD_COUNT = 6;
const URGENT_COMPARED_WORD_COUNT = 20;
/** A page whose new entries exceed this multiple of the changelog's entries does not merely reword them. */
const MAX_REWORDING_RATIO = 2;
/** A second changelog at the top, such as `CHANGELOG-API.md`, is for other readers and has other entries. */
const SIBLING_CHANGELOG = /^changelog[-_][a-z]+\.md$/i;
const SKIP_REASON = "changelog entries of a release that another file describes";

function isUrgent({ headings, text }: ParsedEntry): boolean {
  return headings.some((heading) => URGENT_HEADING.test(heading)) || statesBreakingChange(text);
}

const joinWords = (entries: readonly ParsedEntry[]): string =>
  entries.map(({ written }) => getWordKey(written)).join(" ");

/** Removes the entries that a file of a lower rank already has, so that a release is described once. */
export function selectSections(
  sections: readonly AssignedSection[],
  ranges: ReleaseRanges,
): AssignedSection[] {
  const getGroupKey = ({ release, file }: AssignedSection): string =>
    `${file.package} ${getBaseVersion(ranges.getRelease(release)?.version ?? "")}`;
  const groups = Map.groupBy(sections, getGroupKey);
  const summarizeGroup = memoize((groupKey: string) => {
    const group = groups.get(groupKey)!.filter(({ file }) => RANK_BY_ROLE[file.role] !== null);
    const getRank = ({ file }: AssignedSection): number => RANK_BY_ROLE[file.role]!;
    const described = group.filter(({ section }) => section.read().entries.length > 0);
    const rank = described.reduce((minimum, section) => Math.min(minimum, getRank(section)), Infinity);
    const entries = described.flatMap((section) =>
      getRank(section) === rank ? section.section.read().entries : [],
    );
    const getWords = createLazyValue(() => joinWords(entries));
    const getUrgentWords = createLazyValue(() => joinWords(entries.filter(isUrgent)));
    const getNoveltyPredicate = createLazyValue(() => createNoveltyPredicate(entries));
    return { rank, getWords, getUrgentWords, getNoveltyPredicate, group, entryCount: entries.length };
  });

  return sections.map((assigned) => {
    const { role } = assigned.file;
    const [ownRank, groupKey] = [RANK_BY_ROLE[role], getGroupKey(assigned)];
    if (ownRank === null || role === "source" || assigned.release === null) return assigned;
    const { rank, getWords, getUrgentWords, getNoveltyPredicate, group, entryCount } =
      summarizeGroup(groupKey);
    if (ownRank <= rank) return assigned;
    // An urgent entry is dropped only if the changelog has it in full, and as urgent.
    const isNew = (entry: ParsedEntry): boolean => {
      const words = getWordKey(entry.text);
      return isUrgent(entry) && role !== "fragment"
        ? !getUrgentWords().includes(words.split(" ", URGENT_COMPARED_WORD_COUNT).join(" "))
        : !getWords().includes(words.split(" ", COMPARED_WORD_COUNT).join(" "));
    };
    const content = assigned.section.read();
    // A fragment is an entry in its own right, while other files reword the changelog unless it is only a summary.
    const isIndependent =
      role === "fragment" ||
      SIBLING_CHANGELOG.test(assigned.file.path) ||
      (role === "supplement" &&
        content.entries.filter((entry) => !isUrgent(entry) && isNew(entry)).length >
          entryCount * MAX_REWORDING_RATIO);
    const isKept = (entry: ParsedEntry): boolean =>
      isNew(entry) &&
      (isIndependent || isUrgent(entry) || (role === "supplement" && getNoveltyPredicate()(entry)));
    const { kept = [], repeated = [] } = Object.groupBy(content.entries, (entry) =>
      isKept(entry) ? "kept" : "repeated",
    );
    const hasOtherIntroduction = group.some(
      ({ file, release, section }) =>
        release === assigned.release &&
        RANK_BY_ROLE[file.role]! < ownRank &&
        section.read().introduction !== null,
    );
    // The prose of a page about one release, such as "What's new in 5.0", is not in the changelog.
    const isReleasePage = role === "supplement" && assigned.file.sections.length === 1;
    const introduction = hasOtherIntroduction && !isReleasePage ? null : content.introduction;
    const selected = {
      entries: kept,
      introduction,
      skipped: [...content.skipped, ...repeated.map(({ text }) => ({ reason: SKIP_REASON, text }))],
    };
    return { ...assigned, section: { ...assigned.section, read: () => selected } };
  });
}
