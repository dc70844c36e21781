/** The registries' names in the OSV schema. */
export type Ecosystem = "npm" | "crates.io" | "Go" | "PyPI";

export interface Manifest {
  /** Undefined for a manifest that only defines a workspace. */
  readonly name: string | undefined;
  /** The manifest forbids publishing the package. */
  readonly isPrivate?: boolean;
  /** Globs for the directories of a workspace's members, relative to the manifest. A leading `!` excludes. */
  readonly members?: readonly string[];
}

/** How one package manager declares packages and workspaces. */
export interface ManifestFormat {
  readonly ecosystem: Ecosystem;
  /** A parser for each file name, in order of precedence. A parser throws for invalid text. */
  readonly parsers: Readonly<Record<string, (text: string) => Manifest>>;
  /** A workspace lists all of its members, so that a manifest outside its globs is not a package. */
  readonly isWorkspaceExhaustive: boolean;
}
