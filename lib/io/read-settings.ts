import { readFileSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { parse } from "yaml";
import type { core, ZodType } from "zod";
import { isSourceUrl } from "#lib/model/source-url.ts";
import { UserError } from "#lib/model/user-error.ts";
import { decodeText, INVALID_ENCODING_MESSAGE } from "./decode-text.ts";

const READ_ERROR_MESSAGES = new Map([
  ["ENOENT", "no such file"],
  ["EISDIR", "this is a directory, not a file"],
  ["EACCES", "permission denied"],
]);

/** Reads a YAML or JSON file in UTF-8 or UTF-16. Any error is one line that names the file and the key. */
export function readSettings<T>(path: string, schema: ZodType<T>): T {
  return validateValue(
    path,
    readValue(path, "YAML or JSON", (text) => parse(text, { logLevel: "error" })),
    schema,
  );
}

/** Resolves a `path` that the settings `file` gives. A URL stays as it is. */
export function resolveSettingPath(file: string, path: string): string {
  return isAbsolute(path) || isSourceUrl(path) ? path : join(dirname(file), path);
}

export function readJson(path: string): unknown {
  return readValue(path, "JSON", JSON.parse);
}

/** @param path The origin of `value`, for the error message. */
export function validateValue<T>(path: string, value: unknown, schema: ZodType<T>): T {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  const { issues } = result.error;
  // A misspelled key also causes a missing-key issue. The unknown key is the more useful to report.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  throw new UserError(`${path}: ${issue ? formatIssue(issue) : "not valid"}`.replace(/[\r\n]/g, " "));
}

function readValue(path: string, format: string, parseText: (text: string) => unknown): unknown {
  let value: unknown;
  try {
    const text = decodeText(readFileSync(path));
    if (text === null) throw new UserError(`${path} ${INVALID_ENCODING_MESSAGE}`);
    value = parseText(text);
  } catch (error) {
    if (error instanceof UserError) throw error;
    const { code = "", message } = error as NodeJS.ErrnoException;
    const [firstLine = ""] = message.split("\n");
    const cause =
      READ_ERROR_MESSAGES.get(code) ?? `not readable as ${format}: ${firstLine.replace(/:$/, "")}`;
    throw new UserError(`${path}: ${cause}`);
  }
  if (value === null) throw new UserError(`${path}: the file is empty`);
  return value;
}

function formatIssue(issue: core.$ZodIssue): string {
  const key = issue.path.map(String).join(".");
  if (issue.code === "unrecognized_keys") {
    return `unknown key ${issue.keys.map((name) => `"${key ? `${key}.` : ""}${name}"`).join(", ")}`;
  }
  const reason = issue.message.replace(/^Invalid (?:input|option): /, "");
  if (issue.input === undefined) return `"${key}" is missing (${reason.replace(", received undefined", "")})`;
  const value = typeof issue.input === "object" ? "" : ` ${JSON.stringify(issue.input).slice(0, 60)}`;
  return `wrong value${value}${key ? ` for "${key}"` : ""}: ${reason}`;
}
