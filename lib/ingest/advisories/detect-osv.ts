import { closeSync, openSync, readSync } from "node:fs";
import { basename } from "node:path";
import { ADVISORY_ID } from "#lib/model/advisory.ts";

/** A file of OSV records, or a zip archive of such files. */
export interface AdvisoryFile {
  readonly path: string;
  /** Never an absolute path, because the report publishes it. */
  readonly name: string;
}

const PREFIX_BYTES = 16_384;
const ADVISORY_FILE_NAME = new RegExp(String.raw`^(?:${ADVISORY_ID})\.`);
const JSON_KEYS = [/^\W{0,9}[{[]/, /"id"\s*:\s*"/, /"(?:schema_version|modified|affected)"\s*:/];
const YAML_KEYS = [/^\W{0,3}id:/m, /^\W{0,3}(?:schema_version|modified|affected):/m];

export const hasOsvExtension = (name: string): boolean => /\.(?:json|ya?ml)$/i.test(name);
export const isZipName = (name: string): boolean => /\.zip$/i.test(name);

/** Tests the name and the first bytes of the regular file at `path`. A database has thousands, so the read is synchronous. */
export function isOsvFile(path: string): boolean {
  if (!hasOsvExtension(path)) return false;
  if (ADVISORY_FILE_NAME.test(basename(path))) return true;
  const [descriptor, bytes] = [openSync(path, "r"), Buffer.allocUnsafe(PREFIX_BYTES)];
  try {
    // Without its NUL bytes, ASCII text in UTF-16 matches too.
    const prefix = bytes.toString("latin1", 0, readSync(descriptor, bytes)).replaceAll("\0", "");
    return [JSON_KEYS, YAML_KEYS].some((patterns) => patterns.every((pattern) => pattern.test(prefix)));
  } finally {
    closeSync(descriptor);
  }
}
