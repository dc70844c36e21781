import { splitTitle } from "#lib/ingest/labels/title.ts";
import { CHANGELOG_TRAILER } from "#lib/ingest/messages/trailers.ts";
import type { Relations } from "#lib/ingest/relations/index.ts";
import { getInnerCommits, type JoinedChange } from "#lib/ingest/source-change.ts";
import { getWordKey } from "./join/similar-texts.ts";
import { parseEntry } from "./sections/entry.ts";
import type { JoinedEntry } from "./types.ts";

/** An entry that a message states: its Markdown, and the words that give its kind and flags. */
interface StatedEntry {
  text: string;
  tags: string[];
}

const HAS_ENTRIES = /^(?:changelog[:-]|BEGIN_COMMIT_OVERRIDE)/im;
const BREAKING_FOOTER = /^\s*BREAKING[ -]CHANGE: */m;
/** The start of each Conventional Commit in an override. A footer's key is capitalised. */
const COMMIT_START = /^(?=[a-z]{1,20}(?:\([^()\n]{0,80}\))?!?: )/m;
/** Bounds the size of one change's record. */
const MAX_ENTRY_COUNT = 100;

/**
 * Gives each change that no changelog describes the entries that its messages state, as the generators of GitLab
 * and release-please would publish them.
 */
export function addMessageEntries(
  related: ReadonlyMap<JoinedChange, Relations>,
): ReadonlyMap<JoinedChange, Relations> {
  const replacements = new Map<JoinedChange, JoinedChange>();
  for (const [change, { releases }] of related) {
    if (change.changelogEntries.length > 0 || change.note) continue;
    const commitMessages = getInnerCommits(change).map(({ message }) => message);
    const stated = [change.body, ...commitMessages].flatMap((text, index) =>
      HAS_ENTRIES.test(text)
        ? parseStatedEntries(text, index === 0 ? change.title : text.split("\n", 1)[0]!)
        : [],
    );
    if (stated.length === 0) continue;
    const release = releases[0]?.tag ?? null;
    const changelogEntries = stated.slice(0, MAX_ENTRY_COUNT).map(({ text, tags }): JoinedEntry => {
      const location = { file: "commit message", release, node: release, package: null, isStable: true };
      return { ...parseEntry(text, [], false), ...location, tags, key: getWordKey(text), joinedBy: "commit" };
    });
    replacements.set(change, { ...change, changelogEntries });
  }
  if (replacements.size === 0) return related;
  return new Map(
    related.entries().map(([change, relations]) => [replacements.get(change) ?? change, relations]),
  );
}

function parseStatedEntries(message: string, subject: string): StatedEntry[] {
  const [, override] = message.split(/^(?:BEGIN|END)_COMMIT_OVERRIDE$/m);
  if (override !== undefined) return override.split(COMMIT_START).flatMap(parseOverrideCommit);
  return message.split("\n").flatMap((line) => {
    const [trailer, category, typedCategory, text = subject] = CHANGELOG_TRAILER.exec(line) ?? [];
    const tag = (category ?? typedCategory)?.toLowerCase();
    return trailer ? { text, tags: tag === "title" ? [] : [tag!] } : [];
  });
}

function parseOverrideCommit(message: string): StatedEntry | [] {
  const { type, scopes, breaking, sentence } = splitTitle(message.trim().split("\n", 1)[0]!);
  if (type === null) return [];
  const footer = message.split(BREAKING_FOOTER)[1]?.trim();
  const title = scopes.length > 0 ? `**${scopes.join(", ")}:** ${sentence}` : sentence;
  return {
    text: footer ? `${title}\n\n${footer}` : title,
    tags: breaking || footer ? [type, "breaking"] : [type],
  };
}
