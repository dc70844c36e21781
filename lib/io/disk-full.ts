import { UserError } from "#lib/model/user-error.ts";

/** The messages of Node, of git and of Turbopack. */
const DISK_FULL = /ENOSPC|EDQUOT|no space left|not enough space|quota exceeded/i;

export function isDiskFullError(error: unknown): boolean {
  return DISK_FULL.test(String(error));
}

export function createTempDirectoryFullError(directory: string): UserError {
  return new UserError(
    `${directory}: the temporary directory is full. Free some space, or set another in TMPDIR (TEMP on Windows).`,
  );
}
