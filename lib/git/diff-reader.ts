import { availableParallelism } from "node:os";
import { computeShortHash } from "#lib/model/message-text.ts";
import { deduplicate, memoize } from "#lib/model/collections.ts";
import { parseFileSizes, readFileSizes } from "./file-sizes.ts";
import { DIFF_TREE, readPatchDigests } from "./patches.ts";
import { readGitFields, readGitLines } from "./run-git.ts";
import { catchGitExitError } from "./spawn-git.ts";

/** Fewer commits than this are not worth another process. */
const MIN_CHUNK_SIZE = 200;
const MAX_PROCESSES = 4;
/** git reads both versions of a file to make its patch, so a lock file or a changelog costs more than many sources. */
const LARGE_FILE_BYTES = 20_000;
/** A file of this size is generated or binary. Its blobs stand for its patch, which would take far too long. */
const HUGE_FILE_BYTES = 1_000_000;
/** So are the files of a commit that exceeds both of these, such as a new build of the documentation. */
const [BULK_FILE_COUNT, BULK_BYTES] = [100, 10_000_000];
const MAX_EXCLUDED_PATHS = 20;
/** Keeps the command line short enough for every system. */
const MAX_HUGE_FILES = 100;

const REMEDY = "a clone made without --filter has them";
const PATHS_WARNING = `cannot read changed paths, so labels and links between changes do without them; ${REMEDY}`;
const CONTENTS_WARNING = `cannot read some file contents, so some cherry-picks may go unseen; ${REMEDY}`;

interface DiffCommit {
  readonly hash: string;
  readonly parents: readonly { readonly hash: string }[];
}

/** Returns a list for each commit of `chunk`, or undefined for one that git cannot read. */
type ListReader = (chunk: DiffCommit[], input: string) => Promise<(string[] | undefined)[]>;

/** Returns the paths that differ from the commit's first parent, or undefined if they have not been requested. */
export type PathLookup = (commit: DiffCommit) => string[] | undefined;

/** Reads what commits changed. That is expensive, so it reads only the requested commits. */
export class DiffReader {
  readonly #repository: string;
  readonly #isShallow: boolean;
  readonly #onWarning: (message: string) => void;
  readonly #pathsByCommit = new Map<DiffCommit, string[]>();
  /** The size of each path that `readSizeDeltas` found to exceed `LARGE_FILE_BYTES`. */
  readonly #largeFileSizes = new Map<string, number>();
  /** The old and the new blob, by path, of each file that `readSizeDeltas` found to exceed `HUGE_FILE_BYTES`. */
  readonly #hugeFilesByCommit = new Map<DiffCommit, Map<string, string>>();
  /** The blobs of each commit that `readSizeDeltas` found to exceed `BULK_FILE_COUNT` and `BULK_BYTES`. */
  readonly #blobsByBulkCommit = new Map<DiffCommit, string>();
  #cache: Map<string, string[]> | undefined;
  #pendingReads: Promise<unknown> | undefined;
  readonly #internPath = memoize((path: string) => path);

  constructor(repository: string, isShallow: boolean, onWarning: (message: string) => void) {
    this.#repository = repository;
    this.#isShallow = isShallow;
    this.#onWarning = onWarning;
  }

  readonly getPaths: PathLookup = (commit) => this.#pathsByCommit.get(commit);

