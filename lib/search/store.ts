import type { PackedAdvisories } from "#lib/model/advisories/packed.ts";
import { memoize } from "#lib/model/collections.ts";
import type { Project } from "#lib/model/records.ts";
import type {
  ColumnName,
  IndexedRelease,
  IntroductionManifest,
  ListFile,
  Manifest,
  Row,
  Segment,
  TableName,
  Vocabulary,
} from "./format.ts";
import { GUIDE_SLICE, ROWS, TEXTS, decodeGaps, decodeJson, decodeLists } from "./format.ts";
import { findShards, getFileName, getPositionsFileName, getValueSlice } from "./format.ts";
import type { TermMatcher } from "./term-matcher.ts";

/** Returns a file's decompressed content. */
type ReadFile = (name: string) => Promise<Uint8Array>;
export type Column = Map<string, Uint32Array>;

export interface TermEntry {
  term: string;
  /** The multiplier of `weights`: the matcher's score for `term`. */
  boost: number;
  docs: Uint32Array;
  weights: Uint32Array;
  positions: Uint32Array | undefined;
}

interface Shard {
  /** Sorted. */
  keys: string[];
  getPostings(index: number): Pick<TermEntry, "docs" | "weights">;
}

/** From this many slices of one group, the group's single file is the smaller download. */
const MIN_SLICES_FOR_GROUP = 15;
const MAX_CACHED_RESULTS = 48;
/** Shared, since vocabularies are memoization keys. */
const EMPTY_VOCABULARY: Vocabulary = [];

/** Reads the index's files on demand, each at most once. */
export class IndexStore {
  readonly manifest: Manifest;
  readonly #readFile: ReadFile;
  readonly #files = new Map<string, Promise<unknown>>();
  readonly #loadedNames = new Set<string>();
  readonly #results = new Map<string, Promise<unknown>>();

  constructor(manifest: Manifest, readFile: ReadFile) {
    this.manifest = manifest;
    this.#readFile = readFile;
  }

