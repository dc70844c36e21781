import type { DiffReader } from "#lib/git/diff-reader.ts";
import type { TreeFile } from "#lib/git/files.ts";
import type { GitRef } from "#lib/git/refs.ts";
import type { Remote } from "#lib/model/forges/addresses.ts";
import type { ForgeName } from "#lib/model/forges/index.ts";
import type { Project, Release, Repository } from "#lib/model/records.ts";
import type { JoinedChange, SourceChange } from "#lib/ingest/source-change.ts";
import type { MonorepoPackages } from "#lib/ingest/packages/monorepo-packages.ts";
import type { SourceDiagnostics } from "./diagnostics.ts";
import type { DumpOrder } from "./dump/dump-order.ts";

/** A file or a repository that may be a source. */
export interface SourceInput {
  /** Never an absolute path, because the report publishes it. */
  readonly name: string;
  readonly path: string;
  readonly isRepository: boolean;
  /** With LF line endings. Empty for a repository and for JSON. */
  readonly text: string;
  readonly json?: unknown;
  /** The user passed this file itself, not a directory that contains it. */
  readonly isNamed?: boolean;
}

/** The user's settings that affect reading. Each reader picks the ones that it needs. */
export interface ReadOptions {
  /** `owner/name`. */
  readonly projectName?: string;
  readonly forge?: ForgeName;
  readonly branch?: string;
  readonly tagPattern?: RegExp;
  readonly package?: string;
  /** The ends of a guide, which can be a package's tags. */
  readonly requestedVersions?: readonly string[];
  readonly dumpOrder?: DumpOrder;
}

/** Reads one source format. No method modifies its arguments. */
export interface SourceReader {
  readonly format: string;
  /**
   * A reader of commits `creates` changes: two of its entries are two changes, even with the same number. Any
   * other reader `enriches` the change that has its entry's number, and adds a change only if there is none.
   */
  readonly role: "creates" | "enriches";
  canRead(input: SourceInput): boolean;
  /** @param exportedPulls From the enriching sources, which are read first. Empty while those are read. */
  read(input: SourceInput, options: ReadOptions, exportedPulls: ExportedPulls): Source | Promise<Source>;
  /** Compares all sources of this format, and returns a replacement for each one that the others contradict. */
  crossCheckSources?(sources: readonly Source[]): ReadonlyMap<Source, Source>;
  /** Returns the lists to join for all sources of this format, highest precedence first. */
  combineSources?(sources: readonly Source[]): (readonly SourceChange[])[];
  /** Pairs `changes` with already joined changes, for a format whose entries may have no number or commit. */
  matchChanges?(
    changes: readonly SourceChange[],
    joinedChanges: readonly JoinedChange[],
  ): Map<SourceChange, JoinedChange>;
}

/** The forge that numbers a project's changes, inferred from its commit messages. */
export interface ForgeNumbering {
  readonly forge: ForgeName;
  /** At least one message has a merge style that only this forge writes. */
  readonly isProven: boolean;
  /** Over 90% do, so a number in the style of another forge predates a migration. */
  readonly isExclusive: boolean;
}

/** A pull request from an export, which identifies commits whose messages state no number. */
export interface ExportedPullRequest {
  readonly change: SourceChange;
  /** The subjects of its commits, if the export lists them. */
  readonly subjects?: readonly string[];
}

type ExportedPulls = readonly ExportedPullRequest[];

export interface ReleasePage {
  readonly tag: string;
  /** Markdown. */
  readonly text: string;
  readonly date: string | null;
}

export interface GitRepository {
  readonly path: string;
  readonly remote: Remote | null;
  /** The hash of the tip of `branch`. */
  readonly tip: string;
  readonly branch: Project["branch"];
  /** False if `branch` is a release branch. */
  readonly isTrunk: boolean;
  readonly refs: readonly GitRef[];
  /** The files at `tip`. */
  readonly files: readonly TreeFile[];
  /** The `labels:` of each OWNERS file by directory. The root directory is "". */
  readonly owners: ReadonlyMap<string, string[]>;
  readonly diffs: DiffReader;
  readonly packages: MonorepoPackages;
  hasCommit(hash: string): boolean;
}

/** The result of reading one file or repository. */
export interface Source {
  readonly name: string;
  readonly format: string;
  /** Oldest first. */
  readonly changes: readonly SourceChange[];
  readonly diagnostics: SourceDiagnostics;
  readonly releases?: readonly Release[];
  /** Tags that are not releases of the project. */
  readonly ignoredTags?: readonly string[];
  /** The `tags` of its changes are `v<version>`, whatever the project's tags look like. */
  readonly hasVersionTags?: boolean;
  /** The single release that the source describes. */
  readonly version?: string;
  /** Why the data for `version` may be incorrect, as a sentence for the release page. */
  readonly caveat?: string;
  /** A changelog file, which is parsed once the releases are known. */
  readonly changelog?: { readonly path: string; readonly text: string };
  /** The pages of an export of a forge's releases, which are parsed once the releases are known. */
  readonly releasePages?: readonly ReleasePage[];
  /** The repository that most of its links point to. */
  readonly linkedRepository?: Repository;
  /** Notes that must not be published. */
  readonly withheldNotes?: readonly { readonly number: number; readonly text: string }[];
  readonly exportedPulls?: ExportedPulls;
  readonly numbering?: ForgeNumbering;
  readonly git?: GitRepository;
}