  /** With replace refs, a hash no longer determines a commit's contents, so nothing may be cached by it. */
  async hasReplaceRefs(): Promise<boolean> {
    return (await readGitLines(this.#repository, ["replace", "--list"])).length > 0;
  }

  /** Takes git's answers from `cache`, and adds those of each process that succeeds. */
  setCache(cache: Map<string, string[]>): void {
    this.#cache = cache;
  }

  /** Reads each commit at most once. A commit that git cannot read has no paths. */
  async readPaths(commits: readonly DiffCommit[]): Promise<PathLookup> {
    const unread: DiffCommit[] = [];
    for (const commit of commits) {
      if (this.getPaths(commit)) continue;
      const cachedPaths = this.#getCachedList("", commit);
      this.#pathsByCommit.set(commit, cachedPaths ?? []);
      if (!cachedPaths) unread.push(commit);
    }
    const reading = this.#readInChunks(unread, async (chunk, input) => {
      let nextIndex = 0;
      let paths: string[] = [];
      const onField = (field: string): void => {
        if (field === chunk[nextIndex]?.hash) paths = this.getPaths(chunk[nextIndex++]!)!;
        else if (field) paths.push(this.#internPath(field));
      };
      const cacheChunk = (): void => {
        for (const commit of chunk.slice(0, nextIndex)) this.#cacheList("", commit, this.getPaths(commit)!);
      };
      const args = [...DIFF_TREE, "-z", "--name-only"];
      const onFailure = catchGitExitError(() => this.#onWarning(PATHS_WARNING));
      // The output for a few commits fits into the pipe of a running process.
      const isBulk = chunk.length >= MIN_CHUNK_SIZE;
      await readGitFields(this.#repository, args, input, onField, { isBulk }).then(cacheChunk, onFailure);
    });
    // An earlier call may still be reading some of `commits`.
    await (this.#pendingReads = Promise.all([this.#pendingReads, reading]));
    return this.getPaths;
  }

  /**
   * Maps each commit's hash to the size changes of its files, in bytes. Copies of a patch agree in these, and
   * they are far cheaper to read than the patch. A commit whose blobs the clone lacks is omitted.
   */
  async readSizeDeltas(commits: readonly DiffCommit[]): Promise<Map<string, string>> {
    const deltasByHash = new Map<string, string>();
    const addCommit = (commit: DiffCommit, lines: string[] | undefined): void => {
      if (!lines) return this.#onWarning(CONTENTS_WARNING);
      const files = lines.map(parseFileSizes);
      const hugeFiles = new Map<string, string>();
      let totalBytes = 0;
      for (const { path, blobs, oldSize, newSize } of files) {
        const size = Math.max(oldSize, newSize);
        totalBytes += size;
        if (size > HUGE_FILE_BYTES && hugeFiles.size < MAX_HUGE_FILES) hugeFiles.set(path, blobs);
        else if (size > LARGE_FILE_BYTES)
          this.#largeFileSizes.set(path, Math.max(size, this.#largeFileSizes.get(path) ?? 0));
      }
      if (hugeFiles.size > 0) this.#hugeFilesByCommit.set(commit, hugeFiles);
      if (files.length > BULK_FILE_COUNT && totalBytes > BULK_BYTES)
        this.#blobsByBulkCommit.set(commit, files.map(({ blobs }) => blobs).join());
      deltasByHash.set(commit.hash, files.map(({ oldSize, newSize }) => newSize - oldSize).join());
    };
    const readChunk: ListReader = (chunk, input) => readFileSizes(this.#repository, chunk, input);
    await this.#readLists("sizes ", commits, readChunk, addCommit).catch(
      catchGitExitError(() => this.#onWarning(CONTENTS_WARNING)),
    );
    return deltasByHash;
  }

  /**
   * Like `readPatchIds`, without the files that cost most to compare, so that it rules out most candidates cheaply.
   * If no file is large, all ids are equal. `readPaths` and `readSizeDeltas` must have read `commits`.
   */
  async readSmallPatchIds(commits: readonly DiffCommit[]): Promise<Map<string, string>> {
    const bytesByPath = new Map<string, number>();
    for (const path of commits.flatMap((commit) => this.getPaths(commit)!)) {
      const size = this.#largeFileSizes.get(path);
      if (size) bytesByPath.set(path, (bytesByPath.get(path) ?? 0) + size);
    }
    if (bytesByPath.size === 0) return new Map(commits.map(({ hash }) => [hash, ""]));
    const costliest = [...bytesByPath].sort(([, a], [, b]) => b - a).slice(0, MAX_EXCLUDED_PATHS);
    const excludedPaths = costliest.map(([path]) => path);
    return this.#readPatches(commits, excludedPaths, (_, digests) => digests);
  }

  /**
   * Maps each commit's hash to the digests of its files' patches, joined by commas. A cherry-pick preserves them.
   * `readPaths` and `readSizeDeltas` must have read `commits`.
   */
  readPatchIds(commits: readonly DiffCommit[]): Promise<Map<string, string>> {
    return this.#readPatches(commits, [], (commit, digests) => {
      for (const [path, blobs] of this.#hugeFilesByCommit.get(commit) ?? [])
        digests.splice(this.getPaths(commit)!.indexOf(path), 0, blobs);
      return digests;
    });
  }

  /** Reads the digests of each commit's patches, apart from those of `excludedPaths` and of its huge files. */
  async #readPatches(
    commits: readonly DiffCommit[],
    excludedPaths: readonly string[],
    completeDigests: (commit: DiffCommit, digests: string[]) => string[],
  ): Promise<Map<string, string>> {
    const idsByHash = new Map<string, string>();
    const { bulk = [], others = [] } = Object.groupBy(commits, (commit) =>
      this.#blobsByBulkCommit.has(commit) ? "bulk" : "others",
    );
    for (const commit of bulk) idsByHash.set(commit.hash, this.#blobsByBulkCommit.get(commit)!);
    const listHugePaths = (commit: DiffCommit): string[] => [
      ...(this.#hugeFilesByCommit.get(commit)?.keys() ?? []),
    ];
    for (const group of Map.groupBy(others, (commit) => listHugePaths(commit).join("\0")).values()) {
      const pathspecs = [...excludedPaths, ...listHugePaths(group[0]!)].map(
        (path) => `:(top,literal,exclude)${path}`,
      );
      await this.#readLists(
        `patches ${computeShortHash(pathspecs.toSorted().join("\0"))} `,
        group,
        (chunk, input) => readPatchDigests(this.#repository, chunk, input, pathspecs),
        (commit, digests) => idsByHash.set(commit.hash, completeDigests(commit, [...digests!]).join()),
      );
    }
    return idsByHash;
  }

  #getCachedList(keyPrefix: string, commit: DiffCommit): string[] | undefined {
    return this.#cache?.get(keyPrefix + formatDiffKey(commit));
  }

  #cacheList(keyPrefix: string, commit: DiffCommit, list: string[]): void {
    // Whether a commit without parents is read depends on the clone's depth.
    if (commit.parents.length > 0) this.#cache?.set(keyPrefix + formatDiffKey(commit), list);
  }

  /** Calls `onList` for each of `commits`, with its list from the cache or else from `readChunk`. */
  async #readLists(
    keyPrefix: string,
    commits: readonly DiffCommit[],
    readChunk: ListReader,
    onList: (commit: DiffCommit, list: string[] | undefined) => void,
  ): Promise<void> {
    const unread: DiffCommit[] = [];
    for (const commit of new Set(commits)) {
      const list = this.#getCachedList(keyPrefix, commit);
      if (list) onList(commit, list);
      else unread.push(commit);
    }
    await this.#readInChunks(unread, async (chunk, input) => {
      for (const [index, list] of (await readChunk(chunk, input)).entries()) {
        if (list) this.#cacheList(keyPrefix, chunk[index]!, list);
        onList(chunk[index]!, list);
      }
    });
  }

  /** Calls `readChunk` concurrently for slices of `commits`, each with its input for `diff-tree --stdin`. */
  async #readInChunks(
    commits: readonly DiffCommit[],
    readChunk: (chunk: DiffCommit[], input: string) => Promise<void>,
  ): Promise<void> {
    // In a shallow clone, the oldest commit appears to add every file.
    const readable = deduplicate(commits).filter(({ parents }) => parents.length > 0 || !this.#isShallow);
    // Callers list the oldest commit first, but a pack stores an older tree as a delta against a newer one.
    readable.reverse();
    const processCount = Math.min(availableParallelism(), MAX_PROCESSES);
    const chunkSize = Math.max(MIN_CHUNK_SIZE, Math.ceil(readable.length / processCount));
    const chunks = Map.groupBy(readable, (_, index) => Math.floor(index / chunkSize)).values();
    await Promise.all(chunks.map((chunk) => readChunk(chunk, `${chunk.map(formatDiffKey).join("\n")}\n`)));
  }
}

/** A merge is compared with its first parent alone. */
function formatDiffKey({ hash, parents: [parent] }: DiffCommit): string {
  return parent ? `${hash} ${parent.hash}` : hash;
}
