import { deduplicate } from "#lib/model/collections.ts";
import type { GuideFacts } from "#lib/model/guide-facts.ts";
import type { Project } from "#lib/model/records.ts";
import type { NameMention } from "#lib/search/names/name-mentions.ts";
import type { AdvisoryList } from "./advisories/advisory-list.ts";
import { type Classification, createSectionClassifier, isDependencyUpdate } from "./classify.ts";
import { type EntryOptions, type GuideEntry, selectEntries } from "./entries/select-entries.ts";
import type { FirstRelease } from "./range.ts";
import { type SectionHeading, SECTIONS, createReleaseHeading } from "./sections.ts";

/** A change of the range with its classification inputs. `subject` is a record or a document number in the index. */
export interface GuideItem<Subject> extends GuideFacts, FirstRelease {
  subject: Subject;
}

export interface GuideLine<Subject> {
  subject: Subject;
  /** The first tag that includes it, or `unreleased`. */
  release: string;
  /** Older changes that share the line, newest first: updates of one dependency, or the rest of one entry. */
  earlier: Subject[];
  /** The indexes of the change's entries that the line shows. Undefined for its whole note. */
  entryIndexes?: number[];
  /** Set only under "Affects you". */
  mentions?: NameMention[];
  /** It was reverted and re-landed within the range. */
  isRelanded?: true;
}

export interface GuideSection<Subject> extends SectionHeading {
  /** The number of changes. Several can share a line, and one can have entries in several sections. */
  count: number;
  lines: GuideLine<Subject>[];
  /** The number of lines that were truncated from `lines`. */
  omittedLineCount: number;
  /** Set by `addAdvisoryLines`, which includes them in `count`. */
  advisories?: AdvisoryList;
}

export interface GuideOptions<Subject> extends EntryOptions<Subject> {
  labels: Project["labels"];
  groupBy?: "kind" | "sig" | "release";
  /** Fold nothing. */
  all?: boolean;
  getMentions?(subject: Subject): readonly NameMention[] | undefined;
}

interface ClassifiedEntry<Subject> extends Classification {
  entry: GuideEntry<Subject>;
}

/** The section that lists an entry, and its sort rank. */
interface Assignment {
  heading: SectionHeading;
  rank: number;
  mentions?: NameMention[];
}

/** Under "Affects you", removals and required actions come first, and mentions in passing last. */
function getAffectedRank(
  { actionRequired, removes, kinds }: GuideFacts,
  mentions: readonly NameMention[],
): number {
  const canBreak = actionRequired || removes || kinds?.includes("removal");
  return Number.MIN_SAFE_INTEGER + (mentions.every(({ isPassing }) => isPassing) ? 2 : canBreak ? 0 : 1);
}

/** Selects `defaultHeading`, unless `options` select another. */
function selectSection<Subject>(
  { entry, defaultHeading, urgency, revertStatus }: ClassifiedEntry<Subject>,
  options: GuideOptions<Subject>,
): Assignment {
  const isInEffect = revertStatus !== "reverted" && revertStatus !== "superseded";
  // The title of a test or a chore mentions identifiers without changing their behaviour.
  const isUserFacing = !defaultHeading.folded || entry.note === "author" || entry.note === "maintainers";
  const mentions = options
    .getMentions?.(entry.subject)
    ?.filter(({ entryIndex }) => entryIndex === entry.entryIndex);
  if (isInEffect && isUserFacing && mentions?.length)
    return { heading: SECTIONS.affected, rank: getAffectedRank(entry, mentions), mentions };
  if (isInEffect && !defaultHeading.folded && options.groupBy === "release")
    return { heading: createReleaseHeading(entry.release), rank: -1 - entry.order };
  return { heading: defaultHeading, rank: urgency };
}

/** Within a section, the entries of one change share a line, and so do the updates of one dependency. */
function groupIntoLines<Subject>(
  assigned: readonly (ClassifiedEntry<Subject> & Assignment)[],
): GuideLine<Subject>[] {
  const groups = Map.groupBy(assigned, ({ entry, heading }) =>
    heading === SECTIONS.dependencies ? entry.dependency : entry.subject,
  );
  return [...groups.values()].map((group) => {
    const { entry, revertStatus } = group[0]!;
    const { subject, release } = entry;
    const own = group.filter((other) => other.entry.subject === subject);
    const mentions = Map.groupBy(
      own.flatMap((other) => other.mentions ?? []),
      ({ name }) => name,
    );
    return {
      subject,
      release,
      earlier: deduplicate(group.map((other) => other.entry.subject)).slice(1),
      entryIndexes: entry.entries && own.map((other) => other.entry.entryIndex!),
      mentions: mentions.size > 0 ? [...mentions.values()].map(([first]) => first!) : undefined,
      isRelanded: revertStatus === "relanded" || undefined,
    };
  });
}

/** Assigns each entry of `items` (newest first) to exactly one section. The most urgent section is first. */
export function planGuide<Subject>(
  items: readonly GuideItem<Subject>[],
  options: GuideOptions<Subject>,
): GuideSection<Subject>[] {
  const classifyEntry = createSectionClassifier(items, options);
  // A bot's update that names an advisory comes after the project's own security fixes.
  const isSecondary = ({ entry }: ClassifiedEntry<Subject>): number =>
    Number(entry.security === true && isDependencyUpdate(entry));
  const sorted = items
    .flatMap((item) =>
      selectEntries(item, options).selected.map((entry) => ({ entry, ...classifyEntry(entry, item) })),
    )
    .map((classified) => ({ ...classified, ...selectSection(classified, options) }))
    .sort((a, b) => a.rank - b.rank || a.urgency - b.urgency || isSecondary(a) - isSecondary(b));

  // A guide never consists of folded sections only.
  const expandAll = options.all || sorted.every(({ heading }) => heading.folded);
  return [...Map.groupBy(sorted, ({ heading }) => heading.key).values()].map((assigned) => {
    const { key, title, folded } = assigned[0]!.heading;
    const lines = groupIntoLines(assigned);
    const count = lines.reduce((sum, { earlier }) => sum + 1 + earlier.length, 0);
    // A revert or a re-land that the maintainers announced is never only counted.
    const isAnnounced =
      key === SECTIONS.superseded.key && assigned.some(({ entry }) => entry.note === "maintainers");
    return { key, title, folded: folded && !expandAll && !isAnnounced, count, lines, omittedLineCount: 0 };
  });
}
