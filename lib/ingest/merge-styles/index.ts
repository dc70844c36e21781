import type { ForgeName } from "#lib/model/forges/index.ts";
import { splitFirstLine } from "#lib/model/message-text.ts";
import { parseAzureMerge } from "./azure.ts";
import { parseBitbucketMerge, parseBitbucketServerMerge } from "./bitbucket.ts";
import { parseBorsMerge } from "./bors.ts";
import { parseGiteaMerge } from "./gitea.ts";
import { parseGitHubMerge, parseScriptedMerge } from "./github.ts";
import { parseGitLabMerge } from "./gitlab.ts";
import { parseHomuMerge, parseHomuRollup } from "./homu.ts";
import type { CommitMessage, StatedMerge } from "./stated-merge.ts";
import { parseSuffix } from "./suffix.ts";
import { parseTrailers } from "./trailers.ts";

export interface MergeStyle {
  readonly name: string;
  /**
   * A `merge` message always belongs to a pull request. A `suffix` such as `(#1)` can also cite an issue. A
   * `trailer` is repeated on every commit of the pull request.
   */
  readonly mark: "merge" | "suffix" | "trailer";
  /** The forge that writes it, unless the message names another. */
  readonly forge?: ForgeName;
  parse(message: CommitMessage): StatedMerge[];
}

export type ParsedMerge = Readonly<{ style: MergeStyle; merges: readonly StatedMerge[] }>;

/** The first style that finds a pull request in a message is used. */
const MERGE_STYLES: readonly MergeStyle[] = [
  { name: "github", mark: "merge", forge: "github", parse: parseGitHubMerge },
  { name: "bors", mark: "merge", forge: "github", parse: parseBorsMerge },
  { name: "homu-rollup", mark: "merge", forge: "github", parse: parseHomuRollup },
  { name: "homu", mark: "merge", forge: "github", parse: parseHomuMerge },
  { name: "script", mark: "merge", forge: "github", parse: parseScriptedMerge },
  { name: "gitlab", mark: "merge", forge: "gitlab", parse: parseGitLabMerge },
  { name: "gitea", mark: "merge", forge: "gitea", parse: parseGiteaMerge },
  { name: "bitbucket", mark: "merge", forge: "bitbucket", parse: parseBitbucketMerge },
  { name: "bitbucket-server", mark: "merge", forge: "bitbucket-server", parse: parseBitbucketServerMerge },
  { name: "azure", mark: "merge", forge: "azure", parse: parseAzureMerge },
  { name: "trailer", mark: "trailer", parse: parseTrailers },
  { name: "squash", mark: "suffix", parse: parseSuffix },
];

/** Parses `message`, which must have LF line endings. Returns null if it states no pull request. */
export function parseCommitMessage(message: string): ParsedMerge | null {
  // Every style has a number, and most messages have none.
  if (!/[1-9]/.test(message)) return null;
  const parts = splitMessage(message);
  for (const style of MERGE_STYLES) {
    const merges = style.parse(parts);
    if (merges.length > 0) return { style, merges };
  }
  return null;
}

/** Lines that tools append to a message: credits, review links and the separator that GitHub puts above them. */
const FOOTER_LINE =
  /^(?:(?:[a-z][a-z-]{0,30}-(?:by|on|id|url|result)|Auto-Submit|Run-TryBot|Commit-Queue|Pull Request resolved):.*|PR Close #\d+|-{9}|)$/i;

/** Separates the description from trailers such as `Co-authored-by`, which describe the commit. */
export function splitMessage(message: string): CommitMessage {
  const [subject, fullBody] = splitFirstLine(message);
  let end = fullBody.length;
  while (end > 0) {
    const start = fullBody.lastIndexOf("\n", end - 1) + 1;
    if (!FOOTER_LINE.test(fullBody.slice(start, end))) break;
    end = Math.max(0, start - 1);
  }
  return { subject, rest: fullBody.slice(0, end), fullBody };
}
