import type { Change } from "#lib/model/records.ts";
import { getFirstSentence } from "./occurrences.ts";
import { getCompoundKey, isCompound } from "./name-keys.ts";

const MAX_PHRASE_WORDS = 4;
/** A phrase that is adjacent to a name this often is a category of names, as "feature gate" is. */
const CATEGORY_THRESHOLD = { share: 1 / 3, count: 3 };

export interface PhraseUsage {
  changes: Change[];
  isCategory: boolean;
}

const isName = (word = ""): boolean => /^`|`\W?$|^v\d/.test(word) || isCompound(word);

/** Yields each sequence of plain words in `text`, with a lazy test for an adjacent name. */
function* findPhrases(text: string): Generator<[key: string, isBesideName: () => boolean]> {
  const words = text.split(/[\s()[\]]+/);
  for (const [start, first] of words.entries()) {
    let joined = first;
    for (let end = start + 1; end < start + MAX_PHRASE_WORDS && /^[a-z-]+$/i.test(joined); end++) {
      if (!/^[a-z-]+[,.:;]?$/i.test(words[end] ?? "")) break;
      joined += words[end];
      const isBesideName = (): boolean => isName(words[start - 1]) || isName(words[end + 1]);
      yield [getCompoundKey(joined.replace(/\W$/, "")), isBesideName];
    }
  }
}

/** For each of `keys`, the notes whose first sentence has it as plain words: "sidecar containers". */
export function findPhraseUsage(
  changes: readonly Change[],
  keys: Pick<Set<string>, "has">,
): Map<string, PhraseUsage> {
  const occurrences = new Map<string, { change: Change; isBesideName: boolean }[]>();
  for (const change of changes)
    for (const [key, isBesideName] of findPhrases(getFirstSentence(change.note.text ?? "")))
      if (keys.has(key)) occurrences.getOrInsert(key, []).push({ change, isBesideName: isBesideName() });
  return new Map(
    occurrences.entries().map(([key, group]) => {
      const adjacentCount = group.filter(({ isBesideName }) => isBesideName).length;
      const minCount = Math.max(CATEGORY_THRESHOLD.count, group.length * CATEGORY_THRESHOLD.share);
      const changes = [...new Set(group.map(({ change }) => change))];
      return [key, { changes, isCategory: adjacentCount >= minCount }];
    }),
  );
}
