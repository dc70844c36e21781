import { createReadStream, existsSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import * as z from "zod";
import { readJson, validateValue } from "#lib/io/read-settings.ts";
import {
  advisorySchema,
  batchSchema,
  changeSchema,
  projectSchema,
  releaseSchema,
} from "#lib/model/records.ts";
import {
  type SourceNames,
  createUnavailableNames,
  sourceNamesSchema,
} from "#lib/model/source-names/schema.ts";
import { UserError } from "#lib/model/user-error.ts";
import { propagateNotes } from "./inherit-notes.ts";
import { createMigration } from "./migrate.ts";
import { reportSchema, type Records } from "./report.ts";

const NEWEST_FORMAT = projectSchema.shape.formatVersion.value;
const versionedSchema = z.looseObject({ formatVersion: z.int().positive() });

export function isRecordsDirectory(path: string): boolean {
  const hasEntry = (name: string): boolean => existsSync(join(path, name));
  return hasEntry("project.json") && hasEntry("changes.json") && !hasEntry(".git");
}

/** Reads a directory that `ingest` wrote, in the current format or an older one. */
export async function readRecords(directory: string): Promise<Records> {
  const [projectPath, reportPath] = [join(directory, "project.json"), join(directory, "report.json")];
  const stored = validateValue(projectPath, readJson(projectPath), versionedSchema);
  if (stored.formatVersion > NEWEST_FORMAT)
    throw new UserError(
      `${projectPath}: formatVersion is ${stored.formatVersion}, but this changelog-explorer reads up to ${NEWEST_FORMAT}; upgrade it.`,
    );
  const migration = createMigration(stored.formatVersion);
  async function readList<Item>(
    name: string,
    schema: z.ZodType<Item>,
    migrate = (item: object): object => item,
  ): Promise<Item[]> {
    const [path, compiledSchema] = [join(directory, name), z.compile(schema)];
    return (await readArray(path)).map((item, index) =>
      validateValue(`${path}, record ${index + 1}`, migrate(item ?? {}), compiledSchema),
    );
  }

  const releases = await readList("releases.json", releaseSchema, migration.release);
  const changes = await readList("changes.json", changeSchema, migration.change);
  return {
    project: validateValue(projectPath, migration.project(stored, releases), projectSchema),
    // Format 1 does not store inherited notes.
    changes: stored.formatVersion === 1 ? propagateNotes(changes) : changes,
    batches: await readList("batches.json", batchSchema),
    releases,
    advisories: stored.formatVersion < 3 ? [] : await readList("advisories.json", advisorySchema),
    sourceNames: readSourceNames(join(directory, "names.json"), stored.formatVersion),
    report: validateValue(reportPath, readJson(reportPath), reportSchema),
  };
}

function readSourceNames(path: string, formatVersion: number): SourceNames | undefined {
  if (formatVersion < 3) return createUnavailableNames("older-format");
  return existsSync(path) ? validateValue(path, readJson(path), sourceNamesSchema) : undefined;
}

/** Parses one element per line, as `ingest` writes them, because the file can exceed the maximum string length. */
async function readArray(path: string): Promise<unknown[]> {
  const items: unknown[] = [];
  try {
    let lastLine = "";
    const input = createReadStream(path, { highWaterMark: 1024 * 1024 });
    for await (const line of createInterface({ input, crlfDelay: Infinity })) {
      if (line !== "[" && line !== "]" && line !== "") items.push(JSON.parse(line.replace(/,$/, "")));
      lastLine = line || lastLine;
    }
    if (lastLine === "]") return items;
  } catch {
    // The file is either reformatted or invalid. Parsing it whole determines which.
  }
  return validateValue(path, readJson(path), z.array(z.unknown()));
}
