import type { GuideFacts } from "#lib/model/guide-facts.ts";
import type { FirstRelease } from "./range.ts";
import { type RevertStatus, getRevertStatuses } from "./revert-status.ts";
import {
  type SectionHeading,
  SECTIONS,
  URGENT_SECTION_KEYS,
  createPackageHeading,
  getTopics,
} from "./sections.ts";
import type { Project } from "#lib/model/records.ts";

type Item = GuideFacts & FirstRelease;

export interface Classification {
  /** The change's section, unless it affects the reader or the guide is grouped by release. */
  defaultHeading: SectionHeading;
  /** That section's sort index. */
  urgency: number;
  revertStatus: RevertStatus | undefined;
}

/** Authors write "NONE" only when a template asks for a note, so this many imply such a template. */
const MIN_EXPLICIT_NONE_COUNT = 10;

/** If authors are asked for notes, a missing note means no user-facing change. Otherwise the title is the note. */
function hasReleaseNoteConvention(items: readonly GuideFacts[]): boolean {
  // A breaking change's footer counts as a note, but is no evidence of a convention.
  const eligible = items.filter(({ direct, actionRequired }) => !direct && !actionRequired);
  const { none = [], author = [] } = Object.groupBy(eligible, ({ note }) => note ?? "missing");
  return none.length >= MIN_EXPLICIT_NONE_COUNT || (none.length + author.length) * 2 >= eligible.length;
}

function isUnmentioned({ note, direct, hasPublishedNotes }: Item, hasConvention: boolean): boolean {
  if (note === "none") return true;
  return hasPublishedNotes ? note !== "maintainers" : hasConvention && !direct && !note;
}

export function isDependencyUpdate({ dependency, kinds }: GuideFacts): boolean {
  return dependency !== undefined || (kinds?.includes("dependencies") ?? false);
}

/** The folded section for a change of low relevance, if it is one. */
function getCollapsedSection(
  item: Item,
  revertStatus: RevertStatus | undefined,
  unmentioned: boolean,
): SectionHeading | undefined {
  if (revertStatus === "superseded") return SECTIONS.superseded;
  if (item.security || item.actionRequired) return undefined;
  if (item.package) return SECTIONS.packages;
  if (item.upkeep && item.note !== "maintainers")
    return item.dependency ? SECTIONS.dependencies : SECTIONS.maintenance;
  return unmentioned ? SECTIONS.unmentioned : undefined;
}

function getUrgentSection(item: Item): SectionHeading | undefined {
  if (item.security) return SECTIONS.security;
  if (!item.actionRequired) return undefined;
  return item.package ? createPackageHeading(item.package) : SECTIONS.action;
}

/**
 * `range` must be unfiltered, since revert statuses and the note convention depend on all of its items.
 * The classifier takes one entry, and the element of `range` that it belongs to.
 */
export function createSectionClassifier(
  range: readonly Item[],
  { labels, groupBy, all }: { labels: Project["labels"]; groupBy?: string; all?: boolean },
): (item: Item, change: Item) => Classification {
  const revertStatuses = getRevertStatuses(range);
  const hasConvention = hasReleaseNoteConvention(range);
  const topics = getTopics(labels, groupBy === "sig");
  const { security, action, internal, announcedDependencies, reverted } = SECTIONS;
  const leading = [security, action, ...topics].map(({ key }) => key);
  const trailing = [
    internal,
    announcedDependencies,
    reverted,
    ...Object.values(SECTIONS).filter(({ folded }) => folded),
  ].map(({ key }) => key);
  // A package's section is in neither list, so it sorts between them.
  const getUrgency = ({ key }: SectionHeading): number =>
    leading.includes(key) ? leading.indexOf(key) : leading.length + 1 + trailing.indexOf(key);

  const findTopic = (item: Item): SectionHeading => {
    const topic = topics.find(({ matches }) => matches(item))!;
    if (!item.upkeep || URGENT_SECTION_KEYS.includes(topic.key)) return topic;
    return isDependencyUpdate(item) ? announcedDependencies : internal;
  };

  return (item, change) => {
    const revertStatus = revertStatuses.get(change);
    const isOmitted = !all && isUnmentioned(item, hasConvention);
    const defaultHeading =
      getCollapsedSection(item, revertStatus, isOmitted) ??
      (revertStatus === "reverted" ? reverted : getUrgentSection(item)) ??
      findTopic(item);
    return { defaultHeading, urgency: getUrgency(defaultHeading), revertStatus };
  };
}
