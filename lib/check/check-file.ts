import * as z from "zod";
import { sourceSettingsSchema } from "#lib/ingest/source-settings.ts";

// YAML reads an unquoted 1.10 as the number 1.1.
const tag = z.string({ error: 'expected a tag; put a version such as "1.10" in quotes' }).min(1);

export const checkFileSchema = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(1).describe("The version of this file's format."),
  projects: z
    .array(
      z.strictObject({
        ...sourceSettingsSchema.shape,
        sources: sourceSettingsSchema.shape.sources
          .unwrap()
          .describe("Paths relative to this file, git URLs, or the URL of a published site."),
        have: tag.describe("The release that you run."),
        to: tag.default("latest").describe("The release to upgrade to."),
        uses: z
          .array(z.string().min(1))
          .min(1)
          .optional()
          .describe("Your configuration: files or directories, relative to this file."),
      }),
    )
    .min(1),
});

export type ProjectEntry = z.infer<typeof checkFileSchema>["projects"][number];
