import { toPlainText } from "#lib/markdown/plain-text.ts";

/** A text's words alone, so that links, wrapping, case and punctuation make no difference. */
export function getWordKey(markdown: string): string {
  const text = toPlainText(markdown).toLowerCase();
  return text.match(/[\p{L}\p{N}]+/gu)?.join(" ") ?? "";
}

/** The Dice coefficient of two word sets, from 0 to 1. */
function computeSimilarity(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  return (2 * a.intersection(b).size) / (a.size + b.size);
}

interface IndexedText<Value> {
  key: string;
  value: Value;
  /** Computed on first use, since most texts are never compared. */
  words?: Set<string>;
}

/** The similarity from which two texts are rewordings of one entry. */
const MIN_SIMILARITY = 0.8;
const BUCKET_WORD_COUNT = 3;
/** Bounds the cost of a search when thousands of texts share a bucket. */
const MAX_COMPARISONS = 40;

/** Finds the value whose key equals or resembles a given word key. */
export class SimilarTextIndex<Value> {
  private readonly buckets = new Map<string, IndexedText<Value>[]>();

  add(key: string, value: Value): void {
    const indexed = { key, value };
    for (const bucket of getBucketKeys(key)) this.buckets.getOrInsert(bucket, []).push(indexed);
  }

  /** The most similar value that passes `isEligible`; among equals, the first added. */
  find(
    key: string,
    isEligible: (value: Value, isExact: boolean, key: string) => boolean = () => true,
    minSimilarity = MIN_SIMILARITY,
  ): Value | undefined {
    const words = new Set(key.split(" "));
    let best: { value: Value; score: number } | undefined;
    for (const bucket of getBucketKeys(key)) {
      for (const indexed of this.buckets.get(bucket)?.slice(-MAX_COMPARISONS) ?? []) {
        if (!isEligible(indexed.value, indexed.key === key, indexed.key)) continue;
        if (indexed.key === key) return indexed.value;
        const score = computeSimilarity(words, (indexed.words ??= new Set(indexed.key.split(" "))));
        if (score >= minSimilarity && score > (best?.score ?? 0)) best = { value: indexed.value, score };
      }
    }
    return best?.value;
  }
}

function getBucketKeys(key: string): string[] {
  const words = key.split(" ");
  const [first, last] = [words.slice(0, BUCKET_WORD_COUNT), words.slice(-BUCKET_WORD_COUNT)];
  return [`=${key}`, `<${first.join(" ")}`, `>${last.join(" ")}`];
}
