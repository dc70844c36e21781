import { isCollapsedBackport } from "#lib/model/backports.ts";
import { createLazyValue } from "#lib/model/collections.ts";
import type { Change, History, Release } from "#lib/model/records.ts";
import { createContainmentPredicate } from "./containment.ts";
import { getInclusionTags, getReleaseGraph } from "./range.ts";

/** An id that more changes name than this is a topic, such as an example in a template. The limit keeps time linear. */
const MAX_FIXES_PER_ADVISORY = 50;

interface FixMatcher {
  /** The fixes of the same advisories on other lines, each with the release from which it stands for `change`. */
  findEquivalentFixes(change: Change): { fix: Change; tag: string }[];
  /** Whether `change` completes a fix that had already been released. */
  isFollowUpFix(change: Change): boolean;
}

/** Whether one release has several entries for `change`, of which one names none of its advisories. */
const hasOtherEntries = ({ entries, advisories }: Change): boolean =>
  Map.groupBy(entries, ({ release }) => release)
    .values()
    .some(
      (group) =>
        group.some(({ text }) => text !== group[0]!.text) &&
        group.some(({ text }) => !advisories.some((id) => text.includes(id))),
    );

/** Relates the separate changes that fix one advisory. */
export function createFixMatcher(history: History): FixMatcher {
  const fixesByAdvisory = new Map<string, Change[]>();
  for (const change of history.changes)
    for (const id of change.advisories)
      if (!isCollapsedBackport(change)) fixesByAdvisory.getOrInsert(id, []).push(change);
  const orderByTag = new Map(history.releases.map(({ tag }, order) => [tag, order]));
  const getContainment = createLazyValue(() => createContainmentPredicate(getReleaseGraph(history)));
  const getReleases = ({ releases }: Change): Release[] =>
    releases.flatMap(({ tag }) => history.releases[orderByTag.get(tag) ?? -1] ?? []);

  const findOtherFixes = (change: Change, id: string): Change[] => {
    const fixes = fixesByAdvisory.get(id) ?? [];
    return fixes.length > MAX_FIXES_PER_ADVISORY ? [] : fixes.filter((fix) => fix !== change);
  };
  /** Without dates, a release that the change's own release contains is taken to be earlier. */
  const isReleasedBefore = ({ date }: Release, { mergedAt }: Change): boolean =>
    date === null || mergedAt === null || date < mergedAt;
  const buildsOnReleasedFix = (change: Change): boolean =>
    change.advisories
      .flatMap((id) => findOtherFixes(change, id).flatMap(getReleases))
      .some(
        (release) =>
          isReleasedBefore(release, change) &&
          getInclusionTags(change).some((tag) => tag !== release.tag && getContainment()(tag, release.tag)),
      );

  const findEquivalentFixes: FixMatcher["findEquivalentFixes"] = (change) => {
    // A guide must never omit a required action or another entry because another line fixed the advisory differently.
    if (change.advisories.length === 0 || change.note.actionRequired || hasOtherEntries(change)) return [];
    const ownLines = new Set(getReleases(change).map(({ line }) => line));
    const isFollowUp = buildsOnReleasedFix(change);
    // Two fixes that one line has are parts of a whole, and neither stands for the other.
    const candidates = findOtherFixes(change, change.advisories[0]!)
      .filter((fix) => change.advisories.every((id) => fix.advisories.includes(id)))
      .filter((fix) => getReleases(fix).every(({ line }) => !ownLines.has(line)))
      .flatMap((fix) => getReleases(fix).map((release) => ({ fix, tag: release.tag, release })))
      .sort((a, b) => orderByTag.get(a.tag)! - orderByTag.get(b.tag)!);
    // Where a line took several fixes, only the last one is known to complete the work.
    const lastByLine = new Map(candidates.map((candidate) => [candidate.release.line, candidate]));
    return [...lastByLine.values()].filter(
      ({ release }) => !isFollowUp || !isReleasedBefore(release, change),
    );
  };

  // A merge of a release branch repeats the id in its description, but neither its title nor a note announces a fix.
  const isAnnounced = ({ note, title, advisories }: Change): boolean =>
    note.status === "note" || advisories.some((id) => title.includes(id));
  return {
    findEquivalentFixes,
    isFollowUpFix: (change) => isAnnounced(change) && buildsOnReleasedFix(change),
  };
}
