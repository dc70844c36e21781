// The model-labelled specifications in batches/ hold line numbers and patterns, and no text of the projects.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import * as z from "zod";

/** Inclusive 1-based line ranges, written as `4-11 14 20-41`. */
const lineRanges = z.coerce
  .string()
  .regex(/^(?:\d+(?:-\d+)?(?: |$))*$/)
  .transform((text) =>
    (text.match(/\S+/g) ?? []).map((range) => {
      const [first, last] = range.split("-").map(Number);
      return { first: first!, last: last ?? first! };
    }),
  )
  .prefault("");
const pattern = z.string().transform((source) => new RegExp(source));

export const sourceSchema = z.strictObject({
  path: z.string(),
  /** The tag or commit at which `path` is read. Defaults to the project's `ref`. */
  ref: z.string().optional(),
  /** Ranges in which each line that matches `itemPattern` starts an entry. */
  items: lineRanges,
  itemPattern: pattern.prefault("^ ?(?:[-*+]|\\d+\\.) "),
  /** Ranges in which the first paragraph under each heading is an entry, as in an upgrade guide. */
  topics: lineRanges,
  /** Ranges that are one entry each. */
  blocks: lineRanges,
  /** Credits and tracker ids, which a guide may omit. */
  ignorePattern: pattern.optional(),
  /** An entry is breaking if it starts in one of these ranges, or if its text matches `breakingPattern`. */
  breaking: lineRanges,
  breakingPattern: pattern.optional(),
  /** Entries that may be flagged or not: deprecations, and behavior changes that are not declared breaking. */
  ambiguous: lineRanges,
});

const projectSchema = z.strictObject({
  repo: z.string(),
  language: z.string(),
  from: z.string(),
  to: z.string(),
  ref: z.string(),
  sources: z.array(sourceSchema).min(1),
});

export type SourceSpecification = z.output<typeof sourceSchema>;
export type ProjectSpecification = z.output<typeof projectSchema> & { batch: number };

export function readSpecifications(): ProjectSpecification[] {
  const directory = join(import.meta.dirname, "batches");
  return readdirSync(directory).flatMap((name) => {
    const result = z.array(projectSchema).safeParse(parse(readFileSync(join(directory, name), "utf8")));
    if (!result.success) throw new Error(`Invalid specification ${name}: ${z.prettifyError(result.error)}`);
    return result.data.map((project) => ({ ...project, batch: Number.parseInt(name) }));
  });
}
