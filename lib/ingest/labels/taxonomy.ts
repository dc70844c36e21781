import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import type { Repository } from "#lib/model/records.ts";
import { getOrCompile } from "#lib/io/cache-directory.ts";
import { readSettings, validateValue } from "#lib/io/read-settings.ts";
import { PACKAGE_ROOT } from "#lib/io/package-root.ts";

const defineList = (description: string): z.ZodDefault<z.ZodArray<z.ZodString>> =>
  z.array(z.string().min(1)).default([]).describe(description);

const definitionSchema = z.strictObject({
  name: z.string().min(1).describe("As upstream spells it, without `sig/`, `area/` or `kind/`."),
  title: z.string().min(1).optional().describe("The display name."),
  description: z.string().default(""),
  aliases: defineList("Other names in commands, team mentions and upstream labels."),
  teams: defineList("Teams, without their organisation, whose mention suggests the label."),
  prefixes: defineList("Title prefixes: `name` matches `name: …`, `[name] …` and `fix(name): …`."),
  openers: defineList(
    "Words that suggest the label when a title or a note starts with them. They may be emoji.",
  ),
  headings: defineList(
    "Changelog headings that declare a kind, besides its name and aliases. `*` is any text.",
  ),
  components: defineList("Names that belong to this label alone, and so outweigh keywords."),
  keywords: defineList("Words and phrases that suggest the label on their own."),
  hints: defineList("Weaker words, which count only with other evidence."),
  paths: defineList("Globs over changed files. A directory matches everything in it."),
  onlyPaths: defineList("Globs that count only when every changed file matches one."),
  weakPaths: defineList("Globs that count for less, and only for files that no label's `paths` match."),
});

const definitionsSchema = z
  .array(definitionSchema)
  .superRefine((definitions, context) => {
    const seenNames = new Set<string>();
    for (const [index, { name }] of definitions.entries()) {
      if (seenNames.has(name))
        context.addIssue({ code: "custom", path: [index, "name"], input: name, message: "defined twice" });
      seenNames.add(name);
    }
  })
  .default([]);

const markerSchema = z
  .strictObject({
    emoji: defineList("Emoji or shortcodes that open a title, a note or a changelog heading."),
    labels: defineList("Upstream labels, with or without a qualifier such as `type:`."),
    prefixes: defineList("Prefixes of a title or a note: `name` matches `name: …` and `[name] …`."),
    tags: defineList("Like `prefixes`, but only in brackets: `name` matches `[NAME] …`."),
    headings: defineList("Changelog headings."),
    titles: defineList("Whole titles, without their prefix."),
    authors: defineList("Logins or names."),
    onlyPaths: defineList("Globs that count when every changed file matches one."),
  })
  .prefault({});

export const taxonomySchema = z.strictObject({
  version: z.literal(1),
  title: z.string().min(1).optional().describe("The project's display name."),
  repositories: defineList("The `owner/name` of each repository that selects a bundled taxonomy."),
  sigTeams: z
    .strictObject({
      prefix: z.string().min(1).describe("What precedes a SIG's name in a team mention: `org/sig-`."),
      suffixes: defineList("What may follow the name: `-bugs`."),
    })
    .optional(),
  generatedPaths: defineList(
    "Globs for generated and vendored files, which count only if nothing else changed.",
  ),
  markers: z
    .strictObject({ actionRequired: markerSchema, security: markerSchema, maintenance: markerSchema })
    .prefault({})
    .describe("Adds to the default markers. Case and punctuation are ignored, and `*` is any text."),
  sigs: definitionsSchema,
  areas: definitionsSchema.describe(
    "With none, areas come from scopes, title prefixes and top-level directories.",
  ),
  kinds: definitionsSchema.describe("In upgrade-guide order. With none, the Conventional Commits types."),
});

export type Taxonomy = z.infer<typeof taxonomySchema>;
export type Marker = z.infer<typeof markerSchema>;
export type LabelDefinition = z.infer<typeof definitionSchema>;

const TAXONOMY_DIRECTORY = join(PACKAGE_ROOT, "content", "taxonomies");
const DEFAULT_FILE_NAME = "default.yaml";

export function readTaxonomy(path: string): Taxonomy {
  return readSettings(path, taxonomySchema);
}

/** Parsing the YAML would take a tenth of a short run, so the result is cached like the package's code. */
async function readBundledTaxonomy(path: string): Promise<Taxonomy> {
  const value = await getOrCompile(path, async () => ({
    value: readSettings(path, z.unknown()),
    inputPaths: [path],
  }));
  return validateValue(path, value, taxonomySchema);
}

/** Returns the bundled taxonomy whose `repositories` include `repository`, or null. */
export async function findBundledTaxonomy(repository: Repository | null): Promise<Taxonomy | null> {
  if (!repository) return null;
  const repositoryName = repository.name.toLowerCase();
  for (const fileName of readdirSync(TAXONOMY_DIRECTORY).sort()) {
    if (!fileName.endsWith(".yaml") || fileName === DEFAULT_FILE_NAME) continue;
    const path = join(TAXONOMY_DIRECTORY, fileName);
    // A substring search is much faster than parsing the file.
    if (!readFileSync(path, "utf8").toLowerCase().includes(repositoryName)) continue;
    const taxonomy = await readBundledTaxonomy(path);
    if (taxonomy.repositories.some((name) => name.toLowerCase() === repositoryName)) return taxonomy;
  }
  return null;
}

/** The kinds, markers and generated paths that apply without configuration. */
export const DEFAULT_TAXONOMY: Taxonomy = await readBundledTaxonomy(
  join(TAXONOMY_DIRECTORY, DEFAULT_FILE_NAME),
);
