import { splitFirstLine } from "#lib/model/message-text.ts";
import type { CommitMessage } from "./stated-merge.ts";

const SUBJECT = /^Merge (?:commit from fork|pull request from GHSA(?:-\w{4}){3})$/;

/**
 * GitHub merges the fix for a security advisory from a private fork, with no number. The title is empty if the
 * message has none.
 */
export function parseAdvisoryMerge({ subject, rest }: CommitMessage): { title: string; body: string } | null {
  if (!SUBJECT.test(subject)) return null;
  const [title, body] = splitFirstLine(rest);
  return { title: title.replace(/^\* /, ""), body };
}
