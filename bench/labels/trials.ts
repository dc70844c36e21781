import { createHash } from "node:crypto";
import { createLabeller, type Labels, type LabelInput, type Taxonomy } from "#lib/ingest/labels/index.ts";
import { mapFields } from "#lib/ingest/labels/label-input.ts";
import { splitTitle } from "#lib/ingest/labels/title.ts";
import type { Change, LabelField } from "#lib/model/records.ts";

export const SPLITS = ["tuning", "held out"] as const;

export interface Trial {
  change: Change;
  declared: Record<LabelField, string[]>;
  inferred: Labels;
}

interface Score {
  /** Changes with an inferred label. */
  coveredCount: number;
  labelCount: number;
  /** Changes with both an inferred and a declared label. */
  evaluatedCount: number;
  /** Evaluated changes whose first inferred label is among the declared labels. */
  correctCount: number;
}

const LABEL_DECLARATIONS = /^ *\/(?:remove-)?(?:sig|area|kind)\b.*$|@[\w-]+\/[\w-]+|\[SIG [^[\]]*\]/gim;

export function getSplit(id: string): (typeof SPLITS)[number] {
  return createHash("sha256").update(id).digest().readUInt8(0) % 2 === 0 ? "tuning" : "held out";
}

/** Removes all label declarations from a change. `hidePrefix` also removes the title's type and scope. */
export function hideLabels(
  { title, body, note, paths }: Pick<Change, "title" | "body" | "note" | "paths">,
  hidePrefix: boolean,
): LabelInput {
  const removeDeclarations = (text: string): string => text.replace(LABEL_DECLARATIONS, "");
  return {
    title: removeDeclarations(hidePrefix ? splitTitle(title).sentence : title),
    body: removeDeclarations(body),
    note: { ...note, text: note.text && removeDeclarations(note.text) },
    paths,
    mentions: [],
    commands: [],
    statedLabels: [],
    author: null,
    changelogEntries: [],
  };
}

/** Backports are excluded, because they duplicate their originals. */
export function runTrials(changes: readonly Change[], taxonomy: Taxonomy | null): Trial[] {
  const { labelChange } = createLabeller({ taxonomy, owners: new Map(), subjects: changes });
  return changes
    .filter(({ backportOf }) => backportOf.length === 0)
    .map((change) => {
      const declared = mapFields((field) =>
        change[field].filter(({ basis }) => basis === "declared").map(({ name }) => name),
      );
      const hidePrefix = !taxonomy?.kinds.length && declared.kinds.length + declared.areas.length > 0;
      return { change, declared, inferred: labelChange(hideLabels(change, hidePrefix)) };
    });
}

export function scoreTrials(trials: readonly Omit<Trial, "change">[], field: LabelField): Score {
  const result = { coveredCount: 0, labelCount: 0, evaluatedCount: 0, correctCount: 0 };
  for (const { declared, inferred } of trials) {
    const [first] = inferred[field];
    if (!first) continue;
    result.coveredCount++;
    result.labelCount += inferred[field].length;
    if (declared[field].length > 0) result.evaluatedCount++;
    if (declared[field].includes(first.name)) result.correctCount++;
  }
  return result;
}
