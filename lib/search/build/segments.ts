import { type Segment, encodeGaps, encodeLists, getPositionsFileName } from "#lib/search/format.ts";
import { type GroupFile, type WriteFile, createSliceFile, writeGroup } from "./hashed-files.ts";
import type { Postings } from "./postings.ts";

const MIN_SHARD_BYTES = 2500;

/** The docs of a segment. `end` is exclusive. */
export type DocRange = [start: number, end: number];

/** Returns the stable segment, whose length is a multiple of `step`, and the tail. Omits an empty one. */
export function getSegmentRanges(docCount: number, step: number): DocRange[] {
  const stableCount = docCount - (docCount % step);
  const bounds = [...new Set([0, stableCount, docCount])];
  return bounds.slice(1).map((end, index) => [bounds[index]!, end]);
}

/** Writes the terms in sorted order to about `shardCount` shards, or fewer to reach `MIN_SHARD_BYTES`. */
export function writeSegment(
  postingsByTerm: ReadonlyMap<string, Postings>,
  shardCount: number,
  writeFile: WriteFile,
): Segment {
  const terms = [...postingsByTerm.keys()].sort();
  const postings = terms.map((term) => postingsByTerm.get(term)!);
  const sizes = terms.map((term, index) => term.length + postings[index]!.docs.length * 2);
  const targetSize = Math.max(MIN_SHARD_BYTES, sizes.reduce((sum, size) => sum + size, 0) / shardCount);

  const starts = [0];
  const bounds = [""];
  let size = 0;
  terms.forEach((term, index) => {
    if (size > 0 && size + sizes[index]! / 2 > targetSize) {
      let length = 1;
      while (terms[index - 1]!.startsWith(term.slice(0, length))) length++;
      bounds.push(term.slice(0, length));
      starts.push(index);
      size = 0;
    }
    size += sizes[index]!;
  });

  const files = starts.flatMap((start, shard): GroupFile[] => {
    const shardPostings = postings.slice(start, starts[shard + 1]);
    const lists = shardPostings.map(({ docs, weights }) => encodeGaps(docs).concat(weights));
    const shardFile = createSliceFile(encodeLists(terms.slice(start, starts[shard + 1]), lists), shard);
    if (!shardPostings[0]?.positions) return [shardFile];
    const positionLists = shardPostings.map(({ positions }) => positions!);
    return [shardFile, [(hash) => getPositionsFileName(hash, shard), encodeLists([], positionLists)]];
  });
  return { hash: writeGroup(writeFile, files), bounds };
}
