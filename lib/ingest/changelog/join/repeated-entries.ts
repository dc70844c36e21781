import { memoize } from "#lib/model/collections.ts";
import { toPlainText } from "#lib/markdown/plain-text.ts";
import type { Release } from "#lib/model/records.ts";
import { MAX_BACKPORT_DELAY_MS } from "#lib/ingest/delays.ts";
import type { ChangelogEntry } from "#lib/ingest/changelog/types.ts";
import { getBaseVersion, type ReleaseRanges } from "#lib/ingest/changelog/release-ranges.ts";
import { SimilarTextIndex } from "./similar-texts.ts";

/** A shorter entry, such as "Update dependencies", can describe a new change in every release. */
export const MIN_DISTINCTIVE_WORD_COUNT = 4;

const extractNumbers = (key: string): string => key.match(/\d+/g)?.join() ?? "";

/** An editor rewrites a long entry of a pre-release freely for the stable release, but keeps its identifiers. */
const EDITED_ENTRY = { minSimilarity: 0.5, minWordCount: 15, minIdentifierCount: 2 };
const IDENTIFIER = /[a-z][A-Z]|\w[-./_]\w+[-./_]\w/;

function extractIdentifiers({ text }: ChangelogEntry): Set<string> {
  const words = toPlainText(text).match(/\w(?:[\w./-]{0,100}\w)?/g) ?? [];
  return new Set(words.filter((word) => IDENTIFIER.test(word)).map((word) => word.replace(/s$/, "")));
}

function isEditedFrom(entry: ChangelogEntry, draft: ChangelogEntry): boolean {
  if ([entry, draft].some(({ key }) => key.split(" ").length < EDITED_ENTRY.minWordCount)) return false;
  const identifiers = extractIdentifiers(entry);
  return (
    identifiers.size >= EDITED_ENTRY.minIdentifierCount && identifiers.isSubsetOf(extractIdentifiers(draft))
  );
}

interface RepeatedEntryIndex<Value> {
  add(entry: ChangelogEntry, value: Value): void;
  find(entry: ChangelogEntry): Value | undefined;
}

/** Recognizes an entry that was published before: under a pre-release, or in another line as a backport. */
export function createRepeatedEntryIndex<Value>(ranges: ReleaseRanges): RepeatedEntryIndex<Value> {
  const texts = new SimilarTextIndex<{ entry: ChangelogEntry; value: Value }>();
  /** The base version under which a value is listed, by release line. */
  const getVersionsByLine = memoize((_value: Value) => new Map<string, string>());

  function add(entry: ChangelogEntry, value: Value): void {
    texts.add(entry.key, { entry, value });
    const release = ranges.getRelease(entry.node);
    if (release) getVersionsByLine(value).set(release.line, getBaseVersion(release.version));
  }

  function findRepetition(entry: ChangelogEntry): Value | undefined {
    const { key } = entry;
    const release = ranges.getRelease(entry.node);
    return texts.find(key, ({ entry: other, value }, isExact, otherKey) => {
      if (other.package !== entry.package) return false;
      if (other.node === entry.node) return isExact && other.written === entry.written;
      const otherRelease = ranges.getRelease(other.node);
      if (!release || !otherRelease) return false;
      // Two releases of one line cannot both introduce the same change.
      const version = getBaseVersion(release.version);
      if ((getVersionsByLine(value).get(release.line) ?? version) !== version) return false;
      if (version === getBaseVersion(otherRelease.version))
        return extractNumbers(key) === extractNumbers(otherKey);
      return (
        isExact &&
        (key.match(/\p{L}+/gu)?.length ?? 0) >= MIN_DISTINCTIVE_WORD_COUNT &&
        mayShareFixes(release, otherRelease)
      );
    })?.value;
  }

  function findDraft(entry: ChangelogEntry): Value | undefined {
    const release = ranges.getRelease(entry.node);
    if (!release || release.prerelease) return undefined;
    const isDraft = ({ entry: other }: { entry: ChangelogEntry }, _: boolean, otherKey: string): boolean => {
      const otherRelease = ranges.getRelease(other.node);
      return (
        otherRelease?.prerelease === true &&
        getBaseVersion(otherRelease.version) === getBaseVersion(release.version) &&
        other.package === entry.package &&
        extractNumbers(entry.key) === extractNumbers(otherKey) &&
        isEditedFrom(entry, other)
      );
    };
    return texts.find(entry.key, isDraft, EDITED_ENTRY.minSimilarity)?.value;
  }
  return { add, find: (entry) => findRepetition(entry) ?? findDraft(entry) };
}

function mayShareFixes(a: Release, b: Release): boolean {
  const isPatch = ({ version }: Release): boolean => !getBaseVersion(version).endsWith(".0");
  const intervalMs = a.date && b.date ? Math.abs(Date.parse(a.date) - Date.parse(b.date)) : 0;
  return a.line !== b.line && (isPatch(a) || isPatch(b)) && intervalMs <= MAX_BACKPORT_DELAY_MS;
}
