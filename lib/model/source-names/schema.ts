import * as z from "zod";

const spanSchema = z.strictObject({
  first: z.string().describe("The first of consecutive `releases` that have the name."),
  last: z.string(),
  file: z.string().optional().describe("Where `last` has it, if the next release lacks it."),
  removedBy: z.string().optional().describe("The id of the change that took it out of `file`."),
});

export const sourceNamesSchema = z.strictObject({
  unavailable: z
    .enum([
      "no-repository",
      "no-source",
      "partial-clone",
      "unreadable",
      "too-large",
      "older-format",
      "not-scanned",
    ])
    .nullable()
    .describe("Why there are no names; null if the source was scanned."),
  salt: z.string(),
  releases: z.array(z.string()).describe("The stable releases in version order, and `unreleased`."),
  incomplete: z.array(z.string()).describe("The releases with a source file that the repository lacks."),
  names: z.array(z.strictObject({ hash: z.string(), spans: z.array(spanSchema) })),
});

export type NameSpan = z.infer<typeof spanSchema>;
/** The flags, config keys, environment variables and metric names of each release's source, as hashes. */
export type SourceNames = z.infer<typeof sourceNamesSchema>;
export type UnavailableReason = NonNullable<SourceNames["unavailable"]>;

export function createUnavailableNames(unavailable: UnavailableReason): SourceNames {
  return { unavailable, salt: "", releases: [], incomplete: [], names: [] };
}
