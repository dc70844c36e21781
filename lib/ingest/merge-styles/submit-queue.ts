import { splitFirstLine } from "#lib/model/message-text.ts";
import { createBatch, extractNumbers, type MergeBatch } from "./stated-merge.ts";

/** The first line of a body that the submit queue wrote. It must match a whole line, to exclude prose. */
export const QUEUE_MARKER =
  /^Automatic merge from submit-queue(?: \(batch tested with PRs ([\d, ]+)\))?(?:\.+(?: If you want to cherry-?pick.*)?)?$/m;

/** Splits the body of a GitHub merge commit, with or without a leading `QUEUE_MARKER`. */
export function parseMergeBody(text: string): { title: string; body: string; batch: MergeBatch | null } {
  const [first, rest] = splitFirstLine(text);
  const marker = QUEUE_MARKER.exec(first);
  const [title, body] = marker ? splitFirstLine(rest) : [first, rest];
  return { title, body, batch: createBatch(extractNumbers(marker?.[1] ?? "")) };
}
