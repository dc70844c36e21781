export interface RepositoryLocation {
  url: string;
  name: string;
}

/** A remote or a web address, without credentials. */
export interface Address {
  /** The origin of the host's web pages: `https://example.org`. */
  origin: string;
  /** The path segments, without `.git`. */
  segments: string[];
}

/** All that differs between the sites that host pull requests. */
export interface Forge {
  noun: string;
  /** The prefix of a pull request's number. */
  pullPrefix: string;
  /** What `#1` and `!1` refer to, by prefix. An absent prefix is plain text. */
  referenceKinds: Partial<Record<string, "issue" | "pull" | "either">>;
  /** Whether `Title (#1)` is how the forge writes a squashed pull request. */
  numbersSquashes: boolean;
  /** Whether groups of projects can be nested. */
  nestsGroups: boolean;
  /** Matches the `host:port/path` of an address that identifies this forge. */
  recognise: RegExp;
  /** The repository that `address` points to or into. */
  locate(address: Address): RepositoryLocation | null;
  /** Matches the end of a pull request's or an issue's URL, with the groups `pull` or `issue`. */
  itemPath: RegExp;
  pullUrl(location: RepositoryLocation, number: number): string;
  commitUrl(location: RepositoryLocation, hash: string): string;
  /** A file on the default branch. */
  fileUrl?(location: RepositoryLocation, path: string): string;
  issueUrl?(location: RepositoryLocation, number: number): string;
  userUrl?(location: RepositoryLocation, login: string): string;
}

export function createLocation(origin: string, segments: readonly string[]): RepositoryLocation | null {
  const name = segments.join("/");
  return segments.length < 2 ? null : { url: `${origin}/${name}`, name };
}
