import * as z from "zod";
import { checkFileSchema } from "#lib/check/check-file.ts";
import { taxonomySchema } from "#lib/ingest/labels/index.ts";
import { overridesSchema } from "#lib/ingest/overrides/overrides.ts";
import { reportSchema } from "#lib/records/report.ts";
import {
  advisorySchema,
  batchSchema,
  changeSchema,
  projectSchema,
  releaseSchema,
} from "#lib/model/records.ts";
import { sourceNamesSchema } from "#lib/model/source-names/schema.ts";
import { configSchema } from "./config.ts";

/** The files of `schemas/`, by name. */
export function generateJsonSchemas(): [name: string, json: string][] {
  const schemas = {
    config: configSchema,
    check: checkFileSchema,
    taxonomy: taxonomySchema,
    overrides: overridesSchema,
    changes: z.array(changeSchema),
    batches: z.array(batchSchema),
    releases: z.array(releaseSchema),
    advisories: z.array(advisorySchema),
    names: sourceNamesSchema,
    project: projectSchema,
    report: reportSchema,
  };
  return Object.entries(schemas).map(([name, schema]) => [
    `${name}.schema.json`,
    `${JSON.stringify(z.toJSONSchema(schema, { io: "input" }), null, 2)}\n`,
  ]);
}
