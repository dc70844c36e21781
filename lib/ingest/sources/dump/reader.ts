import { deduplicate } from "#lib/model/collections.ts";
import { cleanMessage, findLineStarts } from "#lib/model/message-text.ts";
import { pluralize } from "#lib/model/pluralize.ts";
import { GITHUB_SUBJECT } from "#lib/ingest/merge-styles/github.ts";
import { parseMergeBody, QUEUE_MARKER } from "#lib/ingest/merge-styles/submit-queue.ts";
import { createSourceChange } from "#lib/ingest/source-change.ts";
import { createCommit } from "../commit.ts";
import { extractChanges, type ProjectOptions } from "../commits/group-commits.ts";
import { SourceDiagnostics } from "../diagnostics.ts";
import { gitLogReader } from "../git-log.ts";
import type { ReadOptions, Source, SourceInput, SourceReader } from "../source.ts";
import { inferNumbersFromBatches } from "./batch-order.ts";
import { deduplicateMessages } from "./distinct-messages.ts";
import { detectOrder, type DumpOrder } from "./dump-order.ts";
import { matchMessages } from "./match-messages.ts";

const SQUASH_SUBJECT = /^[^\s*-].* \(#\d{1,9}\)$/;

/** The output of `git log --format=%b` or `%B`. */
export const dumpReader: SourceReader = {
  format: "dump",
  role: "enriches",
  canRead: ({ text }) => QUEUE_MARKER.test(text) || GITHUB_SUBJECT.test(text),
  read: readDump,
  combineSources: (sources) => [deduplicateMessages(sources)],
  matchChanges: matchMessages,
};

export function readDump({ name, text }: Pick<SourceInput, "name" | "text">, options: ReadOptions): Source {
  const markerOffsets = findLineStarts(text, QUEUE_MARKER);
  const subjectOffsets = findLineStarts(text, GITHUB_SUBJECT);
  const hasSubjects = subjectOffsets.length > markerOffsets.length / 2;
  const offsets = hasSubjects ? subjectOffsets : markerOffsets;
  // Code fences are ignored, so that an unclosed one cannot absorb the following messages.
  const messages = offsets.map((offset, index) => cleanMessage(text.slice(offset, offsets[index + 1])));
  const source = hasSubjects
    ? readFullMessages(name, messages, options)
    : readBodies(name, messages, options.dumpOrder);
  source.diagnostics.recordStrayText(cleanMessage(text.slice(0, offsets[0])));
  const squashCount = hasSubjects ? findLineStarts(text, SQUASH_SUBJECT).length : 0;
  if (squashCount > 0) {
    source.diagnostics.addWarning(
      `${pluralize(squashCount, "line")} ending in (#N) may be squashed pull requests, which --format=%B does not set ` +
        "apart; they get no records, so give the repository or the output of plain `git log`",
    );
  }
  return source;
}

/** Messages with subjects state their numbers, so they are read and joined as a log without hashes. */
function readFullMessages(name: string, messages: readonly string[], project: ProjectOptions): Source {
  const diagnostics = new SourceDiagnostics();
  const fields = { hash: "", isMerge: true, author: null, authorDate: null, committer: null, time: null };
  const commits = deduplicate(messages)
    .reverse()
    .map((message, topologicalIndex) => ({ ...createCommit({ ...fields, message }), topologicalIndex }));
  const result = extractChanges({ ...project, commits, topology: "unknown", diagnostics });
  const releaseBranch = { isTrunk: null };
  const changes = result.changes.map((change) =>
    createSourceChange({ ...change, releaseBranch, hasStrayText: true }),
  );
  return { name, format: gitLogReader.format, diagnostics, changes, numbering: result.numbering };
}

function readBodies(name: string, bodies: readonly string[], dumpOrder: DumpOrder | undefined): Source {
  const diagnostics = new SourceDiagnostics(bodies.length);
  const messages = bodies.map((message) => ({ ...parseMergeBody(message), message }));
  const order = detectOrder(messages) ?? dumpOrder;
  const newestFirst = order === "oldest-first" ? messages.toReversed() : messages;
  // Untitled messages are dropped only after numbering, because they occupy an index in their batch.
  const inferred = order && inferNumbersFromBatches(newestFirst);
  if (!order && messages.some(({ batch }) => batch)) {
    diagnostics.addWarning(
      "its batches do not show whether it runs newest or oldest first, so its messages get no numbers; if it was made without --reverse, pass --dump-order newest-first",
    );
  }
  for (const { title, message } of newestFirst)
    if (!title) diagnostics.recordSkipped("messages with no title", message);
  const changes = newestFirst
    .filter(({ title }) => title)
    .map((message) => createSourceChange({ ...message, ...inferred?.get(message), hasStrayText: true }));
  return { name, format: dumpReader.format, changes: changes.reverse(), diagnostics };
}
