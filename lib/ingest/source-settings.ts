import * as z from "zod";
import { resolveSettingPath } from "#lib/io/read-settings.ts";
import { FORGE_NAMES } from "#lib/model/forges/index.ts";
import type { IngestOptions } from "./options.ts";
import { DUMP_ORDERS } from "./sources/dump/dump-order.ts";

const nonEmptyString = z.string().min(1);

function isRegularExpression(source: string): boolean {
  try {
    return Boolean(new RegExp(source));
  } catch {
    return false;
  }
}

/** The keys that say what is read, in the config file and in each project of a check file. */
export const sourceSettingsSchema = z.object({
  title: nonEmptyString.optional().describe("The project's name, as the site shows it."),
  repository: nonEmptyString.optional().describe("`OWNER/NAME` on GitHub, or the repository's URL."),
  forge: z
    .enum(FORGE_NAMES)
    .optional()
    .describe("The kind of host, where neither its name nor the messages show it."),
  sources: z
    .array(nonEmptyString)
    .min(1)
    .optional()
    .describe("Files, directories or git repositories, relative to this file, or git URLs."),
  branch: nonEmptyString.optional().describe("The branch that pull requests merge into."),
  tagPattern: nonEmptyString
    .refine(isRegularExpression, "expected a regular expression")
    .optional()
    .describe("A regular expression for the tags that are releases."),
  package: nonEmptyString.optional().describe("One package of a monorepo, by its name or directory."),
  dumpOrder: z.enum(DUMP_ORDERS).optional().describe("The order of dumps that are too short to show it."),
  changelog: z
    .union([z.literal(false), nonEmptyString, z.array(nonEmptyString).min(1)], {
      error: "expected a path, a list of paths, or false",
    })
    .optional()
    .describe(
      "The changelogs to read, as files, directories or globs inside the repository; `false` for none. By default they are found by name.",
    ),
  advisoryPackages: z
    .array(nonEmptyString)
    .min(1)
    .optional()
    .describe(
      "The package names that select OSV records, as `NAME` or `ECOSYSTEM:NAME`. By default they come from the manifests.",
    ),
  taxonomy: nonEmptyString.optional().describe("A taxonomy file, relative to this file."),
  overrides: nonEmptyString.optional().describe("An overrides file, relative to this file."),
});

/** Converts the `settings` of `file`, whose paths are relative to it. */
export function toIngestOptions(settings: z.infer<typeof sourceSettingsSchema>, file: string): IngestOptions {
  const {
    repository,
    sources = [],
    changelog,
    taxonomy,
    overrides,
    ...sameNamed
  } = sourceSettingsSchema.parse(settings);
  return {
    ...sameNamed,
    repo: repository,
    sources: sources.map((source) => resolveSettingPath(file, source)),
    // These are paths in the git tree, not relative to `file`.
    changelog: typeof changelog === "string" ? [changelog] : changelog,
    taxonomy: taxonomy && resolveSettingPath(file, taxonomy),
    overrides: overrides && resolveSettingPath(file, overrides),
  };
}
