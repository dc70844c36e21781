import { splitFirstLine, trimBlankLines } from "#lib/model/message-text.ts";
import type { CommitMessage, StatedMerge } from "./stated-merge.ts";

const CLOUD_SUBJECT = /^Merged in (\S+) \(pull request #([1-9]\d{0,8})\)$/;
const SERVER_SUBJECT = /^Pull request #(?<number>[1-9]\d{0,8}): (?<title>.+)/;
const OLD_SERVER_SUBJECT =
  /^Merge pull request #(?<number>[1-9]\d{0,8}) in \S+ from (?<headBranch>\S+) to \S+$/;
const BRANCHES_LINE = /^Merge in \S+ from (\S+) to \S+$/m;
/** The subjects of the merged commits, which would duplicate the commits themselves. */
const COMMIT_LIST = /^\* commit '[0-9a-f]+':.*(?:\n {2}.*)*/m;

export function parseBitbucketMerge({ subject, rest }: CommitMessage): StatedMerge[] {
  const match = CLOUD_SUBJECT.exec(subject);
  if (!match) return [];
  const [, headBranch, number] = match;
  const [title, body] = splitFirstLine(rest);
  return [{ number: Number(number), title, body, headBranch }];
}

export function parseBitbucketServerMerge({ subject, rest }: CommitMessage): StatedMerge[] {
  const groups = (SERVER_SUBJECT.exec(subject) ?? OLD_SERVER_SUBJECT.exec(subject))?.groups;
  if (!groups) return [];
  const { number, title = "", headBranch = BRANCHES_LINE.exec(rest)?.[1] } = groups;
  const body = trimBlankLines(rest.replace(BRANCHES_LINE, "").replace(COMMIT_LIST, ""));
  return [{ number: Number(number), title, body, headBranch }];
}
