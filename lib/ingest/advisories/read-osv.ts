import { readFileSync, statSync } from "node:fs";
import zlib from "node:zlib";
import { parse as parseYaml } from "yaml";
import { decodeText, INVALID_ENCODING_MESSAGE } from "#lib/io/decode-text.ts";
import { validateValue } from "#lib/io/read-settings.ts";
import { pluralize } from "#lib/model/pluralize.ts";
import { UserError } from "#lib/model/user-error.ts";
import { hasOsvExtension, isZipName, type AdvisoryFile } from "./detect-osv.ts";
import { osvRecordSchema, type OsvRecord } from "./osv-record.ts";

/** The largest archive of one ecosystem on osv.dev, npm's, has about 210 MB. */
export const LIMITS = {
  zipBytes: 500e6,
  unpackedBytes: 4e9,
  zipEntries: 1e6,
  jsonBytes: 50e6,
  yamlBytes: 2e6,
};

/** One JSON or YAML document, on disk or in an archive. */
interface OsvDocument {
  readonly name: string;
  readonly size: number;
  read(): Buffer;
}

export type ReadResult =
  | { readonly record: OsvRecord }
  /** A YAML record that was not parsed, because it does not mention the project. */
  | { readonly isUnrelated: true }
  /** `error` is the predicate of a sentence whose subject is `name`. */
  | { readonly error: string; readonly name: string };

const formatMegabytes = (bytes: number): string => `${Math.ceil(bytes / 1e6).toLocaleString("en-US")} MB`;

function* listZipDocuments({ path, name }: AdvisoryFile): Generator<OsvDocument> {
  const assertWithinLimit = (value: number, limit: number, verb: string, format = formatMegabytes): void => {
    if (value > limit)
      throw new UserError(`${path} ${verb} ${format(value)}, more than the limit of ${format(limit)}.`);
  };
  assertWithinLimit(statSync(path).size, LIMITS.zipBytes, "has");
  if (!zlib.ZipFile) throw new UserError(`${path}: reading a zip archive requires Node.js 26.8 or later.`);
  try {
    using cleanup = new DisposableStack();
    const archive = cleanup.adopt(zlib.ZipFile.openSync(path), (zip) => zip.closeSync());
    assertWithinLimit(archive.size, LIMITS.zipEntries, "has", (count) => pluralize(count, "file"));
    const entries = archive.valuesSync().toArray();
    // The declared sizes are binding: `contentSync` throws as soon as an entry inflates past its own.
    const unpackedBytes = entries.reduce((total, { size }) => total + size, 0);
    assertWithinLimit(unpackedBytes, LIMITS.unpackedBytes, "unpacks to");
    const documents = entries.filter(
      (entry) => entry.isFile && hasOsvExtension(entry.name) && !/(?:^|\/)\.[^./]/.test(entry.name),
    );
    if (documents.length === 0) throw new UserError(`${path} has no JSON or YAML files of OSV records.`);
    for (const entry of documents)
      yield { name: `${name}/${entry.name}`, size: entry.size, read: () => entry.contentSync() };
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`${path} is not a readable zip archive: ${(error as Error).message}.`);
  }
}

function readDocument({ name, size, read }: OsvDocument, projectPattern: RegExp): ReadResult[] {
  const isJson = /\.json$/i.test(name);
  const maxBytes = isJson ? LIMITS.jsonBytes : LIMITS.yamlBytes;
  if (size > maxBytes) throw new Error(`is larger than the limit of ${formatMegabytes(maxBytes)}`);
  const text = decodeText(read());
  if (text === null) throw new Error(INVALID_ENCODING_MESSAGE);
  // Parsing YAML is about 50 times slower than parsing JSON.
  if (!isJson && /^[ -]+name: \S/m.test(text) && /^affected:/m.test(text) && !projectPattern.test(text))
    return [{ isUnrelated: true }];
  // The failsafe schema keeps an unquoted version such as 1.10 a string.
  const value = isJson
    ? JSON.parse(text)
    : parseYaml(text, { schema: "failsafe", customTags: ["null"], logLevel: "error" });
  // The query API of osv.dev wraps its records in `vulns`.
  const values: unknown[] = [value?.vulns ?? value].flat();
  return values.map((item, index) => {
    try {
      const origin = values.length > 1 ? `record ${index + 1} is` : "is";
      return { record: validateValue(`${origin} not an OSV record`, item, osvRecordSchema) };
    } catch (error) {
      return createErrorResult(name, error as Error);
    }
  });
}

function createErrorResult(name: string, { name: type, message }: Error): ReadResult {
  const prefix = { SyntaxError: "is invalid JSON: ", YAMLParseError: "is invalid YAML: " }[type] ?? "";
  const removeControls = (text: string): string => text.slice(0, 300).replace(/[\s\p{Cc}]+/gu, " ");
  return { name: removeControls(name), error: removeControls(prefix + message.split(":\n")[0]) };
}

/** Reads the records of `file` one at a time. `projectPattern` matches the text of every record about the project. */
export function* readOsvRecords(file: AdvisoryFile, projectPattern: RegExp): Generator<ReadResult> {
  const { path, name } = file;
  const documents = isZipName(path)
    ? listZipDocuments(file)
    : [{ name, size: statSync(path).size, read: () => readFileSync(path) }];
  for (const document of documents) {
    try {
      yield* readDocument(document, projectPattern);
    } catch (error) {
      yield createErrorResult(document.name, error as Error);
    }
  }
}
