import { text } from "node:stream/consumers";
import { streamThroughFile } from "./file-stream.ts";
import { streamFromPool } from "./process-pool.ts";
import { spawnGit } from "./spawn-git.ts";

interface FieldOptions {
  encoding?: "utf8" | "latin1";
  /** The output is long. git then starts at once, and does not wait for the caller's synchronous work. */
  isBulk?: boolean;
}

/** Streams the stdout of a git command, and throws if the command fails. */
export function streamGit(repository: string, args: string[], input = ""): AsyncGenerator<Buffer> {
  return streamFromPool(repository, args, input) ?? streamFromNewProcess(repository, args, input);
}

async function* streamFromNewProcess(
  repository: string,
  args: string[],
  input: string,
): AsyncGenerator<Buffer> {
  const { child, waitForExit } = spawnGit(repository, args);
  child.stdin!.end(input);
  yield* child.stdout!;
  await waitForExit();
}

/** Calls `onField` for each field of stdout. Fields end in NUL, the only byte that no message or path can contain. */
export async function readGitFields(
  repository: string,
  args: string[],
  input: string,
  onField: (field: string) => void,
  { encoding = "utf8", isBulk = false }: FieldOptions = {},
): Promise<void> {
  const stream = (isBulk && streamThroughFile(repository, args, input)) || streamGit(repository, args, input);
  const pending: Buffer[] = [];
  const flushPending = (): void => {
    for (const field of Buffer.concat(pending.splice(0)).toString(encoding).split("\0")) onField(field);
  };
  try {
    for await (const chunk of stream) {
      const end = chunk.lastIndexOf(0);
      if (end >= 0) {
        pending.push(chunk.subarray(0, end));
        flushPending();
      }
      if (end + 1 < chunk.length) pending.push(chunk.subarray(end + 1));
    }
  } finally {
    // Output that precedes a failure is still valid.
    if (pending.length > 0) flushPending();
  }
}

export async function readGitLines(repository: string, args: string[], input = ""): Promise<string[]> {
  return (await text(streamGit(repository, args, input))).split("\n").filter(Boolean);
}
