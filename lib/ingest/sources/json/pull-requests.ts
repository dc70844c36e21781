import * as z from "zod";
import { memoize, findMostCommon } from "#lib/model/collections.ts";
import { parseItemUrl } from "#lib/model/forges/addresses.ts";
import { UserError } from "#lib/model/user-error.ts";
import type { ReleaseBranch } from "#lib/ingest/sources/commit.ts";
import { createSourceChange, type SourceChange } from "#lib/ingest/source-change.ts";
import type { ExportedPullRequest, SourceReader, Source } from "#lib/ingest/sources/source.ts";
import { SourceDiagnostics } from "#lib/ingest/sources/diagnostics.ts";
import { cleanMessage, compareText, formatTimestamp } from "#lib/model/message-text.ts";
import { hasEntryWithKey, validateEntries } from "./entries.ts";

const commitsSchema = z.array(z.object({ messageHeadline: z.string() }));
/** Only `number` and `title` are required. */
const pullRequestSchema = z.object({
  number: z.int().positive(),
  title: z.string(),
  body: z.string().nullish(),
  author: z.object({ login: z.string().nullish() }).nullish(),
  state: z.string().nullish(),
  mergedAt: z.iso.datetime({ offset: true }).nullish(),
  mergeCommit: z.object({ oid: z.string() }).nullish(),
  labels: z.array(z.object({ name: z.string() })).nullish(),
  files: z.array(z.object({ path: z.string() })).nullish(),
  commits: commitsSchema.nullish().catch(null),
  url: z.string().nullish(),
  baseRefName: z.string().nullish(),
  headRefName: z.string().nullish(),
});
type PullRequest = z.infer<typeof pullRequestSchema>;
const ISSUE_KEYS = ["stateReason", "state_reason", "repository_url"];

type RestEntry = Partial<Record<"user" | "merged_at" | "merge_commit_sha" | "html_url", unknown>> &
  Partial<Record<"base" | "head", { ref?: unknown } | null>>;

/** The output of `gh pr list --state merged --json …`, or of GitHub's REST API. */
export const pullRequestsReader: SourceReader = {
  format: "pull-requests",
  role: "enriches",
  canRead: ({ json, isNamed }) =>
    Array.isArray(json) &&
    ((isNamed && json.length === 0) ||
      hasEntryWithKey(json, "number") ||
      hasEntryWithKey(json, "mergedAt")) &&
    !hasEntryWithKey(json, "numberSource"),
  read: ({ name, json }, { branch }) => readPullRequests(name, json as unknown[], branch),
};

function readPullRequests(name: string, entries: unknown[], branch: string | undefined): Source {
  const diagnostics = new SourceDiagnostics(entries.length);
  const keyedEntries = entries.map((entry, index) => [String(index + 1), normalizeRestEntry(entry)] as const);
  const pulls = validateEntries(name, keyedEntries, pullRequestSchema, diagnostics);
  const isIssue = ({ url }: PullRequest): boolean => parseItemUrl(url ?? "")?.isPull === false;
  if (pulls.some(isIssue) || ISSUE_KEYS.some((key) => hasEntryWithKey(entries, key)))
    throw new UserError(
      `${name}: this lists issues, not pull requests. Export those with \`gh pr list --state merged\`.`,
    );

  const baseBranches = pulls.flatMap((pull) => pull.baseRefName ?? []);
  const defaultBranch = baseBranches.find((base) => base === "main" || base === "master");
  const trunk = branch ?? defaultBranch ?? findMostCommon(baseBranches)?.value;
  const getReleaseBranch = memoize((base: string): ReleaseBranch => ({ isTrunk: base === trunk }));
  const pullByKey = new Map<string, ExportedPullRequest>();
  for (const pull of pulls) {
    const change = convertPullToChange(pull, pull.baseRefName ? getReleaseBranch(pull.baseRefName) : null);
    const key = `${change.project} ${change.number}`;
    if (!isMerged(pull)) diagnostics.recordSkipped("pull requests that were not merged", `#${pull.number}`);
    else if (pullByKey.has(key)) diagnostics.recordSkipped("repeated entries", `#${pull.number}`);
    else pullByKey.set(key, { change, subjects: pull.commits?.map((commit) => commit.messageHeadline) });
  }
  const exportedPulls = [...pullByKey.values()];
  const changes = exportedPulls
    .map(({ change }) => change)
    .sort((a, b) => compareText(a.mergedAt ?? "", b.mergedAt ?? "") || a.number! - b.number!);
  return { name, format: pullRequestsReader.format, changes, diagnostics, exportedPulls };
}

/** Maps the field names of the REST API to those of `gh`. Its `state` is "closed" for a merged pull request. */
function normalizeRestEntry(entry: unknown): unknown {
  if (typeof entry !== "object" || entry === null || !("merged_at" in entry || "html_url" in entry))
    return entry;
  const rest = entry as RestEntry;
  const refs = { baseRefName: rest.base?.ref, headRefName: rest.head?.ref };
  const mergeCommit = rest.merge_commit_sha ? { oid: rest.merge_commit_sha } : null;
  const fields = { author: rest.user, mergedAt: rest.merged_at ?? null, url: rest.html_url, state: null };
  return { ...entry, ...refs, ...fields, mergeCommit };
}

function isMerged({ state, mergedAt }: PullRequest): boolean {
  if (state) return state.toUpperCase() === "MERGED";
  // Older versions of `gh` write the year 1 for a missing time.
  return mergedAt !== null && !mergedAt?.startsWith("0001");
}

function convertPullToChange(pull: PullRequest, releaseBranch: ReleaseBranch | null): SourceChange {
  const title = pull.title.replace(/\s+/g, " ").trim() || `Pull request #${pull.number}`;
  const body = cleanMessage(pull.body ?? "");
  const parsedUrl = parseItemUrl(pull.url ?? "");
  return createSourceChange({
    number: pull.number,
    title,
    body,
    message: `${title}\n\n${body}`.trimEnd(),
    // `gh` writes `app/dependabot` for the account that GitHub shows as `dependabot[bot]`.
    author: pull.author?.login?.replace(/^app\/(.*)/, (_, app: string) => app && `${app}[bot]`) || null,
    mergedAt: formatTimestamp(Date.parse(pull.mergedAt ?? "")),
    commit: pull.mergeCommit?.oid ?? null,
    url: parsedUrl ? pull.url : null,
    project: parsedUrl?.repository.name ?? null,
    headBranch: pull.headRefName ?? null,
    releaseBranch,
    paths: pull.files?.map((file) => file.path) ?? [],
    statedLabels: pull.labels?.map((label) => ({ label: label.name, source: "pull request" })) ?? [],
  });
}
