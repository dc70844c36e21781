import { isChangelogPath } from "#lib/ingest/changelog/file-names.ts";
import type { MatchableChange } from "#lib/ingest/changelog/types.ts";
import type { Subject } from "./candidate-index.ts";
import { isCodePath, isReleaseTitle } from "#lib/ingest/changelog/join/entry-blame.ts";
import { extractTerms, type Summary } from "#lib/ingest/changelog/join/terms.ts";

interface Comparison {
  entry: Summary;
  subject: Subject;
  /** The number of terms that both have. */
  sharedCount: number;
  /** The terms that only the entry has, and those that only the subject has. */
  unsharedCounts: [number, number];
}

type Difference = (comparison: Comparison) => boolean;

/** The last part of `res.send`, or the package of `router@1.2`. */
const IDENTIFIER = /(?<=[a-z]{2}[.#])[a-z_]{2,}\b(?![./])|\b[a-z]+(?=@[~^v]?\d)/gi;
const VERSION = /(?<![\d.])\d+(?:\.\d+)*/g;
const TARGET_VERSION = /(?<=(?:\bto|->|→) (?:version )?\W?v?)\d+(?:\.\d+)*/g;
const SUPPORT_PATH =
  /(?:^|\/)(?:docs?|tests?|spec|examples?|\.github)\/|[._](?:test|spec)\.\w+$|\.(?:md|rst)$/i;
const SUPPORT_OPENING =
  /^(?:(?:add|fix|updat|improv)\w* (?:an? |the )?)?(?:test|spec|doc|document)(?:s|ed|ing|ation)?\b/;
const SUPPORT_WORD = /\b(?:doc|test|spec|readme|example|guide|typo|ci\b)/i;

/** Only one of the texts matches `activity`, so they may describe different work on the same subject. */
const createActivityTest =
  (activity: RegExp): Difference =>
  ({ entry, subject }) =>
    activity.test(entry.text) !== activity.test(subject.text);

function isOpposite({ entry, subject }: Comparison): boolean {
  const keys = [entry.sentenceKey, subject.sentenceKey];
  return keys.some((key) => /^add/.test(key)) && keys.some((key) => /^(?:remov|drop|delet)/.test(key));
}

/** The subject opens by saying that it tests or documents something, which the entry does not mention. */
function isSupportWork({ entry, subject }: Comparison): boolean {
  return SUPPORT_OPENING.test(subject.sentenceKey) && !SUPPORT_WORD.test(entry.text);
}

function hasOtherIdentifiers({ entry, subject }: Comparison): boolean {
  const [entryNames, names] = [entry, subject].map(
    ({ text }) => new Set(text.toLowerCase().match(IDENTIFIER)),
  );
  return entryNames!.size > 0 && names!.size > 0 && entryNames!.isDisjointFrom(names!);
}

function hasOtherScope({ entry, subject }: Comparison): boolean {
  const [scopes, otherScopes] = [entry, subject].map((summary) => extractTerms(summary.scopes.join(" ")));
  return scopes!.size > 0 && otherScopes!.size > 0 && scopes!.isDisjointFrom(otherScopes!);
}

/** Two updates of one dependency differ only in their versions, and the one after "to" decides. */
export function hasOtherVersion(text: string, otherText: string): boolean {
  const extractVersions = (pattern: RegExp): Set<string>[] =>
    [text, otherText].map((item) => extractTerms(item.match(pattern)?.join(" ") ?? ""));
  const [targets, otherTargets] = extractVersions(TARGET_VERSION);
  if (targets!.size > 0 && otherTargets!.size > 0) return targets!.isDisjointFrom(otherTargets!);
  const [versions, otherVersions] = extractVersions(VERSION);
  return !versions!.isSubsetOf(otherVersions!) && !otherVersions!.isSubsetOf(versions!);
}

/** The change edits only documentation, tests or metadata, and the entry is about none of them. */
function lacksProductPath({ entry, subject: { change } }: Comparison): boolean {
  if (change.paths.length === 0 || SUPPORT_WORD.test(entry.text)) return false;
  const hasVersion = entry.terms.values().some((term) => /^\d/.test(term));
  const isNamed = (path: string): boolean => path.includes(".") && entry.text.includes(path);
  return !change.paths.some(
    (path) => isNamed(path) || (!SUPPORT_PATH.test(path) && (hasVersion || isCodePath(path))),
  );
}

export function editsOnlyChangelogs({ paths }: MatchableChange): boolean {
  return paths.length > 0 && paths.every(isChangelogPath);
}

/** What each difference subtracts from a similarity of up to 1. The cheap tests come first. */
const PENALTIES: readonly [Difference, number][] = [
  [({ sharedCount }) => sharedCount < 2, 0.3],
  [({ sharedCount }) => sharedCount < 3, 0.03],
  [({ subject }) => isReleaseTitle(subject.text), 1],
  [createActivityTest(/\brevert/i), 1],
  [({ entry, subject }) => hasOtherVersion(entry.text, subject.text), 1],
  [isOpposite, 1],
  [isSupportWork, 0.2],
  [hasOtherIdentifiers, 0.3],
  [hasOtherScope, 0.25],
  [createActivityTest(/\b(?:remov|drop|delet)|(?:\bnot|n't|no longer|stop) support/i), 0.15],
  [createActivityTest(/\bdeprecat(?<!\b(?:remov|drop|delet).{0,60})/i), 0.2],
  [createActivityTest(/\b(?:tests?|testing|specs?|benchmarks?)\b/i), 0.12],
  [createActivityTest(/\b(?:docs?|document\w*|readme|typos?|comments?|examples?|change ?log)\b/i), 0.12],
  // "Add a German translation" and "Add a Dutch translation".
  [({ unsharedCounts }) => unsharedCounts.every((count) => count === 1), 0.1],
  [lacksProductPath, 0.25],
  [({ subject }) => editsOnlyChangelogs(subject.change), 0.3],
  [({ subject }) => !subject.isTitle, 0.03],
];

/** Returns `score` less the penalties that apply, and no less than 0. */
export function subtractPenalties(score: number, comparison: Comparison): number {
  return PENALTIES.reduce(
    (rest, [isPresent, penalty]) => (rest > 0 && isPresent(comparison) ? Math.max(0, rest - penalty) : rest),
    Math.max(0, score),
  );
}
