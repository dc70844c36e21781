import { LABEL_FIELDS } from "#lib/model/label-fields.ts";
import type { Label, LabelField } from "#lib/model/records.ts";
import { mapFields, type LabelInput, type Labels } from "./label-input.ts";
import type { LabelNames } from "./label-names.ts";

export interface DeclaredLabels {
  labels: Map<string, Label>;
  /** Names from `/remove-…` commands, which must not be inferred. */
  removedNames: Set<string>;
}

const COMMAND_BY_FIELD: Record<LabelField, string> = { sigs: "sig", areas: "area", kinds: "kind" };

/** Collects labels from commands, team mentions, upstream labels and `[SIG …]` suffixes, then adds `extraLabels`. */
export function findDeclaredLabels(
  input: LabelInput,
  labelNames: LabelNames,
  extraLabels: Labels,
): Record<LabelField, DeclaredLabels> {
  const declared = mapFields((): DeclaredLabels => ({ labels: new Map(), removedNames: new Set() }));
  const addLabel = (field: LabelField, name: string, evidence: string): Label =>
    declared[field].labels.getOrInsert(name, { name, basis: "declared", evidence });

  for (const { field, name: rawName, remove } of input.commands) {
    const name = labelNames.normalizeName(field, rawName);
    if (remove) {
      declared[field].labels.delete(name);
      declared[field].removedNames.add(name);
    } else {
      declared[field].removedNames.delete(name);
      addLabel(field, name, `“/${COMMAND_BY_FIELD[field]} ${rawName}” in the description`);
    }
  }
  for (const mention of input.mentions) {
    const name = labelNames.findSigByTeam(mention);
    if (name !== null && !declared.sigs.removedNames.has(name))
      addLabel("sigs", name, `mentions @${mention}`);
  }
  // Upstream labels are the state after all commands, so `removedNames` does not apply to them.
  for (const { label, source } of input.statedLabels) {
    const parsed = labelNames.parseLabel(label);
    if (parsed) addLabel(parsed.field, parsed.name, `labelled “${label}” in the ${source}`);
  }
  for (const { sigs, component } of input.changelogEntries) {
    for (const sig of sigs) {
      const name = labelNames.findName("sigs", sig) ?? sig.toLowerCase().replaceAll(" ", "-");
      addLabel("sigs", name, `“SIG ${sig}” in the changelog`);
    }
    const area = component && labelNames.parseLabel(`area/${component}`)?.name;
    if (area) addLabel("areas", area, `under the component “${component}” in the changelog`);
  }
  for (const field of LABEL_FIELDS) {
    const { labels, removedNames } = declared[field];
    for (const label of extraLabels[field])
      if (!removedNames.has(label.name)) labels.getOrInsert(label.name, label);
  }
  return declared;
}
