import type { GuideFacts } from "#lib/model/guide-facts.ts";
import { ACTION_REQUIRED } from "#lib/search/format.ts";
import type { Qualifier, Query } from "#lib/search/query/parse.ts";
import type { View } from "#lib/search/query/view.ts";

/** The search selects changes. This applies its filters by kind and by flag to their entries. */
export function createEntryFilter(view: View, { qualifiers }: Query): (entry: GuideFacts) => boolean {
  const getValues = (name: Qualifier, selected: readonly string[] = []): string[] =>
    qualifiers
      .flatMap((clause) => (clause.name === name && !clause.negated ? clause.value : []))
      .concat(selected)
      .map((value) => value.toLowerCase());
  const [kinds, notes] = [getValues("kind", view.kind), getValues("note", view.note)];
  const requiresAction = notes.length > 0 && notes.every((value) => value === ACTION_REQUIRED);
  const requiresSecurity = getValues("is").includes("security");
  return (entry) =>
    (kinds.length === 0 || kinds.some((kind) => entry.kinds?.includes(kind))) &&
    (!requiresAction || entry.actionRequired === true) &&
    (!requiresSecurity || entry.security === true);
}
