import type * as z from "zod";
import { pluralize } from "#lib/model/pluralize.ts";
import { UserError } from "#lib/model/user-error.ts";
import type { SourceDiagnostics } from "../diagnostics.ts";

/** Returns the `entries` that match `schema`, and records the others as skipped. Throws if every entry is invalid. */
export function validateEntries<Entry>(
  fileName: string,
  entries: readonly (readonly [key: string, value: unknown])[],
  schema: z.ZodType<Entry>,
  diagnostics: SourceDiagnostics,
): Entry[] {
  const validEntries: Entry[] = [];
  const errors: string[] = [];
  for (const [key, value] of entries) {
    const result = schema.safeParse(value);
    if (result.success) validEntries.push(result.data);
    else {
      const { path, message } = result.error.issues[0]!;
      const location = `entry ${JSON.stringify(key.slice(0, 20))}`;
      errors.push([location, path.join("."), message].filter(Boolean).join(": "));
    }
  }
  if (errors.length === 0) return validEntries;
  if (validEntries.length === 0) throw new UserError(`${fileName}: ${errors[0]}.`);
  for (const error of errors) diagnostics.recordSkipped("faulty entries", error);
  const count = pluralize(errors.length, "faulty entry", "faulty entries");
  diagnostics.addWarning(`${count} set aside, such as ${errors[0]}`);
  return validEntries;
}

/** Whether any element of the array, or any value of the object, `json` has `key`. */
export function hasEntryWithKey(json: unknown, key: string): boolean {
  return Object.values(json ?? {}).some((entry) => entry instanceof Object && key in entry);
}
