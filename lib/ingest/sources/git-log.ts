import { cleanAuthor, cleanMessage, findLineStarts } from "#lib/model/message-text.ts";
import { GITHUB_SUBJECT } from "#lib/ingest/merge-styles/github.ts";
import { QUEUE_MARKER } from "#lib/ingest/merge-styles/submit-queue.ts";
import { createCommit, getCommitSubject, SHORT_HASH_LENGTH, type Commit, type CommitNode } from "./commit.ts";
import { extractChanges } from "./commits/group-commits.ts";
import { SourceDiagnostics } from "./diagnostics.ts";
import type { SourceReader } from "./source.ts";

/** Messages are indented, so no message line matches. Signature lines can precede the author. */
const LOG_HEADER = /^commit [0-9a-f]{7,64}\b.*\n(?:(?!commit ).+\n){0,20}?(?:Merge|Author):/m;

/** The output of plain `git log`, in either order. */
export const gitLogReader: SourceReader = {
  format: "git-log",
  role: "creates",
  // A dump can quote a log, but a log never has the first line of a merge message unindented.
  canRead: ({ text }) =>
    findLineStarts(text, LOG_HEADER).length >
    findLineStarts(text, QUEUE_MARKER).length + findLineStarts(text, GITHUB_SUBJECT).length,
  read({ name, text }, { projectName, forge }, exportedPulls) {
    const diagnostics = new SourceDiagnostics();
    const offsets = findLineStarts(text, LOG_HEADER);
    const entries = offsets.map((offset, index) => parseEntry(text.slice(offset, offsets[index + 1])));
    const byHash = new Map<string, CommitNode>();
    for (const { commit } of entries)
      if (byHash.getOrInsert(commit.hash, commit) !== commit)
        diagnostics.recordSkipped("repeated entries", getCommitSubject(commit));
    const commits = [...byHash.values()];
    const byShortHash = new Map(commits.map((commit) => [commit.hash.slice(0, SHORT_HASH_LENGTH), commit]));
    for (const { commit, parentHashes } of entries) {
      const parents = parentHashes.map((hash) => byShortHash.get(hash.slice(0, SHORT_HASH_LENGTH)));
      // A log can lack the first parent. It is never read, so `commit` is the placeholder at index 0.
      if (parents.slice(1).every(Boolean)) commit.parents = parents.map((parent) => parent ?? commit);
    }
    if (!isOldestFirst(commits)) commits.reverse();
    const releaseBranch = { isTrunk: null };
    commits.forEach((commit, topologicalIndex) => Object.assign(commit, { releaseBranch, topologicalIndex }));
    if (commits.some(({ time }) => time === null))
      diagnostics.addWarning(
        "some dates name no day or time zone, as with --date=relative or --date=local, and are left out",
      );
    diagnostics.recordStrayText(cleanMessage(text.slice(0, offsets[0])));

    const topology = commits.every(({ parents }) => parents.length < 2) ? "linear" : "unknown";
    const history = { commits, topology, projectName, forge, exportedPulls, diagnostics } as const;
    const { changes, numbering, citedPullNumbers } = extractChanges(history);
    for (const commit of commits) commit.citedPullNumber = citedPullNumbers.get(commit) ?? null;
    return { name, format: gitLogReader.format, diagnostics, changes, numbering };
  },
};

function parseEntry(entry: string): { commit: CommitNode; parentHashes: string[] } {
  const lines = entry.split("\n");
  const headerLines = lines.splice(0, lines.includes("") ? lines.indexOf("") : lines.length);
  const getHeader = (key: string): string | undefined =>
    headerLines.find((line) => line.startsWith(key))?.slice(key.length);
  // Notes, `--stat` output and patches follow the message, with less indentation.
  const endIndex = lines.findIndex((line) => line !== "" && !line.startsWith("    "));
  const messageLines = lines.slice(0, endIndex < 0 ? undefined : endIndex).map((line) => line.slice(4));
  const parentHashes = getHeader("Merge:")?.trim().split(" ") ?? [];
  const commit = createCommit({
    hash: /^[0-9a-f]+/.exec(getHeader("commit ") ?? "")?.[0] ?? "",
    isMerge: parentHashes.length > 1,
    author: cleanAuthor(getHeader("Author:")?.trim() ?? ""),
    authorDate: null,
    committer: null,
    time: parseTime((getHeader("CommitDate:") ?? getHeader("Date:") ?? "").trim()),
    message: cleanMessage(messageLines.join("\n")),
  });
  return { commit, parentHashes };
}

/** Returns null for a time without a zone, whose value would depend on the local time zone. */
function parseTime(text: string): number | null {
  const seconds = /^(\d{9,11})(?: [+-]\d{4})?$/.exec(text)?.[1];
  if (seconds) return Number(seconds) * 1000;
  return /(?:[+-]\d\d:?\d\d|Z|^\d{4}-\d\d-\d\d)$/.test(text) ? Date.parse(text) || null : null;
}

/** Whether the commit time increases between more adjacent commits than it decreases. */
function isOldestFirst(commits: readonly Commit[]): boolean {
  const times = commits.flatMap((commit) => commit.time ?? []);
  return times.slice(1).reduce((balance, time, index) => balance + Math.sign(time - times[index]!), 0) > 0;
}
