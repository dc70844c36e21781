import { findMostCommon } from "#lib/model/collections.ts";
import { isCollapsedBackport } from "#lib/model/backports.ts";
import type { Change } from "#lib/model/records.ts";
import { CAPITALIZED, type NameOccurrence, findOccurrences } from "./occurrences.ts";
import { isCompound, isFlag, isType, stripDashes } from "./name-keys.ts";
import { createIncidentalPredicate } from "./incidental-mentions.ts";
import { type PhraseUsage, findPhraseUsage } from "./phrases.ts";

export interface NameMention {
  name: string;
  /** The note contains `name`, but has another subject. */
  isPassing: boolean;
  /** The entry that contains `name`, if the change has several. */
  entryIndex?: number;
}

/** A name in more changes than this is too common to match. `count` protects the names of a small project. */
const COMMON_WORD = { share: 0.005, count: 1 };
const COMMON_NAME = { share: 0.015, count: 20 };
/** Prose writes a type or a feature as separate words, but not a flag or a key. */
const PHRASE_CANDIDATE = { shape: /^[A-Z]\w*[a-z]\w*$|^[a-z]+(?:-[a-z]+)+$|^[a-z]+$/, share: 0.75 };

/** How the whole history uses names. */
interface Usage {
  changeCount: number;
  noteCount: number;
  /** By key; at most one occurrence for each change. */
  occurrences: Map<string, NameOccurrence[]>;
  phrases: Map<string, PhraseUsage>;
}

const getOccurrenceRank = ({ name, isMarked }: NameOccurrence): number =>
  Number(isMarked) + Number(isFlag(name));

function collectUsage(changes: readonly Change[]): Usage {
  const occurrences: Usage["occurrences"] = new Map();
  for (const change of changes) {
    const bestByKey = new Map<string, NameOccurrence>();
    for (const occurrence of findOccurrences(change)) {
      const best = bestByKey.get(occurrence.key);
      occurrence.isInFirstSentence ||= best?.isInFirstSentence ?? false;
      if (!best || getOccurrenceRank(occurrence) > getOccurrenceRank(best))
        bestByKey.set(occurrence.key, occurrence);
    }
    for (const [key, occurrence] of bestByKey) occurrences.getOrInsert(key, []).push(occurrence);
  }
  const noteCount = changes.filter(({ note }) => note.text).length;
  const phrases = findPhraseUsage(changes, occurrences);
  return { changeCount: changes.length, noteCount, occurrences, phrases };
}

const exceedsThreshold = (count: number, threshold: typeof COMMON_NAME, total: number): boolean =>
  count > Math.max(threshold.count, total * threshold.share);

const countUnmarked = (occurrences: readonly NameOccurrence[] = []): number =>
  occurrences.filter(({ isMarked }) => !isMarked).length;

function isCommonName(name: string, occurrences: readonly NameOccurrence[], usage: Usage): boolean {
  const isWord = /^[a-z\d]+$/.test(name);
  const isMostlyProse =
    (isWord || CAPITALIZED.test(name)) && countUnmarked(occurrences) * 2 > occurrences.length;
  // `metadata.name` is as common as `name`.
  const lastWord = /^[a-z]+\.([a-z]+)$/.exec(name)?.[1] ?? "";
  // The entries of one change share its id, and an introduction has none.
  const changeIds = new Set(occurrences.flatMap(({ change }) => change.id || []));
  const lastWordCount = countUnmarked(usage.occurrences.get(lastWord));
  return (
    name.length < 3 ||
    isMostlyProse ||
    exceedsThreshold(lastWordCount, { ...COMMON_NAME, count: 2 }, usage.changeCount) ||
    (!isType(name) && usage.phrases.get(occurrences[0]!.key)?.isCategory === true) ||
    exceedsThreshold(changeIds.size, isWord ? COMMON_WORD : COMMON_NAME, usage.changeCount)
  );
}

/** The spelling that the project uses most, with its dashes if it is a flag. */
function getPreferredSpelling(occurrences: readonly NameOccurrence[]): string | undefined {
  const names = occurrences.filter(({ isMarked }) => isMarked).map(({ name }) => name);
  if (names.length < 2) return names[0];
  const flags = names.filter((name) => name.startsWith("--"));
  return findMostCommon(flags.length > 0 ? flags : names)?.value;
}

function refersToName(name: string, occurrence: NameOccurrence): boolean {
  // Prose concatenates a type's words, as in "statefulset", but not a flag's.
  if (isCompound(name) && !isCompound(occurrence.name)) return /^[a-z]*[A-Z]/.test(name);
  // A type with the same words as a flag is a different name.
  if (isFlag(name) && isType(occurrence.name)) return false;
  const isSameSpelling = isCompound(name) && occurrence.name === stripDashes(name);
  return occurrence.isMarked || CAPITALIZED.test(name) || isSameSpelling;
}

/** The changes whose notes write the name as separate words. For a common topic, only the urgent ones. */
function findPhraseMentions(occurrences: readonly NameOccurrence[], usage: Usage): Change[] {
  const { changes = [], isCategory } = usage.phrases.get(occurrences[0]!.key) ?? {};
  const phraseCandidates = occurrences.filter(({ name }) => PHRASE_CANDIDATE.shape.test(name));
  if (isCategory || phraseCandidates.length <= occurrences.length * PHRASE_CANDIDATE.share) return [];
  const isTopic = exceedsThreshold(changes.length, COMMON_NAME, usage.noteCount);
  return changes.filter(({ security, note }) => !isTopic || security || note.actionRequired);
}

/**
 * Returns a lookup of the names (flags, keys, types and so on) in a change's note, or else its title, in the project's
 * spelling. `changes` must be the whole history, which determines the names that are too common.
 */
export function createMentionLookup(changes: readonly Change[]): (change: Change) => NameMention[] {
  const usage = collectUsage(changes.filter((change) => !isCollapsedBackport(change)));
  const mentionsByChange = new Map<Change, NameMention[]>();
  for (const occurrences of usage.occurrences.values()) {
    const spelling = getPreferredSpelling(occurrences);
    if (spelling === undefined) continue;
    const isName = !isCommonName(spelling, occurrences, usage);
    // An occurrence in flag syntax always counts, however common the word.
    const matching = occurrences.filter(
      (occurrence) => isFlag(occurrence.name) || (isName && refersToName(spelling, occurrence)),
    );
    const name = getPreferredSpelling(matching);
    if (name === undefined) continue;
    const isIncidental = createIncidentalPredicate(matching);
    const isPassingByChange = new Map(
      matching.map((occurrence) => [occurrence.change, isIncidental(occurrence)]),
    );
    if (isName)
      for (const change of findPhraseMentions(matching, usage)) isPassingByChange.getOrInsert(change, false);
    for (const [change, isPassing] of isPassingByChange)
      mentionsByChange.getOrInsert(change, []).push({ name, isPassing });
  }
  return (change) => mentionsByChange.get(change) ?? [];
}
