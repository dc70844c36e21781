import type { ForgeName } from "#lib/model/forges/index.ts";
import { computeShortHash } from "#lib/model/message-text.ts";

/** Pull requests that were tested together. `numbers` is in merge order. */
export interface MergeBatch {
  readonly id: string;
  readonly numbers: number[];
}

/** A pull request as a commit message states it. */
export interface StatedMerge {
  readonly number: number;
  /** Empty if the message has none. */
  readonly title: string;
  readonly body: string;
  readonly author?: string | null;
  readonly headBranch?: string | null;
  /** The owner of `headBranch`: the author or an organisation. */
  readonly branchOwner?: string;
  /** The `owner/name` that `number` belongs to. */
  readonly project?: string | null;
  readonly url?: string | null;
  readonly batch?: MergeBatch | null;
  readonly forge?: ForgeName;
  /** The number of the original pull request, if a trailer marks this one as a backport. */
  readonly backportOf?: number;
}

export interface CommitMessage {
  readonly subject: string;
  /** The description: `fullBody` without its closing trailers. */
  readonly rest: string;
  /** Everything below the subject. */
  readonly fullBody: string;
}

const MAX_ID_LENGTH = 120;

export function extractNumbers(text: string): number[] {
  return (text.match(/(?<!\d)[1-9]\d{0,8}(?!\d)/g) ?? []).map(Number);
}

/** The id joins `numbers`, and is hashed if it would be too long for a file name. */
export function createBatch(numbers: number[]): MergeBatch | null {
  if (numbers.length === 0) return null;
  const list = numbers.join("-");
  return { id: list.length <= MAX_ID_LENGTH ? list : `${numbers[0]}-${computeShortHash(list)}`, numbers };
}
