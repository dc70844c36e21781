import semver from "semver";
import { compareText } from "#lib/model/message-text.ts";

type SortKey = readonly (number | string)[];

export interface ParsedVersion {
  /** As a semantic version. A suffix that does not mark a pre-release is build metadata: `1.1.1+w`. */
  readonly version: string;
  readonly isPrerelease: boolean;
  /** Has one layout in every scheme, so that a history which mixes notations has a total order. */
  readonly sortKey: SortKey;
}

/** A version's text, split in the way that all schemes share. */
export interface VersionParts {
  /** Without a leading `v`, and with dots between its numbers. */
  readonly text: string;
  readonly numbers: readonly number[];
  /** What follows the numbers, without the separator: the `rc.1` of `1.0-rc.1`. */
  readonly suffix: string;
  /** What follows a `+`. */
  readonly metadata: string;
}

/** How one ecosystem writes and orders versions. */
export interface VersionScheme {
  /** Matches the `text` of a version that is typical of this scheme. */
  readonly notation: RegExp;
  /** Returns null if the scheme gives `parts` no meaning. */
  parse(parts: VersionParts): ParsedVersion | null;
}

/** Where a suffix sorts, relative to the version without it. */
export const PHASE = { prerelease: -1, final: 0, postRelease: 1 } as const;

const VERSION = /^(\d{1,9}(?:\.\d{1,9}){0,3})(?:[-._]?([a-z][\w.-]*)|-(\d[\w.-]*))?(?:\+([\w.-]+))?$/i;
const DATE = /^((?:19|20)\d\d)-?(0[1-9]|1[0-2])-?([0-3]\d)(?:[-._T](\d[\d-]*)Z?$|(?=[-._][a-z]|$))/i;
const MAX_VERSION_LENGTH = 200;

/** Splits versions as projects write them: `v0.4`, `2.0rc1`, `1.1.0.Final`, `8_5_0`, `2024-01-05`. */
export function splitVersion(input: string): VersionParts | null {
  if (input.length > MAX_VERSION_LENGTH) return null;
  const text = input
    .replace(/^v/i, "")
    .replace(DATE, (_, year: string, month: string, day: string, time?: string) =>
      [year, month, day, ...(time ? [time.replaceAll("-", "")] : [])].join("."),
    )
    .replace(/(?<=^[\d_]*\d)_(?=\d)/g, ".");
  const [, numbers, wordSuffix, numericSuffix = "", metadata = ""] = VERSION.exec(text) ?? [];
  if (!numbers) return null;
  const suffix = (wordSuffix ?? numericSuffix)
    .replaceAll("_", "-")
    .replace(/(?<=^|\.)0+(?=\d+(?:\.|$))/g, "");
  return { text, numbers: numbers.split(".").map(Number), suffix, metadata };
}

/** Splits `text` into numbers and lower-case words, so that `rc10` follows `rc9`. A commit hash is one word. */
export function tokenizeSuffix(text: string): (number | string)[] {
  const tokens = text.toLowerCase().match(/\b[\da-f]{7,}\b|\d+|[a-z]+/g) ?? [];
  return tokens.map((token) => (/^\d+$/.test(token) ? Number(token) : token));
}

/**
 * @param phase A value of `PHASE`. With `final`, the suffix is dropped.
 * @param suffixKey Orders the versions that have the same numbers and `phase`.
 */
export function createVersion(
  { numbers, suffix, metadata }: VersionParts,
  phase: number,
  suffixKey: SortKey = tokenizeSuffix(suffix),
): ParsedVersion | null {
  const [major = 0, minor = 0, patch = 0, fourth] = numbers;
  const isPrerelease = phase === PHASE.prerelease;
  const build = [fourth?.toString(), phase === PHASE.postRelease && suffix, metadata]
    .filter(Boolean)
    .join(".");
  const version = `${major}.${minor}.${patch}${isPrerelease ? `-${suffix}` : ""}${build && `+${build}`}`;
  const tail = [...(phase === PHASE.final ? [] : suffixKey), -Infinity, ...tokenizeSuffix(metadata)];
  const sortKey = [major, minor, patch, fourth ?? 0, phase, ...tail];
  return semver.valid(version) ? { version, isPrerelease, sortKey } : null;
}

/** As in Semantic Versioning, a number precedes a word, and a key precedes its extensions. */
export function compareParsedVersions({ sortKey: a }: ParsedVersion, { sortKey: b }: ParsedVersion): number {
  const index = a.findIndex((token, tokenIndex) => token !== b[tokenIndex]);
  const [left, right] = [a[index], b[index]];
  if (left === undefined || right === undefined) return Math.sign(a.length - b.length);
  if (typeof left === "string" && typeof right === "string") return compareText(left, right);
  return typeof right === "string" || (typeof left === "number" && left < right) ? -1 : 1;
}
