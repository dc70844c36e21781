import { setImmediate } from "node:timers/promises";
import { deduplicate, memoize } from "#lib/model/collections.ts";
import { getSourceRepository } from "#lib/model/forges/index.ts";
import type { Change, Note, Repository } from "#lib/model/records.ts";
import { splitTitle } from "./labels/title.ts";
import { MAX_MESSAGE_LENGTH } from "./sources/limits.ts";
import { getInnerCommits, type JoinedChange } from "./source-change.ts";
import { unwrapLines } from "./messages/clean-prose.ts";
import { parseBody, parseReferences, type ParsedBody } from "./messages/index.ts";
import { combineReferences } from "./messages/references.ts";
import { splitMessage } from "./merge-styles/index.ts";

export type Description = ParsedBody & Pick<Change, "body" | "innerCommits">;

/** Few enough that git's output does not wait long for this thread. */
const CHANGES_PER_TASK = 50;

interface DescriptionReader {
  getDescription(change: JoinedChange): Description;
  /** Parses every description in short tasks, which run while the other stages wait for git. */
  parseInBackground(): Promise<void>;
}

/** Parses each description at most once. A later version of one of `changes` has that one's description. */
export function createDescriptionReader(
  changes: readonly JoinedChange[],
  repository: Repository | null,
): DescriptionReader {
  const byId = new Map(changes.map((change) => [change.id, change]));
  const parseOnce = memoize((change: JoinedChange) => parseDescription(change, repository));
  return {
    getDescription: (change) => parseOnce(byId.get(change.id) ?? change),
    async parseInBackground() {
      for (const [index, change] of changes.entries()) {
        if (index % CHANGES_PER_TASK === 0) await setImmediate();
        parseOnce(change);
      }
    },
  };
}

/**
 * A change's description: its own or, where its message has only a title, the messages of the commits inside.
 * Each of those is parsed alone, so that one's open fence or footer does not extend into the next.
 */
function parseDescription(change: JoinedChange, projectRepository: Repository | null): Description {
  const repository = getSourceRepository(change, projectRepository);
  const isOneOfItsCommits =
    change.changeCommits?.commits.some(({ message }) => message === change.message) ?? false;
  const innerCommits = change.body === "" || isOneOfItsCommits ? getInnerCommits(change) : [];
  if (innerCommits.length === 0) {
    // With no description, a published note is the only text that can hold references.
    const text = change.body || (change.note?.text ?? "");
    const isCommitText = change.changeCommits?.integrationCommit.isMerge === false;
    const parsed = parseBody(text, repository);
    const { note, sections, references, mentions, commands } = isCommitText ? unwrapBody(parsed) : parsed;
    // Many commits have only a subject.
    const titleReferences = change.origin === "commit" ? parseReferences(change.title, repository) : [];
    return {
      note,
      sections: change.body ? sections : [],
      references:
        titleReferences.length > 0 ? combineReferences([...titleReferences, ...references]) : references,
      mentions,
      commands,
      body: change.body,
      innerCommits: [],
    };
  }
  let remainingLength = MAX_MESSAGE_LENGTH;
  const parts = innerCommits.map(({ hash, message }) => {
    const { subject, rest } = splitMessage(message);
    const text = (remainingLength -= rest.length) > 0 ? rest : "";
    const heading = subject === change.title ? null : subject;
    return { hash, subject, heading, text, parsed: unwrapBody(parseBody(text, repository)) };
  });
  const bodies = parts.map(({ parsed }) => parsed);
  const subjects = parts.map(({ subject }) => subject).join("\n\n");
  const subjectReferences = parseReferences(subjects, repository);
  const breaking = parts
    .filter(({ subject }) => subject.includes("!") && splitTitle(subject).breaking)
    .map((): Note => ({ status: "missing", text: null, actionRequired: true }));
  return {
    note: combineNotes([...bodies.map(({ note }) => note), ...breaking]),
    sections: parts.flatMap(({ heading, parsed }) =>
      parsed.sections.map((section) => ({ heading: section.heading ?? heading, text: section.text })),
    ),
    references: combineReferences([...subjectReferences, ...bodies.flatMap(({ references }) => references)]),
    mentions: deduplicate(bodies.flatMap(({ mentions }) => mentions)),
    commands: bodies.flatMap(({ commands }) => commands),
    body: parts.flatMap(({ heading, text }) => [heading, text].filter(Boolean)).join("\n\n"),
    innerCommits: parts.map(({ hash, subject }) => ({ commit: hash, title: subject })),
  };
}

/** A commit's message is hard-wrapped, and each of its line breaks would be rendered. */
function unwrapBody(parsed: ParsedBody): ParsedBody {
  const { note, sections } = parsed;
  if (note.text === null && sections.length === 0) return parsed;
  return {
    ...parsed,
    note: { ...note, text: note.text && unwrapLines(note.text) },
    sections: sections.map(({ heading, text }) => ({ heading, text: unwrapLines(text) })),
  };
}

function combineNotes(notes: readonly Note[]): Note {
  const text = deduplicate(notes.flatMap((note) => note.text ?? [])).join("\n\n") || null;
  const status = text ? "note" : notes.some((note) => note.status === "none") ? "none" : "missing";
  return { status, text, actionRequired: notes.some(({ actionRequired }) => actionRequired) };
}
