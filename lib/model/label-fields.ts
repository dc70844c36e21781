import type { LabelField } from "./records.ts";

export const LABEL_FIELDS: readonly LabelField[] = ["sigs", "areas", "kinds"];
