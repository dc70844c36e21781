import { UserError } from "#lib/model/user-error.ts";

/** A failed system call names its path and cause. Any other error is a bug, and needs its stack trace. */
export function isUserFacingError(error: unknown): error is Error {
  return error instanceof UserError || (error instanceof Error && "syscall" in error);
}
