import {
  type CommitPair,
  type FileChange,
  readBlobSizes,
  readFileChanges,
  streamBlobs,
} from "#lib/git/file-versions.ts";
import { memoize } from "#lib/model/collections.ts";
import { isIdentifierLike } from "#lib/model/identifiers.ts";
import { getFieldKey, getHyphenatedKey, getLiteralKey } from "#lib/model/source-names/name-hash.ts";
import { extractNames } from "./extract-names.ts";
import { findSourceLanguage } from "./languages.ts";

export interface ScanLimits {
  /** Of distinct versions of source files. */
  readonly blobCount: number;
  readonly totalBytes: number;
  /** A larger file is embedded data or generated code. */
  readonly fileBytes: number;
}

export class ScanLimitError extends Error {}

/** All spellings of a key share one object. */
export interface SourceName {
  readonly key: string;
  /** False for a plain word that no file uses as a setting. Such a name is not stored. */
  isSetting: boolean;
}

/** The names of one version of a file. Those in `definitions` are also in `names`. */
export interface FileNames {
  readonly names: readonly SourceName[];
  readonly definitions: readonly SourceName[];
}

/** Only the fields of these files count as settings. */
const SETTINGS_PATH = /conf|setting|option|flag|args|\bcli\b|\benv\b|schema|properties|defaults/i;

/** A slice would keep the whole text of its file in memory. */
const copyString = (text: string): string => Buffer.from(text, "latin1").toString("latin1");

/** Extracts the names of source files, and reads each blob at most once. */
export class BlobScanner {
  readonly #repository: string;
  readonly #limits: ScanLimits;
  readonly #findLanguage = memoize(findSourceLanguage);
  readonly #internKey = memoize((key: string): SourceName => ({ key, isSetting: false }));
  readonly #literals = new Map<string, SourceName[]>();
  readonly #fields = new Map<string, SourceName>();
  readonly #results = new Map<string, FileNames | "oversized" | "missing">();

  constructor(repository: string, limits: ScanLimits) {
    this.#repository = repository;
    this.#limits = limits;
  }

  /** Returns the changed source files of each pair. Throws `ScanLimitError` as soon as there are too many. */
  async readChanges(pairs: readonly CommitPair[]): Promise<FileChange[][]> {
    const changes = pairs.map((): FileChange[] => []);
    const blobs = new Set<string | null>();
    await readFileChanges(this.#repository, pairs, (pairIndex, change) => {
      if (!this.#findLanguage(change.path)) return;
      changes[pairIndex]!.push(change);
      if (change.newBlob && blobs.add(change.newBlob).size > this.#limits.blobCount)
        throw new ScanLimitError();
    });
    return changes;
  }

  /** Throws `ScanLimitError` before it reads any content if the unscanned blobs are too large in total. */
  async scanBlobs(files: readonly (readonly [blob: string | null, path: string])[]): Promise<void> {
    const paths = new Map<string, string>();
    // git stores an older version as a delta of a newer one, so its cache works best file by file, from the newest.
    for (const [blob, path] of files.toReversed())
      if (blob && !this.#results.has(blob)) paths.set(blob, path);
    const blobsByPath = Map.groupBy(paths.keys(), (blob) => paths.get(blob));
    const sizes = await readBlobSizes(this.#repository, [...blobsByPath.values()].flat());
    const readable = [...sizes].filter(([, size]) => size <= this.#limits.fileBytes);
    if (readable.reduce((sum, [, size]) => sum + size, 0) > this.#limits.totalBytes)
      throw new ScanLimitError();
    for (const blob of paths.keys()) this.#results.set(blob, sizes.has(blob) ? "oversized" : "missing");
    await streamBlobs(this.#repository, readable, (blob, text) =>
      this.#results.set(blob, this.#scanText(text, paths.get(blob)!)),
    );
  }

  /** `blob` must have been scanned. Null is an absent file. */
  getResult(blob: string | null): FileNames | "oversized" | "missing" {
    return blob === null ? { names: [], definitions: [] } : this.#results.get(blob)!;
  }

  #scanText(text: string, path: string): FileNames {
    const [names, definitions] = [new Set<SourceName>(), new Set<SourceName>()];
    const addName = (name: SourceName, isDefinition: boolean): void => {
      names.add(name);
      if (isDefinition) definitions.add(name);
      name.isSetting ||= isDefinition;
    };
    const isSettingsFile = SETTINGS_PATH.test(path);
    extractNames(text, this.#findLanguage(path)!, {
      onLiteral: (spelling, isDefinition) => {
        for (const name of this.#literals.get(spelling) ?? this.#addLiteral(copyString(spelling)))
          addName(name, isDefinition);
      },
      onField: (spelling) =>
        addName(this.#fields.get(spelling) ?? this.#addField(copyString(spelling)), isSettingsFile),
    });
    return { names: [...names], definitions: [...definitions] };
  }

  #addLiteral(spelling: string): SourceName[] {
    const keys = [getLiteralKey(spelling), ...(spelling.includes("-") ? [getHyphenatedKey(spelling)] : [])];
    const names = keys.map(this.#internKey);
    for (const name of names) name.isSetting ||= isIdentifierLike(spelling);
    return this.#literals.getOrInsert(spelling, names);
  }

  #addField(spelling: string): SourceName {
    return this.#fields.getOrInsert(spelling, this.#internKey(getFieldKey(spelling)));
  }
}
