import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { onExit } from "signal-exit";

/** Long enough that no run still uses the directory, even one whose process is in another container. */
const STALE_AFTER_MS = 24 * 60 * 60 * 1000;

const removeDirectory = (path: string): void => rmSync(path, { recursive: true, force: true, maxRetries: 5 });

/** A run that receives SIGKILL leaves its directory behind. */
function removeStaleDirectories(parent: string, prefix: string): void {
  const namePattern = new RegExp(String.raw`^${RegExp.escape(prefix)}-(\d{13})-\w{6}$`);
  for (const name of readdirSync(parent)) {
    try {
      if (Date.now() - Number(namePattern.exec(name)?.[1]) > STALE_AFTER_MS)
        removeDirectory(join(parent, name));
    } catch {
      // It belongs to another user.
    }
  }
}

/** Creates a directory that is removed on disposal and, unlike that of `mkdtempDisposableSync`, on a signal. */
export function createTempDirectory(parent: string, prefix: string): Disposable & { path: string } {
  removeStaleDirectories(parent, prefix);
  const path = mkdtempSync(join(parent, `${prefix}-${Date.now()}-`));
  // `alwaysLast`, so that the processes that write there are killed first.
  const removeExitHandler = onExit(() => removeDirectory(path), { alwaysLast: true });
  return {
    path,
    [Symbol.dispose]() {
      removeExitHandler();
      removeDirectory(path);
    },
  };
}
