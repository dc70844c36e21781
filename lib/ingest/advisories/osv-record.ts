import * as z from "zod";

const MAX_ID_LENGTH = 100;
const MAX_VERSION_LENGTH = 256;

const idSchema = z
  .string()
  .max(MAX_ID_LENGTH)
  .regex(/^[\w:.-]+$/);
const versionSchema = z.string().max(MAX_VERSION_LENGTH);

/** Go and Python serialize an empty list as null. */
const createListSchema = <Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);

const eventSchema = z
  .object({
    introduced: versionSchema,
    fixed: versionSchema,
    last_affected: versionSchema,
    limit: versionSchema,
  })
  .partial();
const rangeSchema = z.object({
  type: z.string(),
  repo: z.string().nullish(),
  events: createListSchema(eventSchema),
});
const severitiesSchema = createListSchema(z.object({ type: z.string(), score: z.string() }));
/** Each database defines these objects itself, so a value of another shape is ignored. */
const extensionSchema = z
  .object({
    severity: z.string().optional().catch(undefined),
    custom_ranges: z.array(rangeSchema).optional().catch(undefined),
  })
  .catch({});

const affectedSchema = z.object({
  package: z.object({ ecosystem: z.string(), name: z.string() }).nullish(),
  ranges: createListSchema(rangeSchema),
  versions: createListSchema(versionSchema),
  severity: severitiesSchema,
  ecosystem_specific: extensionSchema,
});

/** The fields of https://ossf.github.io/osv-schema/ that the ingester reads. */
export const osvRecordSchema = z.object({
  id: idSchema,
  modified: z.string().nullish(),
  published: z.string().nullish(),
  withdrawn: z.string().nullish(),
  aliases: createListSchema(z.string()).transform((ids) =>
    ids.filter((id) => idSchema.safeParse(id).success),
  ),
  summary: z.string().nullish(),
  details: z.string().nullish(),
  severity: severitiesSchema,
  affected: createListSchema(affectedSchema),
  references: createListSchema(z.object({ type: z.string().nullish(), url: z.string() })),
  database_specific: extensionSchema,
});

export type OsvRecord = z.infer<typeof osvRecordSchema>;
export type OsvAffected = z.infer<typeof affectedSchema>;
export type OsvRange = z.infer<typeof rangeSchema>;
export type OsvEvent = z.infer<typeof eventSchema>;
