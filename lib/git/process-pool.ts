// Starting git costs several milliseconds in a process with a large heap, and loses git's cache of objects. So the
// commands that answer requests on stdin keep running for later requests.
import { AsyncLocalStorage } from "node:async_hooks";
import { randomUUID } from "node:crypto";
import { UserError } from "#lib/model/user-error.ts";
import { spawnGit, withFixedEnvironment, type GitProcess } from "./spawn-git.ts";

interface PooledProcess extends GitProcess {
  readonly chunks: AsyncIterator<Buffer>;
}

interface Pool {
  readonly idleByCommand: Map<string, PooledProcess[]>;
  isClosed: boolean;
}

/** The last line of each request. It is random, so no file in a repository can imitate the end of a response. */
const END_MARKER = `end-${randomUUID()}`;
/** A longer request fills git's cache of objects, which an idle process would keep in memory. */
const MAX_REUSED_INPUT_LENGTH = 16_000;
const currentPool = new AsyncLocalStorage<Pool>();

/** What the command prints and flushes for `END_MARKER`. Undefined if it cannot be reused. */
function getResponseEnd([command, ...options]: readonly string[]): string | undefined {
  if (command === "diff-tree" && options.includes("--stdin")) return `${END_MARKER}\n`;
  return command === "cat-file" && !options.includes("--buffer") ? `${END_MARKER} missing\n` : undefined;
}

function closeProcess({ child }: PooledProcess): void {
  // `end` would wait for the event loop, which the caller's synchronous work can block for long.
  child.stdin!.destroy();
  child.stdout!.destroy();
}

/** Reuses git's processes while `callback` runs. They cache refs and settings, so the repository must not change. */
export async function withProcessPool<Result>(callback: () => Promise<Result>): Promise<Result> {
  const pool: Pool = { idleByCommand: new Map(), isClosed: false };
  try {
    return await currentPool.run(pool, () => withFixedEnvironment(callback));
  } finally {
    pool.isClosed = true;
    for (const idle of pool.idleByCommand.values()) idle.splice(0).forEach(closeProcess);
  }
}

/** Streams git's response to the lines of `input`. Undefined if there is no pool, or the command cannot be reused. */
export function streamFromPool(
  repository: string,
  args: string[],
  input: string,
): AsyncGenerator<Buffer> | undefined {
  const [pool, responseEnd] = [currentPool.getStore(), getResponseEnd(args)];
  return pool && responseEnd ? streamResponse(pool, repository, args, input, responseEnd) : undefined;
}

function spawnPooledProcess(repository: string, args: string[]): PooledProcess {
  const started = spawnGit(repository, args);
  return { ...started, chunks: started.child.stdout![Symbol.asyncIterator]() };
}

async function* streamResponse(
  pool: Pool,
  repository: string,
  args: string[],
  input: string,
  responseEnd: string,
): AsyncGenerator<Buffer> {
  const idle = pool.idleByCommand.getOrInsert([repository, ...args].join("\0"), []);
  const git = idle.pop() ?? spawnPooledProcess(repository, args);
  // These bytes may be the start of `responseEnd`.
  let tail: Buffer = Buffer.alloc(0);
  const isComplete = (): boolean => tail.toString("latin1") === responseEnd;
  try {
    git.child.stdin!.write(`${input}${END_MARKER}\n`);
    while (!isComplete()) {
      const { done, value } = await git.chunks.next();
      if (done) {
        // Output that precedes a failure is still valid.
        yield tail;
        await git.waitForExit();
        throw new UserError(`${repository}: git ${args[0]} exited before the end of its input.`);
      }
      // Copying each chunk of a large response would be slow.
      const isLong = value.length >= responseEnd.length;
      if (isLong) yield tail;
      const bytes: Buffer = isLong ? value : Buffer.concat([tail, value]);
      tail = bytes.subarray(-responseEnd.length);
      yield bytes.subarray(0, -tail.length);
    }
  } finally {
    if (isComplete() && !pool.isClosed && input.length <= MAX_REUSED_INPUT_LENGTH) idle.push(git);
    else closeProcess(git);
  }
}
