import type { CommitMessage, StatedMerge } from "./stated-merge.ts";
import { findTrailerLinks } from "./trailers.ts";

const SUBJECT =
  /^Merge pull request '(.*)' \([#!]([1-9]\d{0,8})\) from (?:([\w.-]+)\/[\w.-]+:)?(\S+) into \S+$/;

export function parseGiteaMerge({ subject, rest, fullBody }: CommitMessage): StatedMerge[] {
  const match = SUBJECT.exec(subject);
  if (!match) return [];
  const [, title = "", number, branchOwner, headBranch] = match;
  const { own } = findTrailerLinks(fullBody);
  const link = own?.number === Number(number) ? own : undefined;
  return [{ ...link, number: Number(number), title, body: rest, branchOwner, headBranch }];
}
