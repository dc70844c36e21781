import type { SourceChange } from "#lib/ingest/source-change.ts";

export type DumpMessage = Pick<SourceChange, "title" | "body" | "message" | "batch">;
type InferredNumber = Partial<Pick<SourceChange, "number" | "numberSource" | "likelyNumber">>;

/** Consecutive messages that name the same batch, and the messages next to them. */
export interface BatchRun {
  readonly batchId: string;
  readonly numbers: readonly number[];
  readonly messages: DumpMessage[];
  readonly previous: DumpMessage | undefined;
  next?: DumpMessage;
}

export function findBatchRuns(messages: readonly DumpMessage[]): BatchRun[] {
  const runs: BatchRun[] = [];
  for (const [index, message] of messages.entries()) {
    if (!message.batch) continue;
    const { id, numbers } = message.batch;
    const previous = messages[index - 1];
    if (previous?.batch?.id !== id) runs.push({ batchId: id, numbers, messages: [], previous });
    const run = runs.at(-1)!;
    run.messages.push(message);
    run.next = messages[index + 1];
  }
  return runs;
}

/** A batch is merged in the order of its list, so the messages of `newestFirst` have its numbers in reverse. */
export function inferNumbersFromBatches(
  newestFirst: readonly DumpMessage[],
): Map<DumpMessage, InferredNumber> {
  const inferred = new Map<DumpMessage, InferredNumber>();
  for (const runs of Map.groupBy(findBatchRuns(newestFirst), (run) => run.batchId).values()) {
    for (const { numbers, messages, next } of runs.filter((run) => isRunUnambiguous(run, runs.length > 1))) {
      for (const [index, message] of messages.entries())
        inferred.set(message, { number: numbers.at(-1 - index)!, numberSource: "batch-order" });
      // The first of the list is often, but not always, merged alone just before the rest.
      if (numbers.length - messages.length === 1 && next && !next.batch)
        inferred.set(next, { likelyNumber: numbers[0]! });
    }
  }
  return inferred;
}

function isRunUnambiguous({ numbers, messages, previous, next }: BatchRun, isSplit: boolean): boolean {
  const missingCount = numbers.length - messages.length;
  if (missingCount === 0) return new Set(messages.map(({ message }) => message)).size === messages.length;
  // At the start of a file or in a split batch, the missing members may be the newest.
  if (missingCount < 0 || !previous || isSplit) return false;
  return missingCount === 1 || !next;
}
