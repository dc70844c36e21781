import { QUEUE_MARKER } from "#lib/ingest/merge-styles/submit-queue.ts";
import type { SourceChange } from "#lib/ingest/source-change.ts";

/** What one source says about a change. */
export interface SourceEntry {
  change: SourceChange;
  format: string;
}

interface FieldRule<Value> {
  /** Formats that take precedence over the rest, which keep the order of the readers. */
  preferredFormats?: string[];
  /** Receives the sources' values in order of precedence. The default is `pickFirstNonBlank`. */
  combine?(values: Value[]): Value;
}

const isBlank = (value: unknown): boolean =>
  value === null || value === "" || (Array.isArray(value) && value.length === 0);

const pickFirstNonBlank = <Value>(values: Value[]): Value =>
  values.find((value) => !isBlank(value)) ?? values[0]!;

function createUnionCombiner<Item>(getKey: (item: Item) => string = String) {
  return (lists: (readonly Item[])[]): Item[] =>
    Array.from(Map.groupBy(lists.flat(), getKey).values(), ([first]) => first!);
}

const FIELD_RULES: { [Field in keyof SourceChange]?: FieldRule<SourceChange[Field]> } = {
  // The forge has the title, body and login; a merge commit has only a copy or a guess.
  title: { preferredFormats: ["pull-requests"] },
  body: { preferredFormats: ["pull-requests"] },
  author: { preferredFormats: ["release-notes", "pull-requests"] },
  numberSource: { combine: (values) => (values.includes("stated") ? "stated" : pickFirstNonBlank(values)) },
  likelyNumber: { combine: ([first]) => first ?? null },
  note: {
    combine: (notes) => {
      const note = pickFirstNonBlank(notes);
      return note && { ...note, actionRequired: notes.some((other) => other?.actionRequired) };
    },
  },
  aliases: { combine: (lists) => lists.flat() },
  tags: { combine: createUnionCombiner() },
  fallbackTags: { combine: createUnionCombiner() },
  statedLabels: { combine: createUnionCombiner(({ label }) => label) },
  documentation: { combine: createUnionCombiner(({ url }) => url) },
};

/** @param allEntries In the order of the readers. */
export function combineEntries(allEntries: readonly SourceEntry[]): SourceChange {
  // A submit queue's commit message is complete, so any further body from a dump is stray text.
  const messageIndex = allEntries.findIndex(({ change }) => change.message !== "");
  const hasQueueMessage = QUEUE_MARKER.test(allEntries[messageIndex]?.change.message ?? "");
  const entries = allEntries.map(({ change, format }, index) => ({
    change: format === "dump" && hasQueueMessage && index > messageIndex ? { ...change, body: "" } : change,
    format,
  }));
  const sortByPrecedence = (preferredFormats: readonly string[] = []): SourceChange[] =>
    [
      ...preferredFormats.flatMap((format) => entries.filter((entry) => entry.format === format)),
      ...entries.filter(({ format }) => !preferredFormats.includes(format)),
    ].map(({ change }) => change);
  const combineField = <Field extends keyof SourceChange>(field: Field): SourceChange[Field] => {
    const { preferredFormats, combine = pickFirstNonBlank } = FIELD_RULES[field] ?? {};
    return combine(sortByPrecedence(preferredFormats).map((change) => change[field]));
  };
  const fields = Object.keys(entries[0]!.change) as (keyof SourceChange)[];
  const values = fields.map((field) => [field, combineField(field)]);
  const combined = Object.fromEntries(values) as SourceChange;
  // `hasStrayText` describes the body, so it comes from the same entry.
  const bodySource = sortByPrecedence(FIELD_RULES.body?.preferredFormats).find(({ body }) => body);
  return { ...combined, hasStrayText: (bodySource ?? combined).hasStrayText };
}
