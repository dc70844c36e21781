import { createWriteStream } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import * as z from "zod";
import {
  advisorySchema,
  batchSchema,
  changeSchema,
  projectSchema,
  releaseSchema,
} from "#lib/model/records.ts";
import { type SourceNames, sourceNamesSchema } from "#lib/model/source-names/schema.ts";
import { reportSchema, type Records } from "./report.ts";

const ITEMS_PER_CHUNK = 200;
/** Several chunks fit, so that the next is serialized while one is written. */
const WRITE_BUFFER_BYTES = 1 << 22;
const SEPARATOR = Buffer.from(",\n");

/** Writes the records. Each is parsed with its schema, which also fixes the order of its keys. */
export async function writeRecords(records: Records, directory: string): Promise<void> {
  const writeArray = (name: string, schema: z.ZodType, items: readonly unknown[]): Promise<void> =>
    pipeline(
      serializeArray(schema, items),
      createWriteStream(join(directory, name), { highWaterMark: WRITE_BUFFER_BYTES }),
    );
  const writeObject = (name: string, schema: z.ZodType, value: unknown): Promise<void> =>
    writeFile(join(directory, name), `${JSON.stringify(schema.parse(value), null, 2)}\n`);

  await mkdir(directory, { recursive: true });
  await writeArray("changes.json", changeSchema, records.changes);
  await writeArray("batches.json", batchSchema, records.batches);
  await writeArray("releases.json", releaseSchema, records.releases);
  await writeArray("advisories.json", advisorySchema, records.advisories);
  if (records.sourceNames)
    await writeFile(join(directory, "names.json"), serializeNames(records.sourceNames));
  await writeObject("project.json", projectSchema, records.project);
  await writeObject("report.json", reportSchema, records.report);
}

function* serializeNames({ names, ...header }: SourceNames): Generator<string | Buffer> {
  yield `${JSON.stringify(header).slice(0, -1)},"names":`;
  yield* serializeArray(sourceNamesSchema.shape.names.element, names);
  yield "}\n";
}

/** Writes one element per line, so that the file diffs well and can be read as a stream. */
function* serializeArray(schema: z.ZodType, items: readonly unknown[]): Generator<string | Buffer> {
  const compiledSchema = z.compile(schema);
  const serializeItem = (item: unknown): Buffer => Buffer.from(JSON.stringify(compiledSchema.parse(item)));
  yield "[";
  // Each line is encoded alone: one non-Latin-1 character would make V8 store a whole chunk at two bytes a character.
  for (let start = 0; start < items.length; start += ITEMS_PER_CHUNK) {
    const lines = items.slice(start, start + ITEMS_PER_CHUNK).map(serializeItem);
    yield Buffer.concat(lines.flatMap((line) => [SEPARATOR, line])).subarray(start === 0 ? 1 : 0);
  }
  yield "\n]\n";
}
