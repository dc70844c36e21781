import { splitFirstLine } from "#lib/model/message-text.ts";
import type { CommitMessage, StatedMerge } from "./stated-merge.ts";

const SUBJECT = /^Merged PR (?<number>[1-9]\d{0,8}): (?<title>.+)/;
/** The subject of a pull request that was completed through the API. */
const API_SUBJECT = /^Merge pull request (?<number>[1-9]\d{0,8}) from (?<headBranch>\S+) into \S+$/;

export function parseAzureMerge({ subject, rest }: CommitMessage): StatedMerge[] {
  const match = SUBJECT.exec(subject) ?? API_SUBJECT.exec(subject);
  const { number, title = "", headBranch } = match?.groups ?? {};
  if (!number) return [];
  const [firstLine, remainder] = splitFirstLine(rest);
  return [{ number: Number(number), title, body: firstLine === title ? remainder : rest, headBranch }];
}
