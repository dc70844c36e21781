import type { FirstRelease } from "#lib/guide/range.ts";
import type { EntryFacts, GuideFacts } from "#lib/model/guide-facts.ts";

/** The fields of a plan's item. */
type GuideItem<Subject> = GuideFacts & FirstRelease & { subject: Subject };

/** The unit of a guide: one entry of a change, with its own classification, or else the whole change. */
export interface GuideEntry<Subject> extends GuideItem<Subject> {
  /** An index into the change's `entries`. */
  entryIndex?: number;
}

export interface EntryOptions<Subject> {
  /** Whether the upgrade includes the release `tag`. */
  isInRange?(tag: string): boolean;
  /** A query or a filter. It is applied after classification, so it never moves an entry to another section. */
  isSelected?(subject: Subject): boolean;
  /** Narrows a selected change to some of its entries. */
  isEntrySelected?(entry: GuideFacts): boolean;
}

/** Of several wordings of one statement, keeps those of the release that brings the change, or else of a stable one. */
function selectWording(wordings: readonly EntryFacts[], release: string): EntryFacts[] {
  const chosen = wordings.find(({ isInNote }) => isInNote) ?? wordings.at(-1)!;
  const tag = wordings.some(({ releases }) => releases.includes(release)) ? release : chosen.releases.at(-1)!;
  return wordings.filter(({ releases }) => releases.includes(tag));
}

/** The entries that were published for `item` within the range or, if there are none, those of its note. */
function splitItem<Subject>(
  item: GuideItem<Subject>,
  isInRange?: (tag: string) => boolean,
): GuideEntry<Subject>[] {
  const { entries } = item;
  if (!entries) return [item];
  const inRange = isInRange ? entries.filter(({ releases }) => releases.some(isInRange)) : [];
  const candidates = inRange.length > 0 ? inRange : entries.filter(({ isInNote }) => isInNote);
  const statements = [...Map.groupBy(candidates, ({ statement }) => statement).values()];
  const selected = new Set(statements.flatMap((wordings) => selectWording(wordings, item.release)));
  return entries.flatMap((entry, entryIndex) => {
    const { security, actionRequired, removes, upkeep, kinds } = entry;
    return selected.has(entry)
      ? { ...item, security, actionRequired, removes, upkeep, kinds, entryIndex }
      : [];
  });
}

/** Splits `item` into its entries, and partitions those by the filter of `options`. */
export function selectEntries<Subject>(
  item: GuideItem<Subject>,
  { isInRange, isSelected, isEntrySelected = (): boolean => true }: EntryOptions<Subject>,
): Record<"selected" | "excluded", GuideEntry<Subject>[]> {
  const entries = splitItem(item, isInRange);
  if (isSelected?.(item.subject) === false) return { selected: [], excluded: entries };
  const selected = entries.filter(isEntrySelected);
  // The change can match through several entries together, or through one that is outside the range.
  if (selected.length === 0) return { selected: entries, excluded: [] };
  return { selected, excluded: entries.filter((entry) => !isEntrySelected(entry)) };
}

/** One element for each change of which the filter excludes an entry, with the flags of the excluded entries. */
export function findExcludedChanges<Subject>(
  items: readonly GuideItem<Subject>[],
  options: EntryOptions<Subject>,
): GuideFacts[] {
  return items
    .map((item) => selectEntries(item, options).excluded)
    .filter(({ length }) => length > 0)
    .map((entries) => ({
      security: entries.some(({ security }) => security) || undefined,
      actionRequired: entries.some(({ actionRequired }) => actionRequired) || undefined,
    }));
}
