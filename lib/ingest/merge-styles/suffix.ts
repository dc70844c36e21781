import type { CommitMessage, StatedMerge } from "./stated-merge.ts";

const SUFFIX = /\((#|GH-|!)([1-9]\d{0,8})\)$/i;

/** `Title (#1)`, `Title (GH-1)` or `Title (!1)`. Of several numbers, the forge appends the last. */
export function parseSuffix({ subject, rest }: CommitMessage): StatedMerge[] {
  const match = subject.endsWith(")") ? SUFFIX.exec(subject) : null;
  if (!match) return [];
  const forge = match[1] === "#" ? undefined : match[1] === "!" ? "gitlab" : "github";
  return [{ number: Number(match[2]), title: subject.slice(0, match.index).trim(), body: rest, forge }];
}
