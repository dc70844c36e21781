import type { Change, Entry, Project, Release } from "#lib/model/records.ts";
import type { Commit } from "#lib/ingest/sources/commit.ts";
import type { ChangelogSection, ParsedEntry } from "./formats/index.ts";

export interface ReleaseTimeline {
  releases: readonly Release[];
  branch: Project["branch"];
}

/**
 * What a file is to the project. A `structured` changelog is YAML or XML, a `component` has a changelog of its own,
 * and a `supplement` is any other page of release notes. `source` is a file that the user gave.
 */
export type FileRole =
  "source" | "structured" | "changelog" | "component" | "fragment" | "supplement" | "tag" | "upgrade-guide";

/** A file whose name suggests notes, and which gave none. */
export interface UnreadFile {
  path: string;
  kind: "changelog" | "upgrade-guide";
  reason: "no-release-heading" | "missing-content" | "other-versions";
  /** The version in `path`. */
  version: string | null;
}

export interface ChangelogFile {
  role: FileRole;
  /** The name of its component, where several have a changelog each. */
  component?: string;
  /** Its path in the repository, or its name as a source. */
  path: string;
  sections: ChangelogSection[];
  /** The other package of a monorepo that it describes; null for the project itself. */
  package: string | null;
  /** Read from the default branch, because the project's branch has no changelog. */
  isFromOtherBranch?: boolean;
}

/** An entry and its publication location. */
export interface ChangelogEntry extends ParsedEntry {
  file: string;
  /** The tag under which it was published, which may be a package's; null if it is unreleased. */
  release: string | null;
  /** The node of the release graph whose changes it lists; null where that is not known. */
  node: string | null;
  package: string | null;
  isStable: boolean;
  /** The result of `getWordKey(text)`, used for comparisons. */
  key: string;
  /** A topic of an upgrade guide, which joins only the changes that it cites. */
  isGuideTopic?: boolean;
}

export interface EntryMatch {
  changes: MatchableChange[];
  joinedBy: NonNullable<Entry["joinedBy"]>;
}

export interface JoinedEntry extends ChangelogEntry {
  joinedBy: Entry["joinedBy"];
  /** The change has its number from this entry's citation. */
  isNumbered?: boolean;
}

/** The fields of a change that the join reads. */
export interface MatchableChange extends Pick<
  Change,
  "id" | "number" | "title" | "body" | "commit" | "mergedAt" | "backportOf" | "reverts" | "author" | "paths"
> {
  /** False if it was made in another repository, whose numbers are not the project's. */
  isOwn: boolean;
  /** The commits that it merged, and their cherry-picks. */
  commits: readonly Commit[];
  /** The commits whose messages differ from the change's own. */
  innerCommits: readonly Commit[];
  /** Its nodes in the release graph. */
  inclusionTags: readonly string[];
}

export function getChangeText({ title, body, innerCommits }: MatchableChange): string {
  return [title, body, ...innerCommits.map(({ message }) => message)].join("\n\n");
}
