/** The terms of the `keys` table (numbers, commits, advisories and ambiguous titles) and of the `paths` table. */

const HASH_DIGITS = 12;
const MAX_TITLE_KEY_LENGTH = 120;

/** How a key relates to a change, from weakest to strongest. A posting's weight is an index into this list. */
export const KEY_RELATIONS = ["fixes-issue", "fixes", "backport", "contains", "own"] as const;
export type KeyRelation = (typeof KEY_RELATIONS)[number];

export const encodeNumberKey = (number: number | string): string => `#${number}`;
export const encodeCommitKey = (hash: string): string => `@${hash.slice(0, HASH_DIGITS).toLowerCase()}`;
export const encodeAdvisoryKey = (id: string): string => `!${id.toLowerCase()}`;

/** Ignores backticks, which a copied title loses, and the number that a forge appends. */
export function encodeTitleKey(title: string): string {
  const text = title.replace(/\([#!]\d+\)|`/g, "").replace(/\s+/g, " ");
  return `=${text.trim().toLowerCase().slice(0, MAX_TITLE_KEY_LENGTH)}`;
}

/** A directory's `path` ends in a slash. The depth prefix makes a directory's entries adjacent, for completion. */
export const encodePathKey = (path: string): string => `${path.slice(0, -1).split("/").length}:${path}`;

/** Includes the trailing slash. Empty for a top-level `path`. */
export const getParentDirectory = (path: string): string =>
  path.slice(0, path.slice(0, -1).lastIndexOf("/") + 1);
