import { parseItemUrl } from "#lib/model/forges/addresses.ts";
import { splitFirstLine, trimBlankLines } from "#lib/model/message-text.ts";
import type { CommitMessage, StatedMerge } from "./stated-merge.ts";

const FOOTER = /^See merge request:? <?(?:([\w./-]*)!([1-9]\d{0,8})|(https?:\/\/[^\s>]+))>?$/gm;

export function parseGitLabMerge({ subject, rest }: CommitMessage): StatedMerge[] {
  if (!rest.includes("See merge request")) return [];
  // A description can quote another merge request's footer; GitLab's own comes last.
  const footer = [...rest.matchAll(FOOTER)].at(-1);
  if (!footer) return [];
  const [, statedProject, shortNumber, url] = footer;
  const parsedUrl = url ? parseItemUrl(url) : null;
  const number = parsedUrl?.number ?? Number(shortNumber);
  if (!number) return [];
  const text = trimBlankLines(rest.slice(0, footer.index));
  const headBranch = /^Merge (?:remote-tracking )?branch '([^']+)'/.exec(subject)?.[1] ?? null;
  const [title, body] = headBranch ? splitFirstLine(text) : [subject, text];
  const project = parsedUrl?.repository.name ?? (statedProject || null);
  return [{ number, title, body, headBranch, project, url: parsedUrl?.url ?? null }];
}
