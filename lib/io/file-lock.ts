import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";

const SQLITE_BUSY = 5;
const RETRY_INTERVAL_MS = 100;

/**
 * Waits for an exclusive lock on `path`, which is held until disposal. SQLite is Node's only access to the system's
 * file locks, which are released however a process ends and therefore never go stale.
 */
export async function acquireFileLock(path: string, onWait: () => void): Promise<Disposable> {
  const database = new DatabaseSync(path);
  for (let attempt = 0; ; attempt++) {
    try {
      database.exec("BEGIN IMMEDIATE");
      return database;
    } catch (error) {
      if ((error as { errcode?: number }).errcode !== SQLITE_BUSY) throw error;
      if (attempt === 0) onWait();
      await sleep(RETRY_INTERVAL_MS);
    }
  }
}
