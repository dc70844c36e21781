import type { Change } from "#lib/model/records.ts";
import { getSearchableText } from "#lib/search/searchable-text.ts";
import type { Random } from "./random.ts";

interface KnownItem {
  id: string;
  query: string;
  withTypo: string;
}

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const extractWords = (text: string): string[] => [
  ...new Set(text.toLowerCase().match(/(?<![\w/.@#-])[a-z]{3,}(?![\w/@-])/g)),
];

function insertTypo(word: string, random: Random): string {
  const index = random.nextInteger(0, word.length - 2);
  const [before, letter, after] = [word.slice(0, index), word[index]!, word.slice(index + 1)];
  const typo = random.pickItem([
    before + after,
    before + random.pickItem(LETTERS) + letter + after,
    before + random.pickItem(LETTERS) + after,
    before + after[0] + letter + after.slice(1),
  ]);
  return typo === word ? insertTypo(word, random) : typo;
}

/** 2 to 4 words of one change, from its title or from all its text, and a variant with one typo. */
export function generateKnownItems(
  changes: readonly Change[],
  from: "title" | "text",
  count: number,
  random: Random,
): KnownItem[] {
  const items: KnownItem[] = [];
  while (items.length < count) {
    const change = random.pickItem(changes);
    const words = random.sampleItems(
      extractWords(from === "title" ? change.title : getSearchableText(change).join(" ")),
      random.nextInteger(2, 4),
    );
    const longWords = words.filter((word) => word.length >= 4);
    if (words.length < 2 || longWords.length === 0) continue;
    const typoWord = random.pickItem(longWords);
    const withTypo = words.map((word) => (word === typoWord ? insertTypo(word, random) : word)).join(" ");
    items.push({ id: change.id, query: words.join(" "), withTypo });
  }
  return items;
}

interface PastedTitle {
  id: string;
  title: string;
  /** The title with a word from another title inserted at a random index. */
  withExtraWord: string;
}

/** Samples titles that are unique in `changes`. */
export function generatePastedTitles(
  changes: readonly Change[],
  count: number,
  random: Random,
): PastedTitle[] {
  const byTitle = Map.groupBy(changes, ({ title }) => title.toLowerCase());
  const candidates = [...byTitle.values()].filter((group) => group.length === 1).flat();
  return Array.from({ length: count }, () => {
    const { id, title } = random.pickItem(candidates);
    let extraWords: string[] = [];
    for (let attempt = 0; extraWords.length === 0 && attempt < 100; attempt++)
      extraWords = extractWords(random.pickItem(changes).title).filter(
        (word) => !title.toLowerCase().includes(word),
      );
    const words = title.split(" ");
    words.splice(random.nextInteger(0, words.length), 0, random.pickItem(extraWords));
    return { id, title, withExtraWord: words.join(" ") };
  });
}

/** Queries of two or three title words, by turns, that fill a page of results. Half of each kind also filter by `facet`. */
export function generateSearchUrls(
  changes: readonly Change[],
  facet: "sig" | "area",
  count: number,
  random: Random,
): string[] {
  const titles = changes.map((change) => extractWords(change.title));
  const texts = changes.map((change) => new Set(extractWords(getSearchableText(change).join(" "))));
  const getLabels = (change: Change): string[] => change[`${facet}s`].map(({ name }) => name);
  const urls: string[] = [];
  for (let attempt = 0; urls.length < count; attempt++) {
    const changeIndex = random.nextInteger(0, changes.length - 1);
    const wordCount = 2 + (urls.length % 2);
    const words = random.sampleItems(
      titles[changeIndex]!.filter((word) => word.length > 3),
      wordCount,
    );
    const label = urls.length % 4 >= 2 ? getLabels(changes[changeIndex]!)[0] : undefined;
    const matches = changes.filter(
      (change, index) =>
        words.every((word) => texts[index]!.has(word)) && (!label || getLabels(change).includes(label)),
    );
    // A small history may have no such query at all.
    const minMatches = attempt < 100 * count ? 20 : 1;
    if ((words.length === wordCount || minMatches === 1) && words.length > 0 && matches.length >= minMatches)
      urls.push(`/?${new URLSearchParams({ q: words.join(" "), ...(label && { [facet]: label }) })}`);
  }
  return urls;
}
