/** Letters and digits, split where an identifier changes case: `HTTPProxy` is `HTTP`, `Proxy`. */
const WORD = /[A-Z]{2,}s(?![a-z])|[A-Z]+\d*(?![a-z])|[A-Z]?[a-z\d]+|[^\p{ASCII}\p{P}\p{S}\p{Z}]+/gu;

interface TokenizedText {
  text: string;
  words: readonly string[];
  /** `words` in lower case. */
  keys: readonly string[];
}

export function tokenizeText(text: string): TokenizedText {
  const words = text.match(WORD) ?? [];
  return { text, words, keys: words.map((word) => word.toLowerCase()) };
}

interface PhraseMatch<T> {
  values: readonly T[];
  text: string;
  /** The index of the first matched word. */
  wordIndex: number;
}

/** A trie of UTF-16 code units. A map of strings would hash every word of every text. */
interface TrieNode<T> {
  values: T[];
  children: Map<number, TrieNode<T>>;
}

const createNode = <T>(): TrieNode<T> => ({ values: [], children: new Map() });

/** Finds the longest matches of many phrases in one pass, ignoring case, separators and plural suffixes. */
export class PhraseIndex<T> {
  private readonly root = createNode<T>();

  addPhrase(phrase: string, value: T): void {
    const key = phrase.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
    const plural = /(?:s|x|ch|sh)$/.test(key) ? `${key}es` : `${key.replace(/(?<=[^aeiou])y$/, "ie")}s`;
    for (const form of [key, plural]) {
      let node = this.root;
      for (let index = 0; index < form.length; index++)
        node = node.children.getOrInsertComputed(form.charCodeAt(index), createNode);
      node.values.push(value);
    }
  }

  findMatches({ text, words, keys }: TokenizedText): PhraseMatch<T>[] {
    const matches: PhraseMatch<T>[] = [];
    // Few words match, so offsets are computed only up to each match. `end` is that of the last located word.
    let [locatedCount, end] = [0, 0];
    const findWordEnd = (wordIndex: number): number => {
      for (; locatedCount <= wordIndex; locatedCount++)
        end = text.indexOf(words[locatedCount]!, end) + words[locatedCount]!.length;
      return end;
    };
    for (let first = 0; first < keys.length; first++) {
      let longest: { values: T[]; last: number } | undefined;
      let node: TrieNode<T> | undefined = this.root;
      for (let last = first; node && last < keys.length; last++) {
        const key = keys[last]!;
        for (let index = 0; node && index < key.length; index++)
          node = node.children.get(key.charCodeAt(index));
        if (node?.values.length) longest = { values: node.values, last };
      }
      if (!longest) continue;
      const start = findWordEnd(first) - words[first]!.length;
      matches.push({
        values: longest.values,
        text: text.slice(start, findWordEnd(longest.last)),
        wordIndex: first,
      });
      first = longest.last;
    }
    return matches;
  }
}
