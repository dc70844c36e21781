import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { stripVTControlCharacters } from "node:util";
import { decodeText, INVALID_ENCODING_MESSAGE } from "#lib/io/decode-text.ts";
import { findLineStarts, normalizeLines } from "#lib/model/message-text.ts";
import { UserError } from "#lib/model/user-error.ts";
import { hasEntryWithKey } from "./json/entries.ts";
import { MAX_FILE_BYTES } from "./limits.ts";
import { READERS } from "./readers.ts";
import type { SourceInput, SourceReader } from "./source.ts";

export interface DetectedInput {
  readonly input: SourceInput;
  readonly reader: SourceReader;
}

type InputFile = Pick<SourceInput, "path" | "name" | "isNamed">;
/** `reason` says why no reader accepts the file, as a predicate that follows its name. */
type Detection = DetectedInput | { readonly reason: string };

/** The start of JSON, after at most four lines of title. */
const JSON_START = /^(?:.*\n){0,4}?(?=[ \t]*(?:\{\s*(?:["}]|$)|\[\s*(?:[{\]]|\[\s*[{\]]|$)))/;
/** The boundary between two arrays. Strings are matched too, so that `][` inside one is not a boundary. */
const PAGE_BOUNDARY = /"[^"\\]*(?:\\.[^"\\]*)*"|\]\s*\[/g;

/** Formats of `git log` that lack data which a reader needs, by a line that identifies each. */
const UNSUPPORTED_LOG_FORMATS = Object.entries({
  "was made with `git log --graph`, which redraws the messages":
    /^[*|/\\ ]*\*[*|/\\ ]* (?:commit )?[0-9a-f]{7,64}\b/,
  "was made with `git log --oneline`, which leaves out descriptions, authors and dates": /^[0-9a-f]{7,64} \S/,
  "has squashed pull requests, as `--format=%B` writes them, with nothing to show where each ends":
    /^\S.* \(#\d{1,9}\)$/,
});

/** Reads `file`, which has `size` bytes, and finds the reader for its content. */
export async function detectFileFormat(file: InputFile, size: number): Promise<Detection> {
  const { path } = file;
  // A pipe reports no size, so the read is bounded as well.
  const bytes = size > MAX_FILE_BYTES ? null : await buffer(createReadStream(path, { end: MAX_FILE_BYTES }));
  const limit = `the limit of ${MAX_FILE_BYTES / 1e6} MB`;
  if (!bytes || bytes.length > MAX_FILE_BYTES)
    throw new UserError(`${path}: larger than ${limit}. Split it, or pass the git repository.`);
  const text = decodeText(bytes);
  const result = detectTextFormat(file, text ?? bytes.toString());
  // An invalid encoding is an error only in a file that would otherwise be a source.
  if (text === null && "reader" in result) throw new UserError(`${path} ${INVALID_ENCODING_MESSAGE}.`);
  return text === null && !bytes.includes(0) ? { reason: INVALID_ENCODING_MESSAGE } : result;
}

function detectTextFormat(file: InputFile, content: string): Detection {
  if (content.includes("\0")) return { reason: "is a binary file, not text" };
  const text = normalizeLines(content.startsWith("\u001b[") ? stripVTControlCharacters(content) : content);
  if (text === "") return { reason: "is empty" };

  const hasJsonExtension = file.name.endsWith(".json");
  const jsonOffset = JSON_START.exec(text)?.[0].length ?? (hasJsonExtension ? 0 : undefined);
  const { json, syntaxError } = jsonOffset === undefined ? {} : parseJson(text.slice(jsonOffset));
  const input = { ...file, isRepository: false, text: json === undefined ? text : "", json };
  const reader = READERS.find((candidate) => candidate.canRead(input));
  if (reader) return { input, reader };
  if (syntaxError && (hasJsonExtension || /"(?:pr_)?number":/.test(text)))
    throw new UserError(`${file.name}: invalid JSON (${syntaxError}).`);
  return { reason: json === undefined ? describeUnsupportedText(text) : describeUnsupportedJson(json) };
}

/** Also accepts the output of `gh api --paginate`: concatenated arrays, or with `--slurp` an array of arrays. */
function parseJson(text: string): { json?: unknown; syntaxError?: string } {
  try {
    const json: unknown = JSON.parse(text);
    return { json: Array.isArray(json) ? json.flat() : json };
  } catch (error) {
    const pages = text.replace(PAGE_BOUNDARY, (match) => (match.startsWith("]") ? "],[" : match));
    const json = pages === text ? undefined : parseJson(`[${pages}]`).json;
    return { json, syntaxError: (error as Error).message.replace(/[\s\p{Cc}]+/gu, " ") };
  }
}

function describeUnsupportedText(text: string): string {
  const prefix = text.slice(0, 100_000);
  const reason = UNSUPPORTED_LOG_FORMATS.find(([, line]) => findLineStarts(prefix, line).length > 0)?.[0];
  return reason
    ? `${reason}; give the repository, or the output of plain \`git log\``
    : "has no merge messages; expected `git log` output, a changelog, release-notes JSON or `gh pr list` JSON";
}

function describeUnsupportedJson(json: unknown): string {
  if (hasEntryWithKey(json, "numberSource"))
    return "holds records that `ingest` wrote; give their whole folder";
  return Object.keys(json ?? {}).length === 0
    ? "is JSON with no pull requests in it"
    : "is neither release-notes JSON nor the output of `gh pr list --json number,title,…`";
}