  #loadFile<Value>(name: string, decodeFile: (file: Uint8Array) => Value = decodeJson): Promise<Value> {
    let file = this.#files.get(name) as Promise<Value> | undefined;
    if (!file) {
      file = this.#readFile(name).then(decodeFile);
      this.#files.set(name, file);
      file.then(
        () => this.#loadedNames.add(name),
        () => this.#files.delete(name), // A retry must fetch again.
      );
    }
    return file;
  }

  /** Returns the result of `computeValue` from an LRU cache, in which `key` identifies the computation. */
  getCached<Value>(key: string, computeValue: () => Promise<Value>): Promise<Value> {
    const results = this.#results;
    const value = (results.get(key) as Promise<Value> | undefined) ?? computeValue();
    results.delete(key);
    results.set(key, value);
    value.catch(() => results.delete(key));
    if (results.size > MAX_CACHED_RESULTS) results.delete(results.keys().next().value!);
    return value;
  }

  async findTerms(
    matcher: TermMatcher,
    withPositions = false,
    segments = this.manifest.segments,
  ): Promise<TermEntry[]> {
    const reads = segments.flatMap((segment) =>
      findShards(segment, matcher).map(async (index) => {
        const [shard, positions] = await Promise.all([
          this.#loadFile(getFileName(segment.hash, index), decodeShard),
          withPositions ? this.#loadFile(getPositionsFileName(segment.hash, index), decodeLists) : undefined,
        ]);
        return findEntries(matcher, shard, positions);
      }),
    );
    return (await Promise.all(reads)).flat();
  }

  async findKeys(table: TableName, matcher: TermMatcher): Promise<TermEntry[]> {
    const segments = await this.#loadFile<Segment[]>(getFileName(this.manifest.tables[table]));
    return this.findTerms(matcher, false, segments);
  }

  /** With `value`, the result may be only the slice that contains that value, compared case-insensitively. */
  getColumn(name: Exclude<ColumnName, "guide">, value?: string): Promise<Column> {
    const hash = this.manifest.columns[name];
    const isUnsliced = value === undefined || this.#loadedNames.has(getFileName(hash));
    const slice = isUnsliced ? undefined : getValueSlice(this.manifest.docs, name, value);
    return this.#loadFile(getFileName(hash, slice), decodeColumn);
  }

  /** Returns the slices of the `guide` column that contain `docs`. */
  getGuideSlices(docs: Iterable<number>): Promise<Column[]> {
    const slices = new Set(Array.from(docs, (doc) => Math.floor(doc / GUIDE_SLICE)));
    const hash = this.manifest.columns.guide;
    return Promise.all([...slices].map((slice) => this.#loadFile(getFileName(hash, slice), decodeColumn)));
  }

  /** Requires `manifest.advisories`. */
  getAdvisories(): Promise<PackedAdvisories> {
    return this.#loadFile(getFileName(this.manifest.advisories!));
  }

  getReleases(): Promise<IndexedRelease[]> {
    return this.#loadFile(getFileName(this.manifest.releases));
  }

  /** Resolves to undefined if no release has an introduction. */
  async getIntroductions(): Promise<{ tags: string[]; store: IndexStore } | undefined> {
    const hash = this.manifest.introductions;
    if (hash === undefined) return undefined;
    return this.#loadFile(getFileName(hash), (file) => {
      const manifest = decodeJson<IntroductionManifest>(file);
      return { tags: manifest.tags, store: new IndexStore(manifest, this.#readFile) };
    });
  }

  getLabels(): Promise<Project["labels"]> {
    return this.#loadFile(getFileName(this.manifest.labels));
  }

  async getVocabulary(wordLength: number): Promise<Vocabulary> {
    const hash = this.manifest.vocabulary[wordLength];
    return hash ? this.#loadFile(getFileName(hash)) : EMPTY_VOCABULARY;
  }

  getRows(docs: readonly number[]): Promise<Row[]> {
    const getHash = (doc: number): string => this.manifest.rows[Math.floor(doc / ROWS.group)]!;
    const sliceStarts = Map.groupBy(new Set(docs.map((doc) => doc - (doc % ROWS.slice))), getHash);
    const rows = docs.map(async (doc) => {
      const hash = getHash(doc);
      const readsGroup =
        this.#loadedNames.has(getFileName(hash)) || sliceStarts.get(hash)!.length >= MIN_SLICES_FOR_GROUP;
      const slice = readsGroup ? undefined : Math.floor((doc % ROWS.group) / ROWS.slice);
      const file = await this.#loadFile<Row[]>(getFileName(hash, slice));
      return file[doc % (readsGroup ? ROWS.group : ROWS.slice)]!;
    });
    return Promise.all(rows);
  }

  async getBody(doc: number): Promise<string> {
    const hash = this.manifest.texts[Math.floor(doc / TEXTS.group)]!;
    const name = getFileName(hash, Math.floor((doc % TEXTS.group) / TEXTS.slice));
    return (await this.#loadFile<string[]>(name))[doc % TEXTS.slice]!;
  }

  /** Loads, one per iteration, the files that save later queries a round trip. The newest rows come first. */
  *preloadFiles(): Generator<Promise<unknown>> {
    const { rows, segments, vocabulary } = this.manifest;
    for (const hash of rows.toReversed()) yield this.#loadFile(getFileName(hash));
    for (const { hash, bounds } of segments)
      for (const index of bounds.keys()) yield this.#loadFile(getFileName(hash, index), decodeShard);
    for (const hash of Object.values(vocabulary)) yield this.#loadFile(getFileName(hash));
  }
}

function decodeColumn(file: Uint8Array): Column {
  const { keys, getList } = decodeLists(file);
  return new Map(keys.map((key, index) => [key, decodeGaps(getList(index))]));
}

function decodeShard(file: Uint8Array): Shard {
  const { keys, getList } = decodeLists(file);
  // Consecutive keystrokes request mostly the same terms.
  const getPostings = memoize((index: number) => {
    const values = getList(index);
    const docCount = values.length / 2;
    return { docs: decodeGaps(values.subarray(0, docCount)), weights: values.subarray(docCount) };
  });
  return { keys, getPostings };
}

function findEntries(matcher: TermMatcher, { keys, getPostings }: Shard, positions?: ListFile): TermEntry[] {
  const entries: TermEntry[] = [];
  let index = 0;
  for (let end = keys.length; index < end;) {
    const middle = (index + end) >> 1;
    if (keys[middle]! < matcher.prefix) index = middle + 1;
    else end = middle;
  }
  for (; keys[index]?.startsWith(matcher.prefix); index++) {
    const term = keys[index]!;
    const boost = matcher.scoreTerm(term);
    if (boost > 0) entries.push({ term, boost, ...getPostings(index), positions: positions?.getList(index) });
  }
  return entries;
}
