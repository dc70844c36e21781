import type { Change, Label } from "#lib/model/records.ts";
import { ACTION_REQUIRED, type Facet, UNCLASSIFIED } from "./format.ts";

/** Returns the values under which a column lists a change. */
export type ValueGetter = (change: Change) => string[];

const getLabelNames = (labels: Label[]): string[] =>
  labels.length > 0 ? labels.map((label) => label.name) : [UNCLASSIFIED];

export const FACET_VALUE_GETTERS: Record<Facet, ValueGetter> = {
  sig: (change) => getLabelNames(change.sigs),
  area: (change) => getLabelNames(change.areas),
  kind: (change) => getLabelNames(change.kinds),
  note: ({ note }) => (note.actionRequired ? [note.status, ACTION_REQUIRED] : [note.status]),
  author: ({ author }) => (author === null ? [] : [author]),
};
