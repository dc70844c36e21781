// Through a pipe, each 4 kB of git's output wakes this process, and git stops whenever the pipe is full. Through a
// file, git runs at full speed while this thread does long synchronous work.
import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";
import { createTempDirectoryFullError, isDiskFullError } from "#lib/io/disk-full.ts";
import { spawnGit } from "./spawn-git.ts";

const CHUNK_BYTES = 1 << 16;
const POLL_INTERVAL_MS = 4;

type FileEnds = Record<"reader" | "writer", number>;

/** Opens a file without a name, which the system deletes however the process ends. Each end has its own offset. */
function openUnlinkedFile(cleanup: DisposableStack): FileEnds {
  const path = join(tmpdir(), `changelog-explorer-${randomUUID()}`);
  const writer = cleanup.adopt(openSync(path, "wx", 0o600), closeSync);
  try {
    return { writer, reader: cleanup.adopt(openSync(path, "r"), closeSync) };
  } finally {
    rmSync(path);
  }
}

/** Streams git's stdout through a temporary file. Undefined if the temporary directory is read-only or full. */
export function streamThroughFile(
  repository: string,
  args: string[],
  input: string,
): AsyncGenerator<Buffer> | undefined {
  using cleanup = new DisposableStack();
  try {
    const [stdin, stdout] = [openUnlinkedFile(cleanup), openUnlinkedFile(cleanup)];
    writeFileSync(stdin.writer, input);
    return followOutput(repository, args, stdin, stdout, cleanup.move());
  } catch {
    return undefined;
  }
}

/** Callers recover from git's other failures, which mean that the clone lacks an object. */
function rethrowWithCause(error: Error): never {
  throw isDiskFullError(error) ? createTempDirectoryFullError(tmpdir()) : error;
}

async function* followOutput(
  repository: string,
  args: string[],
  stdin: FileEnds,
  stdout: FileEnds,
  files: DisposableStack,
): AsyncGenerator<Buffer> {
  using cleanup = files;
  const { child, waitForExit } = spawnGit(repository, args, [stdin.reader, stdout.writer]);
  cleanup.defer(() => child.kill());
  let hasExited = false;
  const exit = waitForExit()
    .catch(rethrowWithCause)
    .finally(() => (hasExited = true));
  const settled = Promise.allSettled([exit]);
  for (;;) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const length = readSync(stdout.reader, chunk);
    if (length === 0 && hasExited) return exit;
    if (length > 0) yield chunk.subarray(0, length);
    await (length === CHUNK_BYTES ? setImmediate() : Promise.race([settled, setTimeout(POLL_INTERVAL_MS)]));
  }
}
