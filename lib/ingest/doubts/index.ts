import type { History } from "#lib/model/records.ts";
import {
  findMissingBreakage,
  findOverflaggedEntries,
  findUnflaggedEntries,
  findUnmarkedBreakage,
} from "./breakage-rules.ts";
import type { Doubt, DoubtInput } from "./doubt-input.ts";
import { findIgnoredTags } from "./ignored-tags.ts";
import { findDisplacedEntries, findDuplicateEntries, findUnknownCitations } from "./join-rules.ts";
import { collectReleaseFacts, type ReleaseRule } from "./release-facts.ts";
import {
  findEditedFiles,
  findMissingSection,
  findSkippedSection,
  findUnreadFiles,
  findUnreadText,
} from "./unread-rules.ts";

/** Each group is about one kind of fault, and gives a release the doubt of its first rule that has one. */
const RULE_GROUPS: readonly (readonly ReleaseRule[])[] = [
  [findUnreadText, findUnreadFiles, findSkippedSection, findEditedFiles, findMissingSection],
  [findMissingBreakage, findUnflaggedEntries, findUnmarkedBreakage, findOverflaggedEntries],
  [findUnknownCitations, findDuplicateEntries],
  [findDisplacedEntries],
];

function findReleaseDoubts(input: DoubtInput): Doubt[] {
  const tagsByMessage = new Map<string, string[]>();
  const allFacts = collectReleaseFacts(input);
  for (const rules of RULE_GROUPS)
    for (const facts of allFacts) {
      const message = rules
        .values()
        .map((rule) => rule(facts, input))
        .find(Boolean);
      if (message) tagsByMessage.getOrInsert(message, []).push(facts.release.tag);
    }
  return Array.from(tagsByMessage, ([message, releases]) => ({ releases, message }));
}

/** Returns the signs that the project was misread, and `history` with each in the `caveat` of its releases. */
export function checkOutcome(
  history: History,
  unread: Omit<DoubtInput, keyof History>,
): { history: History; doubts: Doubt[] } {
  const input = { ...history, ...unread };
  const doubts = [...findIgnoredTags(input), ...findReleaseDoubts(input)];
  const messagesByTag = new Map<string, string[]>();
  for (const { releases, message } of doubts)
    for (const tag of releases) messagesByTag.getOrInsert(tag, []).push(message);
  const releases = history.releases.map((release) => {
    const messages = messagesByTag.get(release.tag);
    return messages ? { ...release, caveat: [release.caveat ?? [], messages].flat().join(" ") } : release;
  });
  return { history: { ...history, releases }, doubts };
}
