import { filterMentions, getMentionedNames } from "#lib/guide/introductions/add-introductions.ts";
import type { Introduction } from "#lib/guide/introductions/blocks.ts";
import type { Change } from "#lib/model/records.ts";
import type { NameMention } from "#lib/search/names/name-mentions.ts";
import { type Mentions, findMentions } from "./find-mentions.ts";
import { type NameUse, type UsesFile, findUses } from "./find-uses.ts";

/** The names that the whole history mentions, as plain JSON. */
export interface MentionIndex {
  /** Only the changes that mention a name. */
  mentionsById: [id: string, mentions: NameMention[]][];
  /** Their blocks have `mentions`. */
  introductions: Introduction[];
}

export function indexMentions(
  changes: readonly Change[],
  introductions: readonly Introduction[] = [],
): MentionIndex {
  const all = findMentions(changes, introductions);
  const mentionsById = changes.map((change): [string, NameMention[]] => [change.id, all.getMentions(change)]);
  return {
    mentionsById: mentionsById.filter(([, mentions]) => mentions.length > 0),
    introductions: all.introductions,
  };
}

/** Finds the names that `files` use, and the mentions of those. The result has no text from `files`. */
export function matchUses(index: MentionIndex, files: readonly UsesFile[]): Mentions & { uses: NameUse[] } {
  const mentionsById = new Map(index.mentionsById);
  const names = index.mentionsById.flatMap(([, mentions]) => mentions.map(({ name }) => name));
  const uses = findUses(files, new Set([...names, ...getMentionedNames(index.introductions)]));
  const usedNames = new Set(uses.map(({ name }) => name));
  return {
    uses: uses.map(({ name, file, line }) => ({ name, file, line })),
    getMentions: ({ id }) =>
      (mentionsById.get(id) ?? [])
        .filter(({ name }) => usedNames.has(name))
        .sort((a, b) => (a.name < b.name ? -1 : 1)),
    introductions: filterMentions(index.introductions, (name) => (usedNames.has(name) ? name : undefined)),
  };
}
