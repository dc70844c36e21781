import type { ForgeName } from "#lib/model/forges/index.ts";
import type { LabelField } from "#lib/model/records.ts";
import type { ReleaseHistory } from "#lib/model/releases/range.ts";
import type { ChangelogSetting } from "./changelog/index.ts";
import type { DumpOrder } from "./sources/dump/dump-order.ts";

/** What one guide needs of the records. */
export interface GuideRequest {
  /** Its ends, as the user typed them. The tag of a package selects that package. */
  versions: readonly string[];
  /** Set if only its Markdown is read, without a query or `uses`. */
  markdown?: MarkdownRequest;
}

/** `unreleased` stands for the branch's tip. */
export interface GuideRange {
  /** The releases that the guide describes or compares. */
  tags: string[];
  /** The two releases that it compares. Null stands for the start of the history. */
  ends: (string | null)[];
}

interface MarkdownRequest {
  selectRange(history: ReleaseHistory): GuideRange;
  /** The labels that decide its sections. */
  labelFields: readonly LabelField[];
}

export interface IngestOptions {
  /** Git URLs and paths of repositories, files and directories, or the path of one records directory. */
  sources: string[];
  /** `OWNER/NAME` or a URL. */
  repo?: string;
  /** For a host that neither its name nor the messages identify. */
  forge?: ForgeName;
  title?: string;
  branch?: string;
  /** A regular expression for the tags that are releases. */
  tagPattern?: string;
  /** One package of a monorepo, by its name or directory. */
  package?: string;
  /** For a dump of messages whose batches do not determine the order. */
  dumpOrder?: DumpOrder;
  changelog?: ChangelogSetting;
  /** The package names that select OSV records, in place of those in the manifests. */
  advisoryPackages?: string[];
  /** The path of a taxonomy file. */
  taxonomy?: string;
  /** The path of an overrides file. */
  overrides?: string;
  /** Whether to scan each release's source for names, which a guide needs only with `uses`. The default is true. */
  scanNames?: boolean;
  /** True also caches what each commit changes, and false caches nothing. By default, only the clones of URLs are cached. */
  cache?: boolean;
}
