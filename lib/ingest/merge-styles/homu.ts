import { splitFirstLine } from "#lib/model/message-text.ts";
import { extractNumbers, type CommitMessage, type StatedMerge } from "./stated-merge.ts";

const SUBJECT =
  /^(?:auto|rollup) merge of (?:([\w.-]+\/[\w.-]+))?#([1-9]\d{0,8}) - (?:([^\s:]+):)?(\S+), r=/i;

export function parseHomuMerge({ subject, rest }: CommitMessage): StatedMerge[] {
  const match = SUBJECT.exec(subject);
  if (!match) return [];
  const [, project = null, number, branchOwner, headBranch] = match;
  const [title, body] = splitFirstLine(rest);
  return [{ number: Number(number), project, title, body, branchOwner, headBranch }];
}

/** A rollup is a batch. Returns the pull requests that it lists, with their titles if present. */
export function parseHomuRollup(message: CommitMessage): StatedMerge[] {
  const rollup = parseHomuMerge(message).at(0);
  const start = rollup ? rollup.body.search(/^[ -]{0,4}Successful merges:/m) : -1;
  if (!rollup || start < 0 || !/^roll-?up\b/i.test(rollup.title)) return [];
  const [successful = ""] = rollup.body.slice(start).split(/^[ -]{0,4}(?:Failed merges:|r\? )/m, 1);
  const titles = new Map<number, string>();
  for (const line of successful.split("\n")) {
    const [, number, title = ""] = /^ {0,4}[-*] [\w./-]*#([1-9]\d{0,8})(?: \((.*)\))?$/.exec(line) ?? [];
    if (number) titles.set(Number(number), title);
    else if (line.includes("Successful merges:"))
      for (const listed of extractNumbers(line)) titles.set(listed, "");
  }
  const batch = { id: `rollup-${rollup.number}`, numbers: [...titles.keys()] };
  return [...titles].map(([number, title]) => ({ number, title, body: "", batch }));
}
