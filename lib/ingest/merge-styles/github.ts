import type { CommitMessage, StatedMerge } from "./stated-merge.ts";
import { parseMergeBody } from "./submit-queue.ts";

export const GITHUB_SUBJECT = /^Merge pull request #([1-9]\d{0,8})(?: from (\S+).*)?$/m;

/** The text that a merge bot writes instead of the title. */
const PLACEHOLDER_TITLE = "Auto commit by PR queue bot";

export function parseGitHubMerge({ subject, rest }: CommitMessage): StatedMerge[] {
  const match = GITHUB_SUBJECT.exec(subject);
  if (!match) return [];
  const [, number, head = ""] = match;
  const slashIndex = head.indexOf("/");
  const headBranch = head.slice(slashIndex + 1) || null;
  const branchOwner = slashIndex > 0 ? head.slice(0, slashIndex) : undefined;
  const { title: firstLine, body, batch } = parseMergeBody(rest);
  const title = firstLine === PLACEHOLDER_TITLE ? "" : firstLine;
  return [{ number: Number(number), title, body, batch, headBranch, branchOwner }];
}

const SCRIPTED_SUBJECT = /^Merge ([\w.-]+\/[\w.-]+)?#([1-9]\d{0,8}): (.+)/;

/** `Merge owner/name#1: Title`, from projects that merge and sign with a script of their own. */
export function parseScriptedMerge({ subject, rest }: CommitMessage): StatedMerge[] {
  const match = SCRIPTED_SUBJECT.exec(subject);
  return match ? [{ number: Number(match[2]), project: match[1] ?? null, title: match[3]!, body: rest }] : [];
}
