// The files below /api/guide/, from which `notes` and `check` read a published site. All but the manifest are gzipped JSON.
import * as z from "zod";
import { advisorySchema, changeSchema, projectSchema, releaseSchema } from "#lib/model/records.ts";
import { sourceNamesSchema } from "#lib/model/source-names/schema.ts";

export const GUIDE_DIRECTORY = "/api/guide/";
export const MANIFEST_FILE = "manifest.json";
export const API_VERSION = 1;
const MAX_SHARD_COUNT = 10_000;

/** A hash of the content, so that a reader never mixes two deploys. It cannot name another directory or host. */
const fileName = z.string().regex(/^[\da-f]{20}\.bin$/);

export const manifestSchema = z.object({
  version: z.literal(API_VERSION),
  overview: fileName,
  mentions: fileName,
  names: fileName,
});

const mentionSchema = z.object({
  name: z.string(),
  isPassing: z.boolean(),
  entryIndex: z.int().nonnegative().optional(),
});
const introductionSchema = z.object({
  id: z.string(),
  title: z.string(),
  labels: z.tuple([]),
  date: z.string().optional(),
  note: z.string(),
  baseVersion: z.string(),
  blocks: z.array(
    z.object({ text: z.string(), depth: z.int().optional(), mentions: z.array(mentionSchema).optional() }),
  ),
});

export const overviewSchema = z.object({
  project: projectSchema,
  releases: z.array(releaseSchema),
  advisories: z.array(advisorySchema),
  introductions: z.array(introductionSchema),
  /** A shard is needed for an upgrade in which one of its `tags` is contained in only one of the two ends. */
  shards: z.array(z.object({ file: fileName, tags: z.array(z.string()) })).max(MAX_SHARD_COUNT),
});

/** Each change with its index in the history. */
export const shardSchema = z.array(z.tuple([z.int().nonnegative(), changeSchema]));

export const mentionIndexSchema = z.object({
  mentionsById: z.array(z.tuple([z.string(), z.array(mentionSchema)])),
  introductions: z.array(introductionSchema),
});

export const nameIndexSchema = sourceNamesSchema.extend({
  changes: z.array(
    z.object({ id: z.string(), label: z.string(), title: z.string(), url: changeSchema.shape.url }),
  ),
});
